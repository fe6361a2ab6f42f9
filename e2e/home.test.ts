import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PHONE, startApp } from "./harness.ts";
import { addSample, button, editStop, expectAccessible, stopOf, tabTo, titles, tripOf } from "./review-support.ts";

const SAMPLE_TITLE = "Kyoto to Kamiyama";

async function choose(page, title, action) {
  await button(page, `Actions for ${title}`).click();
  await page.getByRole("menuitem", { name: action }).click();
}

test("a new trip is refused at its fields, then started by keyboard alone", async () => {
  const app = await startApp();
  const page = await app.open();
  await tabTo(page, button(page, "Start a new trip"));
  await page.keyboard.press("Enter");
  await page.keyboard.press("Enter");
  await page.getByText("This cannot be empty.").waitFor();
  await page.keyboard.type("Narnia");
  await page.keyboard.press("Tab");
  await page.getByText("The time zone of “Narnia” is not known.").waitFor();
  await page.keyboard.press("Shift+Tab");
  await page.keyboard.type("Porto");
  await page.keyboard.press("Tab");
  await page.keyboard.type("里斯本 & Porto");
  await page.getByLabel("First day").fill("2027-10-30");
  await page.getByLabel("Last day").fill("2027-10-28");
  await page.getByText("The last day cannot be before the first.").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Last day").fill("2027-11-01");
  await page.getByLabel("Getting around").selectOption("By car");
  await tabTo(page, page.getByLabel("Adults"));
  await page.keyboard.type("2");
  await page.keyboard.press("Tab");
  await page.keyboard.type("4, 9");
  await page.keyboard.press("Enter");
  await page.waitForURL(/planner/);

  const { plan } = (await tripOf(app, new URL(page.url()).searchParams.get("trip"))).trip;
  expect(plan.info[0]).toMatchObject({ title: "里斯本 & Porto", zone: "Europe/Lisbon" });
  expect(plan.info[0]).toMatchObject({ region: "Porto", adults: 2, childAges: [4, 9], gettingAround: "car" });
  expect(plan.days.map(({ date }) => date)).toEqual(["2027-10-30", "2027-10-31", "2027-11-01"]);
});

test("a trip is renamed, duplicated and downloaded from its card", async () => {
  const app = await startApp();
  await addSample(app);
  const page = await app.open();
  await choose(page, SAMPLE_TITLE, "Rename");
  await page.getByLabel("Name", { exact: true }).fill("<b>Spring</b>");
  await button(page, "Save").click();
  await choose(page, "<b>Spring</b>", "Duplicate");
  await button(page, "Duplicate").click();
  await page.getByRole("link", { name: "<b>Spring</b> (copy)" }).waitFor();
  expect(await titles(app)).toEqual(["<b>Spring</b>", "<b>Spring</b> (copy)"]);

  const saved = page.waitForEvent("download");
  await choose(page, "<b>Spring</b> (copy)", /\.wendbook/);
  expect((await saved).suggestedFilename()).toMatch(/\.wendbook$/);
  expect(readFileSync(await (await saved).path(), "utf8")).toContain("<b>Spring</b> (copy)");
});

test("a deleted trip comes back by undo or from the bin, until it is deleted for ever", async () => {
  const app = await startApp();
  await addSample(app);
  const page = await app.open();
  const card = page.getByRole("link", { name: SAMPLE_TITLE });
  const remove = async () => {
    await choose(page, SAMPLE_TITLE, "Delete");
    await page.getByText(/11 days, \d+ stops, \d+ places/).waitFor();
    await button(page, "Delete trip").click();
    await card.waitFor({ state: "detached" });
    expect(await titles(app, "deleted")).toEqual([SAMPLE_TITLE]);
  };

  await remove();
  await button(page, "Undo").click();
  await card.waitFor();

  await remove();
  await page.getByText("Bin · 1 trip").click();
  await button(page, "Recover").click();
  await card.waitFor();

  await remove();
  await page.getByText("Bin · 1 trip").click();
  await button(page, "Delete for ever").click();
  await button(page.getByRole("alertdialog"), "Delete for ever").click();
  await page.getByText("Bin · 1 trip").waitFor({ state: "detached" });
  expect([await titles(app), await titles(app, "deleted")]).toEqual([[], []]);
});

test("opening the sample again finds it as it was left, even in the bin", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  await editStop(app, slug, "Ginkaku-ji", { duration: 50 });
  await app.api("DELETE", `/api/trips/${slug}`);
  const page = await app.open("/", PHONE);
  await button(page, "Open the sample trip").tap();
  await page.waitForURL(/planner/);
  await page.goBack();
  await button(page, "Open the sample trip").tap();
  await page.waitForURL(/planner/);
  expect(await titles(app)).toEqual([SAMPLE_TITLE]);
  expect(await stopOf(app, slug, "Ginkaku-ji")).toMatchObject({ duration: 50 });
});

test("a list that cannot be fetched says so, and comes on a second try", async () => {
  const app = await startApp();
  await addSample(app);
  const page = await app.open();
  await page.route("**/api/trips?*", (route) => route.abort());
  await page.reload();
  await page.getByText("Your trips could not be loaded").waitFor();
  await page.unroute("**/api/trips?*");
  await button(page, "Try again").click();
  expect(await page.getByRole("heading", { level: 2, name: /Kyoto/ }).textContent()).toBe(SAMPLE_TITLE);
});

test("the page is accessible with and without trips, in each language and theme", async () => {
  const app = await startApp();
  const page = await app.open();
  await button(page, "Open the sample trip").waitFor();
  await expectAccessible(page);

  await addSample(app);
  await button(page, "Language and appearance").click();
  await page.getByRole("menuitemradio", { name: "Dark" }).click();
  await page.getByRole("menuitemradio", { name: "繁體中文" }).click();
  await button(page, "開始新旅行").waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "你的旅行" }).waitFor();
  expect(await page.locator("html").getAttribute("data-theme")).toBe("dark");
  await expectAccessible(page);
});

test("many trips come a page at a time, and are searched", async () => {
  const app = await startApp();
  for (const title of ["Nijō", ...Array.from({ length: 25 }, (_, n) => `Weekend ${n}`)]) {
    await app.api("POST", "/api/trips", { title, zone: "UTC" });
  }
  const page = await app.open();
  const cards = page.getByRole("listitem").getByRole("heading", { level: 2 }).getByRole("link");
  // The first page's other trip leads, above the cards.
  await expect.poll(() => cards.count()).toBe(23);
  await button(page, "Show more trips").click();
  await page.locator("a:focus", { hasText: "Weekend 0" }).waitFor();
  await choose(page, "Weekend 0", "Duplicate");
  await button(page, "Duplicate").click();
  await expect.poll(() => cards.count()).toBe(26);

  const search = page.getByRole("searchbox", { name: "Search your trips" });
  await search.fill("nijo");
  await expect.poll(() => cards.allInnerTexts()).toEqual(["Nijō"]);
  await choose(page, "Nijō", "Delete");
  await button(page, "Delete trip").click();
  await page.getByText("No trip matches “nijo”").waitFor();
  await search.fill("Weekend 24");
  await expect.poll(() => cards.allInnerTexts()).toEqual(["Weekend 24"]);
  const reloaded = page.waitForRequest(/\/api\/trips\?q=/);
  await button(page, "Undo").click();
  expect((await reloaded).url()).toContain("q=Weekend+24");
  await search.fill("Mars");
  await page.getByText("No trip matches “Mars”").waitFor();
  await expectAccessible(page);
  await search.clear();
  await expect.poll(() => cards.count()).toBe(23);
});
