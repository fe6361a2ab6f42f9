import { describe, expect, test } from "vitest";
import { zipOf } from "../../../test/fuzz/damage.ts";
import { agendaOf, bring, proposedBy, refusalOf } from "../../../test/imported-file.ts";
import { KYOTO_WORKBOOK, rows, workbookOf } from "../../../test/workbook.ts";
import { writeDocument } from "../formats.ts";
import { dayMarkOf } from "./dates.ts";
import { timesOf } from "./times.ts";

const zone = "Europe/Lisbon";
const agenda = async (content, options = {}) => agendaOf((await bring(content, { zone, ...options })).trip);
const CLEAN = `Date,Time,Activity,Notes
2027-05-14,09:00-10:30,Castle,"Go early, by tram"
2027-05-14,14:00-16:00,Tile museum,
2027-05-15,22:40-01:15,Night bus,
`;
const AGENDA = ["2027-05-14 09:00 90 Castle", "2027-05-14 14:00 120 Tile museum", "2027-05-15 22:40 155 Night bus"];
const dated = (first, second) => CLEAN.replaceAll("2027-05-14", first).replaceAll("2027-05-15", second);
const headed = (header) => CLEAN.replace(/.*/, header);

test.each([
  ["commas", CLEAN],
  ["semicolons and a hint", `sep=;\r\n${CLEAN.replace(/,(?! )/g, ";")}`],
  ["tabs in UTF-16", Buffer.from(`\ufeff${CLEAN.replace(/,(?! )/g, "\t")}`, "utf16le")],
  ["a Markdown table", CLEAN.replace(/,(?! )/g, " | ").replace("\n", "\n---|---|---|---\n")],
  ["a title and empty rows", `Lisbon in May\n\n,,,\n${CLEAN.replaceAll("\n", "\n,,,\n")}`],
  ["a merged date", CLEAN.replace("\n2027-05-14,14", "\n,14")],
  ["a ditto mark", CLEAN.replace("\n2027-05-14,14", "\n〃,14")],
  ["a space after each comma", CLEAN.replace(/,(?! )/g, ", ")],
  ["a fence", `\`\`\`csv\n${CLEAN}\`\`\`\n`],
  ["its header again", CLEAN.replace("\n2027-05-15", "\nDate,Time,Activity,\n2027-05-15")],
  ["a total", `${CLEAN}Total,,3,\n`],
  ["no header", CLEAN.replace(/.*\n/, "")],
  ["a header in another language", headed("Giorno,Orario,Cosa,Appunti")],
  ["capitals and units", headed(" DATE ,Time (local),Planned activity,NOTES")],
  ["Chinese", headed("日期,時間,行程,備註")],
  ["Japanese", headed("日付,時刻,予定,メモ")],
  ["Korean", headed("날짜,시간,일정,비고")],
  ["German", dated("14.05.27", "15.05.27").replace(/.*/, "Datum,Uhrzeit,Aktivität,Notizen")],
  ["French", dated("ven. 14 mai 2027", "sam. 15 mai 2027").replace(/.*/, "Date,Heure,Activité,Remarques")],
  ["Spanish", dated("14 de mayo de 2027", "15 de mayo de 2027").replace(/.*/, "Fecha,Hora,Actividad,Notas")],
  ["month first", dated("5/14/2027", "5/15/2027")],
  ["month names", dated('"Friday, May 14, 2027"', "15-May-27")],
  ["units", dated("2027年5月14日(金)", "116/5/15")],
  ["serial numbers", dated("46521", "46522")],
  ["a year only in the title", `Lisbon 2027\n${dated("14 May", "15 May")}`],
  [
    "banners",
    "Day 1 - 14 May 2027\nTime,Activity\n9-10:30am,Castle\n2-4pm,Tile museum\nDay 2,\nTime,Activity\n22:40~25:15,Night bus",
  ],
  [
    "a column for each day",
    "Time,14 May 2027,15 May 2027\n09:00-10:30,Castle,\n14:00-16:00,Tile museum,\n22:40-1:15,,Night bus",
  ],
  [
    "dates within the times",
    "Start,End,Title\n2027-05-14 09:00,2027-05-14 10:30,Castle\n2027-05-14 14:00,2027-05-14 16:00,Tile museum\n2027-05-15T22:40,2027-05-16T01:15,Night bus",
  ],
])("a sheet with %s reads like a clean one", async (_, content) => expect(await agenda(content)).toEqual(AGENDA));

