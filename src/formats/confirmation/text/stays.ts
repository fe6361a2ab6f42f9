import type { ImportedEvent } from "../../../review/items/items.ts";
import { addDays, daysBetween } from "../../../trip/time/dates.ts";
import type { DateOf } from "./dating.ts";
import { addressNear, lodgingName } from "./names.ts";
import { after, periodsIn, timingOf } from "./periods.ts";
import { type DateToken, endOf, type Line, mentions, sourcesOf } from "./scan.ts";
import { LODGING } from "./words.ts";

const NIGHTS = /(?<!\d)(\d\d?) ?(?:nights?|nächte|nacht|nuits?|noches?|noites?|nott[ei]|ноч|[晚泊박])/i;

export const nightsIn = ({ text }: Line): number | undefined => Number(NIGHTS.exec(text)?.[1]) || undefined;

/** A stay that gives its dates as a range, or as a check-in and a number of nights. */
function unpairedStay(lines: Line[], dateOf: DateOf): ReturnType<typeof timingOf> | undefined {
  const counted = lines.find(nightsIn);
  const nights = (counted && nightsIn(counted)) ?? 0;
  const label = lines
    .flatMap(({ labels }) => labels)
    .find((one) => /checkIn|arrives/.test(one.role) && after(lines, one, ({ dates }) => dates, 1).length > 0);
  const range = lines.find(
    ({ dates }) =>
      dates.length === 2 &&
      daysBetween(dateOf(dates[0] as DateToken) ?? "", dateOf(dates[1] as DateToken) ?? "") === nights,
  );
  const first = range?.dates[0] ?? (label && after(lines, label, ({ dates }) => dates, 1)[0]);
  const date = first && dateOf(first);
  const [from, to, ...more] = lines.flatMap(({ dates }) => dates);
  if (!counted && from && to && from.line === to.line && to.index - endOf(from) < 16 && more.length === 0) {
    const [start, end] = [dateOf(from), dateOf(to)];
    return start && end && start < end
      ? { start: { date: start }, end: { date: end }, lines: [from.line.source] }
      : undefined;
  }
  if (!date || !counted) return undefined;
  return { start: { date }, end: { date: addDays(date, nights) }, lines: [first.line.source, counted.source] };
}

/** `isJourney` says that the text also books travel, whose arrival and departure are not a guest's. */
export function readStays(lines: Line[], dateOf: DateOf, isJourney: boolean): ImportedEvent[] {
  const isLodging = !isJourney && mentions(lines, LODGING);
  const checked = periodsIn(lines, ["checkIn"], ["checkOut"], dateOf);
  const periods =
    checked.length > 0 || !isLodging
      ? checked
      : periodsIn(lines, ["checkIn", "arrives"], ["checkOut", "departs"], dateOf);
  const timings = periods
    .map((period) => timingOf(period, dateOf))
    .filter(({ start, end }) => start?.date !== end?.date);
  const unpaired = timings.length === 0 && isLodging && unpairedStay(lines, dateOf);
  return (unpaired ? [unpaired] : timings).flatMap((timing, i) => {
    // With several stays, each is named between the last one's dates and its own.
    const own =
      timings.length > 1
        ? lines.slice(
            i > 0 ? (periods[i - 1]?.[1].date.line.row ?? 0) + 1 : 0,
            (periods[i]?.[1].date.line.row ?? 0) + 1,
          )
        : lines;
    const name = lodgingName(own);
    if (!name) return [];
    const address = addressNear(own, name);
    const place = { name: name.text, address: address?.text };
    return {
      ...timing,
      title: name.text,
      isStay: true,
      guessed: name.isGuess ? ["kind" as const] : undefined,
      place,
      lines: [...(timing.lines ?? []), ...sourcesOf(name, address)],
    };
  });
}
