import {
  Flag,
  LogOut,
  type LucideIcon,
  MapPin,
  NotebookPen,
  Pencil,
  Plus,
  Star,
  StickyNote,
  Utensils,
} from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { clockOn, type JournalDay, journalOf } from "../../schedule/actuals.ts";
import { journalTime, onDay } from "../../trip/edits/journal.ts";
import { infoOf } from "../../trip/queries.ts";
import type { JournalEntry } from "../../trip/records/log.ts";
import { dateAt, minutesAt } from "../../trip/zone.ts";
import { Tags } from "../planner/places/place-facts.tsx";
import { SectionCard, SectionPage } from "../planner/sections/section-page.tsx";
import type { SectionProps } from "../planner/sections/sections.ts";
import { randomId } from "../random-id.ts";
import { useWords } from "../settings/settings.tsx";
import { useSessionState } from "../sync/session-context.ts";
import { Badge } from "../ui/badge.tsx";
import { Button, IconButton } from "../ui/button.tsx";
import { EmptyState } from "../ui/empty-state.tsx";
import { AgainstPlan } from "./against-plan.tsx";
import { EntryEditor } from "./entry-editor.tsx";
import styles from "./journal.module.css";
import { Photo } from "./photo.tsx";

const ICONS: Record<JournalEntry["kind"], LucideIcon> = {
  food: Utensils,
  stop: MapPin,
  note: StickyNote,
  departure: LogOut,
  arrival: Flag,
};

function Entry({ entry, date, onEdit }: { entry: JournalEntry; date?: string; onEdit(): void }): ReactNode {
  const { t, say, clock, number } = useWords();
  const { kind, body, items, rating, placeName, latitude, longitude, photo } = entry;
  const title = entry.title || t("label.untitled");
  const time = clockOn(date, entry);
  const Icon = ICONS[kind];
  const point = latitude !== undefined && longitude !== undefined && `${latitude.toFixed(4)}, ${longitude.toFixed(4)}`;
  const where = placeName === entry.title ? undefined : (placeName ?? point);
  return (
    <li className={styles.entry}>
      <p className={styles.time}>{time !== undefined && clock(time)}</p>
      <Icon role="img" aria-label={t(`journal.kind.${kind}`)} />
      <div className={styles.said}>
        <div className={styles.title}>
          <h4>{title}</h4>
          {rating !== undefined && <Badge icon={Star}>{t("journal.rated", { rating: number(rating) })}</Badge>}
        </div>
        {where && <p className={styles.aside}>{where}</p>}
        {body && <p className={styles.body}>{body}</p>}
        {items && <p className={styles.aside}>{say(items)}</p>}
        {photo && <Photo photo={photo} title={title} />}
        <Tags tags={entry.tags} />
      </div>
      <IconButton edits icon={Pencil} label={t("road.edit-of", { label: title })} onClick={onEdit} />
    </li>
  );
}

/** On the day itself an entry is for now. On any other it follows the last one. */
function blankOn({ day, date, entries }: Partial<JournalDay>, zone: string): JournalEntry {
  const [now, last] = [Date.now(), entries?.at(-1)];
  const today = dateAt(now, day?.zone ?? zone);
  const clock = !date || date === today ? minutesAt(now, today, day?.zone ?? zone) : last && clockOn(date, last);
  return { id: randomId(), ...onDay(day), time: journalTime(date ?? today, clock ?? 12 * 60), kind: "note", title: "" };
}

export function Journal({ dayId }: SectionProps): ReactNode {
  const { t, longDay } = useWords();
  const { plan, log } = useSessionState((state) => state.trip);
  const days = useMemo(() => journalOf({ plan, log }), [plan, log]);
  const [editing, setEditing] = useState<{ seen: JournalEntry; isNew?: true }>();
  const write = (seen: JournalEntry): void => setEditing({ seen, isNew: true });
  const zone = infoOf(plan).zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const current =
    days.find(({ day }) => day && day.date === dateAt(Date.now(), day.zone)) ?? days.find(({ key }) => key === dayId);
  const shown = days.filter((day) => day.entries.length > 0 || day === current);
  return (
    <SectionPage
      title={t("section.journal")}
      summary={log.journal.size > 0 && t("journal.count", { count: log.journal.size })}
      actions={
        <Button edits variant="primary" icon={NotebookPen} onClick={() => write(blankOn(current ?? {}, zone))}>
          {t("journal.write")}
        </Button>
      }
    >
      {shown.map((one) => {
        const { key, day, number, date, label, entries } = one;
        const nth = number && t("planner.day", { number });
        const title = label || nth || t("journal.other-day");
        const add = t("journal.write-on", { label: title });
        return (
          <SectionCard
            key={key}
            title={title}
            summary={[nth && !title.includes(nth) && nth, date && longDay(date)].filter(Boolean).join(" · ")}
            actions={<IconButton edits icon={Plus} label={add} onClick={() => write(blankOn(one, zone))} />}
          >
            <div className={styles.day}>
              {entries.length > 0 ? (
                <ol>
                  {entries.map((seen) => (
                    <Entry key={seen.id} entry={seen} date={date} onEdit={() => setEditing({ seen })} />
                  ))}
                </ol>
              ) : (
                <p className={styles.aside}>{t("journal.none-hint")}</p>
              )}
              {day && <AgainstPlan plan={plan} day={day} entries={entries} onWrite={write} />}
            </div>
          </SectionCard>
        );
      })}
      {shown.length === 0 && (
        <EmptyState icon={NotebookPen} title={t("journal.none")}>
          {t("journal.none-hint")}
        </EmptyState>
      )}
      {editing && <EntryEditor {...editing} onClose={() => setEditing(undefined)} />}
    </SectionPage>
  );
}
