import { describe, expect, test } from "vitest";
import { add, update } from "../../../test/agent.ts";
import { at, edited, layout, place, refusalOf, tripOf, words } from "../../../test/plans.ts";
import { nightsIn, strayStops, tripWithHotels } from "../../../test/stay-trips.ts";
import { assess } from "../../review/assess.ts";
import { daysOf, stopsOf } from "../../trip/queries.ts";
import { type Trip, tableOf } from "../../trip/trip.ts";
import { readDocument } from "../input/read-document.ts";
import { fullId, shortId } from "./short-ids.ts";
import { TYPE_NAMES, TYPES } from "./types.ts";
import { writeRecord } from "./values.ts";

const documentOf = (fields: object) =>
  readDocument({ text: JSON.stringify({ format: "wendbook-proposal", ...fields }) });

async function review(base: Trip, changes: object[], trip = base) {
  const { reading } = await documentOf({ trip: "test", revision: 1, changes });
  const circumstances = { trip, base, deletedRecords: new Map() };
  return assess(reading.propose({ ...circumstances, slug: "test" }), circumstances, { strict: false });
}

async function applied(trip: Trip, ...changes: object[]) {
  return edited(trip, ...(await review(trip, changes)).map(({ operations }) => operations));
}

const titles = ({ plan }: Trip) =>
  daysOf(plan).map(({ id }) =>
    stopsOf(plan, id)
      .map(({ title }) => title)
      .join(" "),
  );
const dates = ({ plan }: Trip) => daysOf(plan).map(({ id, date }) => `${id.length > 2 ? "new" : id} ${date.slice(8)}`);
const move = (type: string, id: string, after?: string, values?: object) => ({
  action: "move",
  type,
  id,
  after,
  values,
});
const TRIP = tripOf([["a", { id: "b", pin: at("14:00") }], ["c"], []], { places: [place("mill")] }, ["idea"]);

describe("stops", () => {
  test("refuse minutes that are an object, even one that cannot be made a number", async () => {
    const { problems } = await refusalOf(() => review(TRIP, [update("stop", "a", { duration: { toString: 1 } })]));
    expect(Object.keys(problems)).toEqual(["changes[0].values.duration"]);
  });

  test("take after a place that is added with them, and need it", async () => {
    const changes = [
      add("place", { name: "Café", kind: "Meal", duration: "45" }, { id: "cafe" }),
      add("stop", { day: "2027-04-06", place: "cafe", pin: "12:30" }, { reason: "Hungry" }),
    ];
    expect(await review(TRIP, changes)).toMatchObject([{ needs: [] }, { needs: ["change-0"], reason: "Hungry" }]);
    const { plan } = await applied(TRIP, ...changes);
    expect(stopsOf(plan, "d1")[1]).toMatchObject({ title: "Café", kind: "meal", duration: 45, pin: at("12:30") });
  });

  test("go after what is named, first, last or to the candidates", async () => {
    const trip = await applied(
      TRIP,
      add("stop", { title: "x" }, { id: "x", after: "c" }),
      add("stop", { title: "y", pin: "00:30+1" }, { after: "x" }),
      move("stop", "idea", "start", { day: "d1" }),
      move("stop", "a", "end"),
      update("stop", "b", { day: null, pin: null }),
    );
    expect(titles(trip)).toEqual(["idea a", "c x y", ""]);
    expect(stopsOf(trip.plan, "d2")[2]?.pin).toBe(1470);
    expect(trip.plan.stops.get("b")).not.toHaveProperty("pin");
  });

  test("that are moved and changed at once show both, and are taken together", async () => {
    const changes = await review(TRIP, [update("stop", "b", { day: "2027-04-08", duration: 5 })]);
    expect(changes.map(({ summary, needs }) => [words.say(summary), needs])).toEqual([
      ["Change the duration of the stop b", ["change-0-2"]],
      ["Move “b” to Thu 8 Apr", ["change-0"]],
    ]);
  });
});

