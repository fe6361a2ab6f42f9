// Generated trips with the cases that tend to break things. Their ids are those that `arbitrary.ts` makes operations for.
import fc from "fast-check";
import { ruleId } from "../src/trip/queries.ts";
import type { Trip } from "../src/trip/trip.ts";
import { place, tripOf } from "./plans.ts";

const NIGHT_FLIGHT = { kind: "travel", mode: "flight", pin: 1390, duration: 700, endZone: "Europe/Berlin" } as const;

const stopShape = fc.record({
  /** The fifth "day" is the candidates. */
  day: fc.constantFrom(0, 0, 0, 1, 1, 2, 3, 4),
  placeId: fc.constantFrom("p0", "p1", "p2", undefined),
  timing: fc.constantFrom(
    {},
    {},
    {},
    { pin: 660 },
    { pin: 690 },
    { background: true, pin: 540 } as const,
    NIGHT_FLIGHT,
  ),
  hasBooking: fc.constantFrom(false, false, true),
  legOnward: fc.constantFrom("none", "timed", "timed", "costed", "booked"),
});

/**
 * Four days and some candidates, with unpinned bookings, night flights, overlapping pins, repeated dates and two
 * records of one place. Each text that a person would have entered is unique, and so is each number of minutes.
 */
export const awkwardTrip: fc.Arbitrary<Trip> = fc
  .record({ shapes: fc.array(stopShape, { minLength: 5, maxLength: 8 }), repeatsDate: fc.boolean() })
  .map(({ shapes, repeatsDate }) => {
    let count = 100;
    const text = () => `typed${count++}`;
    const stops = shapes.map(({ placeId, timing }, i) => ({
      id: `s${i}`,
      ...(placeId && { placeId }),
      ...timing,
      details: text(),
    }));
    const on = (day: number) => stops.filter((_, i) => shapes[i]?.day === day);
    const legs = shapes.flatMap(({ day, legOnward }, i) => {
      const next = shapes.findIndex((other, j) => j > i && other.day === day);
      if (day === 4 || next < 0 || legOnward === "none") return [];
      const costs = legOnward === "costed" && { costs: [{ item: text(), amount: "5" }] };
      const booked = legOnward === "booked" && ({ booked: true } as const);
      return { id: `l${i}`, fromId: `s${i}`, toId: `s${next}`, minutes: count++, ...costs, ...booked };
    });
    const temple = () => ({
      name: "Temple",
      latitude: 35,
      longitude: 135,
      notes: text(),
      hours: text(),
      tags: [text()],
    });
    const lists = {
      phases: ["f0", "f1"].map((id, rank) => ({ id, rank, label: id })),
      days: ["f0", "f0", "f1", "f1"].map((phaseId, i) => ({
        phaseId,
        description: text(),
        ...(i < 2 && { stay: "Inn", stayPlaceId: "p2" }),
        ...(i === 3 && repeatsDate && { date: "2027-04-08" }),
      })),
      areas: [{ id: "a0", name: "Old town" }],
      places: [place("p0", temple()), place("p1", temple()), place("p2", { name: "Inn", areaId: "a0", phone: text() })],
      rules: ["p0", "p1"].map((a) => ({
        id: ruleId("places", a, "p2"),
        scope: "places",
        a,
        b: "p2",
        cost: { minutes: count++ },
      })),
      legs,
      notes: [{ id: "n0", rank: 0.5, dayId: "d1", title: "n0", kind: "note", body: text() }],
      bookings: shapes.flatMap(({ hasBooking }, i) =>
        hasBooking ? { id: `b${i}`, stopId: `s${i}`, title: `b${i}`, confirmation: text() } : [],
      ),
    };
    return tripOf([0, 1, 2, 3].map(on), lists as Parameters<typeof tripOf>[1], on(4));
  });
