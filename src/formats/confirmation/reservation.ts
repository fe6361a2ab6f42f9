// Reads one schema.org reservation as a booked event. Gmail's older field names are read too.

import type { ImportedEvent, ImportedPlace, ImportedTime } from "../../review/items/items.ts";
import { parseImportedTime } from "../../review/items/parse-time.ts";
import { DATE_ORDERS } from "../../review/sheet-columns.ts";
import type { Airports } from "../../schedule/places/airports.ts";
import { isObject } from "../../trip/json.ts";
import { parseClock } from "../../trip/time/dates.ts";
import { instantOf, isZone, offsetAt } from "../../trip/time/zone.ts";
import { datesIn, timesIn } from "../input/prose-dates.ts";
import { airportPlace } from "./airport-place.ts";
import { type JsonLdNode, nodeAt, textAt, typeOf, valuesAt } from "./json-ld.ts";
import { isoDate } from "./text/dating.ts";

const ADDRESS = ["streetAddress", "addressLocality", "addressRegion", "postalCode", "addressCountry"];

const joined = (parts: (string | undefined)[], gap = " "): string | undefined =>
  parts.filter(Boolean).join(gap) || undefined;

function placeOf(node: JsonLdNode | undefined, fallback?: string): ImportedPlace | undefined {
  const postal = nodeAt(node, "address");
  const address =
    joined(
      ADDRESS.map((key) => textAt(postal, key)),
      ", ",
    ) ?? textAt(postal, "name");
  const name = textAt(node, "name", "iataCode") ?? (address && (fallback ?? address));
  if (!name) return undefined;
  const geo = nodeAt(node, "geo") ?? node;
  const [latitude, longitude] = ["latitude", "longitude"].map((key) => Number(textAt(geo, key)?.replace(",", ".")));
  return { name, address, latitude, longitude, phone: textAt(node, "telephone"), website: textAt(node, "url") };
}

/** Adds an airport's position, and so its time zone, to a place that lacks one. */
function terminalOf(node: JsonLdNode | undefined, airports?: Airports): ImportedPlace | undefined {
  const place = placeOf(node);
  const airport = airports?.get(textAt(node, "iataCode", "name")?.toUpperCase() ?? "");
  if (!place || !airport || place.latitude) return place;
  const { latitude, longitude, category } = airportPlace(airport);
  return { ...place, latitude, longitude, category };
}

/** Senders also write dates as people do. One whose day and month could be swapped is not read. */
function momentOf(text: string): ImportedTime | undefined {
  const standard = parseImportedTime(text);
  const [found] = standard || /^\d{4}/.test(text) ? [] : datesIn(text);
  if (!found?.date.year) return standard;
  const dates = new Set(DATE_ORDERS.flatMap((order) => isoDate(found.date, found.date.year ?? 0, order) ?? []));
  const [date] = dates;
  if (!date || dates.size > 1) return undefined;
  const rest = text.slice(found.index + found.length);
  return parseImportedTime(date + rest) ?? { date, minutes: timesIn(rest)[0]?.start };
}

/** The most precise time under these keys. A date under one key and a time of day under another are combined. */
function timeAt(nodes: (JsonLdNode | undefined)[], ...keys: string[]): ImportedTime | undefined {
  const values = nodes.flatMap((node) => valuesAt(node, ...keys));
  const texts = values.map((value) => textAt({ value }, "value") ?? "");
  const moments = texts.map(momentOf);
  const index = moments.findIndex((moment) => moment?.minutes !== undefined);
  const timed = moments[index];
  const value = values[index];
  if (timed) return inZone(timed, isObject(value) ? textAt(value, "timezone") : undefined);
  const date = moments.find(Boolean)?.date;
  const withClock = texts.map((text) =>
    momentOf(text) ? undefined : (parseImportedTime(`${date}T${text}`) ?? { minutes: parseClock(text) }),
  );
  return date ? { ...withClock.find((one) => one?.minutes !== undefined), date } : undefined;
}

function inZone(moment: ImportedTime, zone: string | undefined): ImportedTime {
  if (!zone || !isZone(zone)) return moment;
  const at = instantOf(moment.date, moment.minutes ?? 0, moment.zone ?? zone);
  return offsetAt(zone, at) === offsetAt(moment.zone ?? zone, at) ? { ...moment, zone } : moment;
}

type ReservationDetails = Omit<ImportedEvent, "title"> & { title?: string; provider?: JsonLdNode };

function journey(
  trip: JsonLdNode | undefined,
  reservation: JsonLdNode,
  mode: string,
  service: string | undefined,
  airports?: Airports,
): ReservationDetails {
  const [from, to] = ["departure", "arrival"].map((end) =>
    nodeAt(trip, ...["Airport", "Station", "BusStop", "BoatTerminal"].map((kind) => end + kind)),
  );
  const way = joined(
    [from, to].map((end) => textAt(end, "iataCode", "name")),
    " → ",
  );
  return {
    title: joined([service, way]),
    kind: "travel",
    mode,
    start: timeAt([trip, reservation], "departureTime", "departureDay", "departureDate"),
    end: timeAt([trip, reservation], "arrivalTime", "arrivalDate"),
    place: terminalOf(from, airports),
    endPlace: terminalOf(to, airports),
    provider: nodeAt(trip, "airline", "provider", "trainCompany", "busCompany"),
  };
}

