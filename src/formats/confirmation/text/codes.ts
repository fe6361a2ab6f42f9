// Decides which of a confirmation's codes belongs to each of its bookings.

import type { ImportedEvent } from "../../../review/items/items.ts";
import { codeIn, type Found, sureCodesIn } from "./fields.ts";
import type { Line } from "./scan.ts";

/** In a package, a stay or a car may have a code of its own beside it. */
function codeBeside(lines: Line[], { kind, lines: used = [] }: ImportedEvent): Found | undefined {
  if (kind === "travel") return undefined;
  const [first, last] = [Math.min(...used) - 2, Math.max(...used) + 2];
  const code = codeIn(lines.filter(({ source }) => source >= first && source <= last));
  return code?.isSure ? code : undefined;
}

/** The code of each event. Where every code stands above bookings, a later one holds for those under it. */
export function codesOf(lines: Line[], events: ImportedEvent[], shared: Found | undefined): (Found | undefined)[] {
  const codes = sureCodesIn(lines);
  const ends = events.map((event) => Math.max(...(event.lines ?? [])));
  const lastEnd = Math.max(...ends);
  const areHeadings = codes.every(({ line }) => line.source < lastEnd);
  const firstDated = lines.find(({ dates, source }) => dates.length > 0 && source > (shared?.line.source ?? 0));
  const later = areHeadings ? codes.filter(({ line }) => firstDated && line.source > firstDated.source) : [];
  // A code between two bookings, under a label that the first has too, is only the second's.
  const labelOf = (line: Line): string | undefined => /^[^:：]+[:：]/.exec(line.text)?.[0];
  const label = shared && labelOf(shared.line);
  const sharedAt = shared?.line.source ?? 0;
  const isRepeated = label && lines.some((line) => line.source < sharedAt && labelOf(line) === label);
  const isBeforeOwnCode = (i: number): boolean =>
    Boolean(isRepeated) && (ends[i] ?? 0) < sharedAt && sharedAt < lastEnd;
  return events.map((event, i) => {
    const top = Math.min(...(event.lines ?? []));
    const beside = events.length > 1 ? codeBeside(lines, event) : undefined;
    return beside ?? later.findLast(({ line }) => line.source <= top) ?? (isBeforeOwnCode(i) ? undefined : shared);
  });
}
