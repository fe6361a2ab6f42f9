import { expect, test } from "vitest";
import { readText } from "./read.ts";

const read = (text) => readText(text, { startDate: "2027-05-14" });
const clock = (minutes) => `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
/** Each stop as its time or part of the day, its title, and `?` if anything in it is a guess. */
const stops = ({ events }) =>
  events.map(({ title, start, end, partOfDay, guessed }) => {
    const times = [start, end].flatMap((one) => (one?.minutes === undefined ? [] : clock(one.minutes))).join("-");
    return [times || partOfDay, title, guessed?.length && "?"].filter(Boolean).join(" ");
  });
const stays = ({ days }) => days.map(({ stay }) => stay?.name);

test.each([
  [
    "a time in brackets after a label",
    "Day 1\n- **Departure (4 PM):** Leave the lake",
    ["16:00 Departure: Leave the lake"],
  ],
  ["times at the ends of items", "1. ke Monas 07.30\n2. ke Ancol 13.00 WIB", ["7:30 ke Monas", "13:00 ke Ancol"]],
  ["a sentence that ends in a short name", "Day 1\n- See Morro Bay. Go early", ["See Morro Bay"]],
  ["a closing statement", "Day 1\n- Zoo\n- The holiday ends back in Leeds", ["Zoo"]],
  ["Hebrew", "יום 1\n- בוקר: Louvre\nיום 2\n- ערב · Marais", ["morning Louvre", "evening Marais"]],
  ["Turkish", "1. Gün\n- Sabah: Ayasofya\n- Akşam: Galata", ["morning Ayasofya", "evening Galata"]],
  ["a link or a code on its own line", "Day 1\n- Zoo\n- https://example.org/zoo\n- Voucher: AB12345", ["Zoo"]],
  [
    "fields under a table of times",
    "## Day 1\n| Time | Plan |\n|-|-|\n| 9:00 | Zoo |\n\n- **Little known:** the old well",
    ["9:00 Zoo"],
  ],
  ["headings beside the plan", "## Day 1\n### Plan A\n1. Ueno Park\n### Guides\nAsk Ken at the gate", ["Ueno Park"]],
  ["times in fields", "Day 1\n- Flight to Oslo\n  - Departs: 8:15\n  - Arrives: 10:40", ["8:15-10:40 Flight to Oslo"]],
  [
    "a departure after the parts of the day",
    "Day 1\n- Morning:\n  - Ueno Park\n- Afternoon: Ginza\n- Departure: Head to the airport",
    ["morning Ueno Park", "afternoon Ginza", "Head to the airport"],
  ],
  [
    "a list under words and a colon",
    "### Day 1\n**Morning in Nara:**\n- Todai-ji Temple\n\n**Departure:**\n- Express to Kansai Airport",
    ["morning Todai-ji Temple", "Express to Kansai Airport"],
  ],
  [
    "a range in Portuguese",
    "Dia 1\n- 12h00 às 13h30: Museu\n- Fim de tarde: Praia",
    ["12:00-13:30 Museu", "afternoon Praia"],
  ],
  ["an alternative", "Day 1\n- Ueno Park\n- Or see Nezu Shrine", ["Ueno Park"]],
  ["a label with nothing to list", "Day 1\n- Ueno Park\n- Sights: none today", ["Ueno Park"]],
  ["a farewell", "## Day 1\n- Ueno Park\n\n**What a Trip You Have Ahead!**", ["Ueno Park"]],
  ["a part of the day with one time", "Day 1\nMorning (6:00 AM):\n- Ueno Park", ["6:00 Ueno Park"]],
  ["a night that goes on", "Day 1\n- 23:00 Opera\n- 01:00 Pier", ["23:00 Opera", "25:00 Pier"]],
  ["numbered ranges with dots", "1. 04.00-07.00 Bromo\n2. 07.00-09.30 ishoma", ["4:00-7:00 Bromo", "7:00-9:30 ishoma"]],
  [
    "fields that share a line",
    "## Day 1\n- **City Zoo**\n\n**Cost:** $19 **Time:** 10:00am - 11:30am",
    ["10:00-11:30 City Zoo"],
  ],
  [
    "a meal that only says when",
    "Jour 1\n- Retour à Lyon après petit déjeuner",
    ["Retour à Lyon après petit déjeuner"],
  ],
  [
    "a later sentence for the afternoon",
    "Day 1: Sail on Lake Tonle Sap. In the afternoon, visit Bakong Temple.\nDay 2: Bayon Temple",
    ["Sail on Lake Tonle Sap", "afternoon visit Bakong Temple", "Bayon Temple"],
  ],
  ["times that go on under a label", "Day 1\n- 9:00 Zoo\nLater on:\n- 15:00 Pier", ["9:00 Zoo", "15:00 Pier"]],
  [
    "lines that end in a time",
    "Tiba di Monas jam 7.30\nPiknik di taman jam 11:00",
    ["7:30 Tiba di Monas", "11:00 Piknik di taman"],
  ],
  [
    "a table of destinations",
    "## Day 1\n| Duration | Destination |\n|-|-|\n| 20 min | Ueno Station |\n| Total<br>20 min | ¥200 |",
    ["Ueno Station"],
  ],
  [
    "a table of times beside dated remarks",
    "| Date | Plan |\n|-|-|\n| 14 May | 9:00 Zoo<br>11:00 Spa |\n| 15 May | 9:00 Pier<br>11:00 Fort |\n| 16 May | 9:00 Port<br>11:00 Bay |\n\n## 14 May snacks\n- Pie Shop\n## 15 May snacks\n- Tea Room",
    ["9:00 Zoo", "11:00 Spa", "9:00 Pier", "11:00 Fort", "9:00 Port", "11:00 Bay"],
  ],
  [
    "numbers without a space",
    "1.Menuju Museum jam 9.00\n2.Menuju Bromo jam 12.00",
    ["9:00 Menuju Museum", "12:00 Menuju Bromo"],
  ],
  [
    "a time in a stop's field",
    "Day 1\n- 19:00-21:00 Harbour Show\n  - Program: 20:00 lights",
    ["19:00-21:00 Harbour Show"],
  ],
  ["hours of service", "Day 1\n- Airport Shuttle\n  - Time: 05:00 - 23:30", ["Airport Shuttle"]],
  ["a verb before a list", "Day 1\n- 9:00 Zoo\nContinue to:\n- Aspen Park", ["9:00 Zoo", "Aspen Park"]],
  ["a meal that is named twice", "Day 1\n- Lunch: Lunch at Roma", ["midday Lunch at Roma"]],
  [
    "a time in the first clause",
    "Day 1\n- Pick up the car at 15:00 in Faro",
    ["15:00 Pick up the car at 15:00 in Faro"],
  ],
  ["a struck-out section", "## Day 1\n- Zoo\n### ~~By the sea~~\n- Long Beach\n## Day 2\n- Spa", ["Zoo", "Spa"]],
  [
    "a second table of the same days",
    ["Zoo", "Spa"].map((stop) => `| Date | Plan |\n|-|-|\n| 14 May | ${stop} |\n| 15 May | Pier |`).join("\n\n"),
    ["Zoo", "Pier"],
  ],
])("reads %s", async (_, text, expected) => {
  expect(stops(await read(text))).toEqual(expected);
});

const DAYS = "## Day 1\n- Zoo\n## Day 2\n- Pier";

test.each([
  ["a heading under a label", `## Accommodation\n### Casa Azul\n- Pool\n\n${DAYS}`, ["Casa Azul", undefined]],
  [
    "a list with dates",
    `## Hotels\n- Rome: Hotel Luna, 14–15 May\n- Sole Inn 5/15 ~ 5/16\n\n${DAYS}`,
    ["Hotel Luna", "Sole Inn"],
  ],
  [
    "two lodgings for one night",
    `## Hotels\n- Luna Inn 14–15 May\n- Sole Inn 14–15 May\n\n${DAYS}`,
    [undefined, undefined],
  ],
  ["a check-in in Chinese", "Day 1\n- 18:30 入住 Grand Luna Tokyo [住宿]", ["Grand Luna Tokyo"]],
  ["a night under way", "Day 1\n- Zoo\n- Base: In transit", [undefined]],
  [
    "a range with its nights",
    "## Days 1-3: Porto, 2 nights\n- Zoo\n- Stay: Casa Azul\n## Day 4\n- Pier",
    ["Casa Azul", "Casa Azul", undefined, undefined],
  ],
  ["a placeholder", `Hotel: Airport Hotel TBD\n\n${DAYS}`, [undefined, undefined]],
  ["a picture's short code", "Day 1\n- Zoo\n- :hotel:\n  - Casa Azul", ["Casa Azul"]],
  [
    "a summary, after a night on a train",
    "Hotel: Casa Azul (1 night)\n\n## Day 1: Night train south\n- Euston\n## Day 2\n- Zoo\n## Day 3\n- Pier",
    [undefined, "Casa Azul", undefined],
  ],
])("finds the stays in %s", async (_, text, expected) => {
  expect(stays(await read(text))).toEqual(expected);
});

