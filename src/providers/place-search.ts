import type { Point } from "../schedule/places/geo.ts";
import type { FoundPlace } from "../trip/edits/places.ts";
import type { Credit } from "./credit.ts";

export interface PlaceQuery {
  text: string;
  /** Places near here come first. */
  near?: Point;
  /** The reader's language, as a BCP 47 tag. */
  language: string;
  /** Nobody is typing: it is one of many, which are spread out. */
  unhurried?: boolean;
}

/** Finds places by name or address, as a person types. */
export interface PlaceSearch {
  /** Shown beside the results. */
  credit: Credit;
  /** The best first. A failure is a refusal of the kind `unavailable`. */
  search(query: PlaceQuery): Promise<FoundPlace[]>;
}
