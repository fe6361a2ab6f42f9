// Which stop of a trip a thing in a file is.

import { scheduleOf } from "../../schedule/timing/schedule.ts";
import type { TimedStop } from "../../schedule/timing/time-day.ts";
import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";
import { nameKey } from "../../trip/text/names.ts";
import { confirmationsOf, printable } from "../../trip/text/stop-text.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import type { Circumstances } from "../change.ts";
import { isOwnUid, uidOf } from "./calendar-uids.ts";
import type { ImportedEvent } from "./items.ts";
import { hashValue } from "./source-hashes.ts";
import type { When } from "./times.ts";

export interface Match {
  /** The id of the stop, which may be new or deleted. */
  id: string;
  /** By the thing's own key, by a UID of this trip's own calendar, by likeness, or as something of ours that is no stop. */
  by: "key" | "uid" | "likeness" | "echo";
}

export type Timetable = ReadonlyMap<string, TimedStop & { date: string }>;

export function timetableOf(plan: Plan): Timetable {
  return new Map(
    scheduleOf(plan).flatMap(({ day, stops }) => stops.map((timed) => [timed.stop.id, { ...timed, date: day.date }])),
  );
}

/** Signs that two things are one, the surest first. */
function signsOf(title: string, numbers: string[], route: Stop["route"], date?: string, start?: number): string[][] {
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
  readonly #circumstances: Circumstances;
  readonly #bySign = new Map<string, string[]>();
  readonly #taken = new Set<string>();
  #byUid?: Map<string, Match>;

  constructor(circumstances: Circumstances, now: Timetable, then: Timetable) {
    this.#circumstances = circumstances;
    const { trip, base } = circumstances;
    for (const [plan, timetable] of [
      [base.plan, then],
      [trip.plan, now],
    ] as const) {
      for (const stop of plan.stops.values()) {
        const timed = timetable.get(stop.id);
        const numbers = confirmationsOf(plan, stop);
        const signs = signsOf(stop.title, numbers, stop.route, timed?.date, timed?.start).flat();
        for (const sign of [...signs, ...numbers.map((code) => `any ${nameKey(code)}`)])
          pushTo(this.#bySign, sign, stop.id);
      }
    }
  }

  /** No stop is given to two things. Every sure match is made before any doubtful one. */
  matchAll(things: readonly { thing: ImportedEvent; when?: When; isCancelled?: boolean }[]): Match[] {
    const { trip, departed } = this.#circumstances;
    const counts = new Map<string, number>();
    const ownIds = things.map(({ thing: { key, title, start, route } }) => {
      const name = key ?? JSON.stringify([nameKey(title), start?.date, route && hashValue(route)]);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return derivedId("stop", name, counts.get(name));
    });
    const matches = ownIds.map((id, i): Match | undefined => {
      const key = things[i]?.thing.key;
      const isKnown = trip.plan.stops.has(id) || departed.get("stops")?.has(id);
      const match: Match | undefined = isKnown ? { id, by: "key" } : key ? this.#ours(key) : undefined;
      if (match) this.#taken.add(match.id);
      return match;
    });
    const signs = things.map(({ thing: { title, booking, route }, when }, i) =>
      matches[i] ? [] : signsOf(title, [booking?.confirmation ?? []].flat(), route, when?.date, when?.start?.at),
    );
    for (let level = 0; level < 4 && this.#bySign.size > 0; level++) {
      for (const [i, { thing, when, isCancelled }] of things.entries()) {
        // Two events of one name on one day are told apart by their UIDs and times.
        if (matches[i] || (level === 2 && thing.key && when?.start && !thing.booking)) continue;
        // Companions may have their own numbers, but what has another number and time, or is off, is another booking.
        const isSure = level === 0 && !isCancelled;
        const id = signs[i]?.[level]
          ?.flatMap((sign) => this.#free(sign))
          .find((one) => isSure || !this.#isOtherBooking(one, thing));
        if (id === undefined) continue;
        this.#taken.add(id);
        matches[i] = { id, by: "likeness" };
      }
    }
    return ownIds.map((id, i) => matches[i] ?? { id, by: "key" });
  }

  /** The stops under a reservation number that nothing else in the file has been matched with. */
  numbered(confirmation: string): string[] {
    return [...new Set(this.#free(`any ${nameKey(confirmation)}`))];
  }

  #isOtherBooking(id: string, { booking }: ImportedEvent): boolean {
    const { plan } = this.#circumstances.trip;
    const stop = plan.stops.get(id);
    const numbers = stop ? confirmationsOf(plan, stop).map(nameKey) : [];
    return (
      booking?.confirmation !== undefined && numbers.length > 0 && !numbers.includes(nameKey(booking.confirmation))
    );
  }

  #free(sign: string): string[] {
    return (this.#bySign.get(sign) ?? []).filter((id) => !this.#taken.has(id));
  }

  #ours(uid: string): Match | undefined {
    if (!isOwnUid(uid)) return undefined;
    const { trip, departed } = this.#circumstances;
    const entries = (kind: Parameters<typeof uidOf>[1], table: "stops" | "days" | "bookings"): [string, Match][] =>
      [...trip.plan[table].keys(), ...(departed.get(table)?.keys() ?? [])].map((id) => [
        uidOf(trip.id, kind, id),
        { id, by: kind === "stop" ? "uid" : "echo" },
      ]);
    this.#byUid ??= new Map([
      ...entries("stop", "stops"),
      ...entries("stay", "days"),
      ...entries("booking", "bookings"),
    ]);
    return this.#byUid.get(uid);
  }
}
