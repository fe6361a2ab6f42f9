import fc from "fast-check";
import { expect, test } from "vitest";
import { at, edited, layout, place, tripOf } from "../../../test/plans.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import { formatClock } from "../../trip/time/dates.ts";
import type { Trip } from "../../trip/trip.ts";
import type { DaySchedule } from "../timing/day-schedule.ts";
import { scheduleOf } from "../timing/schedule.ts";
import { suggestConcessions } from "./concessions.ts";
import { type Concession, type Delay, retimeAfter } from "./running-late.ts";

const dayOf = ({ plan }: Trip) => scheduleOf(plan)[0] as DaySchedule;
const times = (trip: Trip) => dayOf(trip).stops.map(({ startClock }) => formatClock(startClock));

function late(trip: Trip, delay: Delay, made?: Concession[]) {
  const { edit, risks, rows } = retimeAfter(trip.plan, dayOf(trip), delay, made);
  expect(applyEdit(trip, edit).status).toBe("applied");
  const after = edited(trip, edit.operations);
  return {
    after,
    rows,
    risks: risks.map(({ timed, minutes, leg }) => `${timed.stop.id} ${minutes}${leg ? " leg" : ""}`),
  };
}

const trip = tripOf([
  [
    "temple",
    { id: "garden", pin: at("10:00") },
    { id: "lunch", pin: at("11:15"), booked: true },
    { id: "castle", pin: at("14:00") },
  ],
]);

test("unbooked pins move, slack absorbs the rest, and a booking holds its time", () => {
  const small = late(trip, { kind: "stay", stopId: "temple", minutes: 10 });
  expect([times(small.after), small.risks]).toEqual([["09:00", "10:10", "11:15", "14:00"], []]);
  const large = late(trip, { kind: "arrive", stopId: "temple", minutes: 40 });
  expect([times(large.after), large.risks]).toEqual([["09:40", "10:40", "11:15", "14:00"], ["lunch 25"]]);
});

test("what follows a booking that is reached late moves too, unless the booking is a journey", () => {
  const after = (kind: "meal" | "travel") => {
    const day = tripOf([
      [
        { id: "a", kind, pin: at("12:00"), booked: true },
        { id: "b", pin: at("13:10") },
      ],
    ]);
    return times(late(day, { kind: "arrive", stopId: "a", minutes: 30 }).after);
  };
  expect(after("meal")).toEqual(["12:00", "13:30"]);
  expect(after("travel")).toEqual(["12:00", "13:10"]);
});

test("what could give way is tried, and taking it saves the booking", () => {
  const delay: Delay = { kind: "stay", stopId: "temple", minutes: 70 };
  const ways = suggestConcessions(trip.plan, dayOf(trip), delay);
  expect(ways.map(({ concession, left }) => [concession.stop.id, concession.minutes, left])).toEqual([
    ["garden", undefined, 0],
    ["garden", 45, 10],
  ]);
  const { after, risks } = late(trip, delay, [ways[0]?.concession as Concession]);
  expect([layout(after), risks]).toEqual(["temple lunch castle || garden", []]);
});

test("a booked stop without a pin is held where it was, and a booked way is at risk too", () => {
  const legs = [{ id: "train", fromId: "a", toId: "b", minutes: 30, booked: true }];
  const { after, risks } = late(tripOf([["a", "b", { id: "c", booked: true }]], { legs }), {
    kind: "stay",
    stopId: "a",
    minutes: 20,
  });
  expect([times(after), risks]).toEqual([
    ["09:00", "10:50", "11:30"],
    ["b 20 leg", "c 20"],
  ]);
});

const drive = (id: string, time: string, booked?: true) =>
  ({ id, kind: "travel", background: true, pin: at(time), duration: 120, ...(booked && { booked }) }) as const;

test("drives in the background move with the day, and their time is no slack", () => {
  const day = (lunch: object) =>
    tripOf([
      [
        drive("out", "07:00"),
        { id: "lake", pin: at("09:00") },
        drive("on", "10:10"),
        { id: "lunch", pin: at("12:10"), ...lunch },
        drive("home", "13:10"),
      ],
    ]);
  const after = (kind: Delay["kind"], minutes: number) => times(late(day({}), { kind, stopId: "lake", minutes }).after);
  expect(after("stay", 10)).toEqual(["07:00", "09:00", "10:10", "12:10", "13:10"]);
  expect(after("stay", 40)).toEqual(["07:00", "09:00", "10:40", "12:40", "13:40"]);
  expect(after("arrive", 40)).toEqual(["07:40", "09:40", "10:40", "12:40", "13:40"]);
  expect(late(day({ booked: true }), { kind: "stay", stopId: "lake", minutes: 40 }).risks).toEqual(["lunch 30"]);
});

