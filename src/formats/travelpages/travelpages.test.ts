import { describe, expect, test } from "vitest";
import { busyTrip } from "../../../test/arbitrary.ts";
import { damageJson } from "../../../test/fuzz/damage.ts";
import { fuzz } from "../../../test/fuzz/fuzz.ts";
import { edited, expectSound, layout, refusalOf, tripOf, words } from "../../../test/plans.ts";
import { assess } from "../../review/assess.ts";
import { applySelection } from "../../review/preview.ts";
import { selectWhere } from "../../review/selection.ts";
import { bookingsOf } from "../../schedule/commitments.ts";
import { moveTo } from "../../trip/edits/basic.ts";
import { formatDay, formatSpan } from "../../trip/time/date-style.ts";
import { correctionOf, dayStyleOf, spanStyleOf } from "./date-labels.ts";
import tainan from "./fixtures/tainan.json";
import { read } from "./read.ts";
import { writeSource } from "./write.ts";

const set = (table, id, values) => ({ op: "set", table, id, values });
const tripFrom = (source) => read(source, { zone: "Asia/Taipei" }).create("T");
const altered = (alter, from = tainan) => {
  const source = structuredClone(from);
  alter(source);
  return source;
};
const warningsOf = (source) => read(source, {}).warnings.map(({ path }) => path);

test("a source becomes the plan and the published edition, passes the self-check and comes back whole", () => {
  const trip = tripFrom(tainan);
  expectSound(trip.plan);
  expect([layout(trip), trip.published]).toEqual(["d1-p1 d1-p2 | d2-p1 d2-p2 d2-p3 | d3-p1 d3-p2", trip.plan]);
  expect([writeSource(trip.plan, "tainan"), warningsOf(tainan)]).toEqual([tainan, []]);
});

test("a booked reservation books the stop at its time, and the small hours after a late stop are the next date", () => {
  const { plan } = tripFrom(tainan);
  expect([...plan.stops.values()].filter(({ booked }) => booked).map(({ id }) => id)).toEqual(["d1-p2"]);
  expect(bookingsOf(plan).map(({ title }) => title)).toEqual(["導覽"]);
  expect(["d2-p3", "d3-p1"].map((id) => words.clock(plan.stops.get(id).pin))).toEqual(["02:30 +1", "03:00"]);
});

describe("spellings and unknown keys", () => {
  const odd = altered((source) => {
    source.mood = { of: ["trip"] };
    source.phases[0].days[0].links.push({ label: "Map", url: "https://example.org", icon: "pin" });
    Object.assign(source.planning.nodes[0], { kind: "ACTIVITY", durationMinutes: "60", wheelchair: true });
    Object.assign(source.planning.dayPlans[1][1], { fixedTime: "2:00 PM", note: null });
  });

  test("last through other edits, and give way to a new meaning", () => {
    const trip = tripFrom(odd);
    const links = trip.plan.days.get("day-1").links.slice(1);
    const { plan } = edited(
      trip,
      set("stops", "d1-p2", { duration: 75 }),
      set("places", "temple", { kind: "flex" }),
      set("days", "day-1", { links }),
    );
    const source = writeSource(plan, "tainan");
    expect(source.planning.dayPlans[1][1]).toEqual({
      node: "temple",
      type: "activity",
      durationMinutes: 75,
      fixedTime: "2:00 PM",
      note: null,
    });
    expect(source.planning.nodes[0]).toMatchObject({ kind: "flex", durationMinutes: "60", wheelchair: true });
    expect([source.mood, source.phases[0].days[0].links]).toEqual([odd.mood, odd.phases[0].days[0].links.slice(1)]);
  });

  fuzz("sources come back as they went in", {
    examples: [tainan],
    damage: damageJson,
    runs: 300,
    leastAccepted: 0.2,
    check(given) {
      const { create, about } = read(given, {});
      const { plan } = create("T");
      expectSound(plan);
      expect(writeSource(plan, about.slug)).toEqual(given);
    },
  });
});

