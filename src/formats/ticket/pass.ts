// Reads a Wallet pass as one booked event. Its fields are free text, so they are recognised by their keys and labels.
import type { ImportedEvent, ImportedItems, ImportedPlace, ImportedTime } from "../../review/items/items.ts";
import { parseImportedTime } from "../../review/items/parse-time.ts";
import type { Airports } from "../../schedule/places/airports.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { addDays } from "../../trip/time/dates.ts";
import { instantOf } from "../../trip/time/zone.ts";
import { airportPlace } from "../confirmation/airport-place.ts";
import { datesIn, timesIn } from "../input/prose-dates.ts";
import type { Pass, PassField } from "./pass-fields.ts";

const MODES: Record<string, string> = {
  PKTransitTypeAir: "flight",
  PKTransitTypeTrain: "train",
  PKTransitTypeBus: "bus",
  PKTransitTypeBoat: "ferry",
};

const WORDS = {
  departure:
    /^(?!.*(?:board|gate|clos|return)).*(?:\b(?:dep(?:art\w*|s)?|std|etd)\b|abflug|abfahrt|départ|salida|partenza|出發|出発)/,
  arrival: /^(?!.*(?:\bby\b|return)).*(?:\b(?:arr(?:iv\w*)?|sta|eta)\b|ankunft|llegada|抵達|到着)/,
  date: /^(?:(?:travel|journey|flight) )?(?:date|day)\b/,
  start:
    /^(?!.*(?:door|entry|einlass|end|purchase|order|issue|valid)).*(?:\b(?:start\w*|begin\w*|time|date|when|show))/,
  checkIn: /\bcheck ?in\b/,
  checkOut: /\bcheck ?out\b/,
  service: /\b(?:flight|train|bus)(?: (?:number|no|code))?\b/,
  venue: /\b(?:venue|loc|location|where|cinema|theat(?:er|re))\b/,
  name: /\b(?:event|movie|film|title|hotel|property)\b/,
  address: /\baddress\b/,
  holder: /\b(?:passenger|pax|guest|travell?er|holder|attendee)\b/,
  code: /\b(?:pnr|locator|rec ?loc|confirmation|booking|reservation|order)\b/,
};

/** A date is taken only if it has a year, and its day and month cannot be confused. */
function dateIn(value: string): string | undefined {
  const { year, month, day, isOrderKnown } = datesIn(value)[0]?.date ?? {};
  return (parseImportedTime(value) ?? (isOrderKnown ? parseImportedTime(`${year}-${month}-${day}`) : undefined))?.date;
}

const clockIn = (value: string): number | undefined => timesIn(value)[0]?.start;

function momentIn(value: string): ImportedTime | undefined {
  const [exact, date, minutes] = [parseImportedTime(value), dateIn(value), clockIn(value)];
  if (exact?.minutes !== undefined) return exact;
  return date && minutes !== undefined ? { date, minutes } : undefined;
}

/** An arrival that gives only a time of day may be on the next date. */
function arrivalAfter(start: ImportedTime | undefined, end: ImportedTime): ImportedTime {
  const instant = ({ date, minutes = 0, zone }: ImportedTime): number =>
    instantOf(date, minutes, zone ?? start?.zone ?? "UTC");
  return start?.date === end.date && instant(end) < instant(start) ? { ...end, date: addDays(end.date, 1) } : end;
}

/** Hands out a pass's fields, and remembers which were taken. */
class Fields {
  readonly taken = new Set<PassField>();
  readonly pass: Pass;

  constructor(pass: Pass) {
    this.pass = pass;
  }

  /** What `read` makes of the first field that has these words and a value that it accepts. */
  find<T>(words: RegExp, read: (value: string) => T | undefined): T | undefined {
    for (const field of this.pass.fields) {
      const value = words.test(field.words) ? read(field.value) : undefined;
      if (value === undefined) continue;
      this.taken.add(field);
      return value;
    }
    return undefined;
  }

  text(words: RegExp, shape = /^.{1,120}$/): string | undefined {
    return this.find(words, (value) => (shape.test(value) ? value : undefined));
  }

  primary(index: number): PassField | undefined {
    const field = this.pass.fields.filter(({ group }) => group === "primary")[index];
    if (field) this.taken.add(field);
    return field;
  }

  tag(...keys: string[]): string | undefined {
    return keys.map((key) => this.pass.semantics[key]).find((value): value is string => typeof value === "string");
  }

  /** A tag, else a field with a date and time, else a field with a time of day on `date` or on another field's date. */
  time(words: RegExp, tags: string[], date?: string): ImportedTime | undefined {
    const whole = momentIn(this.tag(...tags) ?? "") ?? this.find(words, momentIn);
    if (whole) return whole;
    const day = this.find(words, dateIn) ?? date;
    return day ? { date: day, minutes: this.find(words, clockIn) } : undefined;
  }
}

type Timing = Pick<ImportedEvent, "start" | "guessed">;

