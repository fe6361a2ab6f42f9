// Groups journal entries by day, and compares them with the plan.

import { journalTime, onDay } from "../../trip/edits/journal.ts";
import { groupsOf } from "../../trip/groups.ts";
import { compareText, daysOf, isLocated, isScheduled } from "../../trip/queries.ts";
import type { JournalEntry } from "../../trip/records/log.ts";
import { nameKey } from "../../trip/text/names.ts";
import { DAY_MINUTES, daysBetween, isDate, parseClock } from "../../trip/time/dates.ts";
import { dateAt, minutesAt } from "../../trip/time/zone.ts";
import type { Day, Place, Plan, Stop, Trip } from "../../trip/trip.ts";
import { numberedDays } from "../day-numbers.ts";
import { metersBetween } from "../places/geo.ts";
import type { TimedStop } from "../timing/day-schedule.ts";
import { scheduleDay } from "../timing/schedule.ts";

export interface JournalDay {
  key: string;
  /** Absent for entries whose day has gone, or that lie outside the trip. */
  day?: Day;
  number?: number;
  date?: string;
  label?: string;
  entries: JournalEntry[];
}

/** A planned stop with its journal entries, or an entry that matches no stop. */
export interface ActualVisit {
  timed?: TimedStop;
  entries: JournalEntry[];
  /** Minutes behind the plan, or ahead of it if negative. Absent without a timed entry. */
  drift?: number;
}

const SAME_SPOT_METERS = 200;

/** An entry's local date and time of day, as far as they can be read. */
export function whenOf({ time }: JournalEntry): { date?: string; clock?: number } {
  const date = time.slice(0, 10);
  return { date: isDate(date) ? date : undefined, clock: parseClock(time.slice(11, 16)) };
}

/** Minutes after the date's midnight. If the entry is over a day away, the trip has moved, so its date is ignored. */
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
  const numbered = numberedDays({ plan, log });
  for (const entry of entries) {
    const dayId = entry.dayId ?? numbered.get(entry.dayNumber ?? 0)?.id;
    const { date } = whenOf(entry);
    const home = days.find(({ key }) => key === dayId) ?? days.find((day) => day.date === date);
    if (home) home.entries.push(entry);
    else days.push({ key: `on ${date}`, date, label: entry.dayLabel, entries: [entry] });
  }
  return days.sort((a, b) => compareText(a.date ?? "", b.date ?? ""));
}

/** A blank entry. Its time is now if the day is today, else the time of the day's last entry. */
export function nextEntry(
  id: string,
  { day, date, entries }: Partial<JournalDay>,
  usual: string,
  now: number,
): JournalEntry {
  const zone = day?.zone ?? usual;
  const last = entries?.at(-1);
  const today = dateAt(now, zone);
  const clock = !date || date === today ? minutesAt(now, today, zone) : last && clockOn(date, last);
  return { id, ...onDay(day), time: journalTime(date ?? today, clock ?? 12 * 60), kind: "note", title: "" };
}

/** Finds the place that an entry names. Of several with that name, it is the nearest to where the entry was written. */
export function placeFinder(places: Plan["places"]): (entry: JournalEntry) => Place | undefined {
  const byName = groupsOf([...places.values()], ({ name }) => nameKey(name));
  return ({ placeName, latitude, longitude }) => {
    const named = (placeName && byName.get(nameKey(placeName))) || [];
    if (latitude === undefined || longitude === undefined) return named[0];
    const away = (place: Place): number =>
      isLocated(place) ? metersBetween(place, { latitude, longitude }) : Infinity;
    return named.toSorted((a, b) => away(a) - away(b))[0];
  };
}

/** The stops that an entry may be about: matched by name, else by coordinates. */
function stopsFor(entry: JournalEntry, stops: readonly TimedStop[]): TimedStop[] {
  const { placeName, title, latitude, longitude } = entry;
  const key = nameKey(placeName ?? title);
  // A journey matches by its origin or destination, taken from a title such as "A → B".
  const endOf = ({ kind, title: ends }: Stop): string | undefined =>
    kind === "travel" ? ends.split("→").at(entry.kind === "departure" ? 0 : -1) : undefined;
  const named = stops.filter(({ stop, place }) =>
    [endOf(stop), stop.title, place?.name].some((one) => one && nameKey(one) === key),
  );
  if (named.length > 0 || latitude === undefined || longitude === undefined) return named;
  return stops.filter(
    ({ place }) => isLocated(place) && metersBetween(place, { latitude, longitude }) <= SAME_SPOT_METERS,
  );
}

/** Minutes between an entry and the plan. An arrival is compared with a visit's start or a journey's end. */
function driftOf({ stop, startClock, endClock }: TimedStop, { kind }: JournalEntry, clock: number): number {
  const [arrival, departure] = stop.kind === "travel" ? [endClock, startClock] : [startClock, endClock];
  if (kind === "arrival") return clock - arrival;
  if (kind === "departure") return clock - departure;
  return clock - Math.min(Math.max(clock, startClock), endClock);
}

/** The day's stops with their entries, and unmatched entries inserted by time. Notes are left out. */
export function compareDay(plan: Plan, day: Day, entries: readonly JournalEntry[]): ActualVisit[] {
  const stops = scheduleDay(plan, day).stops.filter(
    ({ stop }) => isScheduled(stop) || (stop.kind === "travel" && stop.pin !== undefined),
  );
  const rows = stops.map((timed): ActualVisit => ({ timed, entries: [] }));
  for (const entry of entries) {
    const clock = clockOn(day.date, entry);
    if (clock === undefined || entry.kind === "note") continue;
    const distance = (timed: TimedStop): number => Math.abs(driftOf(timed, entry, clock));
    const isJourney = ({ stop }: TimedStop): number => Number(stop.kind === "travel");
    const [timed] = stopsFor(entry, stops).sort((a, b) => distance(a) - distance(b) || isJourney(a) - isJourney(b));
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
