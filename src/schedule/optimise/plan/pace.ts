// How much a day may hold.
import { infoOf } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import type { Pace, PlanRequest } from "./options.ts";

const RELAXED =
  /relax|slow|easy|leisur|gentle|unhurried|lazy|not? (?:\w+ )?(?:rush|pack|busy|fast)|慢|悠閒|輕鬆|不趕|ゆっくり|のんびり/i;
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
