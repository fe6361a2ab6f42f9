import { Circle, CircleCheck, Lock, Pin, StickyNote } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import { hoursApplyTo } from "../../../../schedule/hours/openings.ts";
import { takesTime } from "../../../../schedule/timing/day-schedule.ts";
import { placeOf } from "../../../../schedule/timing/travel.ts";
import { isBooked, isScheduled } from "../../../../trip/queries.ts";
import { dayOffsetOf } from "../../../../trip/time/dates.ts";
import type { Note, Plan, Stop } from "../../../../trip/trip.ts";
import { useHolidays } from "../../../data/holiday-data.ts";
import { useOpen } from "../../../data/overlay.ts";
import { toggleSelected, useSelected } from "../../../data/selection.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { classes } from "../../../ui/classes.ts";
import { lookOfStop } from "../../../ui/places/place-icon.tsx";
import { PlacePhoto } from "../../../ui/places/place-photo.tsx";
import { Edits } from "../../../ui/read-only.tsx";
import { Badge } from "../../../ui/status/badge.tsx";
import { draggable, dragHandle } from "../../../ui/trip/drag-attributes.ts";
import { hoursOn } from "../../../ui/trip/hours-words.ts";
import { costsText } from "../../../ui/trip/travel-words.ts";
import styles from "./stop-card.module.css";

interface CardProps {
  entry: Stop | Note;
  className?: string;
  picture: ReactNode;
  badges?: ReactNode;
  facts: string | undefined;
  /** A line of details about the stop's place. */
  about?: string;
  /** The card's controls. Hidden in selection mode. */
  children: ReactNode;
  onOpen(): void;
}

/** Pressing a card anywhere opens it or, while selecting, selects it. */
function Card({ entry, className, picture, badges, facts, about, children, onOpen }: CardProps): ReactNode {
  const { t } = useWords();
  const selected = useSelected(entry.id);
  const selecting = selected !== undefined;
  const isStop = "duration" in entry;
  const Title = isStop ? "h3" : "p";
  return (
    <div className={classes(styles.card, className, selected && styles.selected)} {...draggable("entry", entry.id)}>
      <div className={styles.picture}>{picture}</div>
      {selecting && (selected ? <CircleCheck /> : <Circle />)}
      <div className={styles.top}>
        <Title className={styles.title}>
          <button
            type="button"
            data-stop={entry.id}
            {...dragHandle}
            aria-pressed={selected}
            onClick={() => (selecting ? toggleSelected([entry.id]) : onOpen())}
          >
            {entry.title || t("label.untitled")}
          </button>
        </Title>
        {badges && <span className={styles.badges}>{badges}</span>}
      </div>
      {facts && (
        <div className={styles.lines}>
          <p className={styles.facts}>{facts}</p>
          {about && <p className={styles.facts}>{about}</p>}
        </div>
      )}
      {!selecting && <Edits>{children}</Edits>}
    </div>
  );
}

interface StopProps {
  plan: Plan;
  stop: Stop;
  /** The departure time needed for a background drive. */
  leaveBy?: number;
  /** For a candidate: where it would fit in the open day. */
  fit?: string;
  children: ReactNode;
}

/** A stop of a day, or a candidate. */
export function StopCard({ plan, stop, leaveBy, fit, children }: StopProps): ReactNode {
  const words = useWords();
  const { t, duration, clock, distance } = words;
  const open = useOpen();
  const place = placeOf(plan, stop)?.name;
  const destination = plan.places.get(stop.endPlaceId ?? "")?.name;
  const where = destination ? `${place ?? ""} → ${destination}`.trim() : place;
  const at = stop.kind === "travel" ? undefined : placeOf(plan, stop);
  const picks = at?.picks?.map(({ item, price }) => (price ? `${item} ${price}` : item));
  const day = plan.days.get(stop.dayId ?? "");
  useHolidays();
  const hours = (at && day && hoursApplyTo(stop) && hoursOn(words, at, day)) || at?.hours;
  const about = joinWithDots(hours, at?.cost, picks && t("planner.picks", { picks }));
  const isSkipped = stop.progress === "skipped";
  const nights = stop.kind === "stay" && !isScheduled(stop) ? dayOffsetOf((stop.pin ?? 0) + stop.duration) : 0;
  const facts = [
    nights > 0 ? t("day.nights", { count: nights }) : !stop.allDay && stop.duration > 0 && duration(stop.duration),
    leaveBy === undefined
      ? stop.background && nights === 0 && t("planner.background")
      : t("planner.leave-by", { leave: leaveBy }),
    where && !stop.title.includes(where) && where,
    stop.meters !== undefined && distance(stop.meters),
    costsText(stop),
    fit,
    stop.details,
  ];
  const badges = (
    <>
      {stop.progress && (
        <Badge tone={stop.progress === "done" ? "good" : "neutral"}>{t(`planner.progress.${stop.progress}`)}</Badge>
      )}
      {isBooked(plan, stop) && <Badge icon={Lock}>{t("planner.booked")}</Badge>}
      {stop.pin !== undefined && !stop.allDay && !day && (
        <Badge icon={Pin}>
          <span className="visually-hidden">{t("planner.stop.pin")}</span> {clock(stop.pin)}
        </Badge>
      )}
    </>
  );
  return (
    <Card
      entry={stop}
      className={classes((!takesTime(stop) || stop.dayId === undefined) && styles.aside, isSkipped && styles.skipped)}
      picture={<PlacePhoto place={at} look={lookOfStop(stop, at?.category)} />}
      about={about}
      badges={badges}
      facts={joinWithDots(...facts) || t(`kind.${stop.kind}`)}
      onOpen={() => open({ kind: "stop-details", id: stop.id })}
    >
      {children}
    </Card>
  );
}

export function NoteCard({ note, children }: { note: Note; children: ReactNode }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  return (
    <Card
      entry={note}
      className={styles.note}
      picture={<StickyNote role="img" aria-label={t(`kind.${note.kind}`)} />}
      facts={note.body}
      onOpen={() => open({ kind: "note", note })}
    >
      {children}
    </Card>
  );
}
