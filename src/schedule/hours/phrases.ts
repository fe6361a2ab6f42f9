// Groups opening-hours tokens into phrases. A phrase lists either days or time spans.
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import type { HoursToken, WrittenTime } from "./tokens.ts";

/** Minutes after midnight. `close` is past 1440 for a place that stays open into the next date. */
export interface OpeningSpan {
  open: number | "sunrise";
  close: number | "sunset";
  /** Last admission, in minutes before closing. */
  lastBefore?: number;
}

export type Term = Extract<HoursToken, { is: "days" | "date" }> & { nth?: number[]; after: Separator };

/** The separator before a term or phrase. */
export type Separator = "none" | "and" | "comma" | "stop";
/** No spans means closed. */
export type Phrase = { after: Separator } & ({ terms: Term[] } | { spans: OpeningSpan[] });

const HALF_DAY = DAY_MINUTES / 2;
/** A last admission that is written once belongs to each span that closes within this of it. */
const NEAR_CLOSING = 120;

function minutesOf({ hour, minute, half }: WrittenTime): number {
  return (half === undefined || hour > 12 ? hour : (hour % 12) + half) * 60 + minute;
}

/** Undefined if ambiguous, as `5–9` is. `exact` means that the text uses a 24-hour clock. */
function spanOf(from: WrittenTime, to: WrittenTime, exact: boolean): OpeningSpan | undefined {
  let open = minutesOf(from);
  let close = minutesOf(to);
  if (from.half === undefined && to.half !== undefined && !from.exact && (!exact || to.half === 12)) {
    open = minutesOf({ ...from, half: to.half });
    if (open >= close) open = (open + HALF_DAY) % DAY_MINUTES;
  } else if (from.half !== undefined && to.half === undefined && !to.exact) {
    close %= HALF_DAY;
    while (close <= open) close += HALF_DAY;
  } else if (from.half === undefined && to.half === undefined && !exact) {
    if (!from.marked || from.hour < 7 || close <= open) return undefined;
  }
  if (from.minute > 59 || to.minute > 59 || open >= DAY_MINUTES || close > 2 * DAY_MINUTES) return undefined;
  return { open, close: close > open ? close : close + DAY_MINUTES };
}

/** The span that starts at a token, and how many tokens it takes. */
function spanAt([first, link, last]: HoursToken[], exact: boolean): [OpeningSpan | undefined, number] {
  if (first?.is === "always") return [{ open: 0, close: DAY_MINUTES }, 1];
  if (first?.is === "time" && link?.is === "to" && last?.is === "time")
    return [spanOf(first.time, last.time, exact), 3];
  if (first?.is !== "time" && first?.is !== "sunrise") return [undefined, 0];
  const open = first.is === "time" ? minutesOf(first.time) : "sunrise";
  if (link?.is === "to" && last?.is === "sunset") return [{ open, close: last.is }, 3];
  const other = first?.is === "time" ? first : last;
  if (other?.is !== "time" || !(exact || other.time.half !== undefined)) return [undefined, 0];
  if (open === "sunrise") return [link?.is === "to" ? { open, close: minutesOf(other.time) } : undefined, 3];
  // An open end ("18:00 till late") is read as 05:00, so that it never raises a finding.
  const openEnded: OpeningSpan = { open, close: DAY_MINUTES + 5 * 60 };
  if (link?.is === "onwards") return [openEnded, 2];
  return link?.is === "to" && last?.is === "onwards" ? [openEnded, 3] : [undefined, 0];
}

/** Sets the last admission on the spans that it fits. Returns false if it fits none. */
function applyLastAdmission(spans: OpeningSpan[], { time, before }: Extract<HoursToken, { is: "last" }>): boolean {
  const marginOf = ({ open, close }: OpeningSpan): number | undefined => {
    if (!time) return before;
    if (typeof open !== "number" || typeof close !== "number") return undefined;
    const step = time.exact || time.half !== undefined ? DAY_MINUTES : HALF_DAY;
    const margin = (close - minutesOf(time)) % step;
    return margin >= 0 && close - margin > open ? margin : undefined;
  };
  const able = spans.filter((span) => span.lastBefore === undefined && marginOf(span) !== undefined);
  const near = able.filter((span) => !time || (marginOf(span) ?? 0) <= NEAR_CLOSING);
  for (const span of near.length > 0 ? near : able.slice(-1)) span.lastBefore = marginOf(span);
  return able.length > 0;
}

/** Extends the term into a range that ends at the token. Returns false if the two cannot form a range. */
function extend(term: Term | undefined, token: HoursToken | undefined): boolean {
  if (term?.is === "date" && token?.is === "date") term.to = token.to;
  else if (term?.is === "days" && token?.is === "days" && term.days.length === 1 && token.days.length === 1) {
    const [first = 0] = term.days;
    const [last = 0] = token.days;
    term.days = Array.from({ length: ((last - first + 7) % 7) + 1 }, (_, i) => (first + i) % 7);
  } else return false;
  return true;
}

export function phrasesOf(tokens: HoursToken[]): Phrase[] | undefined {
  const exact = tokens.some((token) => token.is === "time" && token.time.exact);
  const phrases: Phrase[] = [];
  const spans: OpeningSpan[] = [];
  let after: Separator = "stop";
  let nth: number[] | undefined;
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at] as HoursToken;
    const last = phrases.at(-1);
    const terms = last && "terms" in last && after !== "stop" ? last.terms : undefined;
    if (token.is === "and" || token.is === "comma" || token.is === "stop") {
      if (after !== "stop") after = token.is;
      continue;
    }
    if (token.is === "last") {
      if (!applyLastAdmission(spans, token)) return undefined;
      continue;
    }
    if (token.is === "nth") {
      // OpenStreetMap writes the ordinal after the weekday (`Mo[2]`), and Japanese before it (第2月曜).
      const term = tokens[at + 1]?.is === "days" ? undefined : terms?.at(-1);
      if (term) term.nth = token.nth;
      else nth = token.nth;
      continue;
    }
    if (token.is === "days" || token.is === "date") {
      const term = { ...token, nth, after };
      if (terms) terms.push(term);
      else phrases.push({ after, terms: [term] });
      nth = undefined;
    } else if (token.is === "to") {
      // A dash either forms a range of days or separates the days from their hours.
      if (!terms) return undefined;
      if (extend(terms.at(-1), tokens[at + 1])) at++;
      else if (!["time", "closed", "always"].includes(tokens[at + 1]?.is ?? "")) return undefined;
    } else if (token.is === "closed") phrases.push({ after, spans: [] });
    else {
      const [span, length] = spanAt(tokens.slice(at, at + 3), exact);
      if (!span) return undefined;
      if (last && "spans" in last && last.spans.length > 0) last.spans.push(span);
      else phrases.push({ after, spans: [span] });
      spans.push(span);
      at += length - 1;
    }
    after = "none";
  }
  return nth ? undefined : phrases;
}
