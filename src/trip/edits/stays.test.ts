import { describe, expect, test } from "vitest";
import { asked, at, edited, layout } from "../../../test/plans.ts";
import { nightsIn, RECORDINGS, strayStops, tripWithHotels } from "../../../test/stay-trips.ts";
import { bookingsOf, commitmentsOf } from "../../schedule/commitments.ts";
import { agentView } from "../privacy/agent-view.ts";
import { confirmationOf, staysOf } from "../stays.ts";
import { blankBookingOf, setStay, staysLosingNightsTo, stayValuesOf, withCheckInAndOut } from "./stays.ts";

const inn = (as, booked = true) => tripWithHotels(6, { name: "Inn", first: 1, nights: 3, as, booked });
const stayOf = ({ plan }) => staysOf(plan)[0];
const change = (trip, values, bookings?) =>
  setStay(trip.plan, stayOf(trip), { ...stayValuesOf(stayOf(trip)), ...values }, bookings);
const set = (table, id, values) => ({ op: "set", table, id, values });

describe.each(RECORDINGS)("a stay recorded as %s", (as) => {
  const trip = inn(as);

  test.each([
    [{ nights: 1 }, "Inn 7-8"],
    [{ nights: 4 }, "Inn 7-11"],
    [{ checkIn: "2027-04-06" }, "Inn 6-9"],
    [{ checkIn: "2027-04-09", nights: 1 }, "Inn 9-10"],
    [{ name: "Lodge", placeId: undefined }, "Lodge 7-10"],
  ])("changes as one with %j, after a question", (values, nights) => {
    const next = edited(trip, change(trip, values));
    expect([nightsIn(next), strayStops(next), confirmationOf(stayOf(next))]).toEqual([nights, [], "Inn-1234"]);
    expect(next.plan.stops.size).toBe(trip.plan.stops.size);
    expect(asked(trip, change(trip, values)).filter((question) => question.includes("“Inn”"))).toHaveLength(1);
  });

  test("is deleted with its stops and its booking", () => {
    const next = edited(trip, setStay(trip.plan, stayOf(trip), undefined));
    expect([nightsIn(next), layout(next), next.plan.bookings.size]).toEqual(["", "a | b | c | d | e | f", 0]);
  });

  test("takes and loses its times", () => {
    const times = { checkInTime: at("16:00"), checkOutTime: at("10:00") };
    const timed = edited(trip, change(trip, times));
    expect(stayOf(timed)).toMatchObject({ ...times, nights: 3 });
    const cleared = stayOf(edited(timed, change(timed, { checkInTime: undefined, checkOutTime: undefined })));
    expect([cleared.checkInTime, cleared.checkOutTime, cleared.nights]).toEqual([undefined, undefined, 3]);
  });

  test("is not written when nothing changed", () => {
    const unbooked = inn(as, false);
    expect([change(trip, {}), change(unbooked, {}, [blankBookingOf(stayOf(unbooked), "new")])]).toEqual([[], []]);
  });

  test("takes a booking, which agents do not see quoted", () => {
    const unbooked = edited(inn(as, false), set("days", "d1", { description: "Quote ZX81Q7 at the desk" }));
    const next = edited(unbooked, change(unbooked, {}, [{ id: "new", title: "", confirmation: "ZX81Q7" }]));
    expect([nightsIn(next), confirmationOf(stayOf(next))]).toEqual(["Inn 7-10", "ZX81Q7"]);
    const { days, bookings } = agentView(next).plan;
    expect(JSON.stringify([...days.values(), ...bookings.values()])).not.toContain("ZX81Q7");
  });

  test("is counted once among the bookings, on its first day", () => {
    const stops = [...trip.plan.stops.values()].filter(({ kind }) => kind === "stay");
    const { plan } = edited(trip, ...stops.map(({ id }) => set("stops", id, { booked: true })));
    expect(commitmentsOf(plan).map(({ title, day }) => [title, day.id])).toEqual([["Inn", "d2"]]);
    expect(bookingsOf(plan)).toHaveLength(1);
  });

  test.each([
    ["2027-04-07", 1, "Hut 7-8, Inn 8-10"],
    ["2027-04-08", 1, "Inn 7-8, Hut 8-9, Inn 9-10"],
    ["2027-04-09", 2, "Inn 7-9, Hut 9-11"],
    ["2027-04-06", 4, "Hut 6-10"],
  ])("gives way to another from %s for %i nights", (checkIn, nights, expected) => {
    const hut = { name: "Hut", checkIn, nights };
    const operations = setStay(trip.plan, undefined, hut);
    const next = edited(trip, operations);
    expect([nightsIn(next), strayStops(next)]).toEqual([expected, []]);
    expect(staysLosingNightsTo(trip.plan, undefined, hut)).toEqual(["Inn"]);
    expect(asked(trip, operations)[0]).toMatch(/stay at “Inn”/);
  });
});

test("a hotel stop stays the only record of its stay, and its booking follows it", () => {
  const times = { start: "2027-04-07T15:00:00+09:00", end: "2027-04-10T11:00:00+09:00" };
  const trip = edited(inn("span"), set("bookings", "Inn-booking", times));
  const { plan } = edited(trip, change(trip, { checkIn: "2027-04-08", nights: 1, checkOutTime: at("10:00") }));
  expect(plan.stops.get("Inn-span")).toMatchObject({ dayId: "d3", pin: at("15:00"), duration: 19 * 60 });
  expect([...plan.days.values()].filter(({ stay }) => stay)).toEqual([]);
  expect(plan.bookings.get("Inn-booking")).toMatchObject({
    start: "2027-04-08T15:00:00+09:00",
    end: "2027-04-09T10:00:00+09:00",
  });
});

test("a confirmation number that a stop holds is edited there", () => {
  const trip = edited(inn("span", false), set("stops", "Inn-span", { confirmation: "OLD" }));
  const booking = blankBookingOf(stayOf(trip), "new");
  const { plan } = edited(trip, change(trip, {}, [{ ...booking, confirmation: "NEW" }]));
  expect([booking.confirmation, plan.stops.get("Inn-span").confirmation, plan.bookings.size]).toEqual([
    "OLD",
    "NEW",
    0,
  ]);
});

test("a stay keeps its photo search when it is renamed, and its name and dates when its place is deleted", () => {
  const plain = inn("days", false);
  const trip = edited(plain, change(plain, { term: "garden inn" }));
  expect(stayOf(edited(trip, change(trip, { name: "Lodge" })))).toMatchObject({ name: "Lodge", term: "garden inn" });
  expect(nightsIn(edited(trip, { op: "remove", table: "places", id: "Inn" }))).toBe("Inn 7-10");
});

test("a stay is checked into last thing and out of first thing, if the trip lasts that long", () => {
  const trip = inn("days", false);
  const titles = { checkIn: { id: "in", title: "In" }, checkOut: { id: "out", title: "Out" } };
  const withStops = (nights) => withCheckInAndOut(trip.plan, change(trip, { nights }), "2027-04-07", titles);
  expect(layout(edited(trip, withStops(3)))).toBe("a | b in | c | d | out e | f");
  expect(layout(edited(trip, withStops(5)))).toBe("a | b in | c | d | e | f");
});
