// Reads IATA's bar coded boarding pass (Resolution 792). It gives a flight's day of the year, but no year and no time.
import { decode } from "bcbp";
import type { ImportedEvent, ImportedPlace, ImportedTime } from "../../review/items/items.ts";
import type { Airports } from "../../schedule/places/airports.ts";
import { addDays, dateOfMs, daysBetween } from "../../trip/time/dates.ts";
import { airportPlace } from "../confirmation/airport-place.ts";
import { BOARDING_BARCODE } from "./detect.ts";

export interface BoardingLeg {
  /** Such as `ZZ 412`. */
  flight: string;
  from: string;
  to: string;
  dayOfYear: number;
  confirmation?: string;
  passenger?: string;
  seat?: string;
}

/** Decoding needs some year. A leap year has a date for every day's number. */
const LEAP_YEAR = 2028;

const unpadded = (text = ""): string => text.trim().replace(/^0+/, "");

/** `SAMPLE/ALEX MR` becomes `ALEX SAMPLE`. */
function nameOf(written = ""): string {
  const [family = "", given = ""] = written.split("/");
  return `${given.replace(/ (MRS?|MS|MISS|MSTR|DR)\s*$/, "").trim()} ${family.trim()}`.trim();
}

/** Any other barcode has no legs. */
export function legsIn(barcode: string): BoardingLeg[] {
  if (!BOARDING_BARCODE.test(barcode)) return [];
  const { legs = [], passengerName } = decode(barcode, LEAP_YEAR).data ?? {};
  return legs.flatMap(({ departureAirport: from, arrivalAirport: to, flightDate, ...leg }) => {
    if (!from || !to || !flightDate || Number.isNaN(flightDate.getTime())) return [];
    const date = dateOfMs(flightDate.getTime());
    return {
      flight: `${leg.operatingCarrierDesignator ?? ""} ${unpadded(leg.flightNumber)}`.trim(),
      from,
      to,
      dayOfYear: daysBetween(`${date.slice(0, 4)}-01-01`, date) + 1,
      confirmation: leg.operatingCarrierPNR?.trim(),
      passenger: nameOf(passengerName),
      seat: unpadded(leg.seatNumber),
    };
  });
}

/** The leg's date in the year that puts it nearest to `near`. */
export function dateOfLeg({ dayOfYear }: BoardingLeg, near: string): string {
  const distance = (date: string): number => Math.abs(daysBetween(near, date));
  return [0, 1, -1]
    .map((years) => String(Number(near.slice(0, 4)) + years).padStart(4, "0"))
    .map((year) => addDays(`${year}-01-01`, dayOfYear - 1))
    .reduce((best, date) => (distance(date) < distance(best) ? date : best));
}

function placeOf(airports: Airports, code: string): ImportedPlace {
  const airport = airports.get(code);
  return airport ? airportPlace(airport) : { name: code };
}

export function flightOf(leg: BoardingLeg, start: ImportedTime, airports: Airports): ImportedEvent {
  const { flight, from, to, confirmation, passenger, seat } = leg;
  return {
    title: `${flight} ${from} → ${to}`,
    kind: "travel",
    mode: "flight",
    start: { ...start, zone: start.zone ?? airports.get(from)?.zone },
    place: placeOf(airports, from),
    endPlace: placeOf(airports, to),
    booking: { confirmation, contactName: passenger, notes: seat },
  };
}
