// Decides whether an event and a stop that came from different sources are the same thing.

import { modeOf } from "../../trip/records/kinds.ts";
import { lookUp } from "../../trip/records/references.ts";
import { sourceHashesOf } from "../../trip/records/source-hashes.ts";
import { spanOf } from "../../trip/stays.ts";
import { nameKey } from "../../trip/text/names.ts";
import { confirmationsOf, printable } from "../../trip/text/stop-text.ts";
import { addDays, MINUTE_MS } from "../../trip/time/dates.ts";
import type { Plan, Stop } from "../../trip/trip.ts";
import type { ImportedEvent } from "./items.ts";
import { KEYED } from "./row-versions.ts";
import { areSimilarNames, isWithin, keyWordsOf, shareWord } from "./similar-names.ts";
import type { EventTimes } from "./times.ts";

/** What is compared of an event or a stop. */
export interface Traits {
  title: string;
  name: string;
  /** A `stay` covers its nights, and a `desk` stop is a check-in or check-out. */
  group: "stay" | "desk" | "journey" | "line" | "visit";
  codes: string[];
  /** A flight's or train's number, such as `TP1351`. */
  service?: string;
  mode?: string;
  date?: string;
  /** A stay's check-out date. */
  until?: string;
  start?: number;
  /** Whether `start` was stated, and not derived from earlier stops. */
  isTimed: boolean;
  place?: string;
  destination?: string;
  details?: string;
  /** A stop that a file made, or an event that is not a booking. */
  isRow: boolean;
  /** Also true of a stop that does not record where it came from. */
  hasUid: boolean;
}

const LONGEST_TITLE = 200;
const SERVICE = /\b([A-Z]{2,3}|[A-Z]\d|\d[A-Z]) ?0*(\d{1,5})\b(?![:.]\d)/;
const FLIGHT = /^(?:flight|fly|flug|vol|vuelo|volo|voo)\b|^✈|^(?:搭機|飛往|航班|班機|フライト)/i;
const LANDING =
  /^(?:land(?:ing)?|touch down|landung|atterrissage|aterrizaje)(?: (?:at|in|à|en)\b|$)|^(?:arriv|ankunft|llegada|chegada).{0,50}(?:a[eé]roport|airport|aeropuerto|flughafen)|^(?:抵達|抵达|降落).{0,20}[機机][場场]|空港に?到着/i;
const DESTINATION = /.*(?: to | nach | à | vers |→|➔|->|飛往|前往|到)\s*(.+)/i;

/** Whether a plan names only the end of a flight, as "Land at Lisbon Airport" does. */
export const isLanding = (title: string): boolean => LANDING.test(title.slice(0, LONGEST_TITLE));

export function serviceIn(title: string): string | undefined {
  return SERVICE.exec(title.slice(0, LONGEST_TITLE))?.slice(1).join("");
}

function titleTraits(
  { title: whole, kind, mode, route }: Pick<ImportedEvent, "title" | "kind" | "mode" | "route">,
  isStay: boolean | undefined,
): Pick<Traits, "title" | "name" | "group" | "mode" | "service" | "destination"> {
  const title = whole.slice(0, LONGEST_TITLE);
  const named = { title, name: nameKey(printable(whole)) };
  if (isStay) return { ...named, group: "stay" };
  if (kind === "stay") return { ...named, group: "desk" };
  if (route) return { ...named, group: "line" };
  if (isLanding(title))
    return { ...named, group: "journey", mode: "flight", destination: title, service: serviceIn(title) };
  const isFlight = FLIGHT.test(title);
  if (kind !== "travel" && !isFlight) return { ...named, group: "visit" };
  return {
    ...named,
    group: "journey",
    mode: modeOf(mode) ?? (isFlight ? "flight" : modeOf(title)),
    service: serviceIn(title),
    destination: DESTINATION.exec(title)?.[1],
  };
}

const joined = (...parts: (string | undefined)[]): string | undefined => parts.filter(Boolean).join(" ") || undefined;

