import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { asked, edited, layout, tripOf } from "../../../test/plans.ts";
import { nightsIn, RECORDINGS, strayStops, tripWithHotels } from "../../../test/stay-trips.ts";
import { daysOf } from "../queries.ts";
import { datesOf, isStayBooked, stayOn, staysOf } from "../stays.ts";
import { addDays } from "../time/dates.ts";
import { create } from "./basic.ts";
import { changeDates } from "./dates.ts";
import { assignPhase, insertDay, moveDay, movePhase, removeDay } from "./days.ts";
import { departureInTheWay, displacedBy, keepingDates, keptIds } from "./keep-booked.ts";

function ids() {
  let count = 0;
  return () => `new${++count}`;
}

describe.each(RECORDINGS)("booked nights recorded as %s", (as) => {
  const trip = tripWithHotels(
    6,
    { name: "Inn", first: 0, nights: 3, as, booked: true },
    { name: "Hut", first: 3, nights: 2, as, booked: true },
  );
  const { plan } = trip;
  const later = changeDates(plan, { startDate: "2027-04-07", endDate: "2027-04-12", shift: true }, ids());

  test.each([
    ["dragging a day", moveDay(plan, "d1", 4), "Inn 6-9, Hut 9-11", false],
    ["inserting a day", insertDay(plan, "new", 1), "Inn 6-9, Hut 9-11", false],
    ["extending a stay", insertDay(plan, "new", 1, "extend"), "Inn 6-10, Hut 10-12", true],
    ["inserting before the check-out", insertDay(plan, "new", 3, "extend"), "Inn 6-10, Hut 10-12", true],
    ["closing up", removeDay(plan, "d1", { closeUp: true, withStops: true }), "Inn 6-9, Hut 9-11", undefined],
    ["dropping a night", removeDay(plan, "d2", { closeUp: true, movesStays: true }), "Inn 6-8, Hut 8-10", true],
    ["removing the first day", removeDay(plan, "d1"), "Inn 7-9, Hut 9-11", true],
    ["moving a phase", movePhase(plan, "q", 0), "Hut 6-8, Inn 9-12", true],
    ["moving the trip", later, "Inn 7-10, Hut 10-12", true],
  ])("after %s", (_, operations, nights, asks) => {
    const next = edited(trip, operations);
    expect([nightsIn(next), strayStops(next), next.plan.bookings.size]).toEqual([nights, [], 2]);
    const questions = asked(trip, operations);
    if (asks === false) expect(questions).toEqual([]);
    else expect(questions.some((question) => question.includes("stay at"))).toBe(asks === true);
  });

  test("are not extended past a timetabled departure, which keeps its date unless it is released", () => {
    const record = {
      id: "home",
      dayId: "d6",
      rank: 9,
      title: "Home",
      kind: "travel",
      mode: "flight",
      pin: 1065,
      duration: 60,
    };
    const flying = edited(trip, create("stops", record));
    const [none, released] = [new Set<string>(), new Set(["home"])];
    const extended = insertDay(flying.plan, "new", 4, "extend");
    expect([none, released].map((ids) => departureInTheWay(flying.plan, extended, ids)?.id)).toEqual([
      "home",
      undefined,
    ]);
    const inserted = insertDay(flying.plan, "new", 4);
    expect(departureInTheWay(flying.plan, inserted, none)).toBeUndefined();
    const next = edited(flying, keepingDates(flying.plan, inserted, keptIds(flying.plan, inserted, none), ids()));
    const leaves = next.plan.days.get(next.plan.stops.get("home").dayId).date;
    expect([leaves, nightsIn(next)]).toEqual(["2027-04-11", "Inn 6-9, Hut 9-11"]);
  });

  test("can keep their dates when the trip moves", () => {
    const displaced = displacedBy(plan, later);
    expect(displaced.map(({ label, to }) => [label, to])).toEqual([
      ["Inn", "2027-04-07"],
      ["Hut", "2027-04-10"],
    ]);
    const operations = keepingDates(plan, later, new Set(displaced.map(({ id }) => id)), ids());
    expect(nightsIn(edited(trip, operations))).toBe("Inn 6-9, Hut 9-11");
    expect(asked(trip, operations).filter((question) => question.includes("stay at"))).toEqual([]);
  });

  test("ask before a program names another hotel for one of them", () => {
    expect(asked(trip, { op: "set", table: "days", id: "d2", values: { stay: "Tent", stayPlaceId: null } })).toEqual([
      "Takes the night of Wed 7 Apr out of the booked stay at “Inn”",
    ]);
  });
});

