import fc from "fast-check";
import { expect, test } from "vitest";
import { place } from "../../../test/plans.ts";
import { addDays, formatClock } from "../../trip/time/dates.ts";
import { isPublicHoliday } from "./holidays.ts";
import { holidayDoubt, openingsAround, openingsOn } from "./openings.ts";
import { readHours } from "./read.ts";

const KYOTO = { latitude: 35.01, longitude: 135.77 };
const short = (minutes) => formatClock(minutes).replace(/^0|:00$/g, "");

/** `9-17<16:30` is open from 9 to 17 with a last admission, `x` is closed and `?` is not known. */
function on(hours, date) {
  const spans = openingsOn(place("p", { hours, ...KYOTO }), date, "Asia/Tokyo")?.map(
    ({ open, close, last }) => `${short(open)}-${short(close)}${last === undefined ? "" : `<${short(last)}`}`,
  );
  return spans ? spans.join(",") || "x" : "?";
}

/** Monday 5 to Sunday 11 April 2027, with a run of like days written once: `x 9-17*6`. */
function week(hours) {
  const days = Array.from({ length: 7 }, (_, i) => on(hours, addDays("2027-04-05", i)));
  return `${days.join(" ")} `
    .replace(/(\S+) (?:\1 )+/g, (run, day) => `${day}*${run.length / (day.length + 1)} `)
    .trim();
}

test.each([
  ["24/7", "0-0*7"],
  ["08:45-17:00", "8:45-17*7"],
  ["Mo-Fr 09:00-12:00,13:00-17:00; Sa 09:00-12:00", "9-12,13-17*5 9-12 x"],
  ["Mo,We,Fr-Su 10:00-18:00; PH off", "10-18 x 10-18 x 10-18*3"],
  ["Mo-Su 17:00-22:00; Su 10:00-14:00", "17-22*6 10-14"],
  ["Mo-Fr 08:00-12:00, We 14:00-18:00", "8-12*2 8-12,14-18 8-12*2 x*2"],
  ["Sa-Tu 18:00-02:00", "18-2*2 x*3 18-2*2"],
  ["Mo off; 09:00-17:00", "x 9-17*6"],
  ["Tu-Su 18:00+", "x 18-5*6"],
  ['Tu-Su 09:00-17:00 "last entry 16:30"', "x 9-17<16:30*6"],
  ["Wed–Sun 5–9 PM", "x*2 17-21*5"],
  ["Wed 6 AM–2 PM", "x*2 6-14 x*4"],
  ["Daily 11–2 pm and 5:30–10 p.m.", "11-14,17:30-22*7"],
  ["9am-5pm Mon-Fri, 10am-4pm Sat", "9-17*5 10-16 x"],
  ["9am to 5pm Tue-Sun, Mon closed", "x 9-17*6"],
  ["Closed Mon, Tue–Sun 9.30am–5", "x 9:30-17*6"],
  ["Open daily except Tuesdays, 10:00–18:00", "10-18 x 10-18*5"],
  ["Closed Mondays", "x ?*6"],
  ["Weekdays noon - midnight; weekends 24 hours", "12-0*5 0-0*2"],
  ["Monday: Closed\nTuesday: 11:30\u202fAM\u2009–\u20092:30\u202fPM, 5:00 – 9:00 PM", "x 11:30-14:30,17-21 x*5"],
  ["10 AM–6 PM (last admission 45 minutes before closing)", "10-18<17:15*7"],
  ["Tue-Thu 9am-5pm, Fri 9am-8pm. Last entry 4:30", "x 9-17<16:30*3 9-20 x*2"],
  ["週二至週日 09:00–17:00，週一休館", "x 9-17*6"],
  ["05:00–22:00 週一休館", "x 5-22*6"],
  ["週二至週六 08:30–21:00；週日、週一 09:00–17:00", "9-17 8:30-21*5 9-17"],
  ["星期一至五 上午9點到下午5點半（16:30 停止入館）", "9-17:30<16:30*5 x*2"],
  ["平日 11:00~14:00、17:00~21:00 假日 11:00~21:00", "11-14,17-21*5 11-21*2"],
  ["每日 晚上6點至凌晨2點，每週三公休", "18-2*2 x 18-2*4"],
  ["１０時〜１６時（最終入場15:30）", "10-16<15:30*7"],
  ["9:00～17:00（入館は16:30まで） 休館日：月曜日、年末年始", "x 9-17<16:30*6"],
  ["9:00～17:00（入館は閉館の30分前まで） 月曜休館（祝日の場合は翌日）", "x 9-17<16:30*6"],
  ["月～金7:30～20:00、土・日・祝日9:00～20:00", "7:30-20*5 9-20*2"],
  [
    "ランチ 11:30～14:00（L.O.13:30） ディナー 17:00～26:00 定休日 水曜",
    "11:30-14<13:30,17-2*2 x 11:30-14<13:30,17-2*4",
  ],
  ["午前9時から午後5時まで 年中無休", "9-17*7"],
])("%s", (hours, expected) => expect(week(hours)).toBe(expected));