test("a booked journey in the background holds its time, and a stop can give way for it", () => {
  const day = tripOf([["a", "b", drive("ferry", "11:00", true)]]);
  const delay: Delay = { kind: "stay", stopId: "a", minutes: 20 };
  const { after, risks } = late(day, delay);
  expect([times(after), risks]).toEqual([["09:00", "10:20", "11:00"], ["ferry 20"]]);
  expect(suggestConcessions(day.plan, dayOf(day), delay)[0]).toMatchObject({ concession: { minutes: 20 }, left: 0 });
});

test("the times that are shown are those that result, and nothing booked or past ever moves", () => {
  const stop = fc.record({
    duration: fc.integer({ min: 0, max: 120 }),
    pin: fc.option(fc.integer({ min: 480, max: 1400 }), { nil: undefined }),
    booked: fc.constantFrom(true, undefined, undefined),
  });
  const delays = fc.record({ kind: fc.constantFrom("arrive", "stay"), minutes: fc.integer({ min: 1, max: 200 }) });
  fc.assert(
    fc.property(fc.array(stop, { minLength: 1, maxLength: 6 }), delays, fc.nat(), (stops, given, n) => {
      const before = tripOf([stops.map((fields, i) => JSON.parse(JSON.stringify({ ...fields, id: `s${i}` })))]);
      const origin = n % stops.length;
      const delay = { ...given, stopId: `s${origin}` } as Delay;
      const way = suggestConcessions(before.plan, dayOf(before), delay).at(-1);
      const { after, rows } = late(before, delay, way && [way.concession]);
      const starts = new Map(dayOf(after).stops.map(({ stop, startClock }) => [stop.id, startClock]));
      for (const { was, startClock } of rows) expect(starts.get(was.stop.id)).toBe(startClock);
      for (const [i, { stop, booked, startClock }] of dayOf(before).stops.entries()) {
        if (booked || i < origin) expect(starts.get(stop.id)).toBe(startClock);
      }
    }),
    { seed: 7, numRuns: 300 },
  );
});

test.each([
  ["flight", "13:00", 120],
  ["ferry", "11:30", 30],
  ["train", "11:15", 15],
])("an unbooked %s keeps its timetable, and is at risk once the delay eats its margin", (mode, time, margin) => {
  const legs = [{ id: "way", fromId: "a", toId: "go", minutes: 40 }];
  const day = tripOf([["a", { id: "go", kind: "travel", mode, pin: at(time) }]], { legs });
  const after = (delay: Partial<Delay>) => {
    const result = late(day, { kind: "stay", stopId: "a", minutes: 0, ...delay });
    return [times(result.after)[1], ...result.risks];
  };
  expect(after({ minutes: 20 })).toEqual([time]);
  expect(after({ minutes: 30 })).toEqual([time, "go 10"]);
  expect(after({ minutes: margin + 55 })).toEqual([time, `go ${margin + 35}`]);
  expect(after({ kind: "arrive", stopId: "go", minutes: 35 })).toEqual([time, "go 35"]);
});

test("a booking that is reached by an unknown way is named as unchecked", () => {
  const day = tripOf(
    [
      [
        { id: "a", placeId: "a" },
        { id: "b", placeId: "b", pin: at("12:00"), booked: true },
      ],
    ],
    {
      places: [place("a"), place("b")],
    },
  );
  const { unchecked } = retimeAfter(day.plan, dayOf(day), { kind: "stay", stopId: "a", minutes: 10 });
  expect(unchecked.map(({ id }) => id)).toEqual(["b"]);
});

test("leaving out the stop that is reached late saves its visit, but not the delay", () => {
  const day = tripOf([["a", { id: "b", pin: at("10:00") }, { id: "c", pin: at("12:00"), booked: true }]]);
  const stop = day.plan.stops.get("a");
  const { after, risks } = late(day, { kind: "arrive", stopId: "a", minutes: 80 }, [{ stop }]);
  expect([times(after), risks]).toEqual([["10:20", "12:00"], []]);
});

test("a hired car that is due back later that day is named as unchecked", () => {
  const day = tripOf([[{ id: "car", kind: "travel", background: true, pin: at("08:00"), duration: 540 }, "a"]]);
  const { unchecked } = retimeAfter(day.plan, dayOf(day), { kind: "stay", stopId: "a", minutes: 10 });
  expect(unchecked.map(({ id }) => id)).toEqual(["car"]);
});

test("a concession that still misses a departure says so, even if it saves an earlier booking", () => {
  const flight = { id: "fly", kind: "travel", mode: "flight", pin: at("13:00") } as const;
  const outcomes = (stops: Parameters<typeof tripOf>[0][number], minutes: number) => {
    const day = tripOf([stops]);
    const ways = suggestConcessions(day.plan, dayOf(day), { kind: "stay", stopId: "temple", minutes });
    return ways.map(({ left, missed }) => [left, missed?.id]);
  };
  expect(outcomes(["temple", "lunch", flight], 180)).toEqual([
    [120, undefined],
    [135, "fly"],
  ]);
  const show = { id: "show", pin: at("11:00"), booked: true, duration: 150 };
  expect(outcomes(["temple", "lunch", show, flight], 30)).toEqual([
    [0, "fly"],
    [0, "fly"],
  ]);
});