/** Without a stated time, the time at which the pass is offered stands in, as a guess. */
function startOf(fields: Fields, words: RegExp, tags: string[], knownDate?: string): Timing {
  const relevant = parseImportedTime(fields.pass.relevantDate);
  const start = fields.time(words, tags, knownDate ?? fields.find(WORDS.date, dateIn) ?? relevant?.date);
  if (start?.minutes !== undefined || relevant?.minutes === undefined || relevant.date !== start?.date)
    return { start };
  return { start: relevant, guessed: ["time"] };
}

function journeyOf(fields: Fields, airports: Airports, date?: string): ImportedEvent {
  const mode = MODES[fields.pass.transitType];
  const ends = ["departure", "destination"].map((end, i) => {
    const { label = "", value = "" } = fields.primary(i) ?? {};
    const [airport] = [fields.tag(`${end}AirportCode`) ?? "", value, label].flatMap((code) => airports.get(code) ?? []);
    if (airport && mode === "flight") return { short: airport.code, place: airportPlace(airport), zone: airport.zone };
    // Some passes show the time in large type, with the station as its label.
    const name = fields.tag(`${end}StationName`) ?? (/^\d/.test(value) ? label : value);
    return { short: name, place: name ? { name } : undefined, zone: undefined };
  });
  const [from, to] = ends;
  const service = fields.tag("flightCode", "vehicleNumber") ?? fields.text(WORDS.service, /^(?=.*\d)[\w ]{2,16}$/);
  const way = ends.flatMap(({ short }) => short || []).join(" → ");
  const { start, guessed } = startOf(fields, WORDS.departure, ["currentDepartureDate", "originalDepartureDate"], date);
  const end = fields.time(WORDS.arrival, ["currentArrivalDate", "originalArrivalDate"], start?.date);
  const departure = start && { ...start, zone: start.zone ?? from?.zone };
  const number = mode === "flight" ? service?.replace(/^([A-Z\d]{2}) ?0*(?=\d)/, "$1 ") : service;
  return {
    title: [number, way].filter(Boolean).join(" ") || fields.pass.description,
    kind: "travel",
    mode,
    start: departure,
    end: end?.minutes === undefined ? undefined : arrivalAfter(departure, { ...end, zone: end.zone ?? to?.zone }),
    guessed,
    place: from?.place,
    endPlace: to?.place,
  };
}

function visitOf(fields: Fields): ImportedEvent {
  const { location, organization, description, style } = fields.pass;
  const placeNamed = (name: string): ImportedPlace => ({
    name,
    address: fields.text(WORDS.address),
    latitude: Number(location.latitude),
    longitude: Number(location.longitude),
  });
  const [checkIn, checkOut] = [fields.time(WORDS.checkIn, []), fields.time(WORDS.checkOut, [])];
  if (checkIn && checkOut) {
    const title = fields.text(WORDS.name) ?? organization;
    return { title, isStay: true, start: checkIn, end: checkOut, place: placeNamed(title) };
  }
  const timing = startOf(fields, WORDS.start, ["eventStartDate"]);
  if (style !== "eventTicket" && !timing.start) throw new Refusal(message("error.pass-not-ticket"));
  const venue = fields.tag("venueName") ?? fields.text(WORDS.venue);
  const named = fields.tag("eventName") ?? fields.text(WORDS.name, /^\D.{0,120}$/);
  return {
    title: named ?? (style === "eventTicket" ? fields.primary(0)?.value : undefined) ?? (description || organization),
    kind: "activity",
    ...timing,
    end: parseImportedTime(fields.tag("eventEndDate") ?? ""),
    place: venue ? placeNamed(venue) : undefined,
  };
}

/** `date` is the flight's date, if its barcode has given it. */
export function readPass(pass: Pass, airports: Airports, date?: string): ImportedItems {
  if (pass.style === "coupon" || pass.style === "storeCard") throw new Refusal(message("error.pass-not-ticket"));
  const fields = new Fields(pass);
  const event = pass.style === "boardingPass" ? journeyOf(fields, airports, date) : visitOf(fields);
  const confirmation = fields.tag("confirmationNumber") ?? fields.text(WORDS.code, /^[A-Z\d-]{5,20}$/);
  const contactName = fields.text(WORDS.holder, /^\D{3,80}$/);
  const lineOf = ({ label, value }: PassField): string => (label ? `${label}: ${value}` : value);
  // The rest of the front holds the seat, gate and the like. The back is mostly terms, and stays unread.
  const noted = pass.fields.filter((field) => field.group !== "back" && !fields.taken.has(field));
  const booking = { provider: pass.organization, confirmation, contactName, notes: noted.map(lineOf).join("\n") };
  const lines = pass.fields.flatMap((field, i) => (field.group !== "back" || fields.taken.has(field) ? i : []));
  if (!event.title) throw new Refusal(message("error.broken-pass"));
  return {
    events: [{ ...event, booking, lines }],
    source: { lines: pass.fields.map(lineOf) },
    warnings: event.start ? [] : [problem("", "warning.no-date", { title: event.title })],
  };
}