export function traitsOfEvent(event: ImportedEvent, when: EventTimes | undefined): Traits {
  const traits = titleTraits(event, event.isStay);
  return {
    ...traits,
    codes: event.booking?.confirmation ? [nameKey(event.booking.confirmation)] : [],
    date: when?.date,
    until: event.end?.date,
    start: when?.start?.at,
    isTimed: when?.start !== undefined && !event.guessed?.includes("time") && !isLanding(event.title),
    place: isLanding(event.title) ? undefined : event.place?.name,
    destination: joined(traits.destination, event.endPlace?.name),
    details: event.details,
    isRow: !event.booking,
    hasUid: event.key !== undefined,
  };
}

export function traitsOfStop(plan: Plan, stop: Stop, timed: { date: string; start: number } | undefined): Traits {
  const day = plan.days.get(stop.dayId ?? "");
  const nights = stop.kind === "stay" && day ? spanOf(stop, day).nights : 0;
  const traits = titleTraits(stop, stop.kind === "stay" && (nights > 0 || !day));
  const { title, source = KEYED } = sourceHashesOf(stop);
  const booked = lookUp(plan.bookings, "stopId", stop.id).map((booking) => serviceIn(booking.title));
  return {
    ...traits,
    service: traits.group === "journey" ? (booked.find(Boolean) ?? traits.service) : undefined,
    codes: confirmationsOf(plan, stop).map(nameKey),
    date: timed?.date,
    until: timed && addDays(timed.date, nights),
    start: timed?.start,
    isTimed: stop.pin !== undefined && !isLanding(stop.title),
    place: isLanding(stop.title) ? undefined : plan.places.get(stop.placeId ?? "")?.name,
    destination: joined(traits.destination, plan.places.get(stop.endPlaceId ?? "")?.name),
    details: stop.details,
    isRow: title !== undefined,
    hasUid: source === KEYED,
  };
}

type Test = (event: Traits, stop: Traits) => boolean;

const differ = (a: string | undefined, b: string | undefined): boolean => a !== undefined && b !== undefined && a !== b;
const isOtherBooking: Test = (a, b) =>
  a.codes.length > 0 && b.codes.length > 0 && !a.codes.some((code) => b.codes.includes(code));
const isElsewhere: Test = (a, b) =>
  a.group !== "journey" && a.isRow && b.isRow && differ(a.place, b.place) && !shareWord(a.place, b.place);
/** One leaves from where the other arrives, as a connection or the way back does. */
const connects: Test = (a, b) =>
  !shareWord(a.place, b.place) && (shareWord(a.destination, b.place) || shareWord(b.destination, a.place));
const isWithinHours = (hours: number, a: Traits, b: Traits): boolean =>
  !a.isTimed || !b.isTimed || Math.abs((a.start ?? 0) - (b.start ?? 0)) <= hours * 60 * MINUTE_MS;
const isSameVenue: Test = (a, b) =>
  [a.title, a.place].some((one) => [b.title, b.place].some((other) => areSimilarNames(one, other)));
const shareNight: Test = (a, b) =>
  a.date === b.date || ((a.date ?? "") < (b.until ?? "") && (b.date ?? "") < (a.until ?? ""));

/** Whether a plan, such as "Dinner at Ramiro", names what was booked, such as "Cervejaria Ramiro". */
function namesBooking(plan: Traits, booked: Traits): boolean {
  if (plan.codes.length > 0 || booked.codes.length === 0 || !isWithinHours(3, plan, booked)) return false;
  const isSameStart = plan.isTimed && plan.start === booked.start;
  return (
    isWithin(plan.title, joined(booked.title, booked.place)) ||
    areSimilarNames(plan.place, booked.title) ||
    (isSameStart && (isWithin(booked.title, plan.title) || areSimilarNames(plan.place, booked.place)))
  );
}

/** Whether a title, such as "Port tasting at Graham's", says both what another entry does and where. */
const spellsOut: Test = (plan, row) =>
  plan.place === undefined &&
  isWithin(row.place, plan.title) &&
  isWithin(row.title, plan.title) &&
  !isOtherBooking(plan, row) &&
  isWithinHours(2, plan, row);

/** Whether one journey is only planned, such as "Flight to Lisbon", and the other could be its booking. */
const couldBeBookedAs: Test = (a, b) =>
  (a.codes.length > 0 || a.service !== undefined) !== (b.codes.length > 0 || b.service !== undefined) &&
  !connects(a, b) &&
  isWithinHours(6, a, b);

