// When the traveller eats: as people do in the country, unless they have said otherwise.
import { infoOf } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import type { TimeWindow } from "../tour.ts";
import type { MealTimes, PlanRequest } from "./options.ts";

export const MEALS = ["lunch", "dinner"] as const;
export type MealName = (typeof MEALS)[number];
/** When each planned meal may start. */
export type MealStarts = Record<MealName, TimeWindow>;

const EARLY: MealStarts = { lunch: [12 * 60, 14 * 60], dinner: [18 * 60, 20 * 60] };
const MIDDLE: MealStarts = { lunch: [12 * 60 + 30, 14 * 60 + 15], dinner: [19 * 60 + 30, 21 * 60] };
const LATE: MealStarts = { lunch: [13 * 60 + 30, 15 * 60], dinner: [20 * 60 + 30, 21 * 60 + 30] };

/** Countries are told by their time zones. The others eat early. */
const COUNTRIES: [RegExp, MealStarts][] = [
  [/\/(?:Madrid|Canary|Ceuta|Andorra|Athens|Nicosia|Argentina|Buenos_Aires|Montevideo|Santiago|Mexico_City)\b/, LATE],
  [/\/(?:Rome|Vatican|San_Marino|Malta|Paris|Monaco|Brussels|Luxembourg|Lisbon|Madeira|Azores)$/, MIDDLE],
  [/\/(?:Istanbul|Zagreb|Belgrade|Podgorica|Tirane|Sofia|Bucharest|Casablanca|Tunis|Cairo|Beirut|Amman)$/, MIDDLE],
  [/\/(?:Dubai|Qatar|Riyadh|Kolkata|Calcutta|Karachi|Colombo|Sao_Paulo|Bahia|Lima|Bogota)$/, MIDDLE],
];

function adultMealStarts(zone: string, times: MealTimes): MealStarts {
  if (times !== "local") return times === "late" ? LATE : EARLY;
  return COUNTRIES.find(([zones]) => zones.test(zone))?.[1] ?? EARLY;
}

/** Children under this age cannot wait for lunch. */
const CHILD = 12;
/** With them, lunch starts within these minutes of the adults' earliest. */
const CHILD_LUNCH = { before: 30, after: 60 };

export function mealStarts(plan: Plan, zone: string, times: MealTimes): MealStarts {
  const usual = adultMealStarts(zone, times);
  if (!infoOf(plan).childAges?.some((age) => age < CHILD)) return usual;
  const [earliest] = usual.lunch;
  return { ...usual, lunch: [earliest - CHILD_LUNCH.before, earliest + CHILD_LUNCH.after] };
}

const EATS_EARLY = /\bearly (?:dinner|supper|meal)|\b(?:eat|dine|dinners?) early|早點?[吃用]晚|晚[餐飯]要?早/i;
const EATS_LATE = /\blate (?:dinner|supper|meal)|\b(?:eat|dine|dinners?) late|晚點?[吃用]晚|晚[餐飯]要?晚/i;
const NEGATED = /\b(?:not?|never|don.t|avoid|hate)\b[^,.;]*|不[^，。]*/gi;

/** The meal times that the profile's words on pace ask for. */
export function usualMealTimes(profile?: PlanRequest["profile"]): MealTimes {
  const words = profile?.pace ?? "";
  const wanted = words.replaceAll(NEGATED, "");
  if (EATS_LATE.test(wanted)) return "late";
  return EATS_EARLY.test(wanted) || EATS_LATE.test(words) ? "early" : "local";
}
