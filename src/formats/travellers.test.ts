// Each export is read back by a parser that shares nothing with its writer.
import { gpx, kml } from "@tmcw/togeojson";
import { DOMParser } from "@xmldom/xmldom";
import ICAL from "ical.js";
import Papa from "papaparse";
import { expect, test } from "vitest";
import { at, edited, place, tripOf, words } from "../../test/plans.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import { writeDocument } from "./formats.ts";

const ODD = `Tea; cake, & <b>"more"</b> \\ 🍵 ${"長".repeat(40)}\nBEGIN:VEVENT`;

/** Across the Pacific, on the night that Vancouver's clocks go back and then to a fixed offset. */
const trip = tripOf(
  [
    [
      { id: "first-130", pin: at("01:30"), duration: 30 },
      { id: "second-130", pin: at("01:30"), fold: true },
      { id: "tea", title: ODD, placeId: "yvr", pin: at("09:00"), details: "Bell\u0007 & <i>book</i>" },
      { id: "flight", kind: "travel", placeId: "yvr", endPlaceId: "icn", endZone: "Asia/Seoul", duration: 700 },
    ],
    [
      { id: "pass", allDay: true, duration: 0 },
      { id: "sum", title: "=1+1", duration: 0, details: " @x\n+y" },
    ],
  ],
  {
    days: [
      { date: "2025-11-02", zone: "America/Vancouver", stay: "Night flight" },
      { date: "2025-11-04", zone: "+05:30" },
    ],
    places: [
      place("yvr", { latitude: 49.1947, longitude: -123.1792, address: "Richmond, BC", notes: "<script>" }),
      place("icn", { latitude: 37.4602, longitude: 126.4407 }),
      place("greenwich", { latitude: 51.4779, longitude: 0 }),
    ],
    bookings: [{ id: "ticket", stopId: "flight", title: "Flight", confirmation: "ABC123" }],
    reminders: [
      { id: "r1", stopId: "flight", minutesBefore: 180 },
      { id: "r2", stopId: "flight", minutesBefore: 5, off: true },
    ],
  },
  ["idea"],
);

const written = async (format: string, from = trip) =>
  (await writeDocument(from, format, { slug: "test", revision: 3, now: 0, say: words.say })).text;
const eventsOf = (text: string) =>
  new ICAL.Component(ICAL.parse(text)).getAllSubcomponents("vevent").map((one) => new ICAL.Event(one));
const xml = (text: string) =>
  new DOMParser({ onError: (_level, said) => expect.fail(said) }).parseFromString(text, "text/xml");

test("a calendar has the planner's order, instants and words, with each end in its own zone", async () => {
  const text = await written("ics");
  const events = eventsOf(text);
  const stops = scheduleOf(trip.plan).flatMap((day) => day.stops);
  expect(events.map(({ summary }) => summary)).toEqual([...stops.map(({ stop }) => stop.title), "Night flight"]);
  for (const [i, { stop, start, end }] of stops.entries()) {
    if (stop.allDay) expect([events[i].startDate, events[i].endDate].map(String)).toEqual(["2025-11-04", "2025-11-05"]);
    else expect([events[i].startDate, events[i].endDate].map((time) => time.toUnixTime() * 1000)).toEqual([start, end]);
  }
  const flight = events[3];
  expect([flight.startDate.zone.tzid, flight.endDate.zone.tzid]).toEqual(["America/Vancouver", "Asia/Seoul"]);
  expect([flight.description, flight.location]).toEqual(["Confirmation ABC123", "yvr, Richmond, BC"]);
  expect(
    flight.component.getAllSubcomponents("valarm").map((alarm) => alarm.getFirstPropertyValue("trigger").toSeconds()),
  ).toEqual([-10_800]);
  expect(Math.max(...text.split("\r\n").map((line) => Buffer.byteLength(line)))).toBeLessThanOrEqual(75);
});

test("a calendar defines a zone on both sides of a change of clocks", async () => {
  const days = ["2027-03-27", "2027-03-28", "2027-11-01"].map((date) => ({ date, zone: "Europe/Paris" }));
  const events = eventsOf(await written("ics", tripOf([["a"], ["b"], ["c"]], { days })));
  expect(events.map(({ startDate }) => startDate.toJSDate().getUTCHours())).toEqual([8, 7, 8]);
});

test("an event keeps its UID when its stop moves", async () => {
  const moved = edited(trip, { op: "move", ids: ["tea"], dayId: "d2", position: "end" });
  const uids = async (from) =>
    Object.fromEntries(eventsOf(await written("ics", from)).map(({ summary, uid }) => [summary, uid]));
  expect(await uids(moved)).toEqual(await uids(trip));
  expect(new Set(Object.values(await uids(trip))).size).toBe(7);
});

test.each([
  ["gpx", (text) => gpx(xml(text))],
  ["kml", (text) => kml(xml(text))],
  ["geojson", JSON.parse],
])("%s has the same points and times, and a line that is cut at the date line", async (format, parse) => {
  const { features } = parse(await written(format));
  const points = features.filter(({ geometry }) => geometry.type === "Point");
  expect(points.map(({ properties, geometry }) => [properties.name, ...geometry.coordinates])).toEqual([
    [ODD, -123.1792, 49.1947],
    ["flight", -123.1792, 49.1947],
    ["icn", 126.4407, 37.4602],
    ["greenwich", 0, 51.4779],
  ]);
  const { time, timespan, start } = points[0].properties;
  expect(Date.parse(time ?? timespan?.begin ?? start)).toBe(Date.parse("2025-11-02T09:00-08:00"));
  const { geometry } = features.find((feature) => feature.geometry.type !== "Point");
  const [east, west] = geometry.geometries?.map(({ coordinates }) => coordinates) ?? geometry.coordinates;
  expect([east.at(-1)[0], west[0][0], west[0][1]]).toEqual([-180, 180, east.at(-1)[1]]);
});

test("a KML description, which viewers show as HTML, keeps text as text", async () => {
  expect(kml(xml(await written("kml"))).features[0].properties.description).toBe("Richmond, BC<br>&#60;script&#62;");
});

test("a sheet has a row for each stop, and no cell that is a formula", async () => {
  const { data, errors } = Papa.parse(await written("csv"), { header: true, skipEmptyLines: true });
  expect([errors, data.map(({ Title }) => Title)]).toEqual([
    [],
    ["first-130", "second-130", ODD, "flight", "pass", "'=1+1", "idea"],
  ]);
  expect(data[3]).toMatchObject({
    Start: "10:00",
    End: "14:40",
    "End date": "2025-11-03",
    Longitude: "-123.1792",
    Confirmation: "ABC123",
  });
  expect(data[5]).toMatchObject({ "Time zone": "UTC+05:30", Notes: "' @x\n+y" });
  expect(data.flatMap(Object.values).filter((cell) => /^\s*[=+@-]/.test(cell) && Number.isNaN(Number(cell)))).toEqual(
    [],
  );
});
