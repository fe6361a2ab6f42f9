import { expect, test } from "vitest";
import { startApp } from "./harness.ts";
import {
  addSample,
  button,
  CHANGES,
  change,
  dropFile,
  editStop,
  expectAccessible,
  paste,
  SAMPLE,
  stopOf,
  titles,
  tripOf,
} from "./review-support.ts";

/** A Travelpages source, which has no time zone. 6 April 2027 is a Tuesday. */
const source = (label) =>
  JSON.stringify({
    schemaVersion: "travelpages-trip-v2",
    slug: "tainan",
    year: 2027,
    summary: {
      region: "Taiwan",
      title: "A day in Tainan",
      dates: "2027.4.6 – 4.6",
      accent: "#0B6E75",
      destinations: [{ name: "Tainan", color: "#0B6E75" }],
    },
    phases: [
      {
        id: "tainan",
        label: "Tainan",
        color: "#0B6E75",
        days: [
          {
            n: 1,
            isoDate: "2027-04-06",
            date: label,
            loc: "Tainan",
            title: "Old lanes",
            stay: "—",
            desc: "On foot.",
            pills: ["Shennong Street"],
          },
        ],
      },
    ],
    planning: {
      version: 1,
      nodes: [{ id: "shennong", label: "Shennong Street", kind: "activity", zone: "west", durationMinutes: 60 }],
      dayPlans: { 1: [{ node: "shennong" }] },
      logistics: {
        withinZone: { minutes: 10, mode: "walk", effort: 1, confidence: "rough" },
        zoneCosts: {},
        pairOverrides: {},
        skipPairs: [],
        skipZonePairs: [],
      },
    },
    photoSearchTerms: { "Shennong Street": "Shennong Street" },
    staySearchTerms: {},
    exportNotes: { compiledFrom: [], assumptions: [], needsReview: [], omitted: [] },
  });

async function openHome(app) {
  const page = await app.open();
  await button(page, "Import a file").waitFor();
  return page;
}

test("a pasted trip has its weekday corrected and its zone asked for, and is shown before it is imported", async () => {
  const app = await startApp();
  const page = await openHome(app);
  await paste(page, source("4/6 五"));
  await button(page, "Correct the weekdays").click();
  await page.getByText("“4/6 五” was corrected to “4/6 二”.").waitFor();
  expect(await page.getByRole("listitem").filter({ hasText: "Old lanes" }).textContent()).toContain("Shennong Street");
  expect(await button(page, "Import trip").isDisabled()).toBe(true);
  await expectAccessible(page);

  await page.getByRole("combobox", { name: "Time zone" }).fill("Taipei");
  await page.getByRole("option", { name: /Taipei/ }).click();
  await page.getByText("It becomes a new trip.").waitFor();
  expect(await titles(app)).toEqual([]);
  await button(page, "Import trip").click();
  await page.waitForURL(/trip=tainan/);
  expect((await tripOf(app, "tainan")).trip.plan.days).toMatchObject([{ date: "2027-04-06", zone: "Asia/Taipei" }]);
});

test("a trip's own file, as Windows saves it, proposes nothing and can become a separate copy", async () => {
  const app = await startApp();
  await addSample(app);
  const page = await openHome(app);
  await button(page, "Import a file").click();
  const picker = page.waitForEvent("filechooser");
  await button(page, "Choose a file").click();
  const buffer = Buffer.from(`\ufeff${SAMPLE.replaceAll("\n", "\r\n")}`, "utf16le");
  await (await picker).setFiles({ name: "trip.wendbook", mimeType: "application/octet-stream", buffer });
  await page.getByText("Nothing to change").waitFor();
  await button(page, "Import as a separate copy").click();
  await button(page, "Import trip").click();
  await page.waitForURL(/planner/);
  expect(await titles(app)).toHaveLength(2);
});

test("the file of a trip in the bin is offered as a copy", async () => {
  const app = await startApp();
  await app.api("DELETE", `/api/trips/${await addSample(app)}`);
  const page = await openHome(app);
  await dropFile(page, "trip.wendbook", SAMPLE);
  await button(page, "Import as a separate copy").click();
  await button(page, "Import trip").click();
  await page.waitForURL(/planner/);
  expect([(await titles(app)).length, (await titles(app, "deleted")).length]).toEqual([1, 1]);
});

test("changes dropped on the home page reopen if the trip moved on, then apply and undo", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const page = await openHome(app);
  await dropFile(page, "changes.tpnotechanges", CHANGES);
  await change(page, "Delete the stop Kyoto Art Center").check();
  await editStop(app, slug, "Coffee and postcards", { booked: true });
  await button(page, "Apply 6 changes").click();

  await page.getByText("this review has been brought up to date").waitFor();
  expect((await tripOf(app, slug)).revision).toBe(2);
  expect(await change(page, "Move “Coffee and postcards”").isChecked()).toBe(false);
  expect(await change(page, "Delete the stop Kyoto Art Center").isChecked()).toBe(true);
  // A later end would now push the booked stop, so both changes to the castle wait to be selected.
  expect(await change(page, "End Nijō Castle later").isChecked()).toBe(false);
  await button(page, "Apply 3 changes").click();
  await page.waitForURL(/planner/);
  expect(await stopOf(app, slug, "Murin-an")).toMatchObject({ pin: 14 * 60 });

  await button(page, "Undo applied changes").click();
  await expect.poll(() => stopOf(app, slug, "Murin-an")).toBeUndefined();
  expect(await stopOf(app, slug, "Coffee and postcards")).toMatchObject({ booked: true });
});
