import { expect, test } from "vitest";
import { bring, timetable } from "../../../test/importing.ts";
import { ELEMENT_LIMITS } from "../../trip/limits.ts";
import { readDocument } from "../input/read-document.ts";
import { readText } from "./read.ts";

const read = (text, options = {}) => readText(text, { startDate: "2027-05-14", ...options });
const clock = (minutes) => `${Math.floor(minutes / 60)}:${String(minutes % 60).padStart(2, "0")}`;
/** Each stop as `14 9:00-11:00 Title`, with its day of the month. */
const stops = ({ events }) =>
  events.map(({ start, end, partOfDay, title }) => {
    const times = [start.minutes, end?.minutes].filter((one) => one !== undefined).map(clock);
    return [start.date.slice(8), times.join("-") || partOfDay, title].filter(Boolean).join(" ");
  });
function unread({ source, events = [], days = [], places = [] }) {
  const used = new Set([...source.structure, ...[...events, ...days, ...places].flatMap(({ lines }) => lines)]);
  return source.lines.filter((line, i) => line.trim() && !used.has(i));
}

const ROME = `Absolutely! Here's a **4-day Rome itinerary**:

## 🗓️ **Day 1: Ancient Rome**

### 🌅 Morning
- 🏛️ **Colosseum** – Book ahead.
  - Open 8:30 AM – 7:00 PM

### Lunch
- Trattoria Luzzi (cheap)

### Evening
1. Piazza Navona

💡 **Tip:** Wear good shoes.

**Stay:** Hotel Artemide

## Day 2: Vatican
Start your day with a visit to the **Vatican Museums**, home of the Sistine Chapel. It gets busy. In the evening, visit Trastevere.

## Days 3–4: Florence
* 8:10 Train to Florence
* Optional: Boboli Gardens
* Overnight in Florence

## 💰 Budget
- Hotels: €600

Would you like a map?`;

test("a chat's answer gives stops, stays and notes, and its small talk is left unread", async () => {
  const items = await read(ROME);
  expect(items.title).toBe("4-day Rome itinerary");
  expect(stops(items)).toEqual([
    "14 morning Colosseum",
    "14 midday Lunch: Trattoria Luzzi",
    "14 evening Piazza Navona",
    "15 Vatican Museums",
    "15 evening visit Trastevere",
    "16 8:10 Train to Florence",
  ]);
  expect(items.events[0].details).toBe("Book ahead.\nOpen 8:30 AM – 7:00 PM");
  expect(items.events.at(-1)).toMatchObject({ kind: "travel", mode: "train", guessed: ["date"] });
  expect(items.days.map(({ stay }) => stay?.name)).toEqual(["Hotel Artemide", undefined, "Florence", "Florence"]);
  expect(items.days[0].description).toBe("Tip: Wear good shoes.");
  expect(unread(items)).toEqual([ROME.split("\n")[0], "## 💰 Budget", "- Hotels: €600", "Would you like a map?"]);
});

