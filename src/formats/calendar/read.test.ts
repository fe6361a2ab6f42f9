import { expect, test } from "vitest";
import { calendarOf } from "../../../test/calendars.ts";
import { bring, reviewText, timetable } from "../../../test/importing.ts";
import { LOCAL_OWNER } from "../../service/accounts/access.ts";
import { editTrip } from "../../service/revisions/edits.ts";
import { contextWithTrip, emptyContext, requestFor } from "../../service/testing.ts";
import { exportTrip } from "../../service/trips/exports.ts";
import { daysOf } from "../../trip/queries.ts";
import { staysOf } from "../../trip/stays.ts";
import { encodeUpload } from "../input/upload.ts";

const SUMMER_TIME =
  "BEGIN:VTIMEZONE|TZID:Customized Time Zone" +
  "|BEGIN:STANDARD|DTSTART:16010101T030000|TZOFFSETTO:+0100|RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=10|END:STANDARD" +
  "|BEGIN:DAYLIGHT|DTSTART:16010101T020000|TZOFFSETTO:+0200|RRULE:FREQ=YEARLY;BYDAY=-1SU;BYMONTH=3|END:DAYLIGHT|END:VTIMEZONE";

test.each([
  [";TZID=Europe/Oslo:20270610T091500", "09:15+02:00"],
  [";TZID=/example.org/2007_1/America/Argentina/Salta:20270610T091500", "09:15-03:00"],
  [";TZID=Taipei Standard Time:20270610T091500", "09:15+08:00"],
  [';TZID="Romance Standard Time:20270610T091500"', "09:15+02:00"],
  [";TZID=(UTC+01:00) Amsterdam, Berlin, Rome:20270610T091500", "09:15+02:00"],
  [';TZID="(GMT-05:00) Eastern Time (US & Canada)":20270610T091500', "09:15-04:00"],
  [";TZID=GMT+0530:20270610T091500", "09:15+05:30"],
  [";TZID=Customized Time Zone:20270610T091500", "09:15+02:00"],
  [";TZID=Nowhere:20270610T091500", "09:15+09:00"],
  [":20270610T091500", "09:15+09:00"],
  [":20270610T091500|GEO:64.14;-21.9", "09:15+00:00"],
  [":20270609T231500Z", "08:15+09:00"],
  [":20270610T091500Z|LOCATION:59.91\\, 10.75", "11:15+02:00"],
  [":2027-06-10T09:15|GEO:0;0", "09:15+09:00"],
])("DTSTART%s is at %s, and proposes nothing the second time", async (start, local) => {
  const text = calendarOf(SUMMER_TIME, `UID:a|SUMMARY:Walk|DURATION:PT1H30M|DTSTART${start}`);
  const { plan, context, slug } = await bring(text, { timeZone: "Asia/Tokyo" });
  expect(timetable(plan)).toEqual([`2027-06-10T${local} 90 Walk`]);
  expect((await reviewText(context, text, { trip: slug })).changes).toEqual([]);
});

test("a flight, a hotel and their booking codes are read from the events' words", async () => {
  const { plan, review } = await bring(
    calendarOf(
      "UID:1|SUMMARY:Flight to Oslo (DY 7)|DTSTART;TZID=Europe/London:20270610T091500|DTEND;TZID=Europe/Oslo:20270610T122500|DESCRIPTION:<p>Booking reference: K7Q2ZP</p>",
      "UID:2|SUMMARY:Stay at Fjordlys|LOCATION:Kaigata 4\\, Oslo|DTSTART;VALUE=DATE:20270610|DTEND;VALUE=DATE:20270613",
    ),
    { fileName: "Oslo in June (2).ics" },
  );
  expect([review.trip.title, review.needsZone]).toEqual(["Oslo in June", undefined]);
  expect(daysOf(plan).map(({ zone, stay }) => [zone, stay])).toEqual([
    ["Europe/London", "Fjordlys"],
    ["Europe/Oslo", "Fjordlys"],
    ["Europe/Oslo", undefined],
  ]);
  const [flight] = plan.stops.values();
  expect([flight.mode, flight.duration, flight.endZone, flight.details]).toEqual([
    "flight",
    130,
    "Europe/Oslo",
    undefined,
  ]);
  expect([...plan.bookings.values()]).toMatchObject([{ confirmation: "K7Q2ZP", notes: "Booking reference: K7Q2ZP" }]);
});

