// The law "One timeline": every surface gives the times of the one schedule.
import fc from "fast-check";
import ICAL from "ical.js";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { journey } from "../test/journeys.ts";
import { words } from "../test/plans.ts";
import { dayInFull } from "./agent-tools/days.ts";
import { show } from "./cli/commands/show.ts";
import { writeDocument } from "./formats/formats.ts";
import { writeClock } from "./formats/proposal/values.ts";
import { daysIn, publicView } from "./publish/public-view.ts";
import { scheduledIn, type TimedStop } from "./schedule/timing/day-schedule.ts";
import { scheduleOf } from "./schedule/timing/schedule.ts";
import { progressAt } from "./schedule/today/today.ts";
import { LOCAL_OWNER } from "./service/accounts/access.ts";
import { storeTrip } from "./service/revisions/commit.ts";
import { emptyContext } from "./service/testing.ts";
import { applyEdit } from "./trip/engine/apply.ts";
import { connectionMargin, marginsOf } from "./trip/margins.ts";
import { fromData, toData } from "./trip/records/data.ts";
import { MINUTE_MS } from "./trip/time/dates.ts";
import { instantOf } from "./trip/time/zone.ts";
import { printedPlan } from "./web/features/export/printed-plan.ts";

const SEED = 20270406;

const written = async (trip, format) => (await writeDocument(trip, format, { slug: "test", revision: 1, now: 0 })).text;

async function shown(trip) {
  const context = await emptyContext();
  await storeTrip(context, LOCAL_OWNER, trip, { slug: "test", requestId: "new", source: { kind: "import" } });
  const answers = [];
  await show({ open: () => context, actor: LOCAL_OWNER, words, answer: (json) => answers.push(json) }, "test");
  return answers[0];
}

