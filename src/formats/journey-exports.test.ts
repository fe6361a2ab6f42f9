import { readFileSync } from "node:fs";
import fc from "fast-check";
import ICAL from "ical.js";
import { expect, test } from "vitest";
import { journey } from "../../test/journeys.ts";
import { at, place, tripOf, words } from "../../test/plans.ts";
import { uidOf } from "../review/items/calendar-uids.ts";
import { scheduledIn } from "../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import { writeDocument } from "./formats.ts";
import { readDocument } from "./input/read-document.ts";

const written = async (trip, format) =>
  (await writeDocument(trip, format, { slug: "test", revision: 1, now: 0, say: words.say })).text;
const read = async (text, options = {}) => (await readDocument({ text }, options)).reading;
const created = async (text, options = {}) =>
  (await read(text, options)).create("00000000-0000-4000-8000-000000000001");
const changesTo = async (trip, text) =>
  (await read(text)).propose({ trip, base: trip, deletedRecords: new Map(), slug: "test" });
const eventsOf = async (trip) =>
  new ICAL.Component(ICAL.parse(await written(trip, "ics")))
    .getAllSubcomponents("vevent")
    .map((one) => new ICAL.Event(one));
const listed = (events) => events.map(({ summary, startDate }) => `${startDate} ${summary}`);
const clocksOf = ({ plan }) =>
  scheduleOf(plan)
    .flatMap(scheduledIn)
    .map(({ stop, startClock }) => [stop.title, startClock]);

test("a calendar has timed reservations and a candidate's booking, once each", async () => {
  const dinner = { label: "Dinner", date: "4/7", time: "19:00–21:00", status: "booked" };
  const reservations = [
    dinner,
    { label: "Tea house", time: "14:00", status: "booked" },
    { label: "Boat", time: "morning" },
    { label: "Show", time: "20:00", status: "Cancelled" },
  ];
  const trip = tripOf(
    [[{ id: "tea", pin: at("14:00"), booked: true }], []],
    {
      days: [{ reservations }, { reservations: [dinner] }],
      bookings: [{ id: "b", stopId: "opera", title: "", start: "2027-04-07T06:00:00Z", confirmation: "OP-1234" }],
    },
    ["opera"],
  );
  const events = await eventsOf(trip);
  expect(listed(events)).toEqual([
    "2027-04-06T14:00:00 tea",
    "2027-04-07T19:00:00 Dinner",
    "2027-04-07T15:00:00 opera",
  ]);
  expect([String(events[1].endDate), events[2].description]).toEqual(["2027-04-07T21:00:00", "Confirmation OP-1234"]);
  expect(await changesTo(trip, await written(trip, "ics"))).toEqual([]);
});

test("a calendar says when to leave for a fixed time and when to be there, and an import leaves that out", async () => {
  const flight = { id: "flight", kind: "travel" as const, mode: "flight", pin: at("17:45"), details: "Seat 4A" };
  const legs = [
    { id: "walk", fromId: "park", toId: "lunch", minutes: 20 },
    { id: "train", fromId: "lunch", toId: "flight", minutes: 80 },
  ];
  const trip = tripOf([["park", { id: "lunch", pin: at("12:00") }, flight]], { legs });
  expect((await eventsOf(trip)).map(({ description }) => description)).toEqual([
    null,
    "Leave by 11:40\nBe there by 12:00",
    "Leave by 14:25\nBe there by 15:45\n\nSeat 4A",
  ]);
  const text = await written(trip, "ics");
  expect(await changesTo(trip, text)).toEqual([]);
  const changes = JSON.stringify(await changesTo({ ...tripOf([[]]), id: "another" }, text));
  expect([changes.includes("Seat 4A"), changes.includes("Leave by")]).toEqual([true, false]);
});

const hotel = (id, nights) => ({
  id,
  kind: "stay",
  placeId: "inn",
  background: true,
  pin: at("15:00"),
  duration: nights * 1440 - 240,
});
const checkIn = { id: "Check in", kind: "stay", placeId: "inn" };

test.each([
  ["named days", [[checkIn], [], []], { stay: "inn" }, ["stay", "d1"]],
  ["one stop", [[hotel("a", 2), checkIn], [], []], {}, ["stop", "a"]],
  ["named days and a stop", [[hotel("a", 2), checkIn], [], []], { stay: "inn" }, ["stop", "a"]],
  ["two stops", [[hotel("a", 1), checkIn], [hotel("b", 1)], []], {}, ["stop", "a"]],
])("a stay of %s is one event beside its check-in, and adds nothing when it comes back", async (_, days, day, uid) => {
  const trip = tripOf(days, { places: [place("inn")], days: [day, day] });
  const [stay, ...others] = (await eventsOf(trip)).filter(({ summary }) => summary !== "Check in");
  expect([stay.uid, String(stay.endDate).slice(0, 10), others]).toEqual([uidOf(trip.id, ...uid), "2027-04-08", []]);
  expect(await eventsOf(trip)).toHaveLength(2);
  expect(await changesTo(trip, await written(trip, "ics"))).toEqual([]);
  const changes = await changesTo(trip, await written(trip, "csv"));
  expect(changes.filter(({ subject }) => subject.table === "days")).toEqual([]);
});

