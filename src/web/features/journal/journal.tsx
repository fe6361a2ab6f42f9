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
import { joinWithDots } from "../../../messages/formatting.ts";
import { clockOn, type JournalDay, journalOf, nextEntry, placeFinder } from "../../../schedule/today/actuals.ts";
import { infoOf } from "../../../trip/queries.ts";
import type { JournalEntry } from "../../../trip/records/log.ts";
import { dateAt } from "../../../trip/time/zone.ts";
import type { Place } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Tags } from "../../ui/places/place-facts.tsx";
import { PlaceIcon } from "../../ui/places/place-icon.tsx";
import { SectionCard, SectionPage, type SectionProps } from "../../ui/section-page.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { EntryEditor } from "./entry-editor.tsx";
import styles from "./journal.module.css";
import { Photo } from "./photo.tsx";
import { PlanComparison } from "./plan-comparison.tsx";

const ICONS: Record<JournalEntry["kind"], LucideIcon> = {
  food: Utensils,
  stop: MapPin,
  note: StickyNote,
  departure: LogOut,
  arrival: Flag,
};

interface EntryProps {
  entry: JournalEntry;
  /** The trip's place that the entry refers to. */
  place?: Place;
  date?: string;
  onEdit(): void;
}

function JournalEntryCard({ entry, place, date, onEdit }: EntryProps): ReactNode {
  const open = useOpen();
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
      <div className={styles.entryText}>
        <div className={styles.title}>
          <h4>{title}</h4>
          {rating !== undefined && <Badge icon={Star}>{t("journal.rated", { rating: number(rating) })}</Badge>}
        </div>
        {place ? (
          <button type="button" className={styles.elsewhere} onClick={() => open({ kind: "place", place })}>
            <PlaceIcon place={place} /> {place.name}
          </button>
        ) : (
          where && <p className={styles.aside}>{where}</p>
        )}
        {body && <p className={styles.body}>{body}</p>}
        {items && <p className={styles.aside}>{say(items)}</p>}
        {photo && <Photo photo={photo} title={title} />}
        <Tags tags={entry.tags} />
      </div>
      <IconButton edits icon={Pencil} label={t("road.edit-of", { label: title })} onClick={onEdit} />
    </li>
  );
}

export function Journal({ dayId }: SectionProps): ReactNode {
  const { t, longDay } = useWords();
  const { plan, log } = useSessionState((state) => state.trip);
  const days = useMemo(() => journalOf({ plan, log }), [plan, log]);
  const placeOf = useMemo(() => placeFinder(plan.places), [plan.places]);
  const [editing, setEditing] = useState<{ seen: JournalEntry; isNew?: true }>();
  const write = (seen: JournalEntry): void => setEditing({ seen, isNew: true });
  const zone = infoOf(plan).zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;
  const writeOn = (day: Partial<JournalDay>): void => write(nextEntry(randomId(), day, zone, Date.now()));
  const current =
    days.find(({ day }) => day && day.date === dateAt(Date.now(), day.zone)) ?? days.find(({ key }) => key === dayId);
  const shown = days.filter((day) => day.entries.length > 0 || day === current);
  return (
    <SectionPage
      title={t("section.journal")}
      summary={log.journal.size > 0 && t("journal.count", { count: log.journal.size })}
      actions={
        <Button edits variant="primary" icon={NotebookPen} onClick={() => writeOn(current ?? {})}>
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
            summary={joinWithDots(nth && !title.includes(nth) && nth, date && longDay(date))}
            actions={<IconButton edits icon={Plus} label={add} onClick={() => writeOn(one)} />}
          >
            <div className={styles.day}>
              {entries.length > 0 ? (
                <ol>
                  {entries.map((seen) => (
                    <JournalEntryCard
                      key={seen.id}
                      entry={seen}
                      place={placeOf(seen)}
                      date={date}
                      onEdit={() => setEditing({ seen })}
                    />
                  ))}
                </ol>
              ) : (
                <p className={styles.aside}>{t("journal.none-hint")}</p>
              )}
              {day && <PlanComparison plan={plan} day={day} entries={entries} onWrite={write} />}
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
