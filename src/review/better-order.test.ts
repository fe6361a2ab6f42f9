import { expect, test } from "vitest";
import { at, edited, layout, place, tripOf, words } from "../../test/plans.ts";
import { suggestOrder } from "../schedule/optimise/suggest.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import { ruleId } from "../trip/queries.ts";
import { proposeOrder } from "./better-order.ts";

const rule = (scope, a, b, fields) => ({ id: ruleId(scope, a, b), scope, a, b, ...fields });

/** Stops e1, e2… are in the east and w1, w2… in the west: 10 minutes within a side, and 50 across. */
function town(stops, { rules = [], ...lists } = {}, before = []) {
  const given = stops.map((stop) => (typeof stop === "string" ? { id: stop } : stop));
  const placed = given.map((stop) => (/^[ew]\d/.test(stop.id) ? { ...stop, placeId: stop.id } : stop));
  return tripOf([...before, placed], {
    areas: ["e", "w"].map((id) => ({ id, name: id })),
    places: ["e0", "e1", "e2", "e3", "w0", "w1", "w2"].map((id) => place(id, { areaId: id[0] })),
    rules: [
      { id: "within", scope: "within", cost: { minutes: 10 } },
      rule("areas", "e", "w", { cost: { minutes: 50 } }),
      ...rules,
    ],
    ...lists,
  });
}

function improved(trip, options = {}) {
  const day = scheduleOf(trip.plan).at(-1).day;
  const { changes, policy } = proposeOrder(trip, day, suggestOrder(trip.plan, day, { ...options, now: () => 0 }));
  const next = changes[0] ? edited(trip, changes[0].operations) : trip;
  const { stops } = scheduleOf(next.plan).at(-1);
  return {
    order: layout(next).split(" | ").at(-1),
    sides: stops.map(({ stop }) => stop.id[0]).join(""),
    starts: Object.fromEntries(stops.map(({ stop, startClock }) => [stop.id, startClock])),
    overlap: stops.reduce((sum, { overlap }) => sum + overlap, 0),
    said: changes[0] && words.say(changes[0].summary),
    flags: changes[0]?.flags,
    policy: words.say(policy),
    next,
  };
}

test("it states the minutes saved, and then has nothing more to propose", () => {
  const { sides, said, policy, next } = improved(town(["e1", "w1", "e2", "w2"]));
  expect([["eeww", "wwee"].includes(sides), said]).toEqual([true, "Reorder Tue 6 Apr: 1 h 20 less travel"]);
  expect(policy).toContain("the best order there is");
  expect(improved(next).said).toBeUndefined();
});

test("it gains nothing from a pair that is not considered, or from a stop that is nowhere", () => {
  const skipping = improved(town(["e1", "w1", "e2", "w2"], { rules: [rule("places", "e1", "w2", { skip: true })] }));
  expect(skipping.order).not.toMatch(/e1 w2|w2 e1/);
  const lunch = { id: "lunch", kind: "meal", pin: at("11:20") };
  expect(improved(town(["e1", "e2", lunch, "e3", "w1"])).said).toBeUndefined();
});

test("a pin and a booking keep their times, and the booking is not what moves", () => {
  const trip = town(["e1", { id: "w1", booked: true, pin: at("14:00") }, "e2", { id: "w2", pin: at("17:00") }]);
  const { sides, starts, flags, overlap } = improved(trip);
  expect([sides, starts.w1, starts.w2, flags, overlap]).toEqual(["eeww", at("14:00"), at("17:00"), [], 0]);
});

test("unbooked pins give way only when the person lets them", () => {
  const trip = town(["e1", "w1", "e2", "w2"].map((id, i) => ({ id, pin: at("10:00") + 120 * i })));
  expect(improved(trip).said).toBeUndefined();
  const { said, starts } = improved(trip, { movePins: true });
  expect([said, Math.min(...Object.values(starts))]).toEqual(["Reorder Tue 6 Apr: 1 h 20 less travel", at("10:00")]);
});

test("a stop waits for its place to open, and lunch stays at lunchtime", () => {
  const openFor = ({ id }) => (id === "e1" ? [[at("15:00"), at("16:00")]] : undefined);
  const { starts, overlap, said } = improved(town(["w1", "e1", { id: "w2", kind: "meal", title: "Lunch" }, "e2"]), {
    openFor,
  });
  expect([starts.e1, overlap]).toEqual([at("15:00"), 0]);
  expect(starts.w2 >= at("11:00") && starts.w2 <= at("14:30")).toBe(true);
  expect(said).toContain("less travel");
});

test("the day leads from last night's stay to tonight's", () => {
  const days = [
    { stay: "West inn", stayPlaceId: "w0" },
    { stay: "East inn", stayPlaceId: "e0" },
  ];
  expect(improved(town(["e1", "w1"], { days }, [[]])).order).toBe("w1 e1");
});

test("nothing crosses a train, a booked leg holds, and a note follows its stop", () => {
  expect(improved(town(["e1", "w1", { id: "train", kind: "travel" }, "e2", "w2"])).said).toBeUndefined();
  const legs = [{ id: "taxi", fromId: "e1", toId: "w1", minutes: 90, booked: true }];
  const notes = [{ id: "note", rank: 2.5, dayId: "d1", title: "Shoes off", kind: "note" }];
  expect(improved(town(["e1", "w1", "e2", "w2"], { legs, notes })).order).toBe("e2 note e1 w1 w2");
});

test("an overlap is mended before any minute is saved", () => {
  const { overlap, said } = improved(town(["e1", "e2", { id: "w1", pin: at("10:00") }]));
  expect([overlap, said]).toEqual([0, expect.stringContaining("2 h less lateness")]);
});

test("where no order works, it names just the stops that clash", () => {
  const pinned = (id, time) => ({ id, pin: at(time) });
  const { policy } = improved(town(["e2", pinned("e1", "12:00"), pinned("w1", "13:15"), pinned("w2", "18:00")]));
  expect(policy).toContain("be on time: e1, w1.");
});

test("a place's own hours are kept without being asked for, last admission included", () => {
  const withHours = (hours) =>
    edited(
      town(["e1", "e2", "e3"]),
      Object.entries(hours).map(([id, text]) => ({ op: "set", table: "places", id, values: { hours: text } })),
    );
  expect(improved(withHours({ e3: "9 AM–5 PM, last entry 9:30 AM" })).starts.e3).toBe(at("09:00"));
  expect(improved(withHours({ e1: "Tue 1–5 PM" })).starts.e1).toBe(at("13:00"));
  expect(improved(withHours({ e1: "afternoons, mostly" })).said).toBeUndefined();
});