test.each([
  ["Shift_JIS", "93fa95742c975c92e80a323032372d30352d31342c90b490858e9b", "清水寺"],
  ["Big5", "a4e9b4c12ca6e6b57b0a323032372d30352d31342cc073a473a678", "龍山寺"],
  ["GBK", "c8d5c6da2cd0d0b3cc0a323032372d30352d31342cb9cab9acb2a9ceefd4ba", "故宫博物院"],
  ["EUC-KR", "b3afc2a52cc0cfc1a40a323032372d30352d31342cb0e6bab9b1c3", "경복궁"],
])("%s is told from the other legacy encodings", async (_, hex, title) => {
  expect(await agenda(Buffer.from(hex, "hex"))).toEqual([expect.stringMatching(`^2027-05-14 - \\d+ ${title}$`)]);
});

test.each([
  ["Data;Godzina;Nazwa;Miejsce;Cena;Uwagi", "45,00 zł"],
  ["Дата;Время;Название;Место;Стоимость;Примечания", "1 500 руб."],
  ["Дата;Время начала;Что делаем;Место встречи;Цена билета;Заметки", "400"],
])("the headers %s give a stop its place, price and notes", async (header, price) => {
  const { trip } = await bring(`${header}\n14.05.2027;09:30;Tour;Castle;${price};Go early`, { zone });
  expect([...trip.plan.places.values()]).toMatchObject([{ name: "Castle" }]);
  expect([...trip.plan.stops.values()]).toMatchObject([{ title: "Tour", pin: 570, price, details: "Go early" }]);
});

test("a column under Cena is a meal unless it holds amounts", async () => {
  expect(await agenda("Fecha,Cena\n2027-05-14,7 Portes")).toEqual([expect.stringMatching(/ 7 Portes$/)]);
});

test.each([
  ["11-1", 660, 780],
  ["下午2:00-4:00", 840, 960],
  ["오후 2시 30분", 870],
  ["9時半〜", 570],
  ["9h30 à 11h", 570, 660],
  ["ab 9 Uhr", 540],
  ["２３：００～翌６：００", 1380, 1800],
  ["0.375", 540],
  ["12:00:00 AM", 0],
])("%s is a time", (text, start, end) => expect(timesOf(text)).toEqual({ start, end }));

test("a day's cell keeps its title as it is written", () => {
  expect(dayMarkOf("Day 2: Sun Moon Lake")).toEqual({ number: 2, rest: "Sun Moon Lake" });
  expect(dayMarkOf("第十二天（三）日月潭")).toEqual({ number: 12, weekday: 3, rest: "日月潭" });
  expect(dayMarkOf("mar 4 mai 2027")).toMatchObject({ weekday: 2, date: { month: 5, day: 4 } });
  expect(dayMarkOf("Market")).toBeUndefined();
});

describe("dates", () => {
  const sheet = (...dates) => `Date,Activity\n${dates.map((date) => `${date},Walk`).join("\n")}`;
  const first = async (text, options) => (await agenda(text, options))[0].slice(0, 10);

  test("are settled by the whole column, a weekday or their order", async () => {
    expect(await first(sheet("06/07/2027", "13/07/2027"))).toBe("2027-07-06");
    expect(await first(sheet("Mon 06/07/2027", "Wed 07/07/2027"))).toBe("2027-06-07");
    expect(await first(sheet("12/04/2027", "01/05/2027"))).toBe("2027-04-12");
  });

  test("are asked about when they could be either", async () => {
    const text = sheet("06/07/2027", "07/07/2027");
    expect(await refusalOf(text)).toMatch(/06\/07 could be 2027-07-06 or 2027-06-07.*--date-order/);
    expect(await first(text, { dateOrder: "mdy" })).toBe("2027-06-07");
  });

  test("follow from the first date where there are only numbers, or no year", async () => {
    for (const text of [sheet("Day 1", "Day 3"), sheet("31 Dec", "2 Jan")]) {
      expect(await refusalOf(text)).toMatch(/--start-date/);
      expect(await agenda(text, { startDate: "2027-12-31" })).toEqual(["2027-12-31 - 60 Walk", "2028-01-02 - 60 Walk"]);
    }
  });
});

