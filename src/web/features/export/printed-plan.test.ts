import { expect, test } from "vitest";
import { at, place, tripOf } from "../../../../test/plans.ts";
import { printedPlan } from "./printed-plan.ts";

const nameOf = ({ timed, note, booking, handover, kind }) =>
  timed?.stop.id ?? note?.title ?? booking?.title ?? handover?.kind ?? kind;

test("a printed day is in order of time, with its reservations and without what is skipped", () => {
  const stops = [
    "castle",
    { id: "zoo", progress: "skipped" },
    { id: "lunch", pin: at("12:00") },
    { id: "transfer", kind: "travel", background: true, pin: at("07:45"), duration: 30 },
    { id: "inn", kind: "stay", placeId: "inn", background: true, pin: at("15:00"), duration: 1200, confirmation: "X1" },
  ];
  const reservations = [{ label: "Tea", time: "11:00" }, { label: "Boat" }];
  const { plan } = tripOf(
    [stops],
    {
      days: [{ reservations }],
      places: [place("inn")],
      notes: [{ id: "n", rank: 0.5, dayId: "d1", kind: "note", title: "Coins" }],
      bookings: [
        { id: "b1", stopId: "lunch", title: "Table", start: "2027-04-06T12:15:00+09:00" },
        { id: "b2", stopId: "opera", title: "Opera", start: "2027-04-06T19:00:00+09:00" },
      ],
    },
    ["opera"],
  );
  const { days, stopBookings, stayBookings, undated } = printedPlan(plan);
  expect(days[0].rows.map(nameOf)).toEqual(["transfer", "castle", "Coins", "Tea", "lunch", "Opera"]);
  expect([days[0].untimed.map(({ title }) => title), undated]).toEqual([["Boat"], []]);
  expect(stopBookings.get("lunch")[0].time.start).toBe(Date.parse("2027-04-06T12:15+09:00"));
  expect(stayBookings.get("2027-04-06")[0].confirmation).toBe("X1");
});
