// The law "Unknown beats wrong", on generated itineraries, confirmations and sheets with noise mixed in.
import fc from "fast-check";
import { expect, test } from "vitest";
import { Refusal } from "../trip/message.ts";
import { readDocument } from "./input/read-document.ts";

/** A made-up word for each number, so that every line can be traced into the trip. */
const wordOf = (n: number): string =>
  `Zor${[...String(n).padStart(3, "0")].map((digit) => `${"bdfgklmnpt"[digit]}a`).join("")}`;
const WORD = /Zor(?:[a-z]a){3}/g;

/** `@` stands for a line's own word. A line is a `thing` to do or book, `noise`, or neither. */
const thing = (text: string) => ({ text, role: "thing" });
const plain = (text: string) => ({ text, role: "plain" });
const noise = fc
  .constantFrom(
    "Would you like me to add more ideas around @?",
    "Let me know if you want to change anything about @!",
    "Sure! I put this together with @ in mind.",
    "© 2026 @ Ltd. All rights reserved.",
    "Sent from my @ phone",
    "To unsubscribe from @, click here.",
    "Prices at @ may change without notice.",
    "Tip: most shops around @ only take cash.",
    "如果你想調整 @ 的安排，請告訴我！",
  )
  .map((text) => ({ text, role: "noise" }));
const BLANK = plain("");
const paragraphs = fc.array(noise, { maxLength: 2 }).map((lines) => lines.flatMap((line) => [BLANK, line, BLANK]));
const names = fc.constantFrom("@ Museum", "Lunch at @", "@ Castle", "Visit @ Park", "@ Market");
const days = fc.array(fc.tuple(fc.array(names, { minLength: 1, maxLength: 4 }), paragraphs), {
  minLength: 2,
  maxLength: 4,
});

const HEADINGS = [(n) => `## Day ${n}`, (n) => `**Day ${n}: Old town**`, (n) => `${n + 9} May 2027`, (n) => `第${n}天`];
const ENTRIES = [
  (name) => `- ${name}`,
  (name, i) => `- ${10 + 2 * i}:00 ${name}`,
  (name, i) => `${10 + 2 * i}:00–${11 + 2 * i}:30 ${name}`,
  (name, i) => `* **${["Morning", "Midday", "Afternoon", "Evening"][i]}:** ${name}`,
];
const itinerary = fc
  .tuple(paragraphs, days, fc.constantFrom(...HEADINGS), fc.constantFrom(...ENTRIES))
  .map(([greeting, list, heading, entry]) => [
    ...greeting,
    ...list.flatMap(([stops, after], day) => [
      plain(heading(day + 1)),
      ...stops.map((name, i) => thing(entry(name, i))),
      BLANK,
      ...after,
    ]),
  ]);

const BOOKINGS = [
  [thing("Hotel: @ Hotel"), plain("Check-in: 10 May 2027, 15:00"), plain("Check-out: 12 May 2027, 11:00")],
  [thing("Restaurant: @ Bistro"), plain("Date: 10 May 2027"), plain("Time: 19:30"), plain("Table for 2")],
  [plain("Flight TP1353"), plain("Departs: Lisbon (LIS) 10 May 2027 09:15"), plain("Arrives: Porto (OPO) 10:10")],
];
const confirmation = fc
  .tuple(paragraphs, paragraphs, fc.constantFrom(...BOOKINGS), paragraphs)
  .map(([before, between, booking, after]) => [
    ...before,
    plain("Booking reference: X7K2QP"),
    ...between,
    ...booking,
    ...after,
  ]);

const sheet = fc.tuple(fc.constantFrom(",", ";", "\t"), days, paragraphs).map(([separator, list, footer]) => {
  const row = (...cells) => cells.map((cell) => (cell.includes(",") ? `"${cell}"` : cell)).join(separator);
  return [
    plain(row("Date", "Time", "Activity", "Notes")),
    ...list.flatMap(([stops], day) =>
      stops.map((name, i) => thing(row(`2027-05-1${day}`, `${10 + i}:00`, name, i % 2 ? "Ask for @" : ""))),
    ),
    ...footer.map((line) => ({ ...line, text: row(line.text, "", "", "") })),
  ];
});

/** Checks the law on one document. Resolves to how many of its things reached the trip. */
async function check(template: { text: string; role: string }[]): Promise<number> {
  let count = 0;
  const lines = template.map(({ text, role }) => ({ role, text: text.replaceAll("@", () => wordOf(count++)) }));
  const text = lines.map((line) => line.text).join("\n");
  const read = await readDocument({ text }, { startDate: "2027-05-10", zone: "Europe/Lisbon" }).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  if (!read) return 0;
  const { source, create } = read.reading;
  const { plan } = create("ID").trip;
  const stored = JSON.stringify(Object.values(plan).map((table) => [...table.values()]));
  const unread = source.unread.map((index) => source.lines[index]).join("\n");
  const titles = [...plan.stops.values()].map(({ title }) => title).join("\n");
  let arrived = 0;
  for (const { text: line, role } of lines) {
    for (const word of line.match(WORD) ?? []) {
      expect(stored.includes(word) || unread.includes(word), `“${line}” vanished from:\n${text}`).toBe(true);
      if (role === "noise") expect(titles, `Noise became a stop in:\n${text}`).not.toContain(word);
      if (role === "thing" && titles.includes(word)) arrived++;
    }
  }
  // The line that an item names is the one that its words came from.
  for (const item of source.items) {
    const own = item.lines.map((index) => source.lines[index]).join("\n");
    for (const word of item.title.match(WORD) ?? []) expect(own, text).toContain(word);
  }
  return arrived;
}

test.each(Object.entries({ itinerary, confirmation, sheet }))(
  "each line of a generated %s is in the trip or shown as unread, and noise is never a stop",
  async (_name, documents) => {
    let [things, arrived] = [0, 0];
    const law = fc.asyncProperty(documents, async (lines) => {
      things += lines.filter(({ role }) => role === "thing").length;
      arrived += await check(lines);
    });
    await fc.assert(law, { seed: 16, numRuns: 30 });
    // A reader that refused everything would keep the law too.
    expect(arrived).toBeGreaterThan(0.9 * things);
  },
);
