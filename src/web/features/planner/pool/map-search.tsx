import { type ReactNode, useEffect } from "react";
import { type Search, usePlaceSearch } from "../../../data/use-place-search.ts";

interface Props {
  query: string;
  dayId: string | undefined;
  onChange(search: Search): void;
}

/** Runs the pool's geocoder search. It is a component so that its code can be loaded after the pool's. */
export function MapSearch({ query, dayId, onChange }: Props): ReactNode {
  const search = usePlaceSearch(query, dayId);
  useEffect(() => onChange(search), [search, onChange]);
  return null;
}
