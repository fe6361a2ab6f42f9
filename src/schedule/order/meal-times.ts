import type { TimedStop } from "../timing.ts";
import type { Window } from "./tour.ts";

const MEALS: { words: RegExp; window: Window }[] = [
  { words: /breakfast|早餐|早飯|朝食|朝ごはん/i, window: [6 * 60, 10 * 60 + 30] },
  { words: /lunch|午餐|午飯|昼食|ランチ/i, window: [11 * 60, 14 * 60 + 30] },
  { words: /dinner|supper|晚餐|晚飯|夕食|ディナー/i, window: [17 * 60, 21 * 60 + 30] },
];
const LEEWAY = 90;

/** When a meal may start: at the time of the meal that it is named for or now falls in, else near its present time. */
export function mealWindow({ stop, startClock }: TimedStop): Window {
  const named = MEALS.find(({ words }) => words.test(stop.title));
  const [first, last] =
    (named ?? MEALS.find(({ window }) => window[0] <= startClock && startClock <= window[1]))?.window ?? [];
  if (first === undefined || last === undefined) return [startClock - LEEWAY, startClock + LEEWAY];
  // Someone who has pinned dinner at 22:30 means it.
  return stop.pin === undefined ? [first, last] : [Math.min(first, startClock), Math.max(last, startClock)];
}