test("a trip without a time zone has floating times, unlike one that is in UTC", async () => {
  const times = async (zone) => {
    const trip = tripOf([["walk"]], { info: [{ id: "trip", title: "Test", zone }], days: [{ zone: "UTC" }] });
    return (await written(trip, "ics")).match(/^DT(START|END).*/gm);
  };
  expect(await times(undefined)).toEqual(["DTSTART:20270406T090000", "DTEND:20270406T100000"]);
  expect(await times("UTC")).toEqual(["DTSTART:20270406T090000Z", "DTEND:20270406T100000Z"]);
});

test.each(["ics", "csv", "gpx", "kml", "geojson"])("%s leaves out a skipped stop", async (format) => {
  const stops = [
    { id: "Rained off", placeId: "park", progress: "skipped" },
    { id: "Lunch", placeId: "park" },
  ];
  const text = await written(tripOf([stops], { places: [place("park", { latitude: 35, longitude: 135 })] }), format);
  expect([text.includes("Rained off"), text.includes("Lunch")]).toEqual([false, true]);
});

test("a source keeps a day's start as a fixed time and a typed leg as a cost, and names what it leaves out", async () => {
  const stops = [
    { id: "a", placeId: "a" },
    { id: "b", placeId: "b" },
    { id: "zoo", progress: "skipped" },
    hotel("Inn", 1),
  ];
  const trip = tripOf([stops], {
    days: [{ start: at("07:30") }],
    places: ["a", "b", "inn"].map((id) => place(id)),
    legs: [{ id: "leg", fromId: "a", toId: "b", minutes: 25, mode: "walk" }],
  });
  const { planning, phases, exportNotes } = JSON.parse(await written(trip, "travelpages"));
  expect(planning.dayPlans[1]).toEqual([{ node: "a", fixedTime: "07:30" }, { node: "b" }]);
  expect(planning.logistics.pairOverrides).toEqual({
    "a|b": { minutes: 25, mode: "walk", effort: 1, confidence: "rough" },
  });
  expect(phases[0].days[0].stay).toBe("inn");
  expect(exportNotes.omitted).toEqual(["Background and all-day stops: Inn.", "Skipped stops: zoo."]);
});

test("the sample's source reads back with the same times", async () => {
  const trip = await created(readFileSync("examples/kyoto-to-kamiyama.wendbook", "utf8"));
  const text = await written(trip, "travelpages");
  expect(clocksOf(await created(text))).toEqual(clocksOf({ plan: trip.published ?? trip.plan }));
});

test("any source keeps each time or names the stop, changes nothing in its trip, and is written again exactly", async () => {
  const counts = { kept: 0, named: 0 };
  await fc.assert(
    fc.asyncProperty(journey, async (trip) => {
      const text = await written(trip, "travelpages");
      const copy = await created(text);
      const named = JSON.parse(text).exportNotes.omitted.find((note) => note.startsWith("The times")) ?? "";
      const isKept = ([title]) => !named.includes(title);
      expect(clocksOf(copy).filter(isKept)).toEqual(clocksOf(trip).filter(isKept));
      counts.kept += clocksOf(trip).filter(isKept).length;
      counts.named += clocksOf(trip).filter((one) => !isKept(one)).length;
      expect(await changesTo({ ...trip, published: trip.plan }, text)).toEqual([]);
      expect(JSON.parse(await written(copy, "travelpages"))).toEqual(JSON.parse(text));
    }),
    { seed: 20270406, numRuns: 60 },
  );
  expect(counts.named).toBeLessThan(counts.kept / 20);
});

test("a TPNote file keeps where a flight lands, and the local times after it", async () => {
  const flight = {
    id: "flight",
    kind: "travel",
    mode: "flight",
    pin: at("10:00"),
    duration: 200,
    endZone: "Asia/Taipei",
  };
  const trip = tripOf([[flight, { id: "dinner", pin: at("19:00") }]]);
  const text = await written(trip, "tpnote");
  expect(JSON.parse(text).details).toMatchObject([{ title: "Arrival time zone", value: "Asia/Taipei" }]);
  const copy = await created(text);
  const [landed, dinner] = scheduleOf(copy.plan)[0].stops;
  expect([landed.endZone, landed.endClock, dinner.zone, dinner.startClock]).toEqual([
    "Asia/Taipei",
    at("12:20"),
    "Asia/Taipei",
    at("19:00"),
  ]);
  expect([copy.plan.details.size, JSON.parse(await written(copy, "tpnote"))]).toEqual([0, JSON.parse(text)]);
  expect(await changesTo(trip, text)).toEqual([]);
});