test("a journey that has only coordinates takes its ends' names from its title", async () => {
  const { plan } = await bring(
    calendarOf("SUMMARY:Seat 4: from Oslo\\, S to Ski (R21)|GEO:59.91;10.75|DTSTART:20270610T091500"),
  );
  expect([...plan.places.values()].map(({ name, latitude }) => [name, latitude])).toEqual([
    ["Oslo", 59.91],
    ["Ski", undefined],
  ]);
});

test("a malformed line costs at most its own event, and what is left out is named", async () => {
  const text = calendarOf(
    "UID:1|SUMMARY:Kept|DTSTART:20270610T090000Z|%%%|DESCRIPTION:One|two: three",
    "UID:2|SUMMARY:Undated|DTSTART:20270631T090000Z",
    "BEGIN:VEVENT|UID:3|SUMMARY:Unclosed|DTSTART:20270610T110000Z",
    "UID:4|SUMMARY:Off|STATUS:CANCELLED|DTSTART:20270610T120000Z",
    "UID:5|SUMMARY:Backwards|DTSTART:20270610T130000Z|DTEND:20270610T120000Z",
    "BEGIN:VTODO|SUMMARY:Pack|END:VTODO",
    "UID:6|SUMMARY:Cut|DTSTART:20270610T150000Z",
  );
  const { plan, warnings, review } = await bring(text.slice(0, text.lastIndexOf("END:VEVENT")));
  expect([...plan.stops.values()].map(({ title, details }) => details ?? title)).toEqual([
    "One\ntwo: three",
    "Unclosed",
    "Backwards",
  ]);
  expect(warnings.map((warning) => /“(.*)”/.exec(warning)?.[1])).toEqual([
    "Kept",
    "Undated",
    "Pack",
    "Cut",
    "Backwards",
    "Off",
  ]);
  expect(review.needsZone).toBe(true);
});

test("a series keeps its clock time over a change of clocks, with its exceptions", async () => {
  const { plan } = await bring(
    calendarOf(
      "UID:s|SUMMARY:Late swim|RECURRENCE-ID:20270329T060000Z|DTSTART;TZID=Europe/Oslo:20270329T100000",
      "UID:s|SUMMARY:Swim|DTSTART;TZID=Europe/Oslo:20270326T080000|DURATION:PT30M|RRULE:FREQ=DAILY;UNTIL=20270330T060000Z|EXDATE;TZID=Europe/Oslo:20270327T080000",
    ),
  );
  expect(timetable(plan)).toEqual([
    "2027-03-26T08:00+01:00 30 Swim",
    "2027-03-28T08:00+02:00 30 Swim",
    "2027-03-29T10:00+02:00 60 Late swim",
    "2027-03-30T08:00+02:00 30 Swim",
  ]);
});

test("a change to one occurrence and all later ones says that the later ones were left", async () => {
  const { review } = await bring(
    calendarOf(
      "UID:s|SUMMARY:Swim|DTSTART:20270326T080000Z|RRULE:FREQ=DAILY;COUNT=3",
      "UID:s|SUMMARY:Swim|RECURRENCE-ID;RANGE=THISANDFUTURE:20270327T080000Z|DTSTART:20270327T100000Z",
    ),
  );
  expect(review.warnings.map(({ code }) => code)).toEqual(["calendar.range"]);
});

