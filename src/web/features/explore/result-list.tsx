import { Bookmark, BookmarkCheck, BookOpen, Check, Plus } from "lucide-react";
import { type ReactNode, useEffect, useMemo, useRef } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { type DriveBreak, driveBreak } from "../../../schedule/optimise/drive-break.ts";
import { fitterFor } from "../../../schedule/optimise/fit.ts";
import type { Point } from "../../../schedule/places/geo.ts";
import { metersFromPath, nearbyCategoryOf } from "../../../schedule/places/nearby.ts";
import { stopAt } from "../../../trip/edits/basic.ts";
import { datesAt } from "../../../trip/edits/places.ts";
import type { Day, Plan } from "../../../trip/trip.ts";
import { visitLength } from "../../../trip/visit-length.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../../ui/button.tsx";
import { PlaceIcon } from "../../ui/places/place-icon.tsx";
import { usePlaceActions } from "../../ui/places/use-place-actions.ts";
import { fitText } from "../../ui/trip/fit-words.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./explore.module.css";
import type { Result } from "./results.ts";

interface RowProps {
  result: Result;
  day: Day | undefined;
  facts: string;
  /** The detour, or when the place is planned for. */
  status: string;
  /** Set if the place is best visited during a drive. */
  midway?: DriveBreak;
  isOnDay: boolean;
  isChosen: boolean;
  onChoose(key: string): void;
}

function ResultRow({ result, day, facts, status, midway, isOnDay, isChosen, onChoose }: RowProps): ReactNode {
  const { t } = useWords();
  const { append, keep } = usePlaceActions();
  const { edit } = useEdit();
  const row = useRef<HTMLLIElement>(null);
  const { key, found, place, isSaved } = result;
  const label = found.name;
  useEffect(() => {
    if (isChosen) row.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  return (
    <li ref={row} className={styles.row}>
      <button type="button" className={styles.place} aria-current={isChosen} onClick={() => onChoose(key)}>
        <PlaceIcon place={place} />
        <span>
          {label} <small>{facts}</small> <small className={styles.status}>{status}</small>
        </span>
      </button>
      {found.article && (
        <a href={found.article} target="_blank" rel="noreferrer" aria-label={t("explore.read", { label })}>
          <BookOpen />
        </a>
      )}
      <IconButton
        edits
        icon={isSaved ? BookmarkCheck : Bookmark}
        label={t(isSaved ? "explore.is-saved" : "pool.keep", { label })}
        disabled={isSaved}
        className={isSaved ? styles.done : undefined}
        onClick={() => keep(place)}
      />
      {day && (
        <IconButton
          edits
          icon={isOnDay ? Check : Plus}
          label={t(isOnDay ? "explore.is-on-day" : "planner.add-to-day", { label })}
          disabled={isOnDay}
          className={isOnDay ? styles.done : undefined}
          onClick={() =>
            midway ? edit(midway.operations, t("planner.added", { label, date: day.date })) : append(place, day.id)
          }
        />
      )}
    </li>
  );
}

interface Props {
  plan: Plan;
  day: Day | undefined;
  results: Result[];
  /** The place or the drive that was searched around. */
  path: Point[];
  chosen: string | undefined;
  onChoose(key: string): void;
}

export function ResultList({ plan, day, results, path, chosen, onChoose }: Props): ReactNode {
  const words = useWords();
  const rows = useMemo(() => {
    const { t, duration } = words;
    const fitter = day && fitterFor(plan, day);
    return results.map((result) => {
      const { found, place, isSaved } = result;
      const dates = datesAt(plan, place.id);
      const isOnDay = day !== undefined && dates.includes(day.date);
      const distance =
        path.length > 0 &&
        t(path.length > 1 ? "explore.off-route" : "explore.away", { meters: metersFromPath(path, found) });
      const [date] = isOnDay ? [day.date] : dates;
      const fit = isOnDay ? undefined : fitter?.(stopAt(place, ""), place);
      const split = day && fit && driveBreak(plan, day, place, randomId);
      const midway = split && (fit.trouble || split.minutes < (fit.minutes ?? Infinity)) ? split : undefined;
      const travel = midway?.minutes ? t("pool.adds", { minutes: midway.minutes }) : t("fit.on-the-way");
      const status = joinWithDots(
        date ? t("pool.planned", { date }) : isSaved && t("explore.saved"),
        midway ? t("fit.during", { travel, label: midway.drive.title }) : fit && fitText(words, fit),
      );
      const category = nearbyCategoryOf(found.category);
      const facts = joinWithDots(
        found.description ?? (category && t(`explore.category.${category}`)),
        duration(visitLength(place)),
        distance,
      );
      return { result, facts, status, midway, isOnDay };
    });
  }, [words, plan, day, results, path]);
  return (
    <ul aria-label={words.t("explore.results")}>
      {rows.map((row) => (
        <ResultRow key={row.result.key} {...row} day={day} isChosen={row.result.key === chosen} onChoose={onChoose} />
      ))}
    </ul>
  );
}
