// Matches a file's events with a trip's stops.

import { commitmentsOf } from "../../schedule/commitments.ts";
import type { TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";
import { hashValue } from "../../trip/records/source-hashes.ts";
import { nameKey } from "../../trip/text/names.ts";
import { confirmationsOf, printable } from "../../trip/text/stop-text.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import type { MergeContext } from "../change.ts";
import { isOwnUid, uidOf } from "./calendar-uids.ts";
import type { ImportedEvent } from "./items.ts";
import type { EventTimes } from "./times.ts";

export interface StopMatch {
  /** The id of the stop, which may be new or deleted. */
  id: string;
  /** How it matched: by the event's key, by a UID that this trip exported, or by similarity. `echo` is an exported stay, booking or reservation. */
  by: "key" | "uid" | "likeness" | "echo";
}

export type Timetable = ReadonlyMap<string, TimedStop & { date: string }>;

export function timetableOf(plan: Plan): Timetable {
  return new Map(
    scheduleOf(plan).flatMap(({ day, stops }) => stops.map((timed) => [timed.stop.id, { ...timed, date: day.date }])),
  );
}

/** Lookup keys that suggest two events are the same, in groups from the most to the least reliable. */
function matchKeysOf(
  title: string,
  numbers: string[],
  route: Stop["route"],
  date?: string,
  start?: number,
): string[][] {
  const name = nameKey(printable(title));
  const codes = numbers.map(nameKey);
  const line = route && date === undefined ? hashValue(route) : "";
  return [
    start === undefined ? [] : [`at ${start} ${name}`],
    start === undefined ? [] : codes.map((code) => `number at ${start} ${code}`),
    [`on ${date} ${line} ${name}`],
    codes.map((code) => `number ${code} ${name}`),
  ];
}

export class Matcher {
  readonly #circumstances: MergeContext;
  readonly #byKey = new Map<string, string[]>();
  readonly #taken = new Set<string>();
  #byUid?: Map<string, StopMatch>;

  constructor(circumstances: MergeContext, now: Timetable, before: Timetable) {
    this.#circumstances = circumstances;
    const { trip, base } = circumstances;
    for (const [plan, timetable] of [
      [base.plan, before],
      [trip.plan, now],
    ] as const) {
      for (const stop of plan.stops.values()) {
        const timed = timetable.get(stop.id);
        const numbers = confirmationsOf(plan, stop);
        const keys = matchKeysOf(stop.title, numbers, stop.route, timed?.date, timed?.start).flat();
        for (const matchKey of [...keys, ...numbers.map((code) => `any ${nameKey(code)}`)])
          pushTo(this.#byKey, matchKey, stop.id);
      }
    }
  }

  /** Each stop is matched at most once, and reliable matches are made before doubtful ones. */
  matchAll(events: readonly { event: ImportedEvent; when?: EventTimes; isCancelled?: boolean }[]): StopMatch[] {
    const { trip, deletedRecords } = this.#circumstances;
    const counts = new Map<string, number>();
    const ownIds = events.map(({ event: { key, title, start, route } }) => {
      const name = key ?? JSON.stringify([nameKey(title), start?.date, route && hashValue(route)]);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return derivedId("stop", name, counts.get(name));
    });
    const matches = ownIds.map((id, i): StopMatch | undefined => {
      const { key, isStay } = events[i]?.event ?? {};
      const isKnown = trip.plan.stops.has(id) || deletedRecords.get("stops")?.has(id);
      const match: StopMatch | undefined = isKnown
        ? { id, by: "key" }
        : key
          ? this.#matchOwnUid(key, isStay)
          : undefined;
      if (match) this.#taken.add(match.id);
      return match;
    });
    const keys = events.map(({ event: { title, booking, route }, when }, i) =>
      matches[i] ? [] : matchKeysOf(title, [booking?.confirmation ?? []].flat(), route, when?.date, when?.start?.at),
    );
    for (let level = 0; level < 4 && this.#byKey.size > 0; level++) {
      for (const [i, { event, when, isCancelled }] of events.entries()) {
        // Two events of one name on one day are fields apart by their UIDs and times.
        if (matches[i] || (level === 2 && event.key && when?.start && !event.booking)) continue;
        // Companions may have different confirmation numbers for one start time. Otherwise a different number means a different booking.
        const isSure = level === 0 && !isCancelled;
        const id = keys[i]?.[level]
          ?.flatMap((matchKey) => this.#unmatched(matchKey))
          .find((one) => isSure || !this.#isOtherBooking(one, event));
        if (id === undefined) continue;
        this.#taken.add(id);
        matches[i] = { id, by: "likeness" };
      }
    }
    return ownIds.map((id, i) => matches[i] ?? { id, by: "key" });
  }

  /** The stops with this confirmation number that are still unmatched. */
  numbered(confirmation: string): string[] {
    return [...new Set(this.#unmatched(`any ${nameKey(confirmation)}`))];
  }

  #isOtherBooking(id: string, { booking }: ImportedEvent): boolean {
    const { plan } = this.#circumstances.trip;
    const stop = plan.stops.get(id);
    const numbers = stop ? confirmationsOf(plan, stop).map(nameKey) : [];
    return (
      booking?.confirmation !== undefined && numbers.length > 0 && !numbers.includes(nameKey(booking.confirmation))
    );
  }

  #unmatched(matchKey: string): string[] {
    return (this.#byKey.get(matchKey) ?? []).filter((id) => !this.#taken.has(id));
  }

  #matchOwnUid(uid: string, isStay?: boolean): StopMatch | undefined {
    if (!isOwnUid(uid)) return undefined;
    const { trip, deletedRecords } = this.#circumstances;
    const entries = (kind: Parameters<typeof uidOf>[1], table: "stops" | "days" | "bookings"): [string, StopMatch][] =>
      [...trip.plan[table].keys(), ...(deletedRecords.get(table)?.keys() ?? [])].map((id) => [
        uidOf(trip.id, kind, id),
        { id, by: kind === "stop" ? "uid" : "echo" },
      ]);
    this.#byUid ??= new Map([
      ...entries("stop", "stops"),
      ...entries("stay", "days"),
      ...entries("booking", "bookings"),
      ...commitmentsOf(trip.plan).flatMap(({ key, reservation }): [string, StopMatch][] =>
        reservation ? [[uidOf(trip.id, "reservation", key), { id: key, by: "echo" }]] : [],
      ),
    ]);
    const match = this.#byUid.get(uid);
    // A stay of several stops is exported under the UID of the first, but is not that stop.
    return match && isStay ? { ...match, by: "echo" } : match;
  }
}