test.each([
  [
    "Chinese",
    "第一天：東山\n上午：清水寺，感受古都。\n第二天\n• 下午2點 天龍寺",
    ["14 morning 清水寺", "15 14:00 天龍寺"],
  ],
  [
    "Japanese",
    "1日目（5月14日・金）\n13:00〜15:00 清水寺\n2日目\n【午後】嵐山",
    ["14 13:00-15:00 清水寺", "15 afternoon 嵐山"],
  ],
  ["Korean", "1일차\n- 오후 2시 경복궁\n2일차\n- 저녁: 명동", ["14 14:00 경복궁", "15 evening 명동"]],
  ["German", "**14. Mai**\n- 9 Uhr: Reichstag\n\n15. Mai\n- Abends: Oper", ["14 9:00 Reichstag", "15 evening Oper"]],
  ["French", "Jour 1 : Lyon\n- 14h30 - 16h : Musée\n- 2h de route", ["14 14:30-16:00 Musée"]],
  ["Italian", "## Sabato 15 maggio\nOre 9.30 Murano\nSera: Rialto", ["15 9:30 Murano", "15 evening Rialto"]],
  ["Arabic", "## اليوم الأول\n- 9:00 الأهرامات\n## اليوم الثاني\n- الكرنك", ["14 9:00 الأهرامات", "15 الكرنك"]],
  ["weekdays", "Friday\nDinner at Nopa 7:30pm\n\nSunday\nAlcatraz", ["14 19:30 Dinner at Nopa", "16 Alcatraz"]],
  ["dated lines", "2027-05-14 09:00 Louvre\n2027-05-15 10:00 Orsay", ["14 9:00 Louvre", "15 10:00 Orsay"]],
  ["times alone", "Day out\n07.30 station\n10:30a-12p zoo", ["14 7:30 station", "14 10:30-12:00 zoo"]],
  ["times above their stops", "Day 1\n09:30\nTower\nMeet at the gate.\n11:00\nZoo", ["14 9:30 Tower", "14 11:00 Zoo"]],
  [
    "a twelve-hour clock",
    "Day 1\n- 11:00 A walk\n- 2:00 Zoo\n- 11pm-1am Bar",
    ["14 11:00 A walk", "14 14:00 Zoo", "14 23:00-25:00 Bar"],
  ],
  ["lengths in brackets", "Day 1\n- Geysir (00:45)\n- Gullfoss (14:00)", ["14 Geysir", "14 14:00 Gullfoss"]],
  ["fields", "### Day 1\n1. **Louvre**\n   - Time: 9:00 AM\n   - Cost: €29\n2. ~~Orsay~~", ["14 9:00 Louvre"]],
  [
    "a time after its stop",
    "## Day 1\n- Activity: Louvre\n- Time: 9:00\n- Activity: Orsay\n- Time: 14:00",
    ["14 9:00 Louvre", "14 14:00 Orsay"],
  ],
  ["one long line", "Day 1: 9:00 Castle; 14:00 Zoo. Day 2: Beach.", ["14 9:00 Castle", "14 14:00 Zoo", "15 Beach"]],
  ["a number after a name", "## Kyoto – Day 1\n- Gion\n## Nara – Day 2\n- Todai-ji", ["14 Gion", "15 Todai-ji"]],
  [
    "wrapped lines",
    "Day 1\nOur guide meets you at the airport. Visit the Cathedral and the\nruins nearby.",
    ["14 Visit the Cathedral and the ruins nearby"],
  ],
  ["dotted dates with weekdays", "## 5.15 周六\n- 宽窄巷子\n## 5.16 周日\n- 锦里", ["15 宽窄巷子", "16 锦里"]],
  ["a date before a colon", "Tag 1 – 15.05.2027: Anreise\n- Zoo", ["15 Zoo"]],
  ["weekdays with ordinals", "Friday 14th\nZoo\n\nSunday 16th\nAlcatraz", ["14 Zoo", "16 Alcatraz"]],
  ["a quoted plan", "> Day 1\n>\n> - Castle\n> Day 2\n> - Zoo", ["14 Castle", "15 Zoo"]],
  ["HTML", "<h2>14 May 2027</h2>\n<h3>09:30 Temple</h3><ul><li>Open 08:30</li></ul>", ["14 9:30 Temple"]],
  [
    "a day's table",
    "## Day 1\n| Time | Activity |\n|-|-|\n| 19:00 | **Opera** |\n\n**Ideas:**\n- Tavern",
    ["14 19:00 Opera"],
  ],
  ["a table of days", "Here it is:\n\n| Day | Place |\n|-|-|\n| 1 | Castle |\n| 2 | Zoo |", ["14 Castle", "15 Zoo"]],
  [
    "an overview first",
    "- Day 1: Old town\n- Day 2: Coast\n\n## Day 1\n- Castle\n## Day 2\n- Beach",
    ["14 Castle", "15 Beach"],
  ],
])("reads %s", async (_, text, expected) => {
  expect(stops(await read(text))).toEqual(expected);
});