test("days are inserted, moved, deleted and re-dated as a person's edits do it", async () => {
  const inserted = await applied(
    TRIP,
    add("day", { title: "Rest" }, { after: "d1" }),
    add("stop", { title: "x", day: "2027-04-07" }),
  );
  expect([dates(inserted), titles(inserted)]).toEqual([
    ["d1 06", "new 07", "d2 08", "d3 09"],
    ["a b", "x", "c", ""],
  ]);
  expect(dates(await applied(TRIP, move("day", "2027-04-06", "d2")))).toEqual(["d2 06", "d1 07", "d3 08"]);
  expect(layout(await applied(TRIP, { action: "delete", type: "day", id: "d2" }))).toBe("a b |  || idea c");
  expect(dates(await applied(TRIP, update("trip", undefined, { startDate: "2027-04-07" })))).toEqual([
    "d1 07",
    "d2 08",
    "d3 09",
  ]);
  expect(dates(await applied(TRIP, update("trip", undefined, { endDate: "2027-04-09" }))).at(-1)).toBe("new 09");
  const zoned = await applied(TRIP, update("trip", undefined, { zone: "Asia/Taipei", endDate: "2027-04-09" }));
  expect(daysOf(zoned.plan).map(({ zone }) => zone)).toEqual(Array(4).fill("Asia/Taipei"));
});

const ONE_OF_EACH = [
  update("trip", undefined, { region: "Kansai" }),
  update("brief", undefined, { thesis: "Slowly", constraints: ["No flights"] }),
  add("phase", { label: "City" }, { id: "city" }),
  update("day", "d1", { phase: "city", start: "8:00", stay: "Inn", stayPlace: "mill" }),
  add("area", { name: "East" }, { id: "east" }),
  add("place", { name: "Inn", area: "east" }, { id: "inn" }),
  add("rule", { scope: "places", a: "inn", b: "mill", cost: { minutes: 25 } }),
  add("leg", { from: "a", to: "b", mode: "walk", minutes: 10 }),
  add("note", { title: "Cash only", time: "10:00" }, { after: "a" }),
  add("booking", { stop: "c", title: "Tour", start: "2027-04-07T09:00" }),
  add("expense", { title: "Tickets", amount: "39.99", currency: "EUR", category: "activities" }),
  add("reminder", { stop: "c", minutesBefore: 30 }),
  add("detail", { stop: "c", kind: "link", title: "Map", value: "https://example.com" }),
  add("meal", { title: "Lunch", dayNumber: 1, candidates: ["mill"], chosen: ["mill"] }),
  add("safety", { hospitals: ["mill"], coverage: [{ segment: "Hills", status: "none" }] }),
  add("packing", { title: "Hat" }),
  add("forecast", { date: "2027-04-06", facts: [{ name: "high", value: 18 }] }),
  add("journal", { time: "2027-04-06T12:30", title: "Broth" }),
];

test("every type can be proposed, and each record, as it is read, proposes nothing when it is sent back", async () => {
  const trip = await applied(TRIP, ...ONE_OF_EACH);
  expect([...trip.plan.bookings.values()][0]?.start).toBe("2027-04-07T09:00:00+09:00");
  for (const type of TYPE_NAMES) {
    const records = [...tableOf(trip, TYPES[type].table).values()];
    expect(records.length, type).toBeGreaterThan(0);
    const echoes = records.map((record) => {
      const { id, ...values } = writeRecord(trip.plan, type, record);
      return update(type, id as string, values);
    });
    expect(await review(trip, echoes), type).toEqual([]);
  }
});

test("a proposal that has been applied proposes nothing more", async () => {
  expect(await review(TRIP, ONE_OF_EACH, await applied(TRIP, ...ONE_OF_EACH))).toEqual([]);
});

test("what the person has done since is flagged or blocks one change, and never refuses the rest", async () => {
  const now = edited(
    TRIP,
    { op: "set", table: "stops", id: "c", values: { duration: 30 } },
    { op: "move", ids: ["b"], dayId: "d3", position: "end" },
    { op: "remove", table: "stops", id: "idea" },
  );
  const changes = [
    update("stop", "c", { duration: 90 }),
    add("leg", { from: "a", to: "b", minutes: 5 }),
    update("stop", "idea", { title: "Plan" }),
    update("stop", "a", { duration: 90 }),
  ];
  expect((await review(TRIP, changes, now)).map(({ selected, blocked }) => [selected, blocked?.code])).toEqual([
    [false, undefined],
    [false, "problem.leg-across-days"],
    [false, "problem.record-gone"],
    [true, undefined],
  ]);
});

test("editing a booking, or overwriting what its author could not see, starts unticked", async () => {
  const bookings = [{ id: "inn", title: "Inn" }];
  const changes = await review(tripOf([[{ id: "a", confirmation: "X1" }, "b"]], { bookings }), [
    update("booking", "inn", { start: "2027-04-06T15:00" }),
    update("stop", "a", { confirmation: "Y2" }),
    update("stop", "b", { confirmation: "Y2" }),
  ]);
  expect(changes.map(({ flags }) => flags)).toEqual([["booked"], ["booked", "rewords"], []]);
});

