// Keeps a journey's coach and seat, in the sender's own words.

import type { ImportedEvent } from "../../../review/items/items.ts";
import type { Line } from "./scan.ts";

const SEAT =
  /(?<!\p{L})(?:seats?|coach|carriage|car|berth|(?:sitz)?platz|wagen|voiture|place|siège|asiento|coche|plaza|assento|posto|carrozza|stoel|вагон|место|座位|座席|[車车][廂厢]|좌석)(?: (?:no\.?|number))?[ :\t]{1,3}(?:[A-Z]?\d{1,3}[A-Z]?|[A-Z](?=,))(?:, ?\d{1,3}[A-Z]|(?:, ?\d{1,3})* (?:and|und|et|y|e|&) \d{1,3}[A-Z]?)*(?![\w:/]|[.,]\d| ?\p{Sc})|\d{1,2} ?号?[車车] ?\d{1,3}(?:番 ?)?[A-F]?[號号席]?/giu;

/** With several legs, a seat is kept only if the text gives seats leg by leg, and not in one list after them. */
export function withSeats(lines: Line[], legs: ImportedEvent[]): ImportedEvent[] {
  const ends = legs.map(({ lines: used = [] }) => Math.max(...used));
  const starts = legs.map(({ lines: used = [] }, i) => Math.min(...used.filter((line) => line > (ends[i - 1] ?? -1))));
  const found = legs.map((): { text: string; source: number }[] => []);
  for (const { text, source, isProse } of lines) {
    for (const [seat] of isProse ? [] : text.matchAll(SEAT)) {
      const leg = legs.length === 1 ? 0 : starts.findLastIndex((start) => start <= source);
      found[leg]?.push({ text: seat.replace(/[:\s]+/g, " "), source });
    }
  }
  if (!found[0]?.length) return legs;
  return legs.map((leg, i) => {
    const seats = found[i] ?? [];
    const notes = seats.map(({ text }) => text).join(", ") || undefined;
    return { ...leg, booking: { notes }, lines: [...(leg.lines ?? []), ...seats.map(({ source }) => source)] };
  });
}