export interface LikenessRule {
  /** An event and a stop are compared only if they share a key. */
  keys(traits: Traits): string[];
  accepts: Test;
  /** Whether a stop that passes is certainly this booking, so that a cancellation removes every such copy. */
  isSure?: boolean;
  /** It matches only if one event and one stop pass. */
  needsOnlyOne?: boolean;
}

const key = (...parts: (string | number | undefined)[]): string[] =>
  parts.includes(undefined) ? [] : [parts.join(" ")];
const keysByCode = (traits: Traits, ...parts: (string | number | undefined)[]): string[] =>
  traits.codes.flatMap((code) => key(code, ...parts));
const only = (group: Traits["group"], traits: Traits): string | undefined =>
  traits.group === group ? group : undefined;

/** From the most reliable to the least. */
export const LIKENESS_RULES: readonly LikenessRule[] = [
  { keys: (t) => keysByCode(t, t.start, t.name), accepts: () => true, isSure: true },
  // Companions may have different confirmation numbers for one departure.
  { keys: (t) => key(t.start, t.name), accepts: (a, b) => !isElsewhere(a, b) },
  { keys: (t) => key(t.start, t.service), accepts: () => true, isSure: true },
  {
    keys: (t) => keysByCode(t, t.start),
    accepts: (a, b) => a.group === b.group || a.group === "visit" || b.group === "visit",
    isSure: true,
  },
  { keys: (t) => key(t.date, t.service), accepts: (a, b) => !isOtherBooking(a, b) && !connects(a, b), isSure: true },
  {
    keys: (t) => (t.group === "line" ? [] : [`${t.date} ${t.name}`]),
    accepts: (a, b) => {
      if (isOtherBooking(a, b) || isElsewhere(a, b)) return false;
      if (!a.isRow) return true;
      // A calendar tells two events of one name apart by their UIDs and times.
      if (a.hasUid && a.start !== undefined && (b.hasUid || !b.isRow)) return false;
      return !b.isRow || (isWithinHours(3, a, b) && !differ(a.details, b.details));
    },
  },
  { keys: (t) => keysByCode(t, t.name), accepts: () => true },
  { keys: (t) => keysByCode(t, t.service), accepts: (a, b) => !connects(a, b) },
  // A journey that was rebooked keeps its confirmation number and its ends.
  {
    keys: (t) => keysByCode(t, only("journey", t)),
    accepts: (a, b) =>
      !connects(a, b) &&
      !differ(a.mode, b.mode) &&
      ((shareWord(a.place, b.place) && shareWord(a.destination, b.destination)) ||
        (a.date === b.date && !differ(a.service, b.service) && isWithinHours(6, a, b))),
  },
  {
    keys: (t) => keysByCode(t, only("stay", t) ?? only("visit", t)),
    accepts: (a, b) => isSameVenue(a, b) || (a.group === "stay" && a.date === b.date),
  },
  {
    keys: (t) => keyWordsOf(t.group === "stay" ? joined(t.place, t.title) : undefined),
    accepts: (a, b) => !isOtherBooking(a, b) && shareNight(a, b) && isSameVenue(a, b),
    isSure: true,
  },
  { keys: (t) => key(t.date, only("visit", t)), accepts: (a, b) => namesBooking(a, b) || namesBooking(b, a) },
  { keys: (t) => key(t.date, only("visit", t)), accepts: (a, b) => spellsOut(a, b) || spellsOut(b, a) },
  {
    keys: (t) => key(t.date, t.mode),
    accepts: (a, b) => couldBeBookedAs(a, b) && shareWord(a.destination, b.destination),
  },
  // An airport is often not named after its city, so a day's only flight needs no common word.
  { keys: (t) => key(t.date, t.mode === "flight" ? t.mode : undefined), accepts: couldBeBookedAs, needsOnlyOne: true },
];

/** Whether a cancellation may apply to the stop. A companion's booking of the same thing stays. */
export const mayCancel: Test = (event, stop) => !isOtherBooking(event, stop);
