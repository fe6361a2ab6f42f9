import { expect, test } from "vitest";
import { readText } from "./read.ts";

const read = (text) => readText(text, { startDate: "2027-05-14" });
/** A doubtful stop ends in `?`. */
const titles = ({ events }) => events.map(({ title, guessed }) => (guessed?.includes("kind") ? `${title}?` : title));
const stays = ({ days }) => days.map(({ stay }) => stay?.name);

test.each([
  "It's the oldest temple and gets crowded by 10am",
  "Entry is ¥1,000",
  "Approx. 12,000 steps",
  "(B, L, D)",
  "Breakfast and lunch included",
  "Never turn your back on the waves",
  "Der Eintritt kostet 19 €",
  "Il faut avoir les épaules couvertes",
  "18 € par personne",
  "這裡很適合拍照",
  "步行約 10 分鐘",
  "どちらも徒歩圏内です。",
])("a remark is kept, and is no stop: %s", async (remark) => {
  const items = await read(`Day 1\n- Ueno Park\n- ${remark}\n- Nezu Shrine`);
  expect(titles(items)).toEqual(["Ueno Park", "Nezu Shrine"]);
  expect(items.events[0].details ?? items.days[0].description).toBe(remark);
});

test.each([
  ["a title with a label's word", "# Rome on a budget\n\n14 May\n- **Spanish Steps**", ["Spanish Steps"]],
  [
    "a field that every day has",
    "Day 1\n- Zoo\n- Hidden Gem: the old well\nDay 2\n- Hidden Gem: the roof",
    ["Zoo", "Hidden Gem?", "Hidden Gem?"],
  ],
  [
    "days with no sign of travel",
    "Day 1\n- Oats\n- Soup\n- Rice\nDay 2\n- Eggs\n- Salad\n- Fish",
    ["Oats?", "Soup?", "Rice?", "Eggs?", "Salad?", "Fish?"],
  ],
  ["a subtitle", "Day 1\nWaterfalls, glaciers and beaches\n\nSkógafoss\nVík", ["Skógafoss", "Vík"]],
  ["a line in italics", "### Day 1\n*Old Temples*\n\nGion", ["Gion"]],
  ["a line without evidence", "Day 1\n- Pompei\n- Porta acqua e cappello", ["Pompei", "Porta acqua e cappello?"]],
  [
    "a remark in a timetable",
    "Day 1\n- 9:00 Zoo\n- busy on holidays\n- 12:00 Pier\n- 15:00 Spa",
    ["Zoo", "Pier", "Spa"],
  ],
  [
    "sights under a theme",
    "Day 1\n* **Morning: Views**\n  * **Castle Hill:** Go early.\n  * **Sé**",
    ["Castle Hill", "Sé"],
  ],
  ["sights under a heading", "## Day 1\n### Northern loop\n- Kilt Rock\n- Quiraing", ["Kilt Rock", "Quiraing"]],
  [
    "options",
    "## Day 1\n### Option 1: Kamakura\n- **Hase Temple**\n### Option 2: Nikko\n- **Kegon Falls**",
    ["Hase Temple?", "Kegon Falls?"],
  ],
  ["a description under its stop", "Day 1\n- **Mall Road**\n  Evening stroll past the shops.", ["Mall Road"]],
  [
    "a cell with a timetable",
    "| Date | Plan |\n|-|-|\n| 14 May | 9:00 Castle<br>Go early<br>Evening: Opera |",
    ["Castle", "Opera"],
  ],
  ["a cell with a list", "| Day | Morning |\n|-|-|\n| 1 | Castle<br>(free)<br>Zoo |", ["Castle", "Zoo?"]],
])("reads %s", async (_, text, expected) => {
  expect(titles(await read(text))).toEqual(expected);
});

test.each([
  ["a check-in", "Day 1\n- Check in at Casa Azul and rest\nDay 2\n- Zoo", ["Casa Azul", undefined]],
  ["a picture of a hotel", "Day 1\n- Zoo\n\n🏨 Casa Azul\n\nDay 2\n- Pier", ["Casa Azul", undefined]],
  [
    "the trip's summary",
    "Hotel: Casa Azul\n\nDay 1\n- Zoo\nDay 2\n- Spa\nDay 3\n- Pier",
    ["Casa Azul", "Casa Azul", undefined],
  ],
  ["a choice", "Hotel: Casa Azul\nHotel: Casa Roja\n\nDay 1\n- Zoo\nDay 2\n- Pier", [undefined, undefined]],
  [
    "each city's heading",
    "Days 1–2: Ubud\nStay: Casa Azul\n\nDay 1\n- Zoo\nDay 2\n- Spa\n\nDays 3–4: Kuta\nStay: Casa Roja\n\nDay 3\n- Pier\nDay 4\n- Port",
    ["Casa Azul", "Casa Azul", "Casa Roja", undefined],
  ],
])("finds the stays in %s", async (_, text, expected) => {
  expect(stays(await read(text))).toEqual(expected);
});