test.each([
  ["3 - 4 June 2027", undefined],
  ["3 - 9 June 2027", ["date"]],
])("dates above the days are a guess unless they span them: %s", async (dates, guessed) => {
  const { days } = await readText(`# Rome\n${dates}\n\n${DAYS}`, {});
  expect([days[0].date, days[0].guessed]).toEqual(["2027-06-03", guessed]);
});

test("a table of contents is no list of places", async () => {
  await expect(read("- [Getting There](#a)\n- [Old Town](#b)")).rejects.toThrow("error.no-plan-in-text");
});

test("a booking does not take the code of the one after it", async () => {
  const flight = (code, number, day) =>
    `Confirmation: ${code}\nFlight ${number}\nDeparture: London (LHR) ${day} May 2027 10:00\nArrival: Oslo (OSL) ${day} May 2027 13:00`;
  const { events } = await read(`${flight("to follow", "BA 762", 14)}\n\n${flight("K7Q2ZP", "SK 804", 20)}`);
  expect(events.map(({ booking }) => booking.confirmation)).toEqual([undefined, "K7Q2ZP"]);
});

test("days in one line are set apart in any language", async () => {
  const { events } = await read("Tag 1: Altstadt, Tag 2: Schloss. Tag 3: Zoo");
  expect(events.map(({ title, start }) => `${start.date.slice(-2)} ${title}`)).toEqual([
    "14 Altstadt",
    "15 Schloss",
    "16 Zoo",
  ]);
});