function flightName(flight: JsonLdNode | undefined): string | undefined {
  const airline = nodeAt(flight, "airline", "provider");
  const number = textAt(flight, "flightNumber");
  const [, prefix, digits = number] = /^([A-Z][A-Z\d]|\d[A-Z]) ?(\d+[A-Z]?)$/i.exec(number ?? "") ?? [];
  return joined([prefix ?? textAt(airline, "iataCode", "name"), digits?.replace(/^0+(?=\d)/, "")]);
}

function detailsOf(reservation: JsonLdNode, subject: JsonLdNode | undefined, airports?: Airports): ReservationDetails {
  const type = `${typeOf(reservation)} ${typeOf(subject)}`;
  const both = [reservation, subject];
  const name = textAt(subject, "name");
  const service = (kind: string): string | undefined =>
    joined([textAt(subject, `${kind}Name`), textAt(subject, `${kind}Number`)]);
  if (/\bflight/.test(type)) return journey(subject, reservation, "flight", flightName(subject), airports);
  if (/\btrain(res|trip)/.test(type)) return journey(subject, reservation, "train", service("train"));
  if (/\bbus(res|trip)/.test(type)) return journey(subject, reservation, "bus", service("bus"));
  if (/\bboat/.test(type)) return journey(subject, reservation, "ferry", name);
  if (/lodging|hotel/.test(type)) {
    const [start, end] = ["checkin", "checkout"].map((key) => timeAt(both, `${key}Time`, `${key}Date`));
    return { title: name, isStay: true, start, end, place: placeOf(subject) };
  }
  if (/rentalcar|taxi/.test(type)) {
    const provider = nodeAt(subject, "rentalCompany", "provider") ?? nodeAt(reservation, "provider");
    const company = textAt(provider, "name");
    const [place, endPlace] = ["pickup", "dropoff"].map((end) =>
      placeOf(nodeAt(reservation, `${end}Location`), company),
    );
    const [start, end] = ["pickup", "dropoff"].map((key) => timeAt(both, `${key}Time`));
    const title = joined([company, textAt(subject, "model", "name")], " · ");
    // A rental car is kept for days, so it is a background stop. Unless told otherwise, it goes back to its pick-up.
    const hire = { background: true, endPlace: endPlace ?? place };
    const use = type.includes("taxi") ? ({ kind: "travel", mode: "taxi" } as const) : hire;
    return { title, start, end, place, endPlace, provider, ...use };
  }
  const isMeal = /food|restaurant/.test(type);
  return {
    title: name,
    kind: isMeal ? "meal" : "activity",
    start: timeAt(both, "startTime", "startDate", "doorTime"),
    end: timeAt(both, "endTime", "endDate"),
    place: isMeal ? placeOf(subject) : placeOf(nodeAt(subject, "location"), name),
  };
}

/** One traveller's copy of a reservation. */
export interface TravellerReservation {
  event: ImportedEvent;
  holder?: string;
  /** Seats, tickets and the like, in the sender's own words. */
  particulars?: string;
  isCancelled: boolean;
  modified: string;
}

export function readReservation(
  reservation: JsonLdNode,
  subject: JsonLdNode | undefined,
  airports?: Airports,
): TravellerReservation {
  const { title, provider, ...details } = detailsOf(reservation, subject, airports);
  const ticket = nodeAt(reservation, "reservedTicket");
  const seat = nodeAt(ticket, "ticketedSeat");
  const seller = provider ?? nodeAt(reservation, "provider", "broker", "bookingAgent");
  const confirmation = textAt(reservation, "reservationNumber", "reservationId", "confirmationNumber");
  const amount = textAt(reservation, "totalPrice", "price") ?? textAt(ticket, "totalPrice", "price");
  const status = `${textAt(reservation, "reservationStatus")} ${textAt(subject, "eventStatus")}`;
  const party = textAt(reservation, "partySize") ?? textAt(nodeAt(reservation, "partySize"), "value");
  const booking = {
    confirmation,
    provider: textAt(seller, "name"),
    phone: textAt(subject, "telephone") ?? textAt(seller, "telephone"),
    website: textAt(reservation, "modifyReservationUrl", "url", "checkinUrl"),
  };
  const price = amount && joined([amount, textAt(reservation, "priceCurrency") ?? textAt(ticket, "priceCurrency")]);
  const particulars = [
    party && `× ${party}`,
    textAt(reservation, "airplaneSeat") ??
      joined(
        ["seatSection", "seatRow", "seatNumber"].map((key) => textAt(seat, key)),
        "/",
      ),
    textAt(reservation, "lodgingUnitDescription"),
    textAt(reservation, "ticketNumber") ?? textAt(ticket, "ticketNumber"),
  ];
  return {
    event: {
      ...details,
      title: title ?? details.place?.name ?? booking.provider ?? confirmation ?? "",
      booking,
      price,
    },
    holder:
      textAt(reservation, "underName") ??
      joined(["givenName", "familyName"].map((key) => textAt(nodeAt(reservation, "underName"), key))),
    particulars: joined(particulars, " · "),
    isCancelled: /cancel/i.test(status),
    modified: textAt(reservation, "modifiedTime") ?? "",
  };
}
