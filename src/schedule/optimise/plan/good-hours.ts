// The hours at which a traveller would want to visit a place. Opening hours alone would allow a park at midnight.
import { isLocated } from "../../../trip/queries.ts";
import type { Place, Stop } from "../../../trip/trip.ts";
import { CAFE } from "../../../trip/visit-length.ts";
import { isTrail } from "../../findings/dark.ts";
import { openingsAround, startsWithin } from "../../hours/openings.ts";
import { daylightAt } from "../../places/daylight.ts";
import type { TimeWindow } from "../tour.ts";
import { within } from "../windows.ts";

export interface Habit {
  /** The hours between which a visit falls. */
  from: number;
  until: number;
  /** `night` and `morning` hold even if the place is open at other times. `daylight` ends a visit by dusk. */
  needs?: "night" | "morning" | "daylight";
  /** Somewhere to eat or drink that does not replace lunch or dinner. */
  isSnack?: boolean;
}

const OUTDOORS: Habit = { from: 0, until: 18, needs: "daylight" };
const SHOPS: Habit = { from: 10, until: 20 };
const BY_NIGHT = /\bnight(?:life|club)?\b|夜市|夜景|夜遊|ナイト/i;
const NIGHT: Habit = { from: 18, until: 22.5, needs: "night", isSnack: true };
/** The first that matches applies. */
const HABITS: [RegExp, Habit][] = [
  [/museum|galler|aquarium|(?:theme|amusement|water) park|博物館|美術館|水族館|樂園/i, { from: 10, until: 17 }],
  [/\b(?:bar|pub|cocktails?)\b|酒吧/i, NIGHT],
  [/breakfast|brunch|早餐|早午餐|朝食/i, { from: 0, until: 11.5, needs: "morning", isSnack: true }],
  [CAFE, { from: 10, until: 18.5, isSnack: true }],
  [/market|市場/i, { from: 9, until: 16 }],
  [/\b(?:park|gardens?|beach|lake|forest|grove|waterfall|nature|zoo)\b|公園|庭園|海灘|瀑布|動物園/i, OUTDOORS],
  [/\b(?:street|district|quarter|neighbou?rhood)\b|街|商圈/i, { from: 11, until: 21 }],
  [/viewpoint|observat|\b(?:tower|square|bridge|fountain)\b|展望|觀景|廣場/i, { from: 9, until: 21 }],
];

/** The usual hours for this kind of place. Its category wins over its name, so a "Garden Bar" is not a garden. */
export function habitOf(stop: Stop, place: Place): Habit {
  if (BY_NIGHT.test(`${place.category} ${stop.title}`) && !/museum|galler/i.test(place.category ?? "")) return NIGHT;
  if (isTrail({ stop, place })) return OUTDOORS;
  const words = (place.category ?? stop.title).replaceAll("_", " ");
  const habit = HABITS.find(([pattern]) => pattern.test(words))?.[1];
  return habit ?? (stop.kind === "shopping" ? SHOPS : { from: 9, until: 17.5 });
}

/** A place that is open for this long in one stretch hardly closes, so its hours say nothing about when to go. */
const ALWAYS_OPEN = 15 * 60;
/** A visit is planned to start this long before it would be too late. */
const CLOSING_SLACK = 10;

export interface VisitDay {
  date: string;
  zone: string;
  /** The clock times between which the traveller is out, and the latest end for a place that is only for the night. */
  from: number;
  until: number;
  nightUntil: number;
}

/** The times at which the whole visit is within opening hours. Undefined if they are not known. */
export function openStarts(stop: Stop, place: Place, { date, zone }: VisitDay): TimeWindow[] | undefined {
  const starts = startsWithin(stop, place, date, zone);
  if (!starts) return undefined;
  // A window of one instant may belong to an opening that is shorter than the visit.
  const isWhole = ([from, to]: TimeWindow): boolean =>
    from < to ||
    (openingsAround(place, date, zone) ?? []).some(({ open, close }) => open === from && close - open >= stop.duration);
  return starts.filter(isWhole).map(([from, to]) => [from, Math.max(from, to - CLOSING_SLACK)]);
}

/** The clock times at which a visit may start. `open` is from `openStarts`. */
export function goodStarts(
  { stop, place, habit }: { stop: Stop; place: Place; habit: Habit },
  open: readonly TimeWindow[] | undefined,
  day: VisitDay,
): TimeWindow[] {
  const { duration } = stop;
  const hours = open ?? [[0, Infinity]];
  if (stop.pin !== undefined) return within(hours, [stop.pin, stop.pin]);
  const isForNight = habit.needs === "night" || hours.every(([from]) => from >= 17 * 60);
  const ending = (from: number, until: number): TimeWindow => [from, Math.max(from, until - duration)];
  const last = isForNight ? day.nightUntil : day.until;
  // A visit that takes all day may run past the evening.
  const out = duration >= last - day.from - 60 ? day.from + 60 : last - duration;
  const possible = within(hours, [day.from, out]);

  const light = habit.needs === "daylight" && isLocated(place) ? daylightAt(place, day.date, day.zone) : undefined;
  const usual = ending(Math.max(day.from, habit.from * 60, light?.dawn ?? 0), habit.until * 60);
  const byDay: TimeWindow = [light?.dawn ?? 0, (light?.dusk ?? Infinity) - duration];
  const isSelective = open?.every(([from, to]) => to + duration - from < ALWAYS_OPEN);
  if (!open) return within(within(possible, usual), byDay);
  if (isSelective && habit.needs !== "night" && habit.needs !== "morning" && !habit.isSnack) {
    return isForNight ? possible : within(possible, byDay);
  }
  // Its own hours win if they never meet the usual ones.
  return within(hours, usual).length > 0 ? within(within(possible, usual), byDay) : possible;
}