test("an endless series stops at a stated limit or with the trip, and a life's other events stay out", async () => {
  const daily = "UID:s|SUMMARY:Swim|DTSTART:20250101T080000|RRULE:FREQ=DAILY";
  const alone = await bring(calendarOf(daily));
  expect([alone.plan.stops.size, alone.warnings]).toEqual([31, [expect.stringContaining("keeps repeating")]]);
  expect((await reviewText(alone.context, calendarOf(daily), { trip: alone.slug })).changes).toEqual([]);
  const life = calendarOf(daily, "UID:d|SUMMARY:Dentist|DTSTART:20260101T080000");
  const { plan, warnings } = await bring(life, { context: await contextWithTrip(), trip: "kyoto" });
  expect(timetable(plan)).toEqual(["2027-04-06T08:00+09:00 60 Swim", "2027-04-07T08:00+09:00 60 Swim"]);
  expect(warnings.at(-1)).toContain("Dentist");
});

test.each(["FREQ=SECONDLY", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", "FREQ=DAILY;INTERVAL=999999999", "often"])(
  "the rule %s gives the first time and a warning",
  async (rule) => {
    const { plan, warnings } = await bring(calendarOf(`SUMMARY:Tick|DTSTART:20270610T080000Z|RRULE:${rule}`));
    expect([plan.stops.size, warnings]).toEqual([1, [expect.stringContaining("cannot be followed")]]);
  },
);

test("a line may be folded inside a character, and a calendar without events is refused", async () => {
  const [head, tail] = calendarOf("SUMMARY:夜市|DTSTART:20270610T080000Z").split("市");
  const [first, ...rest] = Buffer.from("市");
  const bytes = Buffer.concat([Buffer.from(head), Buffer.from([first, 13, 10, 32, ...rest]), Buffer.from(tail)]);
  expect((await bring(encodeUpload(bytes))).review.trip.title).toBe("夜市");
  await expect(reviewText(await emptyContext(), calendarOf())).rejects.toThrow("error.no-events");
});

const alarm = (trigger: string) => `|BEGIN:VALARM|ACTION:DISPLAY|DESCRIPTION:Soon|TRIGGER${trigger}|END:VALARM`;
const ferry = (...alarms: string[]) =>
  calendarOf(`UID:f|SUMMARY:Ferry|DTSTART;TZID=Europe/Oslo:20270610T090000|DURATION:PT1H${alarms.join("")}`);
const minutesOf = (plan) => [...plan.reminders.values()].map(({ minutesBefore }) => minutesBefore);

test.each([
  [alarm(":-PT15M"), [15]],
  [alarm(":PT0S"), [0]],
  [alarm(":-P1DT2H") + alarm(";RELATED=START:-PT26H"), [1560]],
  [alarm(";RELATED=END:-PT90M"), [30]],
  [alarm(";VALUE=DATE-TIME:20270610T060000Z"), [60]],
  [alarm(";VALUE=DATE-TIME:19760401T005545Z").replace("DISPLAY", "NONE"), []],
])("%s gives the reminders %j", async (alarms, minutes) => {
  const { plan, warnings } = await bring(ferry(alarms));
  expect([minutesOf(plan), warnings]).toEqual([minutes, []]);
});

test.each([":PT5M", ";RELATED=END:-PT5M", ":soon"])("an alarm with TRIGGER%s is left out, by name", async (trigger) => {
  const { plan, warnings } = await bring(ferry(alarm(trigger)));
  expect([minutesOf(plan), warnings]).toEqual([[], [expect.stringMatching(/alarm.*Ferry/)]]);
});

test("a newer calendar adds its new alarm, but no reminder comes twice or comes back", async () => {
  const { context, slug: trip, plan } = await bring(ferry(alarm(":-PT15M")));
  const newer = ferry(alarm(":-PT15M"), alarm(":-PT2H"));
  expect(minutesOf((await bring(newer, { context, trip })).plan)).toEqual([15, 120]);
  const { text } = await exportTrip(context, LOCAL_OWNER, trip, "ics");
  const [id] = plan.reminders.keys();
  const removal = requestFor({ op: "remove", table: "reminders", id });
  await editTrip(context, LOCAL_OWNER, trip, { ...removal, confirmed: [`impact.deletes:reminders:${id}`] });
  for (const file of [newer, text]) expect((await reviewText(context, file, { trip })).changes).toEqual([]);
});

const THREE_DATES = "DTSTART;VALUE=DATE:20270514|DTEND;VALUE=DATE:20270517";

test.each([
  [[`SUMMARY:Stay at Hotel Sol|${THREE_DATES}`], 2],
  [[`SUMMARY:Stay at Hotel Sol|${THREE_DATES}|DESCRIPTION:Check-out: 16 May 2027`], 2],
  [[`SUMMARY:Stay at Hotel Sol|${THREE_DATES}|DESCRIPTION:Check-out: 17 May 2027`], 3],
  [[`SUMMARY:Stay at Hotel Sol|${THREE_DATES}|DESCRIPTION:3 nights`], 3],
  [[`SUMMARY:Porto — Hotel Sol|${THREE_DATES}|DESCRIPTION:Lodging: Hotel Sol`], 3],
  [[`SUMMARY:The coast|${THREE_DATES}|DESCRIPTION:Lodging: Hotel Sol`], 3],
  [["SUMMARY:Check-in: Hotel Sol|DTSTART:20270514T150000", "SUMMARY:Check-out: Hotel Sol|DTSTART:20270517T100000"], 3],
])("%j is a stay of %i nights", async (events, nights) => {
  const { plan } = await bring(calendarOf(...events), { timeZone: "Europe/Lisbon" });
  expect(staysOf(plan)).toMatchObject([{ name: "Hotel Sol", checkIn: "2027-05-14", nights }]);
});

test.each([
  [`SUMMARY:The Alps|${THREE_DATES}`, 3],
  ["SUMMARY:Dive|DTSTART;VALUE=DATE:20270712|RRULE:FREQ=DAILY;UNTIL=20270713T230000Z", 3],
  ["SUMMARY:Dive|DTSTART;VALUE=DATE:20270712|RRULE:FREQ=DAILY;UNTIL=20270713T235959Z", 2],
])("%s makes %i days", async (event, days) => {
  expect((await bring(calendarOf(event))).plan.days.size).toBe(days);
});

test.each([
  [":20270602T030000Z|LOCATION:Trevi\\, Roma\\, Italy", "2027-06-02T05:00+02:00"],
  [";TZID=America/New_York:20270601T230000|LOCATION:Trevi\\, Roma\\, Italien", "2027-06-02T05:00+02:00"],
  [";TZID=America/New_York:20270601T230000|GEO:41.9;12.48", "2027-06-02T05:00+02:00"],
  [";TZID=America/New_York:20270601T230000|LOCATION:Fox\\, Atlanta\\, Georgia", "2027-06-01T23:00-04:00"],
  [";TZID=America/Lima:20270602T053000|GEO:-12.79;-69.27", "2027-06-02T05:30-05:00"],
])("in a New Yorker's calendar, DTSTART%s is at %s", async (start, local) => {
  const text = calendarOf(`UID:a|SUMMARY:Walk|DTSTART${start}`).replace(
    "VERSION:2.0",
    "X-WR-TIMEZONE:America/New_York",
  );
  const { plan, context, slug } = await bring(text);
  expect([timetable(plan), daysOf(plan)[0].date]).toEqual([[`${local} 60 Walk`], local.slice(0, 10)]);
  expect((await reviewText(context, text, { trip: slug })).changes).toEqual([]);
});

test("only a journey's last name is its destination, and a property that is not used is named", async () => {
  const { plan, warnings } = await bring(
    calendarOf(
      "SUMMARY:Flight Oslo → Doha → Bangkok|DTSTART:20270514T140000Z|ATTACH:https://example.com/ticket.pdf",
      "SUMMARY:Collect tickets → head to the river|DTSTART:20270515T140000Z|DTSTAMP:20270101T000000Z",
    ),
  );
  expect([...plan.places.values()].map(({ name }) => name)).toEqual(["Bangkok"]);
  expect(warnings).toEqual([expect.stringMatching(/ATTACH.*Flight Oslo/)]);
});
