/** Normalises texts for search: `nijo` finds `Nijō`, and plain letters find full-width ones. */
export function searchable(...texts: (string | undefined)[]): string {
  return texts
    .join(" ")
    .normalize("NFKD")
    .replace(/\p{Diacritic}/gu, "")
    .replace(/[\p{Cc}\p{Cs}]/gu, " ")
    .toLowerCase();
}

/** The words that a text must hold to match a query. */
export function queryWords(query: string): string[] {
  return searchable(query).split(/\s+/).filter(Boolean);
}

/** Returns a predicate for texts that contain every word of the query. */
export function matcher(query: string): (...texts: (string | undefined)[]) => boolean {
  const wanted = queryWords(query);
  return (...texts) => {
    const held = searchable(...texts);
    return wanted.every((word) => held.includes(word));
  };
}

/** The fields that are searched in the list of trips. */
export function textsOfTrip(
  trip: Partial<Record<"title" | "region" | "startDate" | "endDate", string>> & { phases: { label: string }[] },
): (string | undefined)[] {
  return [trip.title, trip.region, trip.startDate, trip.endDate, ...trip.phases.map(({ label }) => label)];
}
