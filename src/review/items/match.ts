// Matches a file's events with a trip's stops.

import { commitmentsOf } from "../../schedule/commitments.ts";
import type { TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import type { MergeContext } from "../change.ts";
import { isOwnUid, uidOf } from "./calendar-uids.ts";
import type { ImportedEvent } from "./items.ts";
import { LIKENESS_RULES, type LikenessRule, mayCancel, type Traits, traitsOfEvent, traitsOfStop } from "./likeness.ts";
import { idNameOf, KEYED, matchRows } from "./row-versions.ts";
import { StopIndex } from "./stop-index.ts";
import type { EventTimes } from "./times.ts";

export interface StopMatch {
  /** The id of the stop, which may be new or deleted. */
  id: string;
  /** How it matched: by the event's key, by a UID that this trip exported, or by similarity. `echo` is an exported stay, booking or reservation. */
  by: "key" | "uid" | "likeness" | "echo";
  /** For a new stop, identifies the file that it comes from. */
  source?: string;
}

export type Timetable = ReadonlyMap<string, TimedStop & { date: string }>;

export function timetableOf(plan: Plan): Timetable {
  return new Map(
    scheduleOf(plan).flatMap(({ day, stops }) => stops.map((timed) => [timed.stop.id, { ...timed, date: day.date }])),
  );
}

interface EventToMatch {
  event: ImportedEvent;
  when?: EventTimes;
  isCancelled?: boolean;
}

type StopTraits = Traits & { id: string };

const byCode = ({ codes }: Traits): string[] => codes;

export class Matcher {
  readonly #circumstances: MergeContext;
  readonly #now: Timetable;
  readonly #before: Timetable;
  /** The trip's stops, with the deleted ones. */
  readonly #known: ReadonlyMap<string, Stop>;
  readonly #taken = new Set<string>();
  readonly #indexes = new Map<LikenessRule["keys"], StopIndex<StopTraits>>();
  #traits?: StopTraits[];
  #byUid?: Map<string, StopMatch>;

  constructor(circumstances: MergeContext, now: Timetable, before: Timetable) {
    const { trip, deletedRecords } = circumstances;
    this.#circumstances = circumstances;
    this.#now = now;
    this.#before = before;
    const deleted = (deletedRecords.get("stops") ?? []) as Iterable<[string, Stop]>;
    this.#known = new Map([...trip.plan.stops, ...[...deleted].filter(([id]) => !trip.plan.stops.has(id))]);
  }

  /** Each stop is matched at most once, and reliable matches are made before doubtful ones. */
  matchAll(events: readonly EventToMatch[]): StopMatch[] {
    const matches = new Map<EventToMatch, StopMatch>();
    const take = (one: EventToMatch, match: StopMatch | undefined): void => {
      if (!match) return;
      matches.set(one, match);
      this.#taken.add(match.id);
    };
    const counts = new Map<string, number>();
    const nextId = ({ event }: EventToMatch): string => {
      const name = idNameOf(event);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return derivedId("stop", name, counts.get(name));
    };
    const keyedIds = new Map(events.flatMap((one) => (one.event.key === undefined ? [] : [[one, nextId(one)]])));
    for (const [one, id] of keyedIds) {
      take(one, this.#known.has(id) ? { id, by: "key" } : this.#matchOwnUid(one.event.key ?? "", one.event.isStay));
    }
    const rows = events.filter((one) => !keyedIds.has(one));
    const { ids, source } = matchRows(
      rows.map(({ event }) => event),
      new Map([...this.#known].filter(([id]) => !this.#taken.has(id))),
      (id) => this.#now.get(id)?.date,
    );
    for (const [i, one] of rows.entries()) take(one, ids[i] ? { id: ids[i], by: "key" } : undefined);
    const left = this.#known.size > 0 ? events.filter((one) => !matches.has(one)) : [];
    for (const [one, id] of this.#matchByLikeness(left)) take(one, { id, by: "likeness" });

    return events.map((one) => {
      const match = matches.get(one);
      if (match) return match;
      let id = keyedIds.get(one) ?? nextId(one);
      while (this.#known.has(id)) id = nextId(one);
      return { id, by: "key", source: keyedIds.has(one) ? KEYED : source };
    });
  }

  /** The unmatched stops that are the same booking as a cancelled event. */
  copiesOf({ event, when }: EventToMatch): string[] {
    const traits = traitsOfEvent(event, when);
    // A cancellation that gives only a confirmation number cancels every stop with that number.
    if (!event.start)
      return this.#index(byCode)
        .find(traits.codes)
        .map(({ id }) => id);
    const rules = event.booking ? LIKENESS_RULES.filter(({ isSure }) => isSure) : [];
    return rules.flatMap((rule) => this.#passing(rule, traits, true));
  }

  #matchByLikeness(events: readonly EventToMatch[]): Map<EventToMatch, string> {
    const left = new Map(events.map((one) => [one, traitsOfEvent(one.event, one.when)]));
    const matches = new Map<EventToMatch, string>();
    for (const rule of LIKENESS_RULES) {
      const rivals = new Map<string, Traits[]>();
      if (rule.needsOnlyOne) for (const traits of left.values()) pushTo(rivals, String(rule.keys(traits)), traits);
      for (const [one, traits] of left) {
        const [id, other] = this.#passing(rule, traits, one.isCancelled);
        const isDoubtful = other !== undefined || rivals.get(String(rule.keys(traits)))?.length !== 1;
        if (id === undefined || (rule.needsOnlyOne && isDoubtful)) continue;
        this.#taken.add(id);
        matches.set(one, id);
        left.delete(one);
      }
    }
    return matches;
  }

  #passing({ keys, accepts }: LikenessRule, traits: Traits, isCancelled = false): string[] {
    const stops = this.#index(keys).find(keys(traits));
    const passing = stops.filter((stop) => accepts(traits, stop) && (!isCancelled || mayCancel(traits, stop)));
    return [...new Set(passing.map(({ id }) => id))];
  }

  /** A stop is indexed as it is in the base too, so that one that has since been renamed or moved is still found. */
  #index(keys: LikenessRule["keys"]): StopIndex<StopTraits> {
    const { trip, base } = this.#circumstances;
    const traitsIn = (plan: Plan, timetable: Timetable): StopTraits[] =>
      [...plan.stops.values()].map((stop) => ({ ...traitsOfStop(plan, stop, timetable.get(stop.id)), id: stop.id }));
    this.#traits ??= [
      ...(base.plan === trip.plan ? [] : traitsIn(base.plan, this.#before)),
      ...traitsIn(trip.plan, this.#now),
    ];
    const index = this.#indexes.get(keys) ?? new StopIndex(this.#traits, keys, this.#taken);
    this.#indexes.set(keys, index);
    return index;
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
      ...entries("return", "stops"),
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
