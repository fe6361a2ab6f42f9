// The journal by day, and what it says against what was planned.
import { DAY_MINUTES, daysBetween, isDate, parseClock } from "../trip/calendar.ts";
import { nameKey } from "../trip/edits/places.ts";
import { compareText, daysOf, isLocated, isScheduled } from "../trip/queries.ts";
import type { JournalEntry } from "../trip/records/log.ts";
import type { Day, Plan, Trip } from "../trip/trip.ts";
import { metersBetween } from "./geo.ts";
import { scheduleDay } from "./schedule.ts";
import type { TimedStop } from "./timing.ts";

export interface JournalDay {
  key: string;
  /** Absent for entries whose day has gone, or that lie outside the trip. */
  day?: Day;
  number?: number;
  date?: string;
  label?: string;
  entries: JournalEntry[];
}

/** A planned stop with what was written there, or an entry about somewhere that was not planned. */
export interface Comparison {
  timed?: TimedStop;
  entries: JournalEntry[];
  /** Minutes behind the plan, or ahead of it if negative. Absent where nothing tells. */
  drift?: number;
}

const SAME_SPOT_METERS = 200;

/** An entry's local date and time of day, as far as they can be read. */
export function whenOf({ time }: JournalEntry): { date?: string; clock?: number } {
  const date = time.slice(0, 10);
  return { date: isDate(date) ? date : undefined, clock: parseClock(time.slice(11, 16)) };
}

/** In minutes after the day's midnight. An entry from another week says only its time of day: the trip has moved. */
export function clockOn(date: string | undefined, entry: JournalEntry): number | undefined {
  const when = whenOf(entry);
  const offset = date && when.date ? daysBetween(date, when.date) : 0;
  return when.clock === undefined ? undefined : when.clock + (Math.abs(offset) > 1 ? 0 : offset * DAY_MINUTES);
}

/** Every day of the plan, and one more for each date that only the journal has. */
export function journalOf({ plan, log }: Pick<Trip, "plan" | "log">): JournalDay[] {
  const days = daysOf(plan).map(
    (day, i): JournalDay => ({ key: day.id, day, number: i + 1, date: day.date, label: day.title, entries: [] }),
  );
  const entries = [...log.journal.values()].sort((a, b) => compareText(a.time, b.time) || compareText(a.id, b.id));
  for (const entry of entries) {
    const { date } = whenOf(entry);
    const home =
      days.find(({ day, number }) => day && (entry.dayId ? day.id === entry.dayId : number === entry.dayNumber)) ??
      days.find((day) => day.date === date);
    if (home) home.entries.push(entry);
    else days.push({ key: `on ${date}`, date, label: entry.dayLabel, entries: [entry] });
  }
  return days.sort((a, b) => compareText(a.date ?? "", b.date ?? ""));
}

/** The stops that an entry may be about: those that it names, else those at its spot. */
function stopsFor(entry: JournalEntry, stops: readonly TimedStop[]): TimedStop[] {
  const { placeName, title, latitude, longitude } = entry;
  const key = nameKey(placeName ?? title);
  const named = stops.filter(({ stop, place }) => [stop.title, place?.name].some((one) => one && nameKey(one) === key));
  if (named.length > 0 || latitude === undefined || longitude === undefined) return named;
  return stops.filter(
    ({ place }) => isLocated(place) && metersBetween(place, { latitude, longitude }) <= SAME_SPOT_METERS,
  );
}

/** An arrival is set against the start and a departure against the end. Any other moment may fall between the two. */
function driftOf({ startClock, endClock }: TimedStop, { kind }: JournalEntry, clock: number): number {
  if (kind === "arrival") return clock - startClock;
  if (kind === "departure") return clock - endClock;
  return clock - Math.min(Math.max(clock, startClock), endClock);
}

/** The day's stops in order, with what was not planned among them by its time. A note tells nothing of the time. */
export function compareDay(plan: Plan, day: Day, entries: readonly JournalEntry[]): Comparison[] {
  const stops = scheduleDay(plan, day).stops.filter(({ stop }) => isScheduled(stop));
  const rows = stops.map((timed): Comparison => ({ timed, entries: [] }));
  for (const entry of entries) {
    const clock = clockOn(day.date, entry);
    if (clock === undefined || entry.kind === "note") continue;
    const distance = (timed: TimedStop): number => Math.abs(driftOf(timed, entry, clock));
    const [timed] = stopsFor(entry, stops).sort((a, b) => distance(a) - distance(b));
    const row = timed && rows.find((one) => one.timed === timed);
    if (row) {
      row.entries.push(entry);
      row.drift ??= driftOf(timed, entry, clock);
    } else {
      const next = rows.findIndex((one) => one.timed && one.timed.startClock > clock);
      rows.splice(next < 0 ? rows.length : next, 0, { entries: [entry] });
    }
  }
  return rows;
}
