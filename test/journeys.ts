// Generated journeys for the timeline's law: night flights, the date line, every form of stay, drives, and stops that are
// skipped or have no place.
import fc from "fast-check";
import { DAY_MINUTES } from "../src/trip/time/dates.ts";
import { place, tripOf } from "./plans.ts";

const CITIES = [
  { id: "tokyo", zone: "Asia/Tokyo", latitude: 35.6, longitude: 139.7 },
  { id: "sf", zone: "America/Los_Angeles", latitude: 37.7, longitude: -122.4 },
  { id: "auckland", zone: "Pacific/Auckland", latitude: -36.9, longitude: 174.8 },
  { id: "honolulu", zone: "Pacific/Honolulu", latitude: 21.3, longitude: -157.9 },
];
const SPOTS = ["airport", "hotel", "museum", "park", "market"];

const places = CITIES.flatMap(({ id, latitude, longitude }) =>
  SPOTS.map((spot, i) => place(`${id}-${spot}`, { latitude: latitude + i * 0.03, longitude: longitude + i * 0.02 })),
);

const quarters = (from: number, to: number) => fc.integer({ min: from * 4, max: to * 4 }).map((n) => n * 15);
const sometimes = <T>(value: fc.Arbitrary<T>) => fc.oneof(fc.constant(undefined), fc.constant(undefined), value);

const visit = fc.record({
  form: fc.constantFrom("visit", "visit", "visit", "placeless", "skipped", "drive", "train"),
  spot: fc.constantFrom("museum", "park", "market"),
  duration: quarters(0.25, 2),
  pin: sometimes(quarters(7, 21)),
  leg: sometimes(quarters(0, 1)),
});

const day = fc.record({
  start: sometimes(quarters(6, 11)),
  visits: fc.array(visit, { maxLength: 4 }),
  stay: fc.constantFrom("named", "spanning", "pair", "none"),
  flight: sometimes(
    fc.record({
      to: fc.integer({ min: 1, max: 3 }),
      pin: fc.oneof(quarters(12, 20), quarters(21, 23.75)),
      duration: quarters(6, 14),
    }),
  ),
});

const defined = (record: object) => Object.fromEntries(Object.entries(record).filter(([, v]) => v !== undefined));

/** Each stop has a title of its own, by which it can be found on any surface. */
export const journey = fc.array(day, { minLength: 2, maxLength: 6 }).map((given) => {
  let city = 0;
  let checkOut: string | undefined;
  const days = [];
  const legs = [];
  const stops = given.map(({ start, visits, stay, flight }, d) => {
    const { id: here, zone } = CITIES[city];
    const list = [];
    const add = (name: string, fields: object) => list.push(defined({ id: `${name} ${d}.${list.length}`, ...fields }));
    if (checkOut) add("Check out", { kind: "stay", placeId: checkOut, duration: 15 });
    for (const { form, spot, duration, pin, leg } of visits) {
      const previous = list.at(-1);
      const placeId = `${here}-${spot}`;
      const fields = {
        visit: { placeId },
        placeless: { kind: "meal" },
        skipped: { placeId, progress: "skipped" },
        drive: { kind: "travel", mode: "car", background: true, pin: undefined },
        train: { kind: "travel", mode: "train", placeId, endPlaceId: `${here}-airport` },
      }[form];
      add(form, { duration, pin, ...fields });
      const isJoined = leg !== undefined && previous && !previous.background && form !== "drive";
      if (isJoined) legs.push({ id: `leg-${legs.length}`, fromId: previous.id, toId: list.at(-1).id, minutes: leg });
    }
    if (flight) {
      city = (city + flight.to) % CITIES.length;
      const ends = { placeId: `${here}-airport`, endPlaceId: `${CITIES[city].id}-airport`, endZone: CITIES[city].zone };
      add("Flight", { kind: "travel", mode: "flight", pin: flight.pin, duration: flight.duration, ...ends });
    }
    const hotel = `${here}-hotel`;
    const form = flight ? "none" : stay;
    if (form === "pair") add("Check in", { kind: "stay", placeId: hotel, duration: 15 });
    if (form === "spanning") {
      add("Hotel", { kind: "stay", placeId: hotel, background: true, pin: 15 * 60, duration: DAY_MINUTES - 4 * 60 });
    }
    checkOut = form === "pair" ? hotel : undefined;
    days.push(defined({ zone, start, ...(form === "named" && { stay: hotel, stayPlaceId: hotel }) }));
    return list;
  });
  return tripOf(stops, { days, places, legs });
});