test.each([
  [
    "Apr-Oct: 09:00-18:00; Nov-Mar 09:00-16:00; Dec 29-Jan 03 off",
    { "10-31": "9-18", "11-01": "9-16", "01-03": "x", "01-04": "9-16" },
  ],
  ["1 May – 15 Sep 8am–8pm", { "04-30": "x", "05-01": "8-20", "09-15": "8-20", "09-16": "x" }],
  ["10:00-17:00, closed Mon, Dec 24-26", { "12-20": "x", "12-23": "10-17", "12-26": "x" }],
  [
    "Apr-Oct Mo-Fr 09:00-17:00, Sa 09:00-20:00; Nov-Mar Mo-Fr 10:00-16:00, Sa 10:00-12:00",
    { "06-05": "9-20", "12-04": "10-12" },
  ],
  [
    "4~10月 8:30~17:00 11月~3月 9:00~16:30 12月29日~1月3日休館",
    { "04-01": "8:30-17", "03-31": "9-16:30", "12-30": "x" },
  ],
  ["09:00-17:00; Su[1,-1] off", { "05-02": "x", "05-09": "9-17", "05-23": "9-17", "05-30": "x" }],
  ["10:00～18:00 第2・第4火曜定休", { "04-06": "10-18", "04-13": "x", "04-27": "x" }],
  ["sunrise-sunset", { "06-21": expect.stringMatching(/^4:4\d-19:1\d$/) }],
])("seasons and dates: %s", (hours, dates) => {
  expect(Object.fromEntries(Object.keys(dates).map((date) => [date, on(hours, `2027-${date}`)]))).toEqual(dates);
});

test.each([
  "",
  "5–9",
  "9-5",
  "11:00-2:00",
  "Tue–Sun",
  "By appointment",
  "9am–5pm in summer",
  "Mo-Fr 09:00-17:00; We 12:00-13:00 off",
  'Mo-Fr 09:00-17:00 "ring first"',
  "Closed Mon, Tue 9am-5pm",
  "week 01-26 Mo 09:00-17:00",
  "09:00-25:99",
  "13月 9:00~17:00",
  "約 9:00–17:00",
  "09:00-17:00, ".repeat(500),
])("it does not guess at “%s”", (hours) => expect(readHours(hours)).toBeUndefined());

// In Japan, Monday 3 May 2027 is a public holiday, and Monday 10 May is not.
test.each([
  ["Mo-Fr 09:00-17:00; PH off", "x", "9-17"],
  ["Closed on public holidays. Mon–Fri 9am–5pm", "x", "9-17"],
  ["Tu-Su,PH 09:00-17:00", "9-17", "x"],
  ["Tu-Su,PH 09:00-17:00; May 03 off", "x", "x"],
  ["土・日・祝日9:00～20:00、月～金7:30～20:00", "9-20", "7:30-20"],
  ["9:00～17:00 定休日 日曜・祝日", "x", "9-17"],
  ["09:00–17:00，國定假日休館", "x", "9-17"],
  ["9:00～17:00 休館日：年末年始", "9-17", "9-17"],
  ["Mo-Fr 09:00-17:00; SH off", "9-17", "9-17"],
])("on a public holiday and off one: %s", (hours, ...expected) => {
  expect([on(hours, "2027-05-03"), on(hours, "2027-05-10")]).toEqual(expected);
});

test.each([
  ["2027-03-22", "Asia/Tokyo", true],
  ["2027-12-25", "Asia/Tokyo", false],
  ["2027-02-08", "Asia/Taipei", true],
  ["2027-03-26", "Europe/Lisbon", true],
  ["2027-11-25", "America/Los_Angeles", true],
  ["2027-01-26", "Asia/Kolkata", true],
  ["2027-01-26", "Asia/Calcutta", true],
  ["2027-12-16", "Asia/Qatar", undefined],
  ["2027-05-03", "UTC", undefined],
  ["2099-01-01", "Asia/Tokyo", undefined],
])("whether %s is a holiday in %s", (date, zone, expected) => expect(isPublicHoliday(date, zone)).toBe(expected));

test.each([
  ["Tu-Su 09:00-17:00", "2027-05-03", "holiday"],
  ["Tu-Su 09:00-17:00", "2027-05-10", undefined],
  ["Tu-Su 09:00-17:00; PH off", "2027-05-03", undefined],
  ["Tu-Su 09:00-17:00; PH off", "2099-05-03", "unknown"],
  ["9:00～17:00 月曜休館（祝日の場合は翌日）", "2027-07-19", "holiday"],
  ["9:00～17:00 月曜休館（祝日の場合は翌日）", "2027-07-20", "unknown"],
  ["9:00～17:00 月曜休館（祝日の場合は翌日）", "2027-07-26", undefined],
])("the doubt about %s on %s", (hours, date, expected) => {
  expect(holidayDoubt(place("p", { hours }), date, "Asia/Tokyo")).toBe(expected);
});

test("the night before runs into a day, and a place that never closes has one opening", () => {
  const around = (hours) =>
    openingsAround(place("p", { hours }), "2027-04-10", "UTC").map(({ open, close }) => [open, close]);
  expect(around("Fr 20:00-03:00")).toEqual([[-240, 180]]);
  expect(around("24/7")).toEqual([[-1440, 2880]]);
});

test("whatever is typed, an opening ends after it starts", () => {
  const words = "Mo Sun - , ; 9 09:00 17:30 pm off Dec 25 月 曜 休 第2 [1] last entry + sunset 24/7 ( )".split(" ");
  const texts = fc.array(fc.constantFrom(...words, " "), { maxLength: 8 }).map((parts) => parts.join(""));
  const isSound = (hours) =>
    (openingsAround(place("p", { hours, ...KYOTO }), "2027-04-05", "Asia/Tokyo") ?? []).every(
      ({ open, close }) => open < close,
    );
  fc.assert(fc.property(texts, isSound), { seed: 6, numRuns: 2000 });
});
