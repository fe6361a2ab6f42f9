import { equal } from "../../trip/json.ts";
import { hoursOf } from "../../trip/place-facts.ts";
import { isScheduled } from "../../trip/queries.ts";
import { addDays, DAY_MINUTES, weekdayOf } from "../../trip/time/dates.ts";
import type { Place, Stop } from "../../trip/trip.ts";
import { daylightAt } from "../places/daylight.ts";
import { isPublicHoliday } from "./holidays.ts";
import type { OpeningSpan, Term } from "./phrases.ts";
import { type Hours, type HoursRule, readHours } from "./read.ts";

/** In minutes after the date's midnight. */
export interface Opening {
  open: number;
  close: number;
  /** Last admission, if the hours give one. */
  last?: number;
}

/** With `asHoliday`, the date counts as a public holiday instead of as its weekday. */
function covers(term: Term, date: string, asHoliday: boolean): boolean {
  const day = Number(date.slice(8));
  if (term.is === "date") {
    const { from, to } = term;
    const at = Number(date.slice(5, 7)) * 100 + day;
    return from <= to ? from <= at && at <= to : at >= from || at <= to;
  }
  if (asHoliday) return term.holiday === "public";
  const isNth = (nth: number): boolean =>
    nth > 0 ? Math.ceil(day / 7) === nth : Number(addDays(date, -7 * nth).slice(8)) <= 7;
  return term.days.includes(weekdayOf(date)) && (term.nth?.some(isNth) ?? true);
}

/** Whether a rule's terms match a date. "Apr–Oct Mon" needs both to match, and "Mon, Dec 25" either. */
function selects(terms: Term[], date: string, asHoliday: boolean): boolean {
  const turn = terms.findIndex(({ is }) => is !== terms[0]?.is);
  const groups = terms[turn]?.after === "none" ? [terms.slice(0, turn), terms.slice(turn)] : [terms];
  return terms.length === 0 || groups.every((group) => group.some((term) => covers(term, date, asHoliday)));
}

function names({ terms }: HoursRule, holiday: "public" | "other"): boolean {
  return terms.some((term) => term.is === "days" && term.holiday === holiday);
}

function hasHolidayRule({ rules }: Hours, date: string): boolean {
  return rules.some((rule) => names(rule, "public") && selects(rule.terms, date, true));
}

const isApart = (a: OpeningSpan, b: OpeningSpan): boolean => a.close <= b.open || b.close <= a.open;

/** Empty if the place is closed on the date. Undefined if the hours list only closures, and none applies. */
function spansOn({ rules }: Hours, date: string, asHoliday: boolean): OpeningSpan[] | undefined {
  let spans: OpeningSpan[] | undefined = rules.some((rule) => rule.spans.length > 0) ? [] : undefined;
  for (const [i, rule] of rules.entries()) {
    if (!selects(rule.terms, date, asHoliday)) continue;
    const held: OpeningSpan[] = spans ?? [];
    const continues = held.length > 0 && (rule.after === "comma" || equal(rule.terms, rules[i - 1]?.terms));
    const adds = continues && rule.spans.length > 0 && rule.spans.every((a) => held.every((b) => isApart(a, b)));
    spans = adds ? [...held, ...rule.spans] : rule.spans;
  }
  return spans;
}

/** The openings that start on the date, in order. Empty means closed, and `undefined` means unknown. */
export function openingsOn(place: Place, date: string, zone: string): Opening[] | undefined {
  const hours = readHours(hoursOf(place));
  if (!hours) return undefined;
  const openings = spansOn(hours, date, keepsHolidayHours(place, date, zone))?.map(
    ({ lastBefore, ...ends }): Opening => {
      const [open = NaN, close = NaN] = [ends.open, ends.close].map((end) =>
        typeof end === "number" ? end : daylightAt(place, date, zone)?.[end],
      );
      return lastBefore === undefined ? { open, close } : { open, close, last: close - lastBefore };
    },
  );
  return openings?.every(({ open, close }) => open < close) ? openings.sort((a, b) => a.open - b.open) : undefined;
}

/** Whether a rule for public holidays decides the place's hours on the date. */
export function keepsHolidayHours(place: Place, date: string, zone: string): boolean {
  const hours = readHours(hoursOf(place));
  return hours !== undefined && hasHolidayRule(hours, date) && isPublicHoliday(date, zone, place) === true;
}

/**
 * Why `openingsOn` may be wrong about the date. `holiday`: it is a public holiday, and the hours do not settle it.
 * `unknown`: the hours depend on holidays in a way that cannot be worked out.
 */
export function holidayDoubt(place: Place, date: string, zone: string): "holiday" | "unknown" | undefined {
  const hours = readHours(hoursOf(place));
  if (!hours) return undefined;
  const { rules, holidayRemark } = hours;
  const isHoliday = isPublicHoliday(date, zone, place);
  if (isHoliday) return holidayRemark || !hasHolidayRule(hours, date) ? "holiday" : undefined;
  const isUnknown =
    (isHoliday === undefined && hasHolidayRule(hours, date)) ||
    // Such a remark often moves a closing day to the day after the holiday.
    (holidayRemark && isPublicHoliday(addDays(date, -1), zone, place) !== false) ||
    rules.some((rule) => rule.spans.length > 0 && names(rule, "other"));
  return isUnknown ? "unknown" : undefined;
}

/** Like `openingsOn`, but includes the adjacent dates and merges openings that run past midnight. */
export function openingsAround(place: Place, date: string, zone: string): Opening[] | undefined {
  const own = openingsOn(place, date, zone);
  if (!own) return undefined;
  const joined: Opening[] = [];
  for (const days of readHours(hoursOf(place))?.overnight ? [-1, 0, 1] : [0]) {
    const shift = days * DAY_MINUTES;
    for (const { open, close, last } of days === 0 ? own : (openingsOn(place, addDays(date, days), zone) ?? [])) {
      const end = { close: close + shift, last: last === undefined ? last : last + shift };
      const before = joined.at(-1);
      if (!before || before.close < open + shift) joined.push({ open: open + shift, ...end });
      else if (before.close < end.close) Object.assign(before, end);
    }
  }
  return joined.filter(({ close }) => close > 0);
}

/** Opening hours do not apply to journeys and stays: trains leave and guests arrive outside them. */
export function hoursApplyTo(stop: Stop): boolean {
  return stop.kind !== "travel" && stop.kind !== "stay" && isScheduled(stop);
}

/** A meal may go on past closing, but needs this long before it. */
const MEAL_MINUTES = 30;

/** The earliest and latest times of a date at which a stop can start and have its whole visit. */
export function startsWithin(stop: Stop, place: Place, date: string, zone: string): [number, number][] | undefined {
  const needed = stop.kind === "meal" ? Math.min(stop.duration, MEAL_MINUTES) : stop.duration;
  const openings = hoursApplyTo(stop) ? openingsAround(place, date, zone) : undefined;
  return openings
    ?.filter(({ open }) => open < DAY_MINUTES)
    .map(({ open, close, last = close }) => [open, Math.max(open, Math.min(last, close - needed))]);
}
