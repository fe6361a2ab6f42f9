// How much a day may hold.
import { infoOf } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import type { Pace, PlanRequest } from "./options.ts";

const RELAXED =
  /relax|slow|easy|leisur|gentle|unhurried|lazy|\b(?:not?|never|don.t) (?:\w+ ){0,2}(?:rush|pack|busy|fast)|慢|悠閒|輕鬆|不[^，。]{0,3}[趕滿快]|ゆっくり|のんびり/i;
const FULL = /\b(?:full|fast|packed|busy|intense|brisk|ambitious)\b|緊湊|充實|快|滿/i;
/** Children under this age slow a day down. */
const YOUNG = 7;

/** The pace that the traveller's own words ask for, one step slower with a young child. */
export function usualPace(plan: Plan, profile?: PlanRequest["profile"]): Pace {
  const words = profile?.pace ?? "";
  const hasYoungChild = infoOf(plan).childAges?.some((age) => age < YOUNG);
  if (RELAXED.test(words)) return "relaxed";
  if (FULL.test(words)) return hasYoungChild ? "normal" : "full";
  return hasYoungChild ? "relaxed" : "normal";
}

export interface PaceLimits {
  /** The most minutes of visits and travel in a day, without its meals. */
  active: number;
  /** When the last visit ends, unless its place is one for the night. */
  evening: number;
  /** The latest return to the stay. */
  back: number;
  /** The minutes left for a meal. */
  meal: number;
}

export const PACE_LIMITS: Record<Pace, PaceLimits> = {
  relaxed: { active: 6.5 * 60, evening: 18 * 60, back: 22 * 60, meal: 75 },
  normal: { active: 8.5 * 60, evening: 20 * 60, back: 23 * 60, meal: 60 },
  full: { active: 10.5 * 60, evening: 21 * 60 + 30, back: 23 * 60 + 30, meal: 60 },
};
