import { expect, test } from "vitest";
import { isDate, parseClock } from "./dates.ts";
import { dateAt, formatInstant, instantOf, isZone, parseInstant, pinAt } from "./zone.ts";

test.each([
  ["9:30", 570],
  ["09:30", 570],
  ["9:30 AM", 570],
  ["0930", 570],
  ["9.30 p.m.", 1290],
  ["9 PM", 1260],
  ["12:05 am", 5],
  ["12 pm", 720],
  ["14:00:00", 840],
  ["下午2:00", 840],
  ["１４：００", 840],
  ["14h", 840],
  ["24:00", 1440],
  ["2:00\u202fPM", 840],
  ["晚上12:00", 1440],
  ["晚上12:30", 30],
  ["晚上1點", 60],
  ["晚上7:15", 1155],
  ["晚上19:15", 1155],
  ["半夜十二點", 1440],
  ["深夜11點", 1380],
  ["半夜2點", 120],
  ["中午12:00", 720],
  ["中午11點半", 690],
  ["中午1點", 780],
  ["凌晨1:00", 60],
  ["凌晨12:10", 10],
  ["下午3點半", 930],
  ["下午 3 點 5 分", 905],
  ["下午兩點一刻", 855],
  ["傍晚六點整", 1080],
  ["早上八點零五分", 485],
  ["二十三點四十五分", 1425],
  ["凌晨13:00", undefined],
  ["下午三三點", undefined],
  ["3點半半", undefined],
  ["24:00 pm", undefined],
  ["25:99", undefined],
  ["24:01", undefined],
  ["9:60", undefined],
  ["13 am", undefined],
  ["9", undefined],
  ["", undefined],
])("the time %j is %s minutes", (text, minutes) => expect(parseClock(text)).toBe(minutes));

test("only dates that exist are dates", () => {
  expect(["2028-02-29", "2027-02-29", "2027-13-01", "2027-4-6"].map(isDate)).toEqual([true, false, false, false]);
});

test("a zone is a known name or a fixed offset", () => {
  const zones = ["Asia/Kolkata", "Asia/Calcutta", "+05:30", "Asia/Kyoto", "+25:00", ""];
  expect(zones.map(isZone)).toEqual([true, true, true, false, false, false]);
});

test.each(["Asia/Kolkata", "Asia/Calcutta", "+05:30"])("a time in %s does not move", (zone) => {
  expect(formatInstant(instantOf("2027-10-30", 600, zone), zone)).toBe("2027-10-30T10:00:00+05:30");
});

test("16:00 in UTC−8, which is midnight UTC, stays on its date", () => {
  const instant = instantOf("2027-01-10", 960, "America/Los_Angeles");
  expect([new Date(instant).toISOString(), dateAt(instant, "America/Los_Angeles")]).toEqual([
    "2027-01-11T00:00:00.000Z",
    "2027-01-10",
  ]);
});

test("a skipped time moves forward, and a repeated one can be either", () => {
  const berlin = (date, fold) => formatInstant(instantOf(date, 150, "Europe/Berlin", fold), "Europe/Berlin");
  expect(berlin("2027-03-28")).toBe("2027-03-28T03:30:00+02:00");
  expect([berlin("2027-10-31"), berlin("2027-10-31", true)]).toEqual([
    "2027-10-31T02:30:00+02:00",
    "2027-10-31T02:30:00+01:00",
  ]);
});

test.each([
  ["Europe/Berlin", "2027-10-31"],
  ["America/Santiago", "2027-09-05"],
  ["Australia/Lord_Howe", "2027-04-04"],
  ["America/St_Johns", "2027-03-14"],
])("every quarter hour around the clock change in %s has its own pin", (zone, date) => {
  for (let instant = Date.parse(date) - 864e5; instant < Date.parse(date) + 2 * 864e5; instant += 9e5) {
    const { pin, fold } = pinAt(instant, date, zone);
    expect(instantOf(date, pin, zone, fold)).toBe(instant);
  }
});

test("a timestamp needs an offset or a zone", () => {
  const noon = Date.parse("2027-04-06T03:00:00Z");
  const forms = ["2027-04-06T03:00:00.000Z", "2027-04-06T12:00+09:00", "2027-04-06 12:00:00+0900"];
  expect(forms.map((form) => parseInstant(form))).toEqual([noon, noon, noon]);
  expect([parseInstant("2027-04-06T12:00"), parseInstant("2027-04-06T12:00", "Asia/Tokyo")]).toEqual([undefined, noon]);
  expect([parseInstant("2027-04-06T25:99:00Z"), parseInstant("2027-02-30T10:00:00Z")]).toEqual([undefined, undefined]);
});
