import type { Operation } from "../../trip/engine/operation.ts";
import { derivedId } from "../../trip/ids.ts";
import { checkCounts } from "../../trip/problems.ts";
import { compareText, daysOf } from "../../trip/queries.ts";
import { fieldUpdates, hashFields, withSourceHashes } from "../../trip/records/source-hashes.ts";
import { stayOn } from "../../trip/stays.ts";
import { addDays, daysBetween } from "../../trip/time/dates.ts";
import type { Day } from "../../trip/trip.ts";
import type { ChangeDraft, MergeContext } from "../change.ts";
import { addition, updateDrafts } from "./drafts.ts";
import type { ImportedDay } from "./items.ts";
import type { PlaceDrafter } from "./places.ts";
import { areSimilarNames } from "./similar-names.ts";
import type { TimeResolver } from "./times.ts";

/** A gap of more days than this separates two journeys, and is not filled with empty days. */
const LONGEST_GAP = 31;

const isSameHotel = (a: string | undefined, b: string | undefined): boolean => a === b || areSimilarNames(a, b);

/** Finds a trip's days by date, and drafts missing ones on demand. */
export class DayDrafter {
  readonly #circumstances: MergeContext;
  readonly #times: TimeResolver;
  readonly #byDate = new Map<string, Day>();
  readonly #added = new Map<string, Day>();
  readonly #revised: ChangeDraft[] = [];

  constructor(circumstances: MergeContext, times: TimeResolver) {
    this.#circumstances = circumstances;
    this.#times = times;
    for (const day of daysOf(circumstances.trip.plan).toReversed()) this.#byDate.set(day.date, day);
  }

  get drafts(): ChangeDraft[] {
    const added = [...this.#added.values()].sort((a, b) => compareText(a.date, b.date));
    return [...added.map((day) => addition("days", day)), ...this.#revised];
  }

  on(date: string): Day {
    const known = this.#added.get(date) ?? this.#byDate.get(date);
    if (known) return known;
    const { trip, deletedRecords } = this.#circumstances;
    checkCounts(0, trip.plan.days.size + this.#added.size + 1);
    let id = derivedId("day", date);
    // The day that was first made for this date may have been moved or deleted.
    while (trip.plan.days.has(id) || deletedRecords.get("days")?.has(id)) id = derivedId(id);
    const day = { id, rank: 0, date, zone: this.#times.zoneOn(date), title: "" };
    this.#added.set(date, day);
    return day;
  }

  /** Applies the file's title, description and stay to the day, even if the person has moved it to another date. */
  describe({ date, title, description, stay }: ImportedDay, places: PlaceDrafter): void {
    const { trip, base, deletedRecords } = this.#circumstances;
    const ownId = derivedId("day", date);
    const current = trip.plan.days.get(ownId) ?? this.#byDate.get(date);
    if (!current && deletedRecords.get("days")?.has(ownId)) return;
    // A stay that the trip records as stops is not added to its days again.
    const isKnown = current?.stay === undefined && isSameHotel(stayOn(trip.plan, date)?.name, stay?.name);
    const given = { title, description, stay: isKnown ? undefined : stay?.name };
    if (!current) {
      const day = { ...this.on(date), ...given, title: title ?? "", stayPlaceId: places.idOf(stay, "stay") };
      this.#added.set(date, withSourceHashes(day, hashFields(given)));
      return;
    }
    const updates = fieldUpdates(current, base.plan.days.get(current.id), given, true);
    for (const values of [updates.plain, updates.disputed]) {
      if (values.stay) values.stayPlaceId = places.idOf(stay, "stay") ?? null;
    }
    this.#revised.push(...updateDrafts("days", current, updates));
  }

  /** Sets a stay on those of its nights that have none. The check-out day is added to the trip too. */
  assignStay(name: string, stayPlaceId: string | undefined, checkIn: string, checkOut: string): Operation[] {
    const nights = Math.max(1, daysBetween(checkIn, checkOut));
    const days = Array.from({ length: nights + 1 }, (_, i) => this.on(addDays(checkIn, i))).slice(0, nights);
    // A hotel that some of these nights already have keeps the name that they give it.
    const stay = days.find((day) => isSameHotel(day.stay, name))?.stay ?? name;
    const values = { stay, stayPlaceId: stayPlaceId ?? null };
    return days.flatMap(({ id, stay: current }) =>
      current && current !== stay ? [] : { op: "set", table: "days", id, values },
    );
  }

  /** The place of this hotel, if the trip already sleeps or checks in there on that date. */
  hotelOn(date: string, name: string): string | undefined {
    const stay = stayOn(this.#circumstances.trip.plan, date);
    return isSameHotel(stay?.name, name) ? stay?.placeId : undefined;
  }

  /** Clears a stay from its nights. */
  clearStay(names: (string | undefined)[], checkIn: string, checkOut: string): Operation[] {
    const values = { stay: null, stayPlaceId: null, stayTerm: null };
    return [...this.#byDate.values()]
      .filter(
        ({ date, stay }) => stay && names.includes(stay) && (date === checkIn || (date > checkIn && date < checkOut)),
      )
      .map(({ id }) => ({ op: "set", table: "days", id, values }));
  }

  /** Adds the empty days between those in the file, such as between a flight out and the flight home. */
  fillGaps(limit: number): void {
    const dates = [...this.#added.keys()].sort(compareText);
    const missing = dates.flatMap((date, i) => {
      const gap = daysBetween(date, dates[i + 1] ?? date) - 1;
      return Array.from({ length: gap <= LONGEST_GAP ? gap : 0 }, (_, n) => addDays(date, n + 1));
    });
    if (dates.length + missing.length <= limit) for (const date of missing) this.on(date);
  }
}