test("when days move, their numbers and dates are written again in the trip's own style", () => {
  const { plan } = edited(tripFrom(tainan), set("days", "day-1", { date: "2027-02-02" }));
  const { phases, summary, mapDayLabels, planning } = writeSource(plan, "tainan");
  expect(phases.flatMap(({ days }) => days.map(({ n, date }) => `${n} ${date}`))).toEqual([
    "1 1/31（日）",
    "2 2/1（一）",
    "3 2/2（二）",
  ]);
  expect([summary.dates, mapDayLabels, planning.dayPlans[3][0].title]).toEqual([
    "2027.1.31 – 2.2",
    { 2: "安平", 3: "南下" },
    "高鐵",
  ]);
});

test.each([
  ["4/6 二", "4/9 五"],
  ["4/6 週二", "4/9 週五"],
  ["4月6日 星期二", "4月9日 星期五"],
  ["4月6日(火)", "4月9日(金)"],
  ["4/6 火曜日", "4/9 金曜日"],
  ["Tue 6 Apr", "Fri 9 Apr"],
  ["Tuesday, April 6", "Friday, April 9"],
  ["06.04.2027 Tue", "09.04.2027 Fri"],
])("the label %s is checked, and gives its style to others", (label, friday) => {
  expect(correctionOf(label, "2027-04-06")).toBeUndefined();
  expect(formatDay("2027-04-09", dayStyleOf([{ label, date: "2027-04-06" }]))).toBe(friday);
  expect(correctionOf(friday.replace("9", "6"), "2027-04-06").label).toBe(label);
});

test("a label without a weekday is never wrong, and a span keeps its style while that can say it", () => {
  expect(["4月6日", "四月六日", "4/6", "Day 1", "Sunset"].map((label) => correctionOf(label, "2027-04-06"))).toEqual(
    Array(5).fill(undefined),
  );
  const style = spanStyleOf("6–15 Apr 2027", "2027-04-06", "2027-04-15");
  expect([formatSpan("2027-05-01", "2027-05-03", style), formatSpan("2027-04-28", "2027-05-03", style)]).toEqual([
    "1–3 May 2027",
    "2027.4.28 – 5.3",
  ]);
});

test("a refusal names every problem, each at its path", async () => {
  const source = altered(({ phases, planning }) => {
    Object.assign(phases[0].days[0], { date: "1/30（五）" });
    Object.assign(phases[0].days[1], { isoDate: "2027-02-30" });
    phases[1].days[0].n = 5;
    Object.assign(planning.nodes[1], { id: "temple", durationMinutes: 4 });
    planning.dayPlans[1][0].fixedTime = "25:99";
    planning.logistics.skipPairs = ["fort"];
  });
  const { problems } = await refusalOf(() => read(source, {}));
  expect(Object.keys(problems).sort()).toEqual([
    "phases[0].days[0].date",
    "phases[0].days[1].isoDate",
    "phases[1].days[0].n",
    'planning.dayPlans["1"][0].fixedTime',
    'planning.dayPlans["2"][1].node',
    "planning.logistics.skipPairs[0]",
    "planning.nodes[1].durationMinutes",
    "planning.nodes[1].id",
  ]);
  expect(problems["phases[0].days[0].date"]).toContain("Write “1/30（六）”");
});

test("a wrong weekday can be corrected on request", async () => {
  const source = altered(({ phases }) => Object.assign(phases[0].days[1], { date: "1/31（一）" }));
  expect((await refusalOf(() => read(source, {}))).code).toBe("error.weekday-mismatch");
  const reading = read(source, { correctWeekdays: true });
  expect([writeSource(reading.create("T").plan, "tainan"), reading.warnings.length]).toEqual([tainan, 1]);
});

