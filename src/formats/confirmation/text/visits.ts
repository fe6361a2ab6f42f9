import type { ImportedEvent } from "../../../review/items/items.ts";
import { addDays } from "../../../trip/time/dates.ts";
import type { DateOf } from "./dating.ts";
import { type Found, fieldIn } from "./fields.ts";
import { addressNear, isName, nameInSentence, STREET } from "./names.ts";
import { REACH } from "./periods.ts";
import { type Line, mentions, sourcesOf, wordsOf } from "./scan.ts";
import { anyOf, FIELDS, MEAL } from "./words.ts";

const ADMISSION = anyOf(
  "admission|admit|entry|entrance|voucher|eintritt\\p{L}*|einlass|entrée|entradas?|ingresso",
  "[門门]票|入[場场館]|입장",
);

/** An entry ticket is headed by what it admits to, and the one address on it is that place's. */
function ticketHead(lines: Line[]): { name: Found; address?: Found } | undefined {
  if (!mentions(lines, ADMISSION)) return undefined;
  const line = lines
    .slice(0, 3)
    .find(({ text, isHeader }) => !isHeader && isName(text) && !/[\d\t#]|ticket/i.test(text) && !ADMISSION.test(text));
  const [street, other] = lines.filter(({ text, isProse }) => !isProse && text.length < 100 && STREET.test(text));
  return (
    line && {
      name: { text: line.text, line },
      address: street && !other ? { text: street.text, line: street } : undefined,
    }
  );
}

/** A table or an event. It is read only if the text names it and gives just one date. */
export function readVisit(lines: Line[], dateOf: DateOf): ImportedEvent[] {
  const all = lines.flatMap((line) => line.dates);
  const timed = all.filter(({ line }) => line.times.length > 0);
  const dates = timed.length > 0 ? timed : all;
  const [first] = dates;
  const date = first && dateOf(first);
  if (!date || dates.some((other) => dateOf(other) !== date)) return [];
  if (lines.some(({ labels, isProse }) => !isProse && labels.some(({ role }) => /departs|checkOut|dropOff/.test(role))))
    return [];
  const venue = fieldIn(lines, FIELDS.venue);
  const above = lines[first.line.row - 1];
  const isPlain = above && !above.isHeader && above.labels.length === 0 && !/[\d\t#]|:$/.test(above.text);
  const isAlone = first.line.labels.length === 0 && wordsOf(first.line).length === 0 && !!venue;
  const isHeading = isPlain && isName(above.text.replace(": ", " ")) && (isAlone || MEAL.test(first.line.text));
  const heading = isHeading ? { text: above.text, line: above } : undefined;
  const ticket = ticketHead(lines);
  const name = fieldIn(lines, FIELDS.event) ?? nameInSentence(lines) ?? heading ?? venue ?? ticket?.name;
  const times = dates
    .slice(0, 5)
    .flatMap(({ line }) => lines.slice(line.row, line.row + REACH).flatMap((near) => near.times));
  const [time, next] = times;
  const isMeal = mentions(lines, MEAL);
  if (!name || (!time && !fieldIn(lines, FIELDS.event))) return [];
  const address = addressNear(lines, venue ?? name) ?? (name === ticket?.name ? ticket.address : undefined);
  const title = name.text;
  const hasOtherTime = times.some((other) => other.minutes !== time?.minutes && !other.endsRange);
  return [
    {
      title,
      kind: isMeal ? "meal" : "activity",
      start: { date, minutes: time?.minutes },
      end: next?.endsRange
        ? { date: addDays(date, Number(next.minutes < (time?.minutes ?? 0))), minutes: next.minutes }
        : undefined,
      place: venue || address || isMeal ? { name: venue?.text ?? title, address: address?.text } : undefined,
      guessed: [...(hasOtherTime ? ["time" as const] : []), ...(name === heading && !venue ? ["kind" as const] : [])],
      lines: sourcesOf(first, time, name, venue, address),
    },
  ];
}
