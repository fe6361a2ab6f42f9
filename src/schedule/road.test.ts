import { expect, test } from "vitest";
import { at, edited, layout, place, tripOf } from "../../test/plans.ts";
import { addToPacking, revisePacking, setTick, tickedOn } from "../trip/edits/packing.ts";
import { byRank } from "../trip/queries.ts";
import type { JournalEntry } from "../trip/records/log.ts";
import { type Day, logOf, type Stop, type Trip } from "../trip/trip.ts";
import { addMealStop, changeMealPlace, choose, type MealView, mealsOf } from "./meals/meals.ts";
import { travelOn } from "./timing/day-travel.ts";
import { scheduleDay } from "./timing/schedule.ts";
import { compareDay, journalOf, placeFinder } from "./today/actuals.ts";

const firstDay = ({ plan }: Trip) => plan.days.get("d1") as Day;

test("drives say when to leave, and count once in the day's totals", () => {
  const drive = (id: string, duration: number) => ({ id, duration, kind: "travel" as const, background: true });
  const trip = tripOf(
    [
      [
        { ...drive("out", 200), meters: 300_000, costs: [{ item: "Fuel", amount: "$35" }] },
        drive("on", 40),
        { id: "a", pin: at("03:00"), placeId: "a" },
        { id: "b", pin: at("06:00"), placeId: "b" },
        drive("across", 25),
        { id: "c", pin: at("09:00"), placeId: "c" },
        drive("home", 60),
      ],
    ],
    {
      places: ["a", "b", "c"].map((id, i) => place(id, { latitude: 35, longitude: 135 + i / 10 })),
      legs: [{ id: "ab", fromId: "a", toId: "b", minutes: 75, meters: 9_000, costs: [{ item: "Toll", amount: "$6" }] }],
    },
  );
  const schedule = scheduleDay(trip.plan, firstDay(trip));
  const leaving = Object.fromEntries(schedule.stops.map((timed) => [timed.stop.id, timed.leaveBy?.clock]));
  expect(leaving).toMatchObject({
    out: -60,
    on: at("02:20"),
    a: -60,
    b: at("04:45"),
    across: at("08:35"),
    home: undefined,
  });
  expect(travelOn(schedule)).toEqual({ minutes: 400, meters: 309_000, amounts: ["$35", "$6"] });
});

test("a meal weighs its candidates, falls at its usual hour, and can change its place", () => {
  const costs = { cheap: "$8–15", middling: "$15–30", dear: "$45", abroad: "€5", vague: "$$" };
  const places = Object.entries(costs).map(([id, cost]) => place(id, { cost }));
  const meal = { id: "m", rank: 0, title: "Lunch", dayNumber: 1, budget: 20, candidateIds: Object.keys(costs) };
  let trip = tripOf([["a", { id: "b", pin: at("14:00") }]], {
    places,
    meals: [meal, { ...meal, id: "n", dayNumber: 9 }],
  });
  const view = () => mealsOf(trip)[0] as MealView;
  expect(view().candidates.map(({ budget }) => budget)).toEqual(["within", "partly", "over", undefined, undefined]);
  expect(mealsOf(trip)[1]).toMatchObject({ day: undefined, position: undefined });

  const position = view().position ?? expect.fail();
  trip = edited(trip, choose(meal, "cheap", true), addMealStop(trip.plan, place("cheap"), "lunch", position));
  expect([layout(trip), view().outvoted]).toEqual(["a lunch b", undefined]);
  trip = edited(trip, choose(view().meal, "cheap", false));
  trip = edited(trip, changeMealPlace(trip.plan, view().outvoted as Stop, place("dear")));
  expect(trip.plan.stops.get("lunch")).toMatchObject({ title: "dear", placeId: "dear", kind: "meal" });
});

