// Bringing a file again, in any version, to a trip that its traveller has worked on since.
import { readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { calendarOf } from "../../../test/calendars.ts";
import { bring, reviewText, timetable } from "../../../test/importing.ts";
import { listZip, unpack } from "../../formats/input/zip.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { addStop, contextWithTrip, requestFor, setStop } from "../../service/testing.ts";
import { exportTrip } from "../../service/trips/exports.ts";

const tour = (time: string, title = "Tour") => `UID:t|SUMMARY:${title}|DTSTART:20270406T${time}00|LOCATION:Nijo Castle`;
const TEA = "UID:u|SUMMARY:Tea|DTSTART:20270408T150000";

test("a file finds the trip that it made, unless a copy is asked for", async () => {
  const text = calendarOf(tour("1000"), TEA);
  const { context, slug, plan } = await bring(text);
  expect(plan.days.size).toBe(3);
  expect(await reviewText(context, text)).toMatchObject({ trip: { slug }, changes: [] });
  expect((await bring(text, { context, copy: true })).slug).not.toBe(slug);
});

test("a timed thing takes its place among the day's stops, and one that is there already is not doubled", async () => {
  const context = await contextWithTrip();
  await editTrip(context, LOCAL_OWNER, "kyoto", requestFor(addStop("Tour"), addStop("Lunch", { pin: 720 })));
  const { plan } = await bring(calendarOf(tour("0900"), "UID:m|SUMMARY:Market|DTSTART:20270406T103000"), {
    context,
    trip: "kyoto",
  });
  expect(timetable(plan).map((line) => line.slice(26))).toEqual(["Tour", "Market", "Lunch"]);
  expect(plan.places.get(plan.stops.get("Tour").placeId).name).toBe("Nijo Castle");
});

test("edits and deletions outlast the file, and only what both have changed is disputed", async () => {
  const text = calendarOf(tour("1000"), TEA);
  const { context, slug: trip, plan } = await bring(text, { timeZone: "Asia/Tokyo" });
  const [first, second] = plan.stops.keys();
  await editTrip(context, LOCAL_OWNER, trip, {
    ...requestFor(setStop(first, { title: "Our tour" }), { op: "remove", table: "stops", id: second }),
    confirmed: [`impact.deletes:stops:${second}`],
  });
  await exportTrip(context, LOCAL_OWNER, trip, "ics");
  const again = await bring(text, { context, trip });
  expect([again.review.changes, again.warnings]).toEqual([[], [expect.stringContaining("Tea")]]);

  const newer = calendarOf(tour("1100", "Guided tour"), TEA);
  const { review, plan: after } = await bring(newer, { context, trip });
  expect(review.changes.map(({ flags }) => flags)).toEqual([[], ["conflict"]]);
  expect(timetable(after)).toEqual(["2027-04-06T11:00+09:00 60 Our tour"]);
  expect(timetable((await bring(newer, { context, trip, all: true })).plan)).toEqual([
    "2027-04-06T11:00+09:00 60 Guided tour",
  ]);
  expect((await reviewText(context, newer, { trip })).changes).toEqual([]);
});

test("a trip's own calendar proposes only what was changed in it, and makes the same trip elsewhere", async () => {
  const sample = readFileSync(new URL("../../../examples/kyoto-to-kamiyama.wendbook", import.meta.url), "utf8");
  const { context, slug: trip, plan } = await bring(sample);
  const { text } = await exportTrip(context, LOCAL_OWNER, trip, "ics");
  expect((await reviewText(context, text, { trip })).changes).toEqual([]);
  const stop = [...plan.stops.values()].find(({ dayId, title }) => dayId && /^[\w ]{5,40}$/.test(title));
  await editTrip(context, LOCAL_OWNER, trip, requestFor(setStop(stop.id, { duration: stop.duration - 1 })));
  expect((await reviewText(context, text, { trip })).changes).toEqual([]);
  const { changes } = await reviewText(context, text.replace(`SUMMARY:${stop.title}\r`, "SUMMARY:Renamed\r"), { trip });
  expect(changes.map(({ subject }) => subject.id)).toEqual([stop.id]);
  expect(timetable((await bring(text)).plan)).toEqual(expect.arrayContaining(timetable(plan)));
});

test.each([
  ["SUMMARY:Hotel Nord|DTSTART;VALUE=DATE:20270406|DTEND;VALUE=DATE:20720408", /too long after/],
  ["SUMMARY:Hotel Nord|DTSTART:20270406T150000|DTEND:20720408T100000", /too long after/],
  ["SUMMARY:Hotel Nord|DTSTART:89991231T230000Z|DESCRIPTION:Booking code: AB123", /goes to the candidates/],
  ["SUMMARY:Hotel Nord|DTSTART;TZID=Asia/Tokyo:10000101T000000|RRULE:FREQ=DAILY;COUNT=1", /goes to the candidates/],
])("a mistyped year costs only its own event a time: %s", async (event, warning) => {
  const { plan, warnings } = await bring(calendarOf(event, TEA), { timeZone: "Asia/Tokyo" });
  expect([...plan.stops.values()].map(({ title }) => title)).toEqual(["Hotel Nord", "Tea"]);
  expect(plan.days.size).toBeLessThan(4);
  expect(warnings).toEqual([expect.stringMatching(warning)]);
});

test("a calendar defines its zones only around its events, however far apart they are", async () => {
  const walk = (year: number) => `SUMMARY:Walk|DTSTART;TZID=Europe/Oslo:${year}0610T090000`;
  const { context, slug } = await bring(calendarOf(walk(2027), walk(7202)));
  const { text } = await exportTrip(context, LOCAL_OWNER, slug, "ics");
  expect(text.match(/TZOFFSETTO:.*/g)).toEqual(["TZOFFSETTO:+0200", "TZOFFSETTO:+0200"]);
});

test("a zip is refused once it unpacks past the limit, whatever size it claims", () => {
  const zip = zipSync({ "doc.kml": new Uint8Array(21 * 1024 * 1024) }, { level: 1 });
  expect(() => unpack(zip, listZip(zip))).toThrow("error.too-large");
  expect(() => unpack(zip, [{ path: "doc.kml", size: 10 }])).toThrow("error.too-large");
});
