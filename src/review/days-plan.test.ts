import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { journey } from "../../test/journeys.ts";
import { at, edited, place, refusalOf, tripOf } from "../../test/plans.ts";
import { allFindingsOf } from "../schedule/findings/findings.ts";
import { uncheckedIn } from "../schedule/findings/unchecked.ts";
import { usualMealTimes } from "../schedule/optimise/plan/meal-hours.ts";
import { ownStopTitles } from "../schedule/optimise/plan/options.ts";
import { usualPace } from "../schedule/optimise/plan/pace.ts";
import { spreadPlaces } from "../schedule/optimise/plan/spread.ts";
import { newErrors } from "../schedule/optimise/troubles.ts";
import { takesTime } from "../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import { byId } from "../trip/trip.ts";
import { proposeDays, runPlanJob } from "./days-plan.ts";
import { beforeStop } from "./planned-times.ts";
import { applySelection } from "./preview.ts";
import { defaultSelection, toggle } from "./selection.ts";

const titles = ownStopTitles((key) =>
  key
    .slice(6)
    .replace(/^./, (first) => first.toUpperCase())
    .replaceAll("-", " "),
);
/** A place so many kilometres north of the inn. */
const north = (id, km, fields = {}) => place(id, { latitude: 35.68 + km / 111, longitude: 139.77, ...fields });
const INN = north("Inn", 0, { kind: "stay" });
const some = (name, count, km, fields = {}) =>
  Array.from({ length: count }, (_, i) => north(`${name}${i}`, km + i * 0.2, fields));
const nights = (...stays) => stays.map((stay) => ({ stay, stayPlaceId: stay }));
const inTown = (days, places, lists = {}, tray = []) =>
  tripOf(days, { places: [INN, ...places], days: nights(...days.map(() => "Inn")), ...lists }, tray);

function propose(trip, options = {}) {
  let count = 0;
  const newId = () => `new-${count++}`;
  return proposeDays(trip, spreadPlaces(trip.plan, { newId, titles, ...options }));
}

function planned(trip, options = {}) {
  const { changes, leftOut } = propose(trip, options);
  expect(changes.filter(({ selected }) => !selected)).toEqual([]);
  const { plan } = edited(trip, ...changes.map(({ operations }) => operations));
  const stops = scheduleOf(plan).map((day) => day.stops);
  return {
    plan,
    days: stops.map((day) => day.map(({ stop }) => stop.title)),
    visits: stops.map((day) =>
      day.flatMap(({ stop }) => (stop.kind === "meal" || stop.kind === "flex" ? [] : stop.title)).sort(),
    ),
    times: (title) => stops.flat().find(({ stop }) => stop.title === title),
    left: Object.fromEntries(leftOut.map(({ name, reason }) => [name, reason])),
  };
}