test("a swapped day leaves the check-out first and the check-in last on their date", () => {
  const hotels = ["Inn", "Hut"].map((name, first) => ({ name, first, nights: 1, as: "pair" }));
  const trip = tripWithHotels(3, ...hotels);
  expect(layout(edited(trip, moveDay(trip.plan, "d2", 0)))).toBe("b Inn-in | Inn-out a Hut-in | Hut-out c");
});

const trips = fc
  .array(
    fc.record({
      gap: fc.nat(1),
      nights: fc.integer({ min: 1, max: 3 }),
      as: fc.constantFrom(...RECORDINGS),
      booked: fc.boolean(),
    }),
    { minLength: 1, maxLength: 3 },
  )
  .map((given) => {
    let first = 0;
    const hotels = given.map(({ gap, ...hotel }, i) => {
      first += gap + hotel.nights;
      return { ...hotel, name: `Hotel${i}`, first: first - hotel.nights };
    });
    return tripWithHotels(Math.min(12, first + 1), ...hotels);
  });

/** An edit of the days, and the date that it should give to the night of each day. */
const EDITS = {
  moveDay: (plan, day, n) => [moveDay(plan, day.id, n), ({ date }) => date],
  assignPhase: (plan, day, n) => [assignPhase(plan, day.id, n % 2 ? "p" : "q"), ({ date }) => date],
  insertDay: (plan, _, n) => [insertDay(plan, "new", n % plan.days.size), ({ date }) => date],
  movePhase: (plan, _, n) => [movePhase(plan, "q", n % 2), ({ id }, next) => next.days.get(id).date],
  moveTrip(plan, _, n) {
    const [startDate, endDate] = [0, -1].map((i) => addDays(daysOf(plan).at(i).date, n - 4));
    return [changeDates(plan, { startDate, endDate, shift: true }, ids()), ({ date }) => addDays(date, n - 4)];
  },
};

test("nights keep their dates unless their phase or trip moves, and a booked one never changes unasked", () => {
  fc.assert(
    fc.property(trips, fc.constantFrom(...Object.keys(EDITS)), fc.nat(11), fc.nat(11), (trip, kind, pick, n) => {
      const { plan } = trip;
      const days = daysOf(plan);
      const [operations, dateOf] = EDITS[kind](plan, days[pick % days.length], n);
      const next = edited(trip, operations);
      const nameOn = (state, date) => stayOn(state, date)?.name;
      expect(days.map((day) => nameOn(next.plan, dateOf(day, next.plan)))).toEqual(
        days.map(({ date }) => nameOn(plan, date)),
      );
      expect([strayStops(next), next.plan.stops.size, next.plan.bookings]).toEqual([
        [],
        plan.stops.size,
        plan.bookings,
      ]);
      const changed = staysOf(plan).filter(
        (stay) => isStayBooked(stay) && datesOf(stay).some((date) => nameOn(next.plan, date) !== stay.name),
      );
      expect(asked(trip, operations).filter((question) => question.includes("stay at"))).toHaveLength(changed.length);
    }),
    { seed: 15, numRuns: 200 },
  );
});

test("moving the whole trip takes an unbooked departure along, and holds back a booked one", () => {
  const train = { kind: "travel", mode: "train", pin: 600 };
  const { plan } = tripOf([[{ id: "unbooked", ...train }], [{ id: "booked", booked: true, ...train }]]);
  const [startDate, endDate] = daysOf(plan).map(({ date }) => addDays(date, 30));
  const moved = changeDates(plan, { startDate, endDate, shift: true }, ids());
  expect(displacedBy(plan, moved).map(({ id }) => id)).toEqual(["booked"]);
});
