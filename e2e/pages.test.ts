import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { AxeBuilder } from "@axe-core/playwright";
import { getMimeType } from "hono/utils/mime";
import type { Page } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { PHONE, startApp } from "./harness.ts";
import { choose } from "./planner-trip.ts";

const SLUG = "kyoto-to-kamiyama";
const SAMPLE = `examples/${SLUG}.wendbook`;
const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

async function expectAccessible(page: Page) {
  const { violations } = await new AxeBuilder({ page }).exclude("iframe").analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

test("a trip is published, moves on, is published again with new highlights, and is withdrawn", async () => {
  const app = await startApp();
  app.cli("import", SAMPLE, "--yes");
  await app.api("POST", `/api/trips/${SLUG}/publish`, { requestId: "first" });
  const operations = [{ op: "move", ids: ["d3-p1"], dayId: "day-4", position: "end" }];
  await app.api("POST", `/api/trips/${SLUG}/edits`, { requestId: "move", version: 1, operations });

  const page = await app.open(`/planner/?trip=${SLUG}`);
  await button(page, "Unpublished changes").click();
  const [thursday, friday] = [4, 5].map((n) => page.getByRole("region", { name: `Day ${n} ·` }));
  await thursday.getByText("No stop matches this highlight: Ginkaku-ji").waitFor();
  await thursday.getByRole("button", { name: "Use these" }).click();
  await friday.getByRole("button", { name: "Edit highlights" }).click();
  await friday.getByLabel("Highlight", { exact: true }).first().fill("Ten thousand gates");
  await page.frameLocator("iframe").getByRole("link", { name: "Ten thousand gates" }).waitFor();
  await expectAccessible(page);
  await button(page, "Publish").click();
  await page.getByText("The journey is published.").first().waitFor();
  await button(page, "Unpublished changes").waitFor({ state: "detached" });

  const journey = await app.open(`/journeys/${SLUG}/`, { colorScheme: "dark" });
  expect(await journey.locator("#day-4 .pills a").allTextContents()).toEqual([
    "Philosopher's Path",
    "Nanzen-ji",
    "Nijō Castle",
  ]);
  await journey.getByLabel("Day 6", { exact: true }).click();
  const marked = () => journey.locator(".schematic [aria-current] b").textContent();
  await expect.poll(marked).toBe("6");
  await journey.getByLabel("Itinerary").check();
  expect((await journey.locator("#day-6").boundingBox())?.y).toBeCloseTo(76, -2);
  await expectAccessible(journey);
  const day = journey.locator("#day-3");
  await day.getByRole("link", { name: "Lunch along Nishiki Market" }).waitFor();
  expect(await day.locator(".pills").isVisible()).toBe(false);

  await button(page, "More tools").click();
  const opened = page.context().waitForEvent("page");
  await page.getByRole("menuitem", { name: "Open the journey page" }).click();
  await (await opened).waitForURL(`**/journeys/${SLUG}/`);

  await choose(page, "Publish…");
  await page.getByText("The page is up to date").waitFor();
  await button(page, "Unpublish…").click();
  await button(page, "Unpublish").click();
  await page.getByText("The page is no longer published.").first().waitFor();
  expect((await journey.reload())?.status()).toBe(404);

  await page.keyboard.press("Control+z");
  await page.getByText("The journey page is offline until you publish it.").first().waitFor();
  expect((await journey.reload())?.status()).toBe(404);
});

test("a duplicate has no page until it is published, and Ctrl+Z takes that back", async () => {
  const app = await startApp();
  app.cli("import", SAMPLE, "--yes");
  await app.api("POST", `/api/trips/${SLUG}/publish`, { requestId: "first" });
  const { slug } = await app.api("POST", `/api/trips/${SLUG}/duplicate`, { title: "Kyoto to Kamiyama" });
  const pageStatus = async () => (await fetch(`${app.url}/journeys/${slug}/`)).status;
  const page = await app.open(`/planner/?trip=${slug}`);
  await choose(page, "Publish…");
  await page.getByText("Not published yet").waitFor();
  expect(await pageStatus()).toBe(404);
  await button(page, "Publish").click();
  await page.getByText("The journey is published.").first().waitFor();
  expect(await pageStatus()).toBe(200);
  await page.keyboard.press("Control+z");
  await page.getByText("The journey page is offline until you publish it.").first().waitFor();
  expect(await pageStatus()).toBe(404);
});

test("a site built from files reads on a phone without JavaScript, under any base path, and prints both modes", async () => {
  const app = await startApp();
  const folder = mkdtempSync(join(tmpdir(), "wendbook-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  cpSync("src/pages/fixtures/iwate.json", join(folder, "trips/iwate.json"));
  app.cli("build", "--from", folder, "--out", join(folder, "some/where"));

  const page = await app.open("/healthz", { ...PHONE, javaScript: false });
  const missing: string[] = [];
  await page.route("**", (route) => {
    const path = join(folder, new URL(route.request().url()).pathname.replace(/\/$/, "/index.html"));
    if (existsSync(path)) return route.fulfill({ path, contentType: getMimeType(path) });
    missing.push(path);
    return route.abort();
  });
  await page.goto("/some/where/");
  await page.getByRole("link", { name: "川をたどって、秋の北上へ" }).tap();
  await page.getByRole("link", { name: "2日目 · 工房" }).tap();
  await page.waitForURL("**/some/where/journeys/iwate/#day-2");
  const shown = () => Promise.all([".story", ".stops"].map((part) => page.locator(`#day-2 ${part}`).isVisible()));
  expect(await shown()).toEqual([true, false]);
  await page.getByLabel("旅程", { exact: true }).tap();
  expect(await shown()).toEqual([false, true]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(PHONE.viewport.width);
  await page.emulateMedia({ media: "print" });
  expect(await shown()).toEqual([true, true]);
  expect(missing).toEqual([]);
});

test("a packet is reviewed into a page, whose item joins a trip's places with its evidence", async () => {
  const app = await startApp();
  app.cli("import", SAMPLE, "--yes");
  const guide = await (await fetch(`${app.url}/handoff/recommendations.md`)).text();
  const text = /```json([^`]+)/.exec(guide)?.[1].replace("Lake Biwa Canal Museum", "Keage Incline");
  const page = await app.open("/");
  await page.getByRole("heading", { name: "Kyoto to Kamiyama" }).waitFor();
  await page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", pasted);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
  await page.frameLocator("iframe").getByText("Keage Incline").waitFor();
  await expectAccessible(page);
  await button(page, "Publish the page").click();
  await page.waitForURL("**/recommendations/kyoto-water/");
  await expectAccessible(page);

  await page.getByRole("link", { name: "Add to a trip" }).click();
  await page.getByLabel("Trip", { exact: true }).waitFor();
  await button(page, "Add to its places").click();
  await page.getByRole("link", { name: "Open the trip" }).waitFor();
  const { trip } = await app.api("GET", `/api/trips/${SLUG}`);
  expect(trip.plan.places.at(-1)).toMatchObject({ name: "Keage Incline", latitude: 35.0124 });
  expect(trip.plan.places.at(-1).facts).toContainEqual({
    name: "Visitor information · official",
    value: "https://example.org/canal",
  });

  await page.keyboard.press("Escape");
  await button(page, "Pages").click();
  await button(page, "Erase “Kyoto by its water”").click();
  await button(page, "Erase the page").click();
  await page.getByRole("link", { name: "Kyoto by its water" }).waitFor({ state: "detached" });
  await page.goto("/journeys/");
  await page.getByText("Nothing has been published yet.").waitFor();
});