test("what is not understood is kept, and a row that cannot be used is named", async () => {
  const text = `Date,Time,Activity,Cost,Who
2027-05-14,25:99,Castle,15 €,Both
2027-02-31,,Market,,
2027-05-15,10:00,,12,
2027-05-15,,"Best" tarts,,
2027-05-15,,Ferry,,`;
  const { trip, warnings } = await bring(text, { zone });
  expect(agendaOf(trip)).toEqual([
    "2027-05-14 - 90 Castle",
    '2027-05-15 - 60 "Best" tarts',
    "2027-05-15 - 60 Ferry",
    "tray - 60 Market",
  ]);
  expect([...trip.plan.stops.values()][0]).toMatchObject({ details: "Time: 25:99\nWho: Both", price: "15 €" });
  expect(warnings.join("\n")).toMatch(
    /Row 5 .*quotation.*\nRow 2: “25:99”.*\nRow 3: “2027-02-31”.*\nRow 4 names nothing/,
  );
});

test("parts of the day, stays and legs", async () => {
  const { trip } = await bring("Date,City,Morning,Dinner,Hotel\n2027-05-14,Évora,Temple,Tavern,Convent", { zone });
  expect([...trip.plan.stops.values()].map(({ title, kind }) => [title, kind])).toEqual([
    ["Temple", "activity"],
    ["Tavern", "meal"],
  ]);
  expect([...trip.plan.days.values()]).toMatchObject([{ title: "Évora", stay: "Convent" }]);
  const legs =
    "Date;From;To;Dep;Arr;Lat;Lon\n14.5.2027;Faro;Tavira;9:00;9:40;37,1264;-7,6486\n;Tavira;Faro;18:00;18:40;37,0194;-7,9304";
  const { plan } = (await bring(legs)).trip;
  expect([...plan.places.values()]).toMatchObject([
    { name: "Faro", latitude: 37.0194 },
    { name: "Tavira", longitude: -7.6486 },
  ]);
  expect([...plan.days.values()]).toMatchObject([{ zone }]);
});

test("a row over several days goes to the first, and says so", async () => {
  const { trip } = await bring("Date,Activity\n3-5 April 2027,Rome\n4/13/2027 - 4/15/2027,Paris", { zone });
  expect(agendaOf(trip)).toEqual(["2027-04-03 - 60 Rome", "2027-04-13 - 60 Paris"]);
  expect([...trip.plan.stops.values()][0].details).toBe("Date: 3-5 April 2027");
});

test("a week's timetable starts on the first date", async () => {
  expect(await agenda(",Fri,Sat\n9:00,Castle,Beach", { startDate: "2027-05-14" })).toEqual([
    "2027-05-14 09:00 60 Castle",
    "2027-05-15 09:00 60 Beach",
  ]);
});

test("a last row of bare numbers is a total", async () => {
  const { trip, warnings } = await bring("Date,Activity,Distance\n2027-05-14,Walk,12\n,,12", { zone });
  expect([...trip.plan.days.values()][0].description).toBeUndefined();
  expect(warnings).toEqual(["Row 3 is a total, and is left out."]);
});

test("a link typed without quotes stays whole", async () => {
  const { trip } = await bring(
    "Place,Link,Notes\nPier,https://www.google.com/maps/@37.7,-122.3,17z/data=!3d37.799!4d-122.395,Windy",
  );
  expect([...trip.plan.places.values()]).toMatchObject([{ latitude: 37.799, longitude: -122.395, notes: "Windy" }]);
});

