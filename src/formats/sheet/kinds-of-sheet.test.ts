import { expect, test } from "vitest";
import { agendaOf, bring, refusalOf } from "../../../test/imported-file.ts";
import { Problems } from "../../trip/problems.ts";
import { staysOf } from "../../trip/stays.ts";
import { readTabs } from "./read.ts";
import { tabOfText } from "./table.ts";

const options = { zone: "Europe/Lisbon", startDate: "2027-05-14" };
const tripOf = async (text) => (await bring(text, options)).trip;
const itemsOf = (text) => readTabs([tabOfText(text, new Problems())], options);

test.each([
  ["an id", "event_id,date,activity\nA-1,2027-05-14,Castle", ["14 - 90 Castle"]],
  ["an unknown title header", "Date,Hvad,Place\n2027-05-14,Surf,Beach", ["14 - 120 Surf"]],
  ["opening hours", "Date,Activity,Time,Mon\n2027-05-14,Zoo,10:00,09:00-18:00", ["14 10:00 60 Zoo"]],
  ["port calls", "Date,Activity,Arrival,Departure\n2027-05-14,Kotor,08:00,18:00", ["14 08:00 600 Kotor"]],
  ["two ends", "Date,Lieu départ,Lieu arrivée\n2027-05-14,Nantes,Pau", ["14 - 60 Nantes → Pau"]],
  ["words by a time", "Date,Time,Activity\n2027-05-14,18:15 (sunset),View", ["14 18:15 60 View"]],
  ["zone letters", "Date,Start,End,Activity\n2027-05-14,7 PM CDT,10 PM EDT,Fly", ["14 19:00 120 Fly"]],
  ["two dates", "Name,Date\nBelfry,2027-05-14;2027-05-16", ["14 - 60 Belfry", "16 - 60 Belfry"]],
  ["day ranges", "City,Days,Notes\nRome,1-3,Forum\nPisa,4,Tower", ["14 - 60 Rome", "17 - 60 Pisa"]],
  ["day zero", "第零天,\n時間,行程\n20:30,出發\n第一天,\n10:00,城", ["14 20:30 60 出發", "15 10:00 60 城"]],
  ["blocks", "Day 1,,Day 2,\n0900-1100,Walk,1000-1200,Zoo", ["14 09:00 120 Walk", "15 10:00 120 Zoo"]],
  ["bare hours", "Day,Activity,Duration\n1,A,2\n1,B,1.5\n1,C,45", ["14 - 120 A", "14 - 90 B", "14 - 45 C"]],
  ["bare minutes", "Day,Activity,Duration\n1,A,10\n1,B,90", ["14 - 10 A", "14 - 90 B"]],
  ["no am or pm", "Day,Time,Activity\n1,10,A\n1,2,B\n1,7.30,C", ["14 10:00 60 A", "14 14:00 60 B", "14 19:30 60 C"]],
  ["a serial end date", "Date,End date,Activity\n46521,46522,Fair", ["14 - 2880 Fair"]],
  ["arrival dates", "Arrival,Departure,City\nMay-14,May-15,Rome", ["14 - 2880 Rome"]],
  ["named ends", "date,from_name,to_name\n2027-05-14,A,B\n2027-05-14,B,B", ["14 - 60 A → B", "14 - 60 B"]],
  ["a budget", "Day,Description,Budget\n1,Louvre,22", ["14 - 60 Louvre"]],
  ["Polish months", "Data,Nazwa\n14 maja 2027,Wawel", ["14 - 60 Wawel"]],
])("a sheet with %s", async (_, text, agenda) => {
  expect(agendaOf(await tripOf(text)).map((line) => line.slice(8))).toEqual(agenda);
});

test.each([
  ["name,location\nCasa Azul,Tavira", { name: "Casa Azul", address: "Tavira" }],
  ["Ciudad,Hotel,Cocina\nLima,Casa Sol,Sí — pequeña", { name: "Casa Sol", kind: "stay" }],
  ["Date,Location,Type,Activity\n2027-05-14,Louvre to Orsay,Travel,Taxi", { name: "Louvre" }],
  ["Rank,Activity,Pros\n1,Sauna,Open late", { name: "Sauna" }],
  [
    "date,start_place,start_lat,start_lon,end_place\n2027-05-14,Bern,46.949,7.439,Thun",
    { name: "Bern", latitude: 46.949 },
  ],
])("the first place of %s", async (text, place) => {
  expect([...(await tripOf(text)).plan.places.values()][0]).toMatchObject(place);
});

test.each([
  "Date,Category,Item\n2027-05-14,Hotel,Tulp\n2027-05-15,Hotel,Tulp",
  "Date,Category,Item,Notes\n2027-05-14,Hotel,Tulp,2 nights",
  "Hotel,Check-in,Check-out,Price\nTulp,2027-05-14,2027-05-16,€200",
  "Date,Type,Item,Time,Notes\n2027-05-14,Stay,Tulp check-in,20:45,2 nights\n2027-05-15,Hotel,Tulp,,",
  "Dates,City,Hotel\nMay 14-16,Delft,Tulp",
  "Date,Hotel,Nights\n2027-05-14,Tulp,2",
])("hotel rows make one stay: %s", async (text) => {
  expect(staysOf((await tripOf(text)).plan)).toMatchObject([{ name: "Tulp", checkIn: "2027-05-14", nights: 2 }]);
});

test.each(['"May 14-16, 2028"', "14 May - 16 May 2028", "14-16 May 2028"])("%s is three days", async (dates) => {
  const { plan } = await tripOf(`Date,Activity\n${dates},Fair`);
  expect([...plan.days.values()].map(({ date }) => date)).toEqual(["2028-05-14", "2028-05-15", "2028-05-16"]);
});

test("each row is an item's, structure or unread, and guesses are marked", () => {
  const { source, events } = itemsOf(
    "Lisbon\nDate,Time,Activity\n2027-05-14,before 13:00,Lunch\n2027-05-14,Evening,Pociąg do Porto\nTotal,,",
  );
  expect(source).toMatchObject({ lines: { length: 5 }, structure: [0, 1, 4] });
  expect(events).toMatchObject([
    { lines: [2], kind: "meal", guessed: ["time"], details: "Time: before 13:00" },
    { lines: [3], kind: "travel", mode: "train", partOfDay: "evening" },
  ]);
});

test("a header without rows is an empty sheet, under a title too", async () => {
  expect(await refusalOf("Lisbon\nDate,Time,Activity")).toMatch(/no rows/);
  expect(await refusalOf("Lisbon,,\nDate,Time,Activity", { fileName: "plan.csv" })).toMatch(/no rows/);
});

test("a point with named numbers is no place's name, and a longer header may name the day", () => {
  const { events } = itemsOf(`pick,location,trip_day\nCastle,"{'lat': 38.7139, 'lng': -9.1335}",1`);
  expect(events).toMatchObject([
    { title: "Castle", start: { date: "2027-05-14" }, place: { latitude: 38.7139, longitude: -9.1335 } },
  ]);
});

test("a country beside a city is no stop", () => {
  const { events } = itemsOf("Date,City,Country\n2027-05-14,Porto,Portugal\n2027-05-15,Vigo,Spain");
  expect(events.map(({ title }) => title)).toEqual(["Porto", "Vigo"]);
});
