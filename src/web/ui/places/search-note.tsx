import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import type { Search } from "../../data/use-place-search.ts";
import styles from "./search.module.css";

/** The status of a map search, or the attribution for its results. */
export function SearchNote({ search: { state, places, credit } }: { search: Search }): ReactNode {
  const { t } = useWords();
  const isCredited = places.length > 0 && credit;
  return (
    <p className={styles.note} aria-live="polite">
      {state === "failed" && t("pool.search-failed")}
      {state === "searching" && !isCredited && t("pool.searching")}
      {state === "done" && !isCredited && t("pool.not-found")}
      {isCredited && (
        <a href={credit.url} target="_blank" rel="noreferrer">
          {credit.label}
        </a>
      )}
    </p>
  );
}
