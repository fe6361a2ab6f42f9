import { expect, test } from "vitest";
import { at, edited, place, tripOf, words } from "../../../test/plans.ts";
import { apart, PARIS, SEOUL, TOKYO, TROUBLES } from "../../../test/troubles.ts";
import { agentView } from "../../trip/privacy/agent-view.ts";
import { shapeOf } from "../places/day-shape.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { dismiss, undismiss } from "./dismissal.ts";
import { findingMessage } from "./finding.ts";
import { allFindingsOf, findingsOf } from "./findings.ts";
import { uncheckedNote } from "./unchecked.ts";

const codes = ({ plan }, traveller) => findingsOf(plan, traveller).map(({ code }) => code);
const set = (table, id, values) => ({ op: "set", table, id, values });

test.each(TROUBLES)("%s: %s", (code, said, trip, nearMiss) => {
  expect(findingsOf(trip.plan).map((one) => [one.code, words.say(findingMessage(one))])).toEqual([[code, said]]);
  expect(findingsOf(nearMiss.plan)).toEqual([]);
});

test("Tokyo until 11:00, then Paris at 11:30 Tokyo time, is too far though no travel time is known", () => {
  const [located, byZones] = [apart(TOKYO, PARIS, "11:30"), apart({}, {}, "04:30", { zone: "Europe/Paris" })];
  for (const trip of [located, byZones]) {
    expect(scheduleOf(trip.plan)[0].stops[1].travel.minutes).toBeNull();
    expect(findingsOf(trip.plan)).toMatchObject([{ code: "too-far", severity: "error", params: { gap: 30 } }]);
  }
  // With an estimate it would also be a rough overlap, which says less.
  expect(codes(edited(located, set("places", "b", { areaId: null })))).toEqual(["too-far"]);
  expect(codes(apart({}, {}, "10:30", { zone: "Asia/Shanghai" }))).toEqual([]);
});

test("a night is not always long enough, and a stop without a place hides no distance", () => {
  const places = [place("a", TOKYO), place("b", PARIS)];
  const [late, early] = [
    { id: "a", placeId: "a", pin: at("22:00") },
    { id: "b", placeId: "b" },
  ];
  const trip = tripOf([[late], [early]], { places });
  expect(codes(trip)).toEqual(["too-far"]);
  expect(codes(edited(trip, set("stops", "a", { pin: at("12:00") })))).toEqual([]);
  expect(codes(tripOf([[{ id: "a", placeId: "a" }, "lunch", { ...early, pin: at("12:00") }]], { places }))).toEqual([
    "too-far",
  ]);
});

test.each([{ mode: "flight" }, { endZone: "Asia/Seoul" }, {}])(
  "check out, fly and check in has no drive between the hotels, and no finding: %o",
  (flight) => {
    const desk = (id) => ({ id, kind: "stay", placeId: id, duration: 15 });
    const places = [place("out", TOKYO), place("in", SEOUL)];
    const { plan } = tripOf([[desk("out"), { id: "fly", kind: "travel", duration: 150, ...flight }, desk("in")]], {
      places,
    });
    const [day] = scheduleOf(plan);
    expect([day.travelMinutes, shapeOf(plan, day).lines, findingsOf(plan)]).toEqual([150, [], []]);
  },
);

test("time spent at the airport counts towards a flight", () => {
  const stops = [
    { id: "bus", kind: "travel", mode: "bus", endPlaceId: "airport" },
    { id: "check-in", placeId: "airport", duration: 90 },
    { id: "flight", kind: "travel", mode: "flight", placeId: "airport", pin: at("12:00") },
  ];
  const trip = tripOf([stops], { places: [place("airport")] });
  expect(codes(trip)).toEqual([]);
  expect(
    codes(edited(trip, set("stops", "bus", { duration: 120 }), set("stops", "check-in", { duration: 30 }))),
  ).toEqual(["tight"]);
});

test("the profile's slow first night minds one sight, but no dinner and no later evening", () => {
  const evening = (kind) => [{ id: kind, kind, pin: at("19:00") }];
  const slow = { slowFirstNight: true };
  expect(codes(tripOf([evening("activity"), []]))).toEqual([]);
  expect(codes(tripOf([evening("activity"), []]), slow)).toEqual(["first-night"]);
  expect(codes(tripOf([evening("meal"), evening("activity")]), slow)).toEqual([]);
});

test("a booked stop among the candidates is a finding", () => {
  const bookings = [{ id: "b", stopId: "a", title: "", start: "2027-04-06T09:00:00+09:00" }];
  expect([codes(tripOf([[]], { bookings }, ["a"])), codes(tripOf([["a"]], { bookings }))]).toEqual([["booking"], []]);
});