test("a column can be corrected", async () => {
  expect(await agenda(CLEAN, { columns: { D: "title", B: "ignore" } })).toEqual(["2027-05-14 - 60 Go early, by tram"]);
  expect(await refusalOf(CLEAN, { columns: { Z: "title" } })).toMatch(/no such column/);
});

test.each([
  "Date,Description,Amount,Balance\n2027-05-14,Rent,-900,120",
  "Name,Email,Phone\nFront desk,desk@example.org,555 0100",
  "SKU;Quantity\n1;2\n3;4",
  "timestamp,level,message\n2027-05-14 10:00:01,INFO,started",
  "1,2,3\n4,5,6",
])("a sheet that is no itinerary is refused: %#", async (text) => {
  expect(await refusalOf(text)).toMatch(/does not look like an itinerary/);
});

test.each([
  "Date,Activity,Cost,Paid by\n2027-05-14,Castle,15,A",
  "Date,Time,Item,Cost\n2027-05-14,9:00,Castle,15",
  "Date,Place,Price\n2027-05-14,Castle,€15",
  "Date,Item,Cost\n2027-05-14,Castle,15\n2027-05-15,Beach,",
  "日期,行程,費用\n2027-05-14,Castle,350",
])("an itinerary may have prices: %s", async (text) => expect((await agenda(text))[0]).toMatch(/Castle$/));

test("our own export reads back, and proposes nothing to its trip", async () => {
  const text = `Date,Start,End,Time zone,End time zone,Title,Place,Latitude,Longitude,Confirmation,Notes,Stay,Day title
2027-04-03,10:00,09:00,Asia/Singapore,America/Los_Angeles,=Flight,,,,AB12,"Two\nlines",Inn,Across
2027-04-04,11:00,12:30,America/Los_Angeles,,Pier,Pier 7,37.799,-122.395,,,,
,,,,,Maybe,,,,,,,`;
  const { trip } = await bring(text);
  expect(agendaOf(trip)).toEqual(["2027-04-03 10:00 840 =Flight", "2027-04-04 11:00 90 Pier", "tray - 60 Maybe"]);
  const exported = async (one) => (await writeDocument(one, "csv", { slug: "a", revision: 1, now: 0 })).text;
  const own = await exported(trip);
  expect(await exported((await bring(own)).trip)).toBe(own);
  expect(await proposedBy(own, trip)).toEqual([]);
});

describe("a workbook", () => {
  const workbook = (tabs) => zipOf(workbookOf(tabs));

  test("gives its itinerary, with its dates, times, merged cells and links", async () => {
    const { trip, warnings } = await bring(zipOf(KYOTO_WORKBOOK));
    expect(agendaOf(trip)).toEqual(["2027-05-14 09:30 60 清水寺", "2027-05-15 - 60 Tea & cake"]);
    expect([...trip.plan.days.values()]).toMatchObject([{ stay: "Inn", zone: "Asia/Tokyo" }, { stay: "Inn" }]);
    expect(warnings).toEqual([expect.stringContaining("Packing")]);
  });

  test("may have a tab for each day", async () => {
    const day = (title) => rows(["Time", "Activity"], ["9:00", title]);
    const bytes = workbook({ "Day 1": day("Castle"), "Day 2": day("Beach") });
    expect(await agenda(bytes, { startDate: "2027-05-14" })).toEqual([
      "2027-05-14 09:00 60 Castle",
      "2027-05-15 09:00 60 Beach",
    ]);
  });

  test("is refused if it unpacks past the limit, or is of an older kind", async () => {
    expect(await refusalOf(workbook({ Plan: " ".repeat(21 * 2 ** 20) }))).toMatch(/20 MiB/);
    expect(await refusalOf(Buffer.from("d0cf11e0a1b11ae1", "hex"))).toMatch(/save it as XLSX/i);
  });
});
