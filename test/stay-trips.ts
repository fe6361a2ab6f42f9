// Trips whose hotels are recorded in each of the ways that a plan can record one.
import { staysOf, stopsOfStay } from "../src/trip/stays.ts";
import { DAY_MINUTES } from "../src/trip/time/dates.ts";
import type { Booking, Day, Stop, Trip } from "../src/trip/trip.ts";
import { at, place, tripOf } from "./plans.ts";

export const RECORDINGS = ["days", "span", "all-day", "pair", "everything"] as const;

export interface Hotel {
  name: string;
  /** The index of its first day. */
  first: number;
  nights: number;
  as: (typeof RECORDINGS)[number];
  booked?: boolean;
}

/** Days from 6 April 2027, each with one visit (`a`, `b`…), and these hotels. A hotel's place has its name as id. */
export function tripWithHotels(length: number, ...hotels: Hotel[]): Trip {
  const stops = Array.from({ length }, (_, i): (Partial<Stop> & { id: string })[] => [{ id: "abcdefghijkl"[i] ?? "" }]);
  const days = stops.map((_, i): Partial<Day> => ({ phaseId: i < length / 2 ? "p" : "q" }));
  const bookings: Booking[] = [];
  for (const { name, first, nights, as, booked } of hotels) {
    const stop = { kind: "stay", placeId: name } as const;
    const span = { ...stop, id: `${name}-span`, title: name, duration: nights * DAY_MINUTES };
    const timed = { ...span, background: true, pin: at("15:00"), duration: span.duration - 4 * 60 };
    if (as === "all-day") stops[first]?.push({ ...span, allDay: true });
    if (as === "span" || as === "everything") stops[first]?.push(timed);
    if (as === "pair" || as === "everything") {
      stops[first]?.push({ ...stop, id: `${name}-in`, title: `Check in at ${name}`, duration: 15 });
      stops[first + nights]?.unshift({ ...stop, id: `${name}-out`, title: `Check out of ${name}`, duration: 15 });
    }
    const id = `${name}-booking`;
    if (as === "days" || as === "everything") {
      const night = { stay: name, stayPlaceId: name, ...(booked && as === "days" && { stayBookingId: id }) };
      for (const day of days.slice(first, first + nights)) Object.assign(day, night);
    }
    const holder = as === "days" ? {} : { stopId: `${name}-${as === "pair" ? "in" : "span"}` };
    if (booked) bookings.push({ id, title: name, confirmation: `${name}-1234`, ...holder });
  }
  return tripOf(stops, {
    days: days as Day[],
    bookings,
    places: hotels.map(({ name }) => place(name, { kind: "stay" })),
    phases: ["p", "q"].map((id, rank) => ({ id, rank, label: id })),
  });
}

const dayOfMonth = (date = ""): number => Number(date.slice(8));

/** Each stay with the days of the month on which it is entered and left: `Inn 6-8, Hut 8-9`. */
export function nightsIn({ plan }: Trip): string {
  return staysOf(plan)
    .map(({ name, checkIn, checkOut }) => `${name} ${dayOfMonth(checkIn)}-${dayOfMonth(checkOut)}`)
    .join(", ");
}

/** The ids of the hotel stops on a day that belong to no stay, as a check-out that was left behind does. */
export function strayStops({ plan }: Trip): string[] {
  const joined = staysOf(plan).flatMap(stopsOfStay);
  return [...plan.stops.values()].flatMap((stop) =>
    stop.kind === "stay" && stop.dayId && !joined.includes(stop) ? stop.id : [],
  );
}
