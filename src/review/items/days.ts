import type { Operation } from "../../trip/engine/operation.ts";
import { derivedId } from "../../trip/ids.ts";
import { checkCounts } from "../../trip/problems.ts";
import { compareText, daysOf } from "../../trip/queries.ts";
import { addDays, daysBetween } from "../../trip/time/dates.ts";
import type { Day } from "../../trip/trip.ts";
import type { Circumstances, Draft } from "../change.ts";
import { addition, revisions } from "./drafts.ts";
import type { ImportedDay } from "./items.ts";
import type { Places } from "./places.ts";
import { fieldUpdates, hashFields, withSourceHashes } from "./source-hashes.ts";
import type { Times } from "./times.ts";

/** A longer silence than this many days parts two journeys, and is not filled. */
const LONGEST_GAP = 31;

/** Finds a trip's days by date, and drafts those that it lacks as they are asked for. */
export class Days {
  readonly #circumstances: Circumstances;
  readonly #times: Times;
  readonly #byDate = new Map<string, Day>();
  readonly #added = new Map<string, Day>();
  readonly #revised: Draft[] = [];

  constructor(circumstances: Circumstances, times: Times) {
    this.#circumstances = circumstances;
    this.#times = times;
    for (const day of daysOf(circumstances.trip.plan).toReversed()) this.#byDate.set(day.date, day);
  }

  get drafts(): Draft[] {
    const added = [...this.#added.values()].sort((a, b) => compareText(a.date, b.date));
    return [...added.map((day) => addition("days", day)), ...this.#revised];
  }

  on(date: string): Day {
    const known = this.#added.get(date) ?? this.#byDate.get(date);
    if (known) return known;
    const { trip, departed } = this.#circumstances;
    checkCounts(0, trip.plan.days.size + this.#added.size + 1);
    let id = derivedId("day", date);
    // The day that was first made for this date may have been moved or deleted.
    while (trip.plan.days.has(id) || departed.get("days")?.has(id)) id = derivedId(id);
    const day = { id, rank: 0, date, zone: this.#times.zoneOn(date), title: "" };
    this.#added.set(date, day);
    return day;
  }

  /** What the file says of a day follows that day to wherever the person has moved it. */
  describe({ date, title, description, stay }: ImportedDay, places: Places): void {
    const { trip, base, departed } = this.#circumstances;
    const ownId = derivedId("day", date);
    const held = trip.plan.days.get(ownId) ?? this.#byDate.get(date);
    if (!held && departed.get("days")?.has(ownId)) return;
    const given = { title, description, stay: stay?.name };
    if (!held) {
      const day = { ...this.on(date), ...given, title: title ?? "", stayPlaceId: places.idOf(stay, "stay") };
      this.#added.set(date, withSourceHashes(day, hashFields(given)));
      return;
    }
    const news = fieldUpdates(held, base.plan.days.get(held.id), given, true);
    for (const values of [news.plain, news.disputed]) {
      if (values.stay) values.stayPlaceId = places.idOf(stay, "stay") ?? null;
    }
    this.#revised.push(...revisions("days", held, news));
  }

  /** Names a stay on those of its nights that have none. The day that it is left is a day of the trip too. */
  lodge(stay: string, stayPlaceId: string | undefined, checkIn: string, checkOut: string): Operation[] {
    const nights = Math.max(1, daysBetween(checkIn, checkOut));
    const days = Array.from({ length: nights + 1 }, (_, i) => this.on(addDays(checkIn, i))).slice(0, nights);
    const values = { stay, stayPlaceId: stayPlaceId ?? null };
    return days.flatMap(({ id, stay: held }) =>
      held && held !== stay ? [] : { op: "set", table: "days", id, values },
    );
  }

  /** Takes a stay's name off its nights. */
  vacate(names: (string | undefined)[], checkIn: string, checkOut: string): Operation[] {
    const values = { stay: null, stayPlaceId: null, stayTerm: null };
    return [...this.#byDate.values()]
      .filter(
        ({ date, stay }) => stay && names.includes(stay) && (date === checkIn || (date > checkIn && date < checkOut)),
      )
      .map(({ id }) => ({ op: "set", table: "days", id, values }));
  }

  /** For a new trip: the days between a flight out and the flight home. */
  fillGaps(limit: number): void {
    const dates = [...this.#added.keys()].sort(compareText);
    const missing = dates.flatMap((date, i) => {
      const gap = daysBetween(date, dates[i + 1] ?? date) - 1;
      return Array.from({ length: gap <= LONGEST_GAP ? gap : 0 }, (_, n) => addDays(date, n + 1));
    });
    if (dates.length + missing.length <= limit) for (const date of missing) this.on(date);
  }
}
