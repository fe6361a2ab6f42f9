import { expect, test } from "vitest";
import { tripOf } from "../../test/plans.ts";
import { handbookOf } from "./handbook.ts";
import { wordsFor } from "./words.ts";

const brief = {
  id: "trip",
  thesis: "Follow the water\n# and {{title}}",
  influences: [
    { source: "A canal atlas", lens: "Historical" },
    { source: "An aunt", lens: "" },
  ],
};
const trip = tripOf(
  [
    [
      { id: "lunch", title: "Lunch" },
      { id: "walk", title: "Walk" },
    ],
  ],
  {
    brief: [brief],
    bookings: [{ id: "b", stopId: "lunch", title: "Table", confirmation: "SECRET-1", contactName: "SECRET-2" }],
  },
);
const sources = { trip, slug: "canals", profile: { slowFirstNight: true }, guide: "# Guide\n" };

test("the handbook has the brief, the profile, what is booked and the guide, and nothing private or unset", async () => {
  const handbook = handbookOf(await wordsFor("en"), sources);
  expect(handbook).toContain("- **The idea of the trip**: Follow the water\n  # and {{title}}\n");
  expect(handbook).toContain("- **Influences**\n  - A canal atlas (lens: Historical)\n  - An aunt\n");
  expect(handbook).toMatch(/\*\*Already booked\*\*: \w+ \d+ \w+ · Lunch\n/);
  expect(handbook).toContain("Plan nothing demanding for the evening of arrival.");
  expect(handbook.endsWith("\n\n# Guide\n")).toBe(true);
  expect(handbook).not.toMatch(/SECRET|Walk|\*\*Pace|\*\*Constraints/);
});

test("it is in the person's language, which is also the one to talk in unless they chose another", async () => {
  const words = await wordsFor("zh-Hant");
  expect(handbookOf(words, sources)).toContain("## 關於我\n\n- **第一晚放慢**");
  expect(handbookOf(words, sources)).toContain("**對話語言**: 繁體中文");
  expect(handbookOf(words, { ...sources, profile: { language: "台語" } })).toContain("**對話語言**: 台語");
});
