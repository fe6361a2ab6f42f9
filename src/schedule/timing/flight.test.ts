import { expect, test } from "vitest";
import { at, expectSound, tripOf } from "../../../test/plans.ts";
import { planAfter } from "../../trip/edits/consequences.ts";
import { withPlace } from "../../trip/edits/stop-form.ts";
import { daysOf, stopsOf } from "../../trip/queries.ts";
import { loadAirports, placeOfAirport } from "../places/airports.ts";
import { addFlight, flightProblems, flightTimes } from "./flight.ts";
import { scheduleOf } from "./schedule.ts";

const airports = await loadAirports();
let count = 0;

/** From `04-06 SFO 10:40 HND 13:55`. */
function flightOf(ticket, more = {}) {
  const [date, from, departs, to, arrives] = ticket.split(" ");
  const ends = { from: airports.get(from), to: airports.get(to) };
  return { ...ends, date: `2027-${date}`, departs: at(departs), arrives: at(arrives), ...more };
}

function fly(plan, ...flights) {
  const after = flights.reduce((held, flight) => {
    const { operations } = addFlight(
      held,
      typeof flight === "string" ? flightOf(flight) : flight,
      () => `id${++count}`,
    );
    return planAfter(held, operations);
  }, plan);
  expectSound(after);
  return after;
}

const zones = (plan) => daysOf(plan).map(({ date, zone }) => `${date.slice(8)} ${zone.split("/")[1]}`);
const titles = (plan, dayId) => stopsOf(plan, dayId).map(({ title }) => title);

test.each([
  ["04-06 SFO 10:40 HND 13:55", "2027-04-07", 675],
  ["04-06 LAX 23:55 SYD 07:45", "2027-04-08", 890],
  ["04-06 HND 17:00 SFO 10:00", "2027-04-06", 540],
  ["04-06 HND 00:05 LAX 18:00", "2027-04-05", 595],
  ["04-06 MAD 10:00 LIS 10:15", "2027-04-06", 75],
  ["03-27 JFK 19:00 LHR 07:00", "2027-03-28", 420],
])("%s lands on %s", (ticket, arrivalDate, minutes) => {
  expect(flightTimes(flightOf(ticket))).toMatchObject({ arrivalDate, minutes, usualMinutes: undefined });
});

test("a length that no direct flight has is pointed out, and an impossible flight is refused", () => {
  const { plan } = tripOf([[]]);
  expect(flightTimes(flightOf("04-06 SFO 10:40 HND 01:55")).usualMinutes).toBe(630);
  const fields = (ticket, more) => Object.keys(flightProblems(plan, flightOf(ticket, more)));
  expect(fields("04-06 SFO 10:40 SFO 13:55")).toEqual(["to"]);
  expect(fields("04-06 SFO 10:40 HND 13:55", { arrivalDate: "2027-04-06" })).toEqual(["arrivalDate"]);
  expect(fields("04-06 SFO 10:40 HND 13:55", { date: "2207-04-06" })).toEqual(["date"]);
});

test("the stops before a flight are in the zone that it leaves, and the next day opens with the landing", () => {
  const { plan } = tripOf([[{ id: "breakfast", pin: at("07:00") }], ["hotel"]]);
  const after = fly(plan, flightOf("04-06 SFO 10:40 HND 13:55", { number: "UA 875", confirmation: "K7Q2ZP" }));
  const [first, second] = scheduleOf(after);
  expect(first.stops.map(({ stop, zone, startClock }) => [stop.title, zone, startClock])).toEqual([
    ["breakfast", "America/Los_Angeles", at("07:00")],
    ["UA 875 SFO → HND", "America/Los_Angeles", at("10:40")],
  ]);
  expect(second.arrival.at).toMatchObject({ zone: "Asia/Tokyo", clock: at("13:55") });
  expect([...after.bookings.values()]).toMatchObject([
    { confirmation: "K7Q2ZP", start: "2027-04-06T10:40:00-07:00", end: "2027-04-07T13:55:00+09:00" },
  ]);
});

test("a flight goes among stops without a fixed time by when they are planned", () => {
  expect(titles(fly(tripOf([["a", "b", "c"]]).plan, "04-06 HND 10:30 CTS 12:00"), "d1")).toEqual([
    "a",
    "b",
    "HND → CTS",
    "c",
  ]);
});

test("dates that the trip lacks are added, up to the landing", () => {
  const { plan } = tripOf([[]]);
  expect(zones(fly(plan, "04-04 SFO 10:40 HND 13:55"))).toEqual(["04 Los_Angeles", "05 Tokyo", "06 Tokyo"]);
  expect(zones(fly(plan, "04-07 LAX 23:55 SYD 07:45"))).toEqual([
    "06 Tokyo",
    "07 Los_Angeles",
    "08 Sydney",
    "09 Sydney",
  ]);
  expect(zones(fly(tripOf([]).plan, "04-06 HND 17:00 SFO 10:00"))).toEqual(["06 Tokyo"]);
});

test("flights give the same zones and order whichever is added first, and share their airports", () => {
  const days = Array.from({ length: 5 }, () => ({ zone: "Europe/Paris" }));
  const { plan } = tripOf([[], [], [], [], []], { days });
  const tickets = ["04-06 DEN 06:00 SFO 07:45", "04-06 SFO 10:40 HND 13:55", "04-09 HND 17:00 SFO 10:00"];
  for (const order of ["012", "021", "102", "120", "201", "210"]) {
    const after = fly(plan, ...[...order].map((i) => tickets[i]));
    expect(zones(after), order).toEqual(["06 Denver", "07 Tokyo", "08 Tokyo", "09 Tokyo", "10 Los_Angeles"]);
    expect(titles(after, "d1"), order).toEqual(["DEN → SFO", "SFO → HND"]);
    expect(after.places.size).toBe(3);
  }
});

test("a connection on the date before follows the flight that crossed the date line", () => {
  const after = fly(tripOf([["temple"], [], []]).plan, "04-07 HND 00:05 LAX 18:00", "04-06 LAX 21:00 DEN 00:20");
  expect(zones(after)).toEqual(["06 Tokyo", "07 Tokyo", "08 Denver"]);
  expect(scheduleOf(after)[1].stops[1]).toMatchObject({ start: Date.parse("2027-04-06T21:00-07:00"), layover: 180 });
});

test("a dinner that is booked for the evening of the landing keeps its booked time", () => {
  const bookings = [{ id: "table", stopId: "dinner", title: "Dinner", start: "2027-04-06T20:00:00+09:00" }];
  const after = fly(tripOf([[{ id: "dinner", pin: at("20:00") }]], { bookings }).plan, "04-06 TPE 09:00 HND 13:00");
  expect(Date.parse(after.bookings.get("table").start)).toBe(scheduleOf(after)[0].stops[1].start);
});

test("a travel stop between two airports is a flight, unless it says otherwise", () => {
  const { plan } = tripOf([[]]);
  const [from, to] = ["KIX", "CTS"].map((code) => placeOfAirport(plan, airports.get(code), code));
  const withFrom = { ...plan, places: new Map([["KIX", from]]) };
  const stop = { id: "s", rank: 0, title: "", kind: "travel", duration: 60, placeId: "KIX" };
  const modeOf = (more) => withPlace(withFrom, { ...stop, ...more }, "endPlaceId", to).mode;
  expect([{}, { mode: "train" }, { title: "Bus to the other airport" }].map(modeOf)).toEqual([
    "flight",
    "train",
    undefined,
  ]);
});
