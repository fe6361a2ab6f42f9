import { expect, test } from "vitest";
import { at, place, tripOf } from "../../../test/plans.ts";
import { ruleId } from "../../trip/queries.ts";
import { planOf } from "../../trip/trip.ts";
import { daySpanOf } from "./day-span.ts";
import { scheduleOf } from "./schedule.ts";

const flight = {
  ...{ id: "flight", dayId: "d0", rank: 0, title: "Flight", kind: "travel", mode: "flight", endPlaceId: "haneda" },
  ...{ zone: "America/Los_Angeles", endZone: "Asia/Tokyo", pin: at("10:40"), duration: 11 * 60 + 15 },
};
const visit = (id, dayId, fields) => ({ id, dayId, rank: 0, title: id, kind: "activity", duration: 60, ...fields });
const rule = (a, b, minutes) => ({ id: ruleId("places", a, b), scope: "places", a, b, cost: { minutes } });

function schedules(...stops) {
  const days = [0, 1, 2].map((i) => ({
    ...{ id: `d${i}`, rank: i, date: `2027-04-0${i + 1}`, zone: "Asia/Tokyo", title: "" },
    ...(i > 0 && { stay: "Hotel", stayPlaceId: "hotel" }),
  }));
  const places = ["haneda", "hotel", "museum"].map((id) => place(id));
  const rules = [rule("haneda", "hotel", 40), rule("hotel", "museum", 25)];
  return scheduleOf(planOf({ days, places, rules, stops: [flight, ...stops] }));
}

test("a day begins with its first movement, in the zone where that happens, and ends at the stay", () => {
  expect(schedules(visit("museum", "d2", { placeId: "museum" })).map(daySpanOf)).toMatchObject([
    { zone: "America/Los_Angeles", start: { clock: at("10:40") }, end: { zone: "Asia/Tokyo" } },
    { zone: "Asia/Tokyo", start: { by: "arrival", clock: at("13:55") }, end: { by: "return", clock: at("15:20") } },
    { start: { by: "leaving", clock: at("08:35") }, end: { by: "return", clock: at("10:25") } },
  ]);
});

test("a skipped stop neither begins nor ends a day", () => {
  const skipped = (id, pin) => ({ id, pin: at(pin), progress: "skipped" });
  const { plan } = tripOf([[skipped("dawn", "06:00"), "walk", skipped("show", "20:00")]]);
  expect(daySpanOf(scheduleOf(plan)[0])).toMatchObject({ start: { clock: at("09:00") }, end: { clock: at("10:00") } });
});

test("passport control is not spare time before a train from the airport", () => {
  const train = (pin) => visit("train", "d1", { kind: "travel", mode: "train", placeId: "haneda", pin: at(pin) });
  expect(schedules(train("15:15"))[1].stops[0]).toMatchObject({ buffer: 20, overlap: 0 });
  expect(schedules(train("14:20"))[1].stops[0]).toMatchObject({ buffer: 0, overlap: 20, certainOverlap: 0 });
});