test("a stop starts no earlier than its part of the day, and makes room for the next time", async () => {
  const text = "Day 1\n- Morning: Castle\n- Afternoon: Market\n- Afternoon: Park\n- Evening: Bridge\n- 7pm Opera";
  const { plan } = await bring(text, { startDate: "2027-05-14", timeZone: "UTC" });
  expect(
    timetable(plan)
      .map((line) => line.slice(11, 16))
      .slice(1),
  ).toEqual(["14:00", "15:00", "18:00", "19:00"]);
});

test("a start date is asked for, unless the text gives one, which is then a guess", async () => {
  const days = "Day 1\n- Castle\nDay 2\n- Zoo";
  await expect(readText(days, {})).rejects.toThrow("error.needs-start-date");
  expect((await readText(days, { mayAsk: true })).sheet.asks).toBe("startDate");
  expect((await readText(`Lisbon, 6 April 2027\n\n${days}`, {})).days[1]).toMatchObject({
    date: "2027-04-07",
    guessed: ["date"],
  });
});

test("a stay lasts for the nights that it states", async () => {
  const { days } = await read("Day 1\n- Hotel: Casa Azul (2 nights)\nDay 2\n- Zoo\nDay 3\n- Stay: night train");
  expect(days.map(({ stay }) => stay?.name)).toEqual(["Casa Azul", "Casa Azul", undefined]);
});

test("a second plan and a wrong weekday are named", async () => {
  const items = await read("Day 1 (Mon, May 14)\n- Castle\n- Park\nDay 2\n- Zoo\n\nDay 1\n- Beach\nDay 2\n- Port");
  expect(stops(items)).toEqual(["14 Castle", "14 Park", "15 Zoo"]);
  expect(items.warnings.map(({ code }) => code)).toEqual(["text.days-again", "text.weekday"]);
});

test.each([
  ["Eiffel Tower, Paris\nColosseum, Rome", ["Eiffel Tower, Paris", "Colosseum, Rome"]],
  ["清水寺、金閣寺、伏見稻荷大社", ["清水寺", "金閣寺", "伏見稻荷大社"]],
  [
    "Top sights:\n1. **Kinkaku-ji** – A Zen temple.\n2. Nishiki Market (busy)\n\nWant more?",
    ["Kinkaku-ji", "Nishiki Market"],
  ],
])("a list of names is places: %s", async (text, names) => {
  expect((await read(text)).places.map(({ name }) => name)).toEqual(names);
});

test.each([
  ["a letter", "14 May 2027\n\nDear Anna,\n\nWe went to the lake on Sunday, and it rained.\n\nLove,\nMum"],
  ["a recipe", "# Pancakes\n## Ingredients\n- 1/2 cup milk\n- 3/4 cup flour"],
  ["a changelog", "## 2024-05-01\n- Added dark mode\n## 2024-04-20\n- Fixed a crash"],
  ["a README", "# Tool\n\n## Install\n\n```sh\nmake\n```\n\n## Features\n- Fast\n- Small"],
  ["a chat log", "[5/14/27, 9:01:22 AM] Kim: going?\n[5/15/27, 9:03:10 AM] Sam: yes"],
  ["code", "let a = 1;\nrun(a);"],
])("%s is refused", async (_, text) => {
  await expect(readDocument({ text }, { startDate: "2027-05-14" })).rejects.toThrow("error.no-plan-in-text");
});

test.each([
  ["Date, Time, Place\n2027-05-14, 10:00, Louvre", "csv"],
  ['Date,Place,Notes\n2027-05-14,Louvre,"Go early.\n- Buy tickets\n- Eat first\nThen rest."', "csv"],
  ["Day 1, Paris\n- Louvre, then lunch\n- Orsay, if open, for 1,000 yen", "text"],
  ["Day 1\n\t- Louvre\n\t- Orsay", "text"],
])("only rows make a sheet: %j", async (text, name) => {
  expect((await readDocument({ text }, { startDate: "2027-05-14" })).format.name).toBe(name);
});

test("a text past the limit is refused", async () => {
  await expect(read("a\n".repeat(ELEMENT_LIMITS["text-lines"]))).rejects.toThrow("error.too-many-text-lines");
});
