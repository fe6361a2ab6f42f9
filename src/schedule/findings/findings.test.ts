import { expect, test } from "vitest";
import { at, edited, place, tripOf, words } from "../../../test/plans.ts";
import { apart, PARIS, SEOUL, TOKYO, TROUBLES } from "../../../test/troubles.ts";
import { agentView } from "../../trip/privacy/agent-view.ts";
import { shapeOf } from "../places/day-shape.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { dismiss, undismiss } from "./dismissal.ts";
import { findingMessage } from "./finding.ts";
import { allFindingsOf, findingsOf } from "./findings.ts";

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
