import { Bookmark, BookmarkCheck, BookOpen, Check, Plus } from "lucide-react";
import { type ReactNode, useEffect, useRef } from "react";
import type { Day } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../../ui/button.tsx";
import { PlaceIcon } from "../../ui/places/place-icon.tsx";
import { usePlaceActions } from "../../ui/places/use-place-actions.ts";
import styles from "./explore.module.css";
import type { DescribedResult } from "./results.ts";
import { useAddResult } from "./use-add-result.ts";

interface Props {
  day: Day | undefined;
  results: DescribedResult[];
  chosen: string | undefined;
  hovered: string | undefined;
  onChoose(key: string): void;
  onHover(key: string | undefined): void;
}

function ResultRow({
  result,
  day,
  chosen,
  hovered,
  onChoose,
  onHover,
}: Omit<Props, "results"> & { result: DescribedResult }): ReactNode {
  const { t } = useWords();
  const { keep } = usePlaceActions();
  const add = useAddResult();
  const row = useRef<HTMLLIElement>(null);
  const { key, found, place, isSaved, facts, status, isOnDay } = result;
  const isChosen = key === chosen;
  const label = found.name;
  useEffect(() => {
    if (isChosen) row.current?.scrollIntoView({ block: "nearest" });
  }, [isChosen]);
  return (
    <li ref={row} className={styles.row} onPointerEnter={() => onHover(key)} onPointerLeave={() => onHover(undefined)}>
      <button
        type="button"
        className={styles.place}
        aria-current={isChosen}
        data-hovered={key === hovered || undefined}
        onClick={() => onChoose(key)}
      >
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
          onClick={() => add(result, day)}
        />
      )}
    </li>
  );
}

export function ResultList({ results, ...props }: Props): ReactNode {
  const { t } = useWords();
  return (
    <ul aria-label={t("explore.results")}>
      {results.map((result) => (
        <ResultRow key={result.key} {...props} result={result} />
      ))}
    </ul>
  );
}
