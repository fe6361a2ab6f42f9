// What "Plan my days" takes and gives: `proposeDays(trip, spreadPlaces(trip.plan, options))`. A request can be sent to a worker.
import type { Profile } from "../../../trip/records/profile.ts";
import type { Stop } from "../../../trip/trip.ts";
import type { RouteMode } from "../../timing/routed.ts";

export const PACES = ["relaxed", "normal", "full"] as const;
export type Pace = (typeof PACES)[number];

export const MEAL_TIMES = ["local", "early", "late"] as const;
export type MealTimes = (typeof MEAL_TIMES)[number];

const OWN_STOPS = ["lunch", "dinner", "dinner-near-stay", "collect-luggage", "leave-luggage"] as const;
type OwnStop = (typeof OWN_STOPS)[number];

/** The titles of the stops that a plan adds by itself, in the traveller's language. */
export function ownStopTitles(t: (key: `label.${OwnStop}`) => string): Record<OwnStop, string> {
  return Object.fromEntries(OWN_STOPS.map((name) => [name, t(`label.${name}`)])) as Record<OwnStop, string>;
}

/** Routed minutes between places, a row for each start. `null` means that there is no route. */
export interface RoutedTable {
  mode: RouteMode;
  placeIds: string[];
  minutes: (number | null)[][];
}

export interface PlanRequest {
  /** The days to fill. Absent means all. */
  dayIds?: readonly string[];
  /** Absent means the pace that the profile and the children's ages suggest: see `usualPace`. */
  pace?: Pace;
  /** Absent means what the profile asks for, else `local`: the habit of the country. */
  meals?: MealTimes;
  /** Planned stops that may move to another time or day. Those that fail `canBeFreed` stay all the same. */
  freedStopIds?: readonly string[];
  /** Plans only the freed stops, and adds no unused place or candidate. */
  onlyFreed?: boolean;
  /** The same trip and seed always give the same plan. Each seed other than 0, the default, groups the places anew. */
  seed?: number;
  profile?: Pick<Profile, "pace" | "slowFirstNight">;
  /** From `ownStopTitles`. */
  titles: Record<OwnStop, string>;
  routed?: RoutedTable;
}

export interface PlanOptions extends PlanRequest {
  newId: () => string;
  /** Stops that stand for the lunch of their day, in place of a new one. */
  lunches?: readonly Stop[];
  /** Called with the share of the search that is done, from 0 to 1. */
  onProgress?: (share: number) => void;
  /** Returning true ends the search with the best plan so far. */
  shouldStop?: () => boolean;
}

export const LEFT_OUT_REASONS = [
  /** It has no coordinates. */
  "unlocated",
  /** It is closed on each of the days that are near enough. */
  "closed",
  /** It is too far from where each of the days is spent. */
  "too-far",
  /** No day has a gap that is long enough while it is open, even with nothing else added. */
  "no-gap",
  /** Every meal that it could be is taken. */
  "no-meal",
  /** The days are full at this pace. */
  "no-time",
] as const;
export type LeftOutReason = (typeof LEFT_OUT_REASONS)[number];

export interface LeftOut {
  name: string;
  placeId?: string;
  /** Set for a candidate or a freed stop. A freed stop that is left out becomes a candidate. */
  stopId?: string;
  priority: "must" | "wish" | "maybe";
  reason: LeftOutReason;
}

export interface DaysPlan {
  /** The stops that were taken off their days, to be planned again. */
  freedStopIds: string[];
  /** Stops that stay, with the fixed time that keeps them where they are once the freed stops have gone. */
  pinned: Stop[];
  /** Each day that gains a stop, with all its stops in their new order. */
  days: { dayId: string; stops: Stop[] }[];
  leftOut: LeftOut[];
  pace: Pace;
}