describe("planning the days", () => {
  test("keeps each neighbourhood to one day, on which its places are open", () => {
    const shut = north("South", -12, { hours: "We-Su 09:00-17:00" });
    const { visits } = planned(inTown([[], []], [...some("N", 3, 12), ...some("S", 2, -12.5), shut]));
    expect(visits).toEqual([
      ["N0", "N1", "N2"],
      ["S0", "S1", "South"],
    ]);
  });

  test("keeps places that are next door together, though parting them would even the days", () => {
    const pair = some("Pair", 2, 4, { duration: 190 });
    const { visits } = planned(inTown([[], []], [...pair, north("Other", 2, { duration: 60 })]));
    expect(visits).toContainEqual(["Pair0", "Pair1"]);
  });

  test("evens the days out, and leaves time for lunch", () => {
    const { visits, days, times } = planned(inTown([[], [], []], some("P", 12, 0.2)));
    expect(visits.map((day) => day.length)).toEqual([4, 4, 4]);
    expect(days.every((day) => day.includes("Lunch"))).toBe(true);
    expect(times("Lunch").startClock).toBeGreaterThanOrEqual(at("11:45"));
  });

  test("takes musts first and maybes last, and fewer at a slower pace", () => {
    const places = [...some("Maybe", 4, 0.2, { priority: "maybe" }), ...some("Wish", 8, 0.2)];
    const trip = inTown([[]], [...places, north("Must", 15, { priority: "must", duration: 120 })]);
    const [slow, full] = ["relaxed", "full"].map((pace) => planned(trip, { pace }));
    expect(slow.visits[0]).toContain("Must");
    expect(slow.visits[0].length).toBeLessThan(full.visits[0].length);
    expect(full.left).toMatchObject({ Maybe0: "no-time", Maybe1: "no-time", Maybe2: "no-time", Maybe3: "no-time" });
  });

  test("reads the pace from the profile and the children's ages", () => {
    const family = tripOf([[]], { info: [{ id: "trip", title: "", childAges: [4] }] }).plan;
    const paces = ["", "Slow mornings", "packed days", "never too busy", "breakfast first"];
    expect(paces.map((pace) => usualPace(tripOf([[]]).plan, { pace })).join()).toBe(
      "normal,relaxed,full,relaxed,normal",
    );
    expect([usualPace(family), usualPace(family, { pace: "full" })]).toEqual(["relaxed", "normal"]);
  });

  test("gives a theme park its day, unless the musts need that day", () => {
    const park = north("Park", 10, { duration: 480, hours: "10:00-17:00" });
    const { visits, times } = planned(inTown([[], []], [park, ...some("P", 3, 1)]));
    expect(visits).toEqual([["P0", "P1", "P2"], ["Park"]]);
    expect([times("Park").startClock, times("Park").endClock]).toEqual([at("10:00"), at("17:00")]);
    expect(planned(inTown([[]], [park, north("Must", 1, { priority: "must" })])).visits).toEqual([["Must"]]);
  });

  test("seats restaurants at meal times, and visits places without hours when people do", () => {
    const places = [
      ...some("Eat", 3, 1, { kind: "meal" }),
      north("Night market", 1),
      north("Museum", 1, { duration: 120 }),
    ];
    const { days, times, left } = planned(inTown([[]], places));
    expect(days[0].map((title) => title.replace(/\d/, ""))).toEqual(["Museum", "Eat", "Eat", "Night market"]);
    expect(days[0].slice(0, 3).map((title) => times(title).startClock)).toEqual(["10:00", "12:00", "18:00"].map(at));
    expect(Object.values(left)).toEqual(["no-meal"]);
  });

  test("visits each city on its own side of the train, with time for the luggage", () => {
    const train = { id: "Train", kind: "travel", mode: "train", placeId: "Inn", endPlaceId: "Hut", pin: at("12:00") };
    const places = [INN, north("Hut", 300, { kind: "stay" }), north("Here", 1), north("There", 301)];
    const trip = tripOf([[], [{ ...train, duration: 120 }]], { places, days: nights("Inn", "Hut") });
    const { days, times } = planned(trip, { dayIds: ["d2"] });
    expect(days[1].filter((title) => !/Lunch|Dinner/.test(title))).toEqual([
      "Here",
      "Collect luggage",
      "Train",
      "Leave luggage",
      "There",
    ]);
    expect(times("There").startClock).toBeGreaterThanOrEqual(at("14:30"));
  });

  test("keeps to one city at a time on a trip without stays", () => {
    const { visits } = planned(tripOf([[], [], [], []], { places: [...some("A", 6, 0), ...some("B", 6, 400)] }));
    expect(visits.map((day) => [...new Set(day.map((title) => title[0]))].join())).toEqual(["A", "A", "B", "B"]);
  });

  test("leaves the first evening free, and avoids a holiday that the hours do not mention", () => {
    expect(planned(inTown([[], []], [north("Night market", 1)])).visits).toEqual([[], ["Night market"]]);
    const days = ["28", "29", "30"].map((day) => ({ date: `2027-04-${day}`, ...nights("Inn")[0] }));
    const { visits } = planned(inTown([[], [], []], some("P", 6, 1, { hours: "09:00-17:00" }), { days }));
    expect(visits.map((day) => day.length)).toEqual([3, 0, 3]);
  });

  test("says why each place is left out", () => {
    const tour = { id: "Tour", placeId: "Inn", pin: at("09:00"), duration: 240, booked: true };
    const places = [
      place("Lost"),
      north("Far", 500),
      north("Shut", 1, { hours: "Su 09:00-17:00" }),
      north("Mornings", 1, { hours: "09:00-12:00" }),
      north("Clinic", 1, { category: "hospital" }),
    ];
    const { left } = planned(inTown([[tour]], places, {}, ["Idea"]));
    expect(left).toEqual({ Lost: "unlocated", Idea: "unlocated", Far: "too-far", Shut: "closed", Mornings: "no-gap" });
  });

  test("moves a candidate with its notes and time, and a planned stop only if it is freed", () => {
    const stops = ["N0", "S0"].map((id) => ({ id, placeId: id }));
    const show = { id: "Show", placeId: "S1", booked: true };
    const idea = { id: "Idea", placeId: "N1", details: "Bring cash", pin: at("15:00") };
    const trip = inTown(
      [stops, [{ ...stops[0], id: "Early", placeId: "N2" }, show]],
      [...some("N", 3, 20), ...some("S", 2, -20)],
      {},
      [idea],
    );
    expect(planned(trip).days[0].slice(0, 2)).toEqual(["N0", "S0"]);
    const { visits, plan, times } = planned(trip, { freedStopIds: ["N0", "S0", "Early", "Show"] });
    expect(visits).toEqual([
      ["Early", "Idea", "N0"],
      ["S0", "Show"],
    ]);
    expect(plan.stops.get("Idea")).toMatchObject(idea);
    expect(times("Show").start).toBe(scheduleOf(trip.plan)[1].stops[1].start);
  });

  test("allows for a routed way that is longer than its estimate", () => {
    const booked = { id: "Tour", placeId: "Inn", pin: at("11:00"), duration: 360, booked: true };
    const trip = inTown([[booked]], [north("Island", 2)], { info: [{ id: "trip", title: "", gettingAround: "car" }] });
    const routed = {
      mode: "car",
      placeIds: ["Inn", "Island"],
      minutes: [
        [0, 70],
        [70, 0],
      ],
    };
    expect([planned(trip).left, planned(trip, { routed }).left]).toEqual([{}, { Island: "no-gap" }]);
  });

  test("gives another plan for each seed, and a whole plan when stopped at once", () => {
    const trip = inTown([[], [], []], [...some("N", 4, 5), ...some("S", 4, -5), ...some("C", 4, 0.2)]);
    const plans = [0, 1, 2, 3].map((seed) => planned(trip, { seed }));
    for (const [i, { days, left }] of plans.entries()) {
      expect(left).toEqual({});
      expect(days).not.toEqual(plans[i - 1]?.days);
    }
    expect(planned(trip, { shouldStop: () => true }).visits.flat()).toHaveLength(12);
  });

  test("gives the same plan however fast the clock runs", () => {
    const places = Array.from({ length: 24 }, (_, i) =>
      north(`P${i}`, (i * 7) % 11, { longitude: 139.77 + (i % 5) / 60 }),
    );
    const job = { trip: inTown([[], [], []], places), request: { titles, seed: 2 } };
    const planAt = (tick) => {
      let [now, count] = [0, 0];
      const clock = vi.spyOn(performance, "now").mockImplementation(() => (now += tick));
      const { changes } = runPlanJob(job, () => `new-${count++}`);
      clock.mockRestore();
      return changes;
    };
    expect(planAt(1_000)).toEqual(planAt(0));
  });

  test("makes a day out of far places without a typed length", () => {
    const town = some("P", 3, 1);
    const alone = planned(inTown([[], []], [...town, north("Far", 60)]));
    expect(alone.visits).toContainEqual(["Far"]);
    expect(alone.times("Far").stop.duration).toBe(360);
    expect(planned(inTown([[], []], [...town, ...some("Far", 2, 60)])).visits).toContainEqual(["Far0", "Far1"]);
    expect(planned(inTown([[], []], [north("Far", 60, { duration: 50 })])).times("Far").stop.duration).toBe(50);
  });

  test("eats when the country does unless asked otherwise, and never dines at a café", () => {
    const days = [{ zone: "Europe/Madrid", ...nights("Inn")[0] }];
    const trip = inTown([[]], [north("Museum", 1), north("Chocolatería Sol", 1, { kind: "meal" })], { days });
    const mealsOf = (options) =>
      ["Lunch", "Dinner near stay"].map((title) => planned(trip, options).times(title).startClock);
    expect(mealsOf({})).toEqual(["13:30", "20:30"].map(at));
    expect(mealsOf({ profile: { pace: "We eat early" } })[1]).toBe(at("18:00"));
    expect(mealsOf({ profile: { pace: "We eat early" }, meals: "late" })[1]).toBe(at("20:30"));
    const words = ["late mornings", "late dinners", "no late dinners"];
    expect(words.map((pace) => usualMealTimes({ pace }))).toEqual(["local", "late", "early"]);
    expect(uncheckedIn(scheduleOf(planned(trip).plan))).toEqual([{ code: "unchecked.hours", params: { count: 2 } }]);
  });

  test("a day out that is only a maybe gives way to the wishes, and leaves lunch at its usual time", () => {
    const days = [{ zone: "Europe/Madrid", ...nights("Inn")[0] }];
    const { visits, times } = planned(
      inTown([[]], [north("Far", 60, { priority: "maybe" }), ...some("P", 4, 1)], { days }),
    );
    expect(visits).toEqual([["P0", "P1", "P2", "P3"]]);
    expect(times("Lunch").startClock).toBeGreaterThanOrEqual(at("13:30"));
  });

  test("keeps two musts that are next door together, whatever the seed", () => {
    const musts = [north("Forum", 3, { priority: "must" }), north("Arena", 3.6, { priority: "must" })];
    const trip = inTown([[], [], []], [...musts, north("Hill", 2.8), north("Church", 3.8), ...some("S", 4, -3)]);
    for (const seed of [0, 1, 2]) {
      expect(planned(trip, { seed }).visits.find((day) => day.includes("Forum"))).toContain("Arena");
    }
  });

  test("starts a light morning later, in place of a wait for lunch", () => {
    const { times } = planned(inTown([[]], [north("Square", 1)]));
    expect([times("Square").startClock, times("Lunch").buffer]).toEqual([at("11:00"), 0]);
  });

  test("has lunch and the luggage before a flight home, and says when to leave", () => {
    const flight = { id: "Flight", kind: "travel", mode: "flight", placeId: "Airport", pin: at("18:00") };
    const places = [INN, north("Airport", 20, { kind: "travel" }), north("Museum", 1)];
    const { days, times } = planned(tripOf([[], [flight]], { places, days: [...nights("Inn"), {}] }), {
      dayIds: ["d2"],
    });
    expect(days[1]).toEqual(["Museum", "Lunch", "Collect luggage", "Flight"]);
    expect(beforeStop(times("Flight")).map(({ code }) => code)).toEqual(["planning.free-time", "planner.leave-by"]);
  });

  test("refuses more than it can hold", async () => {
    const places = Array.from({ length: 3_001 }, (_, i) => north(`P${i}`, i / 1000));
    expect((await refusalOf(() => propose(inTown([[]], places)))).code).toBe("error.plan-too-big");
  });
});

