import { MapPin, Pencil, Receipt, Undo2 } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import type { Words } from "../../../../messages/words.ts";
import type { Correction } from "../../../../review/items/corrections.ts";
import type { ReadItem } from "../../../../review/items/reading.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { IconButton } from "../../button.tsx";
import { classes } from "../../classes.ts";
import { KindIcon } from "../../places/kind-icon.tsx";
import { Badge } from "../../status/badge.tsx";
import styles from "./item.module.css";
import { ItemForm } from "./item-form.tsx";
import { centre } from "./long-list.tsx";

/** `09:00–11:30 · until Sat 15 May · Tokyo time` */
function whenText({ t, clock, duration: length, zone }: Words, item: ReadItem): string {
  const { start, end, duration, guessed } = item;
  const crosses = start?.zone !== undefined && end?.zone !== undefined && start.zone !== end.zone;
  const [from, to] = [start, end].map((time) => {
    if (time?.minutes === undefined) return "";
    const text = clock(time.minutes);
    return crosses && time.zone ? `${text} (${t("reading.zone-time", { zone: zone(time.zone) })})` : text;
  });
  const until = end && end.date !== start?.date && `${t("reading.until", { date: end.date })} ${to}`.trim();
  const doubtful = !crosses && (guessed.includes("zone") || start?.zone === "UTC") && (start?.zone ?? end?.zone);
  return joinWithDots(
    !until && to ? `${from}–${to}` : from,
    until,
    !end && duration !== undefined && length(duration),
    doubtful && t("reading.zone-time", { zone: zone(doubtful) }),
  );
}

function ItemIcon({ item: { type, kind = "activity", mode } }: { item: ReadItem }): ReactNode {
  if (type === "day") return null;
  if (type === "place") return <MapPin />;
  return type === "expense" ? <Receipt /> : <KindIcon kind={kind} mode={mode} />;
}

interface Props {
  item: ReadItem;
  isHighlighted: boolean;
  /** It was selected from the source, so it scrolls into view. */
  isTarget: boolean;
  onSelect(): void;
  onCorrect(correction: Correction): void;
}

/** One thing that was read, with its guesses. A day's row is the heading of its stops. */
export function ItemRow({ item, isHighlighted, isTarget, onSelect, onCorrect }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { type, start, notes, guessed, skipped } = item;
  const [isEditing, setEditing] = useState(false);
  const action = useRef<HTMLButtonElement>(null);
  const edit = (): void => {
    onSelect();
    setEditing(true);
  };
  const close = (): void => {
    setEditing(false);
    action.current?.focus();
  };
  const isDay = type === "day";
  const title = isDay ? joinWithDots(start && words.day(start.date), item.title) : item.title;
  const when = whenText(words, item);
  return (
    <div
      ref={isTarget ? centre : undefined}
      className={classes(styles.item, isDay && styles.day, isHighlighted && styles.highlighted)}
    >
      <div className={styles.summary}>
        <button type="button" aria-pressed={isHighlighted} className={styles.select} onClick={onSelect}>
          <ItemIcon item={item} />
          <span>
            <b dir="auto">{skipped ? <s>{title}</s> : title}</b>
            {!skipped && (when || notes.length > 0) && (
              <small>
                {when && <time>{when}</time>}
                {when && notes.length > 0 && " · "}
                {joinWithDots(...notes)}
              </small>
            )}
          </span>
        </button>
        <div className={styles.marks}>
          {type === "cancellation" && <Badge tone="bad">{t("reading.cancelled")}</Badge>}
          {skipped && <Badge>{t("reading.left-out")}</Badge>}
          {guessed.map((field) => (
            <button key={field} type="button" onClick={edit}>
              <Badge tone="warn">{t(`reading.guessed.${field}`)}</Badge>
            </button>
          ))}
        </div>
        <IconButton
          ref={action}
          icon={skipped ? Undo2 : Pencil}
          label={skipped ? t("reading.put-back") : t("reading.change", { title })}
          aria-expanded={skipped ? undefined : isEditing}
          onClick={skipped ? () => onCorrect({ skip: false }) : isEditing ? close : edit}
        />
      </div>
      {isEditing && <ItemForm item={item} onCorrect={onCorrect} onClose={close} />}
    </div>
  );
}

/** The heading of items that have no day of their own to head them. */
export function GroupHeading({ item: { type, start } }: { item: ReadItem }): ReactNode {
  const { t, day } = useWords();
  const undated = t(type === "place" ? "reviewing.undated.places" : "reading.undated");
  return <h4 className={styles.group}>{start ? day(start.date) : undated}</h4>;
}