test("one refusal names every mistake and its cure, and does not blame what follows from one", async () => {
  const { problems } = await refusalOf(() =>
    review(TRIP, [
      add("place", { name: "Pier", latitude: 135 }, { id: "pier" }),
      add("stop", { day: "d1", place: "pier" }),
      add("stop", { title: "x", day: "2027-05-01", pin: "25:99", duration: "2h", start: "9" }),
      add("place", { name: "MILL" }),
      update("stop", "nope", { title: "x" }),
      move("stop", "a", "c", { day: "d1" }),
      add("note", { title: "x" }),
      add("stop", { title: "x" }, { id: "a" }),
      update("stop", "a", JSON.parse('{"__proto__":1,"title":null}')),
      { action: "delete", type: "stop" },
    ]),
  );
  expect(problems).toEqual({
    "changes[0].values.latitude": expect.stringContaining("90 or less"),
    "changes[2].values.start": expect.stringContaining("pin"),
    "changes[2].values.day": expect.stringContaining("runs from 2027-04-06 to 2027-04-08"),
    "changes[2].values.pin": expect.stringContaining("14:00"),
    "changes[2].values.duration": expect.stringContaining("number of minutes"),
    "changes[3].values.name": expect.stringContaining("Use its id, mill"),
    "changes[4].id":
      "No stop has the id “nope”. Use an id that you read, or one that you gave to a stop added earlier in the list.",
    "changes[5].after": expect.stringContaining("not on that day"),
    "changes[6].values.day": "A new note needs “day”.",
    "changes[7].id": expect.stringContaining("is in use"),
    "changes[8].values.__proto__": expect.stringContaining("is not a field"),
    "changes[8].values.title": "This cannot be empty.",
    "changes[9].id": "Give the id of the stop.",
  });
});

test("what breaks an invariant, or a limit, is refused at its change", async () => {
  const across = await refusalOf(() => review(TRIP, [add("leg", { from: "a", to: "c" })]));
  expect(across.problems).toEqual({ "changes[0]": "The leg a → c must join two stops of the same day." });
  const loose = await refusalOf(() => review(TRIP, [add("detail", { title: "Nowhere to be seen" })]));
  expect(Object.keys(loose.problems)).toEqual(["changes[0].values.stop"]);
  const gone = await refusalOf(() => review(TRIP, [{ action: "delete", type: "trip" }]));
  expect(gone.problems).toEqual({ "changes[0]": "An edit cannot remove the trip itself." });
  expect((await refusalOf(() => review(TRIP, Array(2_001).fill({})))).code).toBe("error.too-many-changes");
  expect((await refusalOf(() => documentOf({ trip: "test", changes: [] }))).problems).toHaveProperty("revision");
});

test("a long id has a short form that does not depend on the other records", () => {
  const uuid = "0F8FAD5B-D9CB-469F-A165-70867728950E";
  const short = shortId(new Map([[uuid, 0]]), uuid);
  const more = new Map([
    ["a", 0],
    [uuid, 0],
  ]);
  expect([short.length, shortId(more, uuid), fullId(more, short), fullId(more, uuid)]).toEqual([6, short, uuid, uuid]);
  const clashing = new Map([
    [short, 0],
    [uuid, 0],
  ]);
  expect([shortId(clashing, uuid), fullId(clashing, short)]).toEqual([uuid, short]);
});

describe.each(["days", "everything"])("with a hotel recorded as %s", (as) => {
  const hotels = (booked) => ["Inn", "Hut"].map((name, i) => ({ name, first: i * 2, nights: 2, as, booked }));

  test("a moved day leaves the booked nights on their dates, and starts ticked", async () => {
    const trip = tripWithHotels(5, ...hotels(true));
    const changes = await review(trip, [move("day", "d1", "end")]);
    expect(changes.map(({ flags, selected }) => [flags, selected])).toEqual([[[], true]]);
    expect(nightsIn(edited(trip, changes[0].operations))).toBe("Inn 6-8, Hut 8-10");
  });

  test.each([
    [undefined, "Inn 6-8, Hut 8-10"],
    ["Inn", "Inn 6-9, Hut 9-11"],
    ["Tent", "Inn 6-8, Tent 8-9, Hut 9-11"],
  ])("a day inserted with the stay %s gives %s", async (stay, nights) => {
    const trip = tripWithHotels(5, ...hotels(false));
    const next = await applied(trip, { ...add("day", { title: "Rest", stay }), after: "d2" });
    expect([nightsIn(next), strayStops(next)]).toEqual([nights, []]);
  });
});