test("no plan, nor any choice of its days, adds an error or moves what is booked", () => {
  const saved = fc.record({
    beside: fc.nat(19),
    kind: fc.constantFrom("activity", "activity", "shopping", "meal"),
    duration: fc.constantFrom(20, 60, 120, 300, 480),
    hours: fc.constantFrom(undefined, "24/7", "We-Su 10:00-17:00", "09:00-12:00,15:00-18:00", "18:00-02:00"),
    priority: fc.constantFrom(undefined, "must", "maybe"),
  });
  const marks = fc.array(fc.constantFrom("booked", "freed", "freed", "kept", "kept"), { minLength: 7, maxLength: 7 });
  let added = 0;
  const law = fc.property(
    journey,
    fc.array(saved, { minLength: 8, maxLength: 20 }),
    marks,
    fc.nat(3),
    (given, wishes, marks, seed) => {
      const old = [...given.plan.places.values()].map((one) =>
        one.id.endsWith("museum") ? { ...one, hours: "10:00-18:00" } : one,
      );
      const places = wishes.map(({ beside, ...fields }, i) => {
        const { longitude, latitude } = old[beside];
        return place(`wish ${i}`, JSON.parse(JSON.stringify({ ...fields, longitude, latitude: latitude + i / 500 })));
      });
      const stops = [...given.plan.stops.values()].map((stop, i) =>
        marks[i % 7] === "booked" ? { ...stop, booked: true } : stop,
      );
      const trip = { ...given, plan: { ...given.plan, places: byId([...old, ...places]), stops: byId(stops) } };
      const freedStopIds = stops.filter((_, i) => marks[i % 7] !== "kept" && seed % 2).map(({ id }) => id);
      const { changes } = propose(trip, { freedStopIds, seed });
      expect(changes.filter(({ blocked, flags }) => blocked || flags.includes("booked"))).toEqual([]);
      added += changes.length;

      const timesOf = ({ plan }) =>
        scheduleOf(plan).flatMap((day) =>
          day.stops.flatMap(({ booked, stop, start }) => (booked && takesTime(stop) ? [[stop.id, start]] : [])),
        );
      const all = new Set(changes.map(({ id }) => id));
      for (const selected of [all, defaultSelection(changes), ...changes.map(({ id }) => toggle(changes, all, id))]) {
        const outcome = applySelection(trip, changes, selected);
        expect(outcome.status).toBe("applied");
        expect(newErrors(allFindingsOf(trip.plan), allFindingsOf(outcome.trip.plan))).toEqual([]);
        expect(timesOf(outcome.trip)).toEqual(timesOf(trip));
        for (const { id, dayId } of stops) {
          const now = outcome.trip.plan.stops.get(id);
          expect(freedStopIds.includes(id) ? now && dayId : now?.dayId).toBe(dayId);
        }
      }
    },
  );
  fc.assert(law, { seed: 20_270_406, numRuns: 50 });
  expect(added).toBeGreaterThan(60);
}, 60_000);

