import { expect, test } from "vitest";
import { at, edited, place, tripOf } from "../../test/plans.ts";
import { nightsIn, RECORDINGS, strayStops, tripWithHotels } from "../../test/stay-trips.ts";
import { confirmationOf, isStayBooked, stayOfStop, stayOn, staysOf } from "./stays.ts";

const desk = (id, fields = {}) => ({ id, kind: "stay", duration: 15, ...fields });

test.each(RECORDINGS)("a hotel recorded as %s is one stay, with its booking", (as) => {
  const trip = tripWithHotels(5, { name: "Inn", first: 1, nights: 2, as, booked: true });
  const [stay] = staysOf(trip.plan);
  expect([nightsIn(trip), strayStops(trip), stay.placeId]).toEqual(["Inn 7-9", [], "Inn"]);
  expect([stay.bookings.length, confirmationOf(stay), isStayBooked(stay)]).toEqual([1, "Inn-1234", true]);
  expect(["06", "07", "08", "09"].map((day) => stayOn(trip.plan, `2027-04-${day}`) === stay)).toEqual([
    false,
    true,
    true,
    false,
  ]);
});

test("on the day between two hotels, each desk stop belongs to its own", () => {
  const hotels = ["Inn", "Hut"].map((name, i) => ({ name, first: i * 2, nights: 2, as: "pair" }));
  const { plan } = tripWithHotels(5, ...hotels);
  const owners = ["Inn-out", "Hut-in", "c"].map((id) => stayOfStop(plan, plan.stops.get(id))?.name);
  expect(owners).toEqual(["Inn", "Hut", undefined]);
});

test("a timed hotel stop gives the check-in and check-out times, unless the days do", () => {
  const trip = tripWithHotels(3, { name: "Inn", first: 0, nights: 2, as: "everything" });
  expect(staysOf(trip.plan)).toMatchObject([{ checkInTime: at("15:00"), checkOutTime: at("11:00") }]);
  const typed = edited(trip, { op: "set", table: "days", id: "d1", values: { checkInTime: at("16:00") } });
  expect(staysOf(typed.plan)).toMatchObject([{ checkInTime: at("16:00"), checkOutTime: at("11:00") }]);
});

test("the check-out time is read from the clocks when they change during the stay", () => {
  const days = ["27", "28", "29"].map((day) => ({ date: `2027-03-${day}`, zone: "Europe/Lisbon" }));
  const hotel = desk("Inn", { background: true, pin: at("15:00"), duration: 43 * 60 });
  const { plan } = tripOf([[hotel], [], []], { days });
  expect(staysOf(plan)).toMatchObject([{ nights: 2, checkOutTime: at("11:00") }]);
});

test("a day's own name wins over a stop, and over a place that it still links to", () => {
  const trip = tripWithHotels(4, { name: "Inn", first: 0, nights: 3, as: "everything" });
  const renamed = edited(trip, { op: "set", table: "days", id: "d3", values: { stay: "Hut" } });
  expect(nightsIn(renamed)).toBe("Inn 6-8, Hut 8-9");
});

test("dates that the trip skips between two nights at one hotel are spent there", () => {
  const days = [{ stay: "Inn" }, { stay: "Inn", date: "2027-04-09" }, { stay: "Hut", date: "2027-04-12" }];
  expect(nightsIn(tripOf([[], [], []], { days }))).toBe("Inn 6-10, Hut 12-13");
});

test("a bare check-in or check-out, in Chinese too, joins the stay of its date", () => {
  const { plan } = tripOf([[desk("入住")], [desk("退房")]], { days: [{ stay: "Inn" }] });
  expect(staysOf(plan)).toMatchObject([{ checkInStop: { id: "入住" }, checkOutStop: { id: "退房" } }]);
});

test("a rest at the hotel, a skipped hotel and a candidate are no stays", () => {
  const hotel = { background: true, duration: 24 * 60, placeId: "inn" };
  const stops = [[desk("Rest"), desk("skipped", { ...hotel, progress: "skipped" })], []];
  expect(staysOf(tripOf(stops, { places: [place("inn")] }, [desk("idea", hotel)]).plan)).toEqual([]);
});

test("an edit of another stop keeps the very same stays", () => {
  const trip = tripWithHotels(3, { name: "Inn", first: 0, nights: 2, as: "pair" });
  const before = staysOf(trip.plan);
  expect(staysOf(edited(trip, { op: "set", table: "stops", id: "a", values: { duration: 5 } }).plan)).toBe(before);
});
