import fc from "fast-check";
import { expect, test } from "vitest";
import { at, edited, layout, place, tripOf, words } from "../../test/plans.ts";
import { findingKey } from "../schedule/findings/finding.ts";
import { findingsOf } from "../schedule/findings/findings.ts";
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

const withHours = (trip, hours) =>
  edited(
    trip,
    Object.entries(hours).map(([id, text]) => ({ op: "set", table: "places", id, values: { hours: text } })),
  );

function improved(trip, options = {}) {
  const day = scheduleOf(trip.plan).at(-1).day;
  const suggestion = suggestOrder(trip.plan, day, { ...options, now: () => 0 });
  const { changes, policy } = proposeOrder(trip, day, suggestion);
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
    suggestion,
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
  const trip = town(["w1", "e1", { id: "w2", kind: "meal", title: "Lunch" }, "e2"]);
  const { starts, overlap, said } = improved(withHours(trip, { e1: "15:00-17:00" }));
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

test("nothing crosses a train without known ends, a booked leg holds, and a note follows its stop", () => {
  expect(improved(town(["e1", "w1", { id: "train", kind: "travel" }, "e2", "w2"])).said).toBeUndefined();
  const legs = [{ id: "taxi", fromId: "e1", toId: "w1", minutes: 90, booked: true }];
  const notes = [{ id: "note", rank: 2.5, dayId: "d1", title: "Shoes off", kind: "note" }];
  expect(improved(town(["e1", "w1", "e2", "w2"], { legs, notes })).order).toBe("e2 note e1 w1 w2");
});

test("an overlap is mended before any minute is saved", () => {
  const { overlap, said } = improved(town(["e1", "e2", { id: "w1", pin: at("10:00") }]));
  expect([overlap, said]).toEqual([0, expect.stringContaining("2 h less late,")]);
});

test("where no order works, it names just the stops that clash", () => {
  const pinned = (id, time) => ({ id, pin: at(time) });
  const { policy } = improved(town(["e2", pinned("e1", "12:00"), pinned("w1", "13:15"), pinned("w2", "18:00")]));
  expect(policy).toContain("be on time: e1, w1.");
});

test("a place's own hours are kept without being asked for, last admission included", () => {
  const open = (hours) => improved(withHours(town(["e1", "e2", "e3"]), hours));
  expect(open({ e3: "9 AM–5 PM, last entry 9:30 AM" }).starts.e3).toBe(at("09:00"));
  expect(open({ e1: "Tue 1–5 PM" }).starts.e1).toBe(at("13:00"));
  expect(open({ e1: "afternoons, mostly" }).said).toBeUndefined();
});

test.each([[["e1"]], [[]]])("a visit fixed after closing is named, and freed if fixed times may move: %j", (before) => {
  const trip = withHours(town([...before, { id: "e2", pin: at("19:00") }]), { e2: "10:00-18:00" });
  expect(improved(trip)).toMatchObject({ said: undefined, policy: expect.stringContaining("opening hours: e2.") });
  const { said, starts, policy, flags } = improved(trip, { movePins: true });
  expect(flags).toEqual([]);
  expect([said, policy]).toEqual([expect.stringContaining("e2 within opening hours"), expect.stringContaining("best")]);
  expect(starts.e2).toBeLessThanOrEqual(at("17:00"));
});

test("visits on the wrong side of a train change sides, and the trains keep their order", () => {
  const train = (id, placeId, endPlaceId) => ({ id, kind: "travel", mode: "train", placeId, endPlaceId, duration: 20 });
  const { order, said } = improved(town(["w1", train("out", "e0", "w0"), "e1"]));
  expect([order, said]).toEqual(["e1 out w1", "Reorder Tue 6 Apr: 1 h 20 less travel"]);
  const both = improved(town([train("out", "e0", "w0"), "e1", train("back", "w0", "e0"), "w1"]));
  expect(both.order).toMatch(/out w1 back/);
});

test("an order leaves a flight its margin", () => {
  const flight = { id: "fly", kind: "travel", mode: "flight", placeId: "w0", pin: at("14:20") };
  expect(improved(town(["w1", "e1", flight])).order).toBe("e1 w1 fly");
});

test("what is promised is the change in the day's total, no error is added, and freeing times does no worse", () => {
  const stop = fc.record({
    pin: fc.option(
      fc.integer({ min: 9, max: 19 }).map((hour) => hour * 60),
      { nil: undefined, freq: 2 },
    ),
    booked: fc.constantFrom(undefined, undefined, undefined, true),
    progress: fc.constantFrom(undefined, undefined, undefined, undefined, "skipped"),
  });
  const ids = fc.shuffledSubarray(["e1", "e2", "e3", "w1", "w2", "lunch"], { minLength: 3 });
  const errors = ({ plan }) => findingsOf(plan).flatMap((one) => (one.severity === "error" ? findingKey(one) : []));
  let changed = 0;
  const holds = fc.property(ids, fc.array(stop, { minLength: 6, maxLength: 6 }), (ids, fields) => {
    const stops = ids.map((id, i) => JSON.parse(JSON.stringify({ id, ...fields[i] })));
    const days = [{ stayPlaceId: "w0" }, { stayPlaceId: "e0" }];
    const trip = withHours(town(stops, { days }, [[]]), { e1: "10:00-15:00", w1: "13:00-18:00" });
    const [fixed, freed] = [false, true].map((movePins) => {
      const { next, suggestion } = improved(trip, { movePins });
      const totals = [trip, next].map(({ plan }) => scheduleOf(plan)[1].travelMinutes);
      expect([suggestion.before.minutes, suggestion.after.minutes]).toEqual(totals);
      expect(errors(trip)).toEqual(expect.arrayContaining(errors(next)));
      if (next !== trip) changed++;
      return { errors: errors(next), late: suggestion.after.lateMinutes };
    });
    expect(fixed.errors).toEqual(expect.arrayContaining(freed.errors));
    expect(freed.late).toBeLessThanOrEqual(fixed.late);
  });
  fc.assert(holds, { seed: 15, numRuns: 80 });
  expect(changed).toBeGreaterThan(40);
});