describe("meals and the stops that stay", () => {
  const family = (trip) => edited(trip, [{ op: "set", table: "info", id: "trip", values: { childAges: [4, 8] } }]);

  test.each([60, 90, 120, 150])("children have lunch by 13:00 among visits of %i minutes", (duration) => {
    const { plan } = planned(family(inTown([[], [], []], some("N", 7, 3, { duration }))));
    for (const { stops } of scheduleOf(plan)) {
      expect(stops.find(({ stop }) => stop.title === "Lunch").startClock).toBeLessThanOrEqual(at("13:00"));
    }
  });

  test("an afternoon stop is not pushed past dinner", () => {
    const day = [
      { id: "Temple", placeId: "Temple", duration: 170 },
      { id: "Soba", kind: "meal", placeId: "Soba" },
      { id: "Shrine", placeId: "Shrine", duration: 40 },
    ];
    const places = [north("Temple", 8), north("Soba", 8.2), north("Shrine", 8.4), north("New", 4)];
    const trip = inTown([[], day, []], places);
    const before = scheduleOf(trip.plan)[1].stops[2].startClock;
    const { times, days } = planned(trip, { dayIds: ["d2"] });
    expect(days[1]).toContain("New");
    expect(times("Shrine").startClock - before).toBeLessThanOrEqual(90);
  });

  test("planning a whole day again moves its lunch instead of fixing its time, and can add nothing", () => {
    const visit = (id, duration) => ({ id, placeId: id, duration });
    const day = [visit("A", 240), { id: "Picnic", kind: "meal" }, visit("B", 60)];
    const trip = inTown([[], day, []], [north("A", 2), north("B", 2.2), north("Unused", 2.1)]);
    const { days, times } = planned(trip, { dayIds: ["d2"], freedStopIds: ["A", "B"], onlyFreed: true });
    expect(days[1].filter((title) => !title.startsWith("Dinner")).sort()).toEqual(["A", "B", "Picnic"]);
    expect(times("Picnic").stop.pin).toBeUndefined();
  });
});