test("a hotel's name at the end of a day is a guessed stay", async () => {
  const items = await read("Day 1\n- Lake Ashi\n- Yutowa Ryokan");
  expect(titles(items)).toEqual(["Lake Ashi"]);
  expect(items.days[0]).toMatchObject({ stay: { name: "Yutowa Ryokan" }, guessed: ["kind"] });
});

const PLAN =
  "# Rome\n\n## Day 1\n| Time | Plan |\n|-|-|\n| 9:00 | Forum |\n\n## Day 2\n9:00 Zoo\nGo early\n\n> Bring a hat".split(
    "\n",
  );

test.each([
  ["quoted", ["On Monday, Kim wrote:", ...PLAN.map((line) => `> ${line}`)].join("\n")],
  ["quoted twice", PLAN.map((line) => `>> ${line}`).join("\n")],
  ["double-spaced", PLAN.join("\n\n")],
])("a %s copy reads as the original", async (_, text) => {
  const stops = ({ events }) => events.map(({ title, start, details }) => ({ title, start, details }));
  expect(stops(await read(text))).toEqual(stops(await read(PLAN.join("\n"))));
});

test.each([
  ["a study plan", "# Study plan\n## Day 1\n- Read Chapter 1\n## Day 2\n- Quiz"],
  ["a training plan", "Day 1\n- Bench Press: 4 sets\nDay 2\n- Squats"],
])("%s is no trip", async (_, text) => {
  await expect(read(text)).rejects.toThrow("error.no-plan-in-text");
});

test("the headings of an article about travel are places", async () => {
  const { places } = await read(
    "# Places to visit\n## Jingshan\nIt is quiet.\n## Beihai\nGo by boat.\n## Houhai\nAt night.",
  );
  expect(places.map(({ name }) => name)).toEqual(["Jingshan", "Beihai", "Houhai"]);
});

test.each([
  ["a theme over times", "Day 1\nMorning (Old Town):\n09:00 Castle\n11:00 Bridge", ["Castle", "Bridge"]],
  ["times that start again", "Day 1\n- 10:00 Zoo\n- 20:00 Opera\n- 19:00 Foyer", ["Zoo", "Opera", "Foyer?"]],
  [
    "a heading after a timetable",
    "# Day 1\n- 10:00 Zoo\n- 12:00 Pier\n- 20:00 Opera\n## Opera House\nBuilt in 1869",
    ["Zoo", "Pier", "Opera", "Opera House?"],
  ],
  [
    "a sentence that starts with a list",
    "Day 1\n- Zoo\n- Roads, tolls and fuel are unchecked",
    ["Zoo", "Roads, tolls and fuel are unchecked?"],
  ],
  ["a link to a file", "Day 1\n- Ueno Park\n- [Car Receipt](./car.pdf)", ["Ueno Park"]],
  ["a field for the night", "Day 1\n- Ueno Park\n- Night: Lakeside Camp", ["Ueno Park"]],
  ["a night among other parts", "Day 1\n- Morning: Ueno Park\n- Night: Golden Gai", ["Ueno Park", "Golden Gai"]],
])("only stops are stated as stops: %s", async (_, text, expected) => {
  expect(titles(await read(text))).toEqual(expected);
});

test("the same stay is not one from before a night that names none", async () => {
  const nights = ["Casa Azul", "Porto or Braga", "same"].map((stay, i) => `Day ${i + 1}\n- Zoo\n- Overnight: ${stay}`);
  expect(stays(await read(nights.join("\n")))).toEqual(["Casa Azul", undefined, undefined]);
});

test("a route takes the times at its ends, and a time that is not taken is marked", async () => {
  const { events } = await read("Day 1\n- Tokyo (09:00) → Kyoto (11:15)\n- Visit Gion after 14:00 with the others");
  expect(events).toMatchObject([
    { title: "Tokyo → Kyoto", start: { minutes: 540 }, end: { minutes: 675 }, guessed: undefined },
    { guessed: ["time"] },
  ]);
});

test("a zone's abbreviation and a second time are marked", async () => {
  const { events } = await read("Day 1\n- 11:23am PDT: Delta SEA -> SLC 2:24pm");
  expect(events).toMatchObject([{ title: "Delta SEA -> SLC 2:24pm", details: "PDT", guessed: ["end", "zone"] }]);
});

test("the numbered sections of a document are no places", async () => {
  const text = "## 1. Trip Overview\nTwo weeks.\n## 2. Budget Summary\nIn euros.\n## 3. Important Notes\nNone yet.";
  await expect(read(text)).rejects.toMatchObject({ reason: { code: "error.no-plan-in-text" } });
});

test("a list that mixes places with pastimes marks what may be no place", async () => {
  const { places } = await read("- Central Park\n- Live music\n- Improv comedy\n- Hockey\n- Coney Island");
  expect(places.filter(({ guessed }) => !guessed).map(({ name }) => name)).toEqual(["Central Park", "Coney Island"]);
});