/** For each surface: what it should say of a stop that takes time, and what it does say, by the stop's title. */
const SURFACES = {
  show: {
    expected: ({ start, end, leaveBy }) => [start, end, leaveBy?.instant],
    actual: async (trip) =>
      (await shown(trip)).days
        .flatMap(({ stops }) => stops)
        .map(({ title, start, end, leaveBy }) => [
          title,
          [start, end, leaveBy].map((at) => (at ? Date.parse(at) : undefined)),
        ]),
  },
  MCP: {
    expected: ({ startClock, endClock }) => `${writeClock(startClock)}-${writeClock(endClock)}`,
    actual: ({ plan }) =>
      [...plan.days.values()]
        .flatMap((day) => [...dayInFull(words, plan, day, {}).matchAll(/^(\S+) stop \{.*?"title":"([^"]+)"/gm)])
        .map(([, span, title]) => [title, span]),
  },
  Today: {
    expected: ({ start, end, leaveBy }) => [start, end, leaveBy?.instant],
    actual: ({ plan }) =>
      scheduleOf(plan).flatMap((schedule) => {
        const dayBefore = instantOf(schedule.day.date, -24 * 60, schedule.day.zone);
        const { next, later } = progressAt(plan, schedule, dayBefore);
        return [next ?? [], later]
          .flat()
          .map(({ stop, start, end, leaveBy }) => [stop.title, [start, end, leaveBy?.instant]]);
      }),
  },
  printout: {
    expected: ({ startClock, endClock, leaveBy }) => [startClock, endClock, leaveBy?.clock],
    actual: ({ plan }) =>
      printedPlan(plan)
        .days.flatMap(({ rows }) => rows.flatMap(({ timed }) => timed ?? []))
        .map(({ stop, startClock, endClock, leaveBy }) => [stop.title, [startClock, endClock, leaveBy?.clock]]),
  },
  calendar: {
    expected: ({ start, end }) => [start, end],
    actual: async (trip) =>
      new ICAL.Component(ICAL.parse(await written(trip, "ics")))
        .getAllSubcomponents("vevent")
        .map((one) => new ICAL.Event(one))
        .map(({ summary, startDate, endDate }) => [summary, [startDate, endDate].map((at) => at.toUnixTime() * 1000)]),
  },
  CSV: {
    expected: ({ start, end }) => [start, end],
    actual: async (trip) =>
      Papa.parse(await written(trip, "csv"), { header: true, skipEmptyLines: true })
        .data.filter(({ Start }) => Start)
        .map((row) => {
          const at = (date, time, zone) => instantOf(date, Number(time.slice(0, 2)) * 60 + Number(time.slice(3)), zone);
          const zone = row["Time zone"];
          const end = at(row["End date"] || row.Date, row.End, row["End time zone"] || zone);
          return [row.Title, [at(row.Date, row.Start, zone), end]];
        }),
  },
  page: {
    expected: ({ stop, startClock, endClock }) => [startClock, stop.mode && endClock],
    actual: ({ plan }) =>
      daysIn(publicView(plan))
        .flatMap(({ stops }) => stops)
        .map(({ title, start, arrives }) => [title, [start, arrives?.clock]]),
  },
};

test("the generated journeys reach the awkward cases", () => {
  const days = fc.sample(journey, { seed: SEED, numRuns: 40 }).flatMap(({ plan }) => scheduleOf(plan));
  const stops = days.flatMap(({ stops }) => stops);
  const cases = {
    "night flight": days.filter(({ overnight }) => overnight),
    "first stop after an arrival": days.filter((day) => day.arrival && scheduledIn(day).length > 0),
    "date skipped on board": days.filter(({ onBoard }) => onBoard),
    "landing before leaving, by the clock": stops.filter(({ startClock, endClock }) => endClock < startClock),
    "way by drives": stops.filter(({ way }) => way?.source === "drives"),
    "stop on the way": stops.filter(({ way }) => way?.source === "on-the-way"),
    "skipped stop": stops.filter(({ stop }) => stop.progress === "skipped"),
    "named stay": days.filter(({ day }) => day.stay),
    "spanning stay": stops.filter(({ stop }) => stop.title.startsWith("Hotel")),
    "check-out": stops.filter(({ stop }) => stop.title.startsWith("Check out")),
  };
  expect(Object.keys(cases).filter((name) => cases[name].length === 0)).toEqual([]);
});

test.each(Object.keys(SURFACES))("%s gives the schedule's times", async (name) => {
  const { expected, actual } = SURFACES[name];
  await fc.assert(
    fc.asyncProperty(journey, async (trip) => {
      const stops = scheduleOf(trip.plan).flatMap(scheduledIn);
      const given = new Map(await actual(trip));
      expect(stops.map(({ stop }) => [stop.title, given.get(stop.title)])).toEqual(
        stops.map((timed) => [timed.stop.title, expected(timed)]),
      );
    }),
    { seed: SEED, numRuns: 40 },
  );
});

test("the page and the printout have each day's arrival and stay, and no skipped stop", () => {
  fc.assert(
    fc.property(journey, ({ plan }) => {
      const expected = scheduleOf(plan).map(({ arrival, tonight }) => [arrival?.at.clock, tonight?.name]);
      const page = daysIn(publicView(plan));
      const { days } = printedPlan(plan);
      expect(page.map(({ arrival, stay }) => [arrival?.clock, stay?.label])).toEqual(expected);
      expect(
        days.map(({ rows, schedule }) => [
          rows.find(({ arrival }) => arrival)?.arrival.at.clock,
          schedule.tonight?.name,
        ]),
      ).toEqual(expected);
      expect(JSON.stringify([page, days.map(({ rows }) => rows.map(({ timed }) => timed?.stop.title))])).not.toContain(
        "skipped",
      );
    }),
    { seed: SEED, numRuns: 100 },
  );
});

test("no stop without a fixed time starts before an arrival, its margin and the way onward", () => {
  let checked = 0;
  fc.assert(
    fc.property(journey, ({ plan }) => {
      let flight: TimedStop | undefined;
      let previous: TimedStop | undefined;
      for (const timed of scheduleOf(plan).flatMap(scheduledIn)) {
        const { stop, start, way } = timed;
        if (flight && stop.pin === undefined && connectionMargin(flight.stop, stop) === undefined) {
          const minutes = marginsOf(flight.stop).after + (previous === flight ? (way?.minutes ?? 0) : 0);
          expect(start, stop.title).toBeGreaterThanOrEqual(flight.end + minutes * MINUTE_MS);
          checked += 1;
        }
        if (stop.mode === "flight") flight = timed;
        previous = timed;
      }
    }),
    { seed: SEED, numRuns: 400 },
  );
  expect(checked).toBeGreaterThan(100);
});

const pick = (records, n) => [...records.keys()][n % records.size];
const set = (table, values) => (plan, n, m) => ({
  op: "set",
  table,
  id: pick(plan[table], n),
  values: values(plan, m),
});

const EDITS = [
  set("stops", (_, m) => ({ duration: (m % 60) * 15 })),
  set("stops", (_, m) => ({ pin: m % 3 ? (m % 96) * 15 : null })),
  set("stops", (_, m) => ({ progress: m % 2 ? "skipped" : null })),
  set("stops", (_, m) => ({ kind: ["stay", "travel", "activity"][m % 3] })),
  set("stops", (_, m) => ({ marginAfter: m % 180 })),
  set("stops", (plan, m) => ({ placeId: pick(plan.places, m) })),
  set("days", (_, m) => ({ start: (m % 48) * 15 })),
  set("days", (plan, m) => ({ stay: pick(plan.places, m), stayPlaceId: pick(plan.places, m) })),
  set("days", () => ({ stay: null, stayPlaceId: null })),
  set("places", (_, m) => ({ latitude: m % 60 })),
  set("legs", (_, m) => ({ minutes: m % 90 })),
  set("info", (_, m) => ({ gettingAround: ["car", "transit", "bike"][m % 3] })),
  (plan, n, m) => ({ op: "move", ids: [pick(plan.stops, n)], dayId: pick(plan.days, m), position: "end" }),
  (plan, n) => ({ op: "remove", table: "stops", id: pick(plan.stops, n) }),
  (plan, n) => ({ op: "remove", table: "days", id: pick(plan.days, n) }),
];

test("after any edit, the cached schedule equals one that is computed from scratch", () => {
  const edits = fc.array(fc.tuple(fc.constantFrom(...EDITS), fc.nat(999), fc.nat(999)), {
    minLength: 4,
    maxLength: 10,
  });
  let applied = 0;
  fc.assert(
    fc.property(journey, edits, (first, sequence) => {
      let trip = first;
      scheduleOf(trip.plan);
      for (const [edit, n, m] of sequence) {
        const outcome = applyEdit(trip, { operations: [edit(trip.plan, n, m)], confirmed: "all" });
        if (outcome.status !== "applied") continue;
        ({ trip } = outcome);
        applied += 1;
        // A copy shares no record with the original, so nothing that is cached can be used for it.
        expect(scheduleOf(trip.plan)).toEqual(scheduleOf(fromData(structuredClone(toData(trip))).plan));
      }
    }),
    { seed: SEED, numRuns: 80 },
  );
  expect(applied).toBeGreaterThan(300);
});
