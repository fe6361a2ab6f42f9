import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { FoundPlace } from "../../../trip/edits/places.ts";
import { usePlaceSearch } from "../../data/use-place-search.ts";
import styles from "./search.module.css";
import { SearchNote } from "./search-note.tsx";

interface Props {
  name: string;
  /** The map is searched near this day first. */
  dayId: string | undefined;
  onChoose(found: FoundPlace): void;
}

/** Map search results for a name typed in another field. */
export function NameLookup({ name, dayId, onChoose }: Props): ReactNode {
  const search = usePlaceSearch(name, dayId);
  return (
    <div className={styles.found}>
      {search.places.map((found) => (
        <button
          key={`${found.providerId} ${found.latitude} ${found.name}`}
          type="button"
          onClick={() => onChoose(found)}
        >
          {found.name} <small>{joinWithDots(found.category, found.address)}</small>
        </button>
      ))}
      <SearchNote search={search} />
    </div>
  );
}
