import type { TimeWindow } from "../optimise/tour.ts";
import type { TimedStop } from "../timing/day-schedule.ts";

/**
 * `usual` places a new meal in its day, and `window` bounds its start. Brunch is last, as its window overlaps others.
 */
const MEALS: { words: RegExp; usual: number; window: TimeWindow }[] = [
  { words: /breakfast|早餐|早飯|朝食|朝ごはん/i, usual: 0, window: [6 * 60, 10 * 60 + 30] },
  {
    words: /lunch|(?<!早)午餐|午飯|中餐(?![廳館])|昼食|(?<!ブ)ランチ/i,
    usual: 12 * 60 + 30,
    window: [11 * 60, 14 * 60 + 30],
  },
  { words: /dinner|supper|晚餐|晚飯|夕食|ディナー/i, usual: 18 * 60 + 30, window: [17 * 60, 21 * 60 + 30] },
  { words: /brunch|早午餐|ブランチ/i, usual: 10 * 60 + 30, window: [9 * 60 + 30, 13 * 60] },
];
const LEEWAY = 90;

const mealNamed = (text: string): (typeof MEALS)[number] | undefined => MEALS.find(({ words }) => words.test(text));

/** Whether a title is only a meal's name, such as "Lunch": time to eat, wherever the traveller then is. */
export function isOnlyMealName(title: string): boolean {
  return MEALS.some(({ words }) => title.match(words)?.[0] === title.trim());
}

/** The usual time of the meal that a text names, if it names one. */
export function usualTimeOf(text: string): number | undefined {
  return mealNamed(text)?.usual;
}

/**
 * When a meal may start: the window of the meal in its title, else the one it is in now, else near its present time.
 */
export function mealWindow({ stop, startClock }: TimedStop): TimeWindow {
  const named = mealNamed(stop.title);
  const [first, last] =
    (named ?? MEALS.find(({ window }) => window[0] <= startClock && startClock <= window[1]))?.window ?? [];
  if (first === undefined || last === undefined) return [startClock - LEEWAY, startClock + LEEWAY];
  // Widen the window to include a pinned time, which the traveller chose.
  return stop.pin === undefined ? [first, last] : [Math.min(first, startClock), Math.max(last, startClock)];
}