test("the journal is set against the plan by name, spot and time, and outlives its days", () => {
  const entry = (time: string, title: string, kind: JournalEntry["kind"], rest = {}): JournalEntry => ({
    ...{ id: time, time: `2027-04-${time}:00`, title, kind },
    ...rest,
  });
  const drive = { id: "Home → Inn", kind: "travel" as const, background: true, pin: at("07:00") };
  const visit = (id: string, pin: string) => ({ id, placeId: "inn", pin: at(pin) });
  const { plan } = tripOf(
    [[drive, visit("morning", "08:00"), { id: "Mill", pin: at("10:00") }, "skipped", visit("night", "23:00")]],
    {
      places: [place("inn", { name: "Joe's Inn", latitude: 35, longitude: 135 })],
    },
  );
  const journal = [
    entry("06T06:45", "Off", "departure", { placeName: "Home" }),
    entry("06T08:30", "Eggs", "food", { latitude: 35.0005, longitude: 135 }),
    entry("06T10:20", "mill", "arrival"),
    entry("06T12:30", "Fruit stand", "stop"),
    entry("06T13:00", "A thought", "note"),
    entry("07T00:30", "Left", "departure", { dayId: "d1", placeName: "joe’s inn" }),
    entry("20T09:00", "Home", "note", { dayId: "gone", dayLabel: "Last day" }),
  ];
  const days = journalOf({ plan, log: logOf({ journal }) });
  expect(days.map(({ label, entries }) => [label, entries.length]).at(-1)).toEqual(["Last day", 1]);
  const rows = compareDay(plan, plan.days.get("d1") as Day, days[0]?.entries ?? []);
  expect(rows.map(({ timed, entries, drift }) => [timed?.stop.id, entries[0]?.title, drift])).toEqual([
    ["Home → Inn", "Off", -15],
    ["morning", "Eggs", 0],
    ["Mill", "mill", 20],
    ["skipped", undefined, undefined],
    [undefined, "Fruit stand", undefined],
    ["night", "Left", 30],
  ]);
});

test("a pasted packing list has no repeats, and a tick follows its item", () => {
  let count = 0;
  let trip = tripOf([]);
  trip = edited(
    trip,
    addToPacking(trip.plan, "- Hat\r\n\n* [ ] Water\nhat\n-5° sleeping bag", () => `p${count++}`),
  );
  const items = () => [...trip.plan.packing.values()].sort(byRank);
  expect(items().map(({ title }) => title)).toEqual(["Hat", "Water", "-5° sleeping bag"]);
  trip = edited(trip, setTick(trip.log, "Hat", true), setTick(trip.log, "Hat", true), setTick(trip.log, "Water", true));
  expect(trip.log.ticks.size).toBe(2);
  const rows = items().map((item) => ({ ...item, title: { Hat: "Sun hat", Water: "" }[item.title] ?? item.title }));
  trip = edited(trip, revisePacking(trip, items(), rows.toReversed()));
  expect([items().map(({ title }) => title), [...tickedOn(trip.log)]]).toEqual([
    ["-5° sleeping bag", "Sun hat"],
    ["Sun hat"],
  ]);
});

test("an entry finds its place by name, and the nearer of two", () => {
  const places = [0, 1].map((n) => place(`cafe-${n}`, { name: "Ann’s Café", latitude: 35 + n, longitude: 135 }));
  const find = placeFinder(tripOf([[]], { places }).plan.places);
  const found = (fields: object) => find({ id: "e", time: "", kind: "food", title: "Ann’s Café", ...fields })?.id;
  expect([
    found({ placeName: "ann's café" }),
    found({ placeName: "Ann’s Café", latitude: 35.9, longitude: 135 }),
    found({ placeName: "Home" }),
    found({}),
  ]).toEqual(["cafe-0", "cafe-1", undefined, undefined]);
});

test("breakfast goes first, unless the day begins before it could", () => {
  const meals = [{ id: "m", rank: 0, title: "Breakfast", dayNumber: 1 }];
  const indexWith = (pin?: number) =>
    mealsOf(tripOf([[{ id: "sunrise", pin }, "walk"]], { meals }))[0]?.position?.index;
  expect([undefined, at("10:00"), at("06:00")].map(indexWith)).toEqual([0, 0, 1]);
});