test("the rest of the self-check only warns", () => {
  const source = altered((copy) => {
    copy.year = 2026;
    Object.assign(copy.summary, { accent: "#000000", dates: "2027.1.30 – 2.5", destinations: [] });
    Object.assign(copy.phases[0].days[0], { loc: undefined, stay: "Other", date: "1/29（六）" });
    copy.photoSearchTerms.高鐵 = undefined;
    copy.planning.nodes[3].zone = "The Harbour";
  });
  expect(warningsOf(JSON.parse(JSON.stringify(source)))).toEqual([
    ...["loc", "date", "pills[0]", "stay"].map((key) => `phases[0].days[0].${key}`),
    ...["summary.destinations", "summary.accent", "year", "summary.dates", "planning.nodes[3].zone"],
  ]);
});

test("an older packet gets a place for each pill, and comes back without them", () => {
  const { planning: _, schemaVersion: __, ...older } = tainan;
  const { plan } = tripFrom(older);
  expect([...plan.places.values()].map(({ name, areaId }) => `${name} ${areaId}`).slice(-2)).toEqual([
    "牛肉湯 old-town",
    "安平古堡 anping",
  ]);
  expect([plan.stops.size, writeSource(plan, "tainan")]).toEqual([5, older]);
});

describe("a source for a trip that is here", () => {
  function accept(source, trip, base = trip) {
    const circumstances = { trip, base, deletedRecords: new Map() };
    const changes = assess(read(source, {}).propose({ ...circumstances, slug: "tainan" }), circumstances, {
      strict: false,
    });
    return {
      changes,
      trip: applySelection(
        trip,
        changes,
        selectWhere(changes, () => true),
      ).trip,
    };
  }
  const first = tripFrom(tainan);

  test("proposes nothing if only its spelling differs, but an unknown key is a change", () => {
    expect(
      accept(
        altered(({ planning }) => Object.assign(planning.dayPlans[1][1], { fixedTime: "2 PM" })),
        first,
      ).changes,
    ).toEqual([]);
    expect(accept({ ...tainan, mood: "calm" }, first).trip.published).toEqual(
      tripFrom({ ...tainan, mood: "calm" }).published,
    );
  });

  test("is published, keeps the working arrangement, and brings the copy that the plan has not changed", () => {
    const mine = edited(first, moveTo(first.plan, ["d2-p2"], "day-3"), set("days", "day-1", { title: "Mine" }));
    const revised = altered(({ phases, planning }) => {
      Object.assign(phases[0].days[0], { title: "Theirs", desc: "New" });
      planning.nodes.splice(1, 1, { id: "market", label: "市場", kind: "meal", zone: "west", durationMinutes: 45 });
      planning.dayPlans[2][1] = { node: "market" };
      planning.logistics.skipPairs.shift();
    });
    const { trip } = accept(revised, mine, first);
    expect([writeSource(trip.published, "tainan"), layout(trip)]).toEqual([revised, layout(mine)]);
    expect(trip.plan.days.get("day-1")).toMatchObject({ title: "Mine", description: "New" });
    expect([trip.plan.places.has("market"), trip.plan.places.has("tower"), trip.published.stops.has("d2-p3")]).toEqual([
      true,
      true,
      true,
    ]);
    expect(accept(revised, trip, first).changes.map(({ id }) => id)).toEqual([]);
  });

  test.each([
    ["with what the format cannot say", busyTrip],
    [
      "without phases, and with UUIDs",
      tripOf([[{ id: "a", placeId: "ABCDEF00-0000-4000-8000-000000000001", kind: "shopping" }]], {
        places: [
          {
            id: "ABCDEF00-0000-4000-8000-000000000001",
            rank: 0,
            name: "Shop",
            kind: "shopping",
            latitude: 1,
            longitude: 2,
          },
        ],
      }),
    ],
  ])("a trip from elsewhere, %s, loses nothing on the way round", (_, trip) => {
    const source = writeSource(trip.plan, "tainan");
    expect(accept(source, trip).changes).toEqual([]);
    const { plan } = accept(
      altered(({ phases }) => Object.assign(phases[0].days[0], { desc: "Slow" }), source),
      trip,
    ).trip;
    expect(plan).toEqual(edited(trip, set("days", "d1", { description: "Slow" })).plan);
  });
});