test("a dismissal holds for agents too, until it is taken back or the trouble grows", () => {
  const trip = tripOf([["a", { id: "b", pin: at("09:55") }]]);
  const [finding] = findingsOf(trip.plan);
  const quiet = edited(trip, dismiss(trip.plan, finding));
  expect([codes(quiet), codes(agentView(quiet)), allFindingsOf(quiet.plan).length]).toEqual([[], [], 1]);
  expect([70, 80].map((duration) => codes(edited(quiet, set("stops", "a", { duration }))))).toEqual([[], ["overlap"]]);
  expect(edited(quiet, undismiss(quiet.plan, finding))).toEqual(trip);
});

test("a holiday closes the places that say so, and the day notes what it could not check", () => {
  const places = [
    place("Bank", { hours: "09:00-17:00; PH off" }),
    place("Zoo", { hours: "09:00-17:00" }),
    place("Bar"),
  ];
  const stops = [...places.map(({ id }) => ({ id, placeId: id })), "Lunch", { id: "Nap", progress: "skipped" }];
  const on = (date) => tripOf([stops], { places, days: [{ date, stay: "Inn" }] }).plan;
  const said = (plan) => [...findingsOf(plan).map(findingMessage), uncheckedNote(scheduleOf(plan))].map(words.say);
  expect(said(on("2027-05-03"))).toEqual([
    "Bank is closed on Monday 3 May, a public holiday.",
    "Not checked: opening hours unknown for 1 stop, hours may differ for 1 stop on a public holiday, location unknown for 1 stop, travel time unknown for 2 legs, travel time unknown to the night's stay.",
  ]);
  expect(findingsOf(on("2027-05-10"))).toEqual([]);
  expect(uncheckedNote(scheduleOf(tripOf([[]]).plan))).toBeUndefined();
});

test("a hotel that is only a stop counts as a stay, and a hired car is no bed", () => {
  const lasting = (id, kind, days) => ({ id, kind, background: true, pin: at("15:00"), duration: days * 1440 });
  const trip = tripOf([[lasting("Inn", "stay", 1)], [lasting("Hired car", "travel", 2)], [], []]);
  expect(findingsOf(trip.plan)).toMatchObject([{ code: "no-stay", params: { date: "2027-04-07", count: 2 } }]);
});

test("a stop fixed during a flight of the same day names the flight", () => {
  const flight = { id: "Flight", kind: "travel", pin: at("10:00"), duration: 180 };
  const { plan } = tripOf([[flight, { id: "Lunch", pin: at("12:00") }]]);
  expect(findingsOf(plan).map((one) => words.say(findingMessage(one)))).toEqual([
    "Lunch is planned for 12:00, but Flight arrives at 13:00. The earliest you can be there is 13:45.",
  ]);
});

test("a check-in covers the nights of its booking", () => {
  const bookings = [{ id: "b", stopId: "in", title: "Inn", end: "2027-04-08T10:00:00+09:00" }];
  const trip = tripOf([[{ id: "in", kind: "stay", pin: at("15:00") }], [], [], []], { bookings });
  expect(findingsOf(trip.plan)).toMatchObject([{ code: "no-stay", params: { date: "2027-04-08", count: 1 } }]);
});

test.each([
  ["Asia/Bangkok", "2027-09-02", { latitude: 21.03, longitude: 105.85 }, "closed"],
  ["Asia/Bangkok", "2027-04-06", { latitude: 21.03, longitude: 105.85 }, "open"],
  ["Asia/Bangkok", "2027-04-06", { latitude: 13.75, longitude: 100.49 }, "closed"],
  ["Europe/Berlin", "2027-05-17", { latitude: 59.91, longitude: 10.75 }, "closed"],
  ["Europe/Berlin", "2028-10-03", { latitude: 59.91, longitude: 10.75 }, "open"],
  ["Asia/Bangkok", "2027-04-06", { latitude: 17.97, longitude: 102.6 }, "unchecked"],
  ["Asia/Bangkok", "2027-04-06", {}, "unchecked"],
  ["Asia/Tokyo", "2040-01-01", {}, "unchecked"],
])("holidays are those of the place's country, or are not checked: %s %s %o", (zone, date, point, expected) => {
  const places = [place("Bank", { hours: "09:00-17:00; PH off", ...point })];
  const { plan } = tripOf([[{ id: "Bank", placeId: "Bank" }]], { places, days: [{ date, zone }] });
  const note = uncheckedNote(scheduleOf(plan));
  expect(findingsOf(plan).some(({ code }) => code === "closed")).toBe(expected === "closed");
  expect(note && words.say(note)).toBe(
    expected === "unchecked" ? "Not checked: public holidays unknown for 1 stop." : undefined,
  );
});
