import { SearchX } from "lucide-react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { useTask } from "../../data/api/use-task.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import styles from "./trip-finder.module.css";
import { type OpenTripDialog, TripCards } from "./trip-list.tsx";
import type { TripMatches } from "./trip-search.ts";

/** The search field appears only with more trips than this. */
const FEW = 6;

interface Props {
  list: TripMatches;
  /** The trip that is shown above the list, and so is left out of it except in a search. */
  leadId: string | undefined;
  typed: string;
  onType(text: string): void;
  onMore(): Promise<void>;
  onOpenDialog: OpenTripDialog;
}

/** The trip cards, with a search field and a button for the next page when the list is long. */
export function TripFinder({ list, leadId, typed, onType, onMore, onOpenDialog }: Props): ReactNode {
  const { next, query } = list;
  const trips = list.trips.filter(({ id }) => query || id !== leadId);
  const { t } = useWords();
  const frame = useRef<HTMLDivElement>(null);
  const more = useTask();
  const [firstNew, setFirstNew] = useState<number>();
  // After loading another page, focus its first card.
  useEffect(() => {
    if (firstNew === undefined) return;
    frame.current?.querySelectorAll<HTMLElement>("h2 a")[firstNew]?.focus();
    setFirstNew(undefined);
  }, [firstNew]);
  const showMore = (): Promise<void> => onMore().then(() => setFirstNew(trips.length));
  return (
    <div ref={frame} className={styles.finder}>
      {(list.trips.length > FEW || typed || query) && (
        <search>
          <TextField
            type="search"
            maxLength={200}
            label={t("home.search")}
            placeholder={t("home.search-example")}
            value={typed}
            onChange={onType}
          />
        </search>
      )}
      {trips.length > 0 && <TripCards trips={trips} onOpenDialog={onOpenDialog} />}
      <div role="status">
        {query && trips.length === 0 && <EmptyState icon={SearchX} title={t("home.no-match", { query })} />}
      </div>
      {next && (
        <Button busy={more.busy} onClick={() => more.run(showMore)}>
          {t("home.more")}
        </Button>
      )}
    </div>
  );
}
