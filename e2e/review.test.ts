import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { PHONE, startApp } from "./harness.ts";
import { openRoundTrip } from "./planner-trip.ts";
import {
  addSample,
  button,
  CHANGES,
  change,
  changeSet,
  dropFile,
  editStop,
  expectAccessible,
  paste,
  stopOf,
  tabTo,
  tripOf,
} from "./review-support.ts";

const OPEN = /Review changes/;
const NIJO = JSON.parse(CHANGES).changes[0].entityID;

async function openPlanner(options?) {
  const app = await startApp();
  const slug = await addSample(app);
  const page = await app.open(`/planner/?trip=${slug}`, options);
  await button(page, OPEN).waitFor();
  return { app, slug, page };
}

const clipboardOf = (page) => page.evaluate(() => navigator.clipboard.readText());

test("an agent is given the trip's file and the instructions", async () => {
  const { page } = await openPlanner();
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await button(page, OPEN).click();
  await page.getByText("booking contacts are left out").waitFor();
  await page.getByText("Send a TPNote file instead").click();
  await expectAccessible(page);

  const downloaded = async (name) => {
    const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).click()]);
    return readFileSync(await file.path(), "utf8");
  };
  expect(await downloaded("Download the trip (.tpnote)")).toContain(NIJO);
  const instructions = await downloaded("Download instructions");
  expect(instructions).toContain("planID");
  await button(page, "Copy instructions").click();
  await expect.poll(() => clipboardOf(page)).toBe(instructions);
});

test("a refusal names every problem, keeps the text, and can be copied for the agent", async () => {
  const { app, slug, page } = await openPlanner();
  const broken = CHANGES.replace('"startTime"', '"begins"').replace("35.0116", "135");
  await button(page, OPEN).click();
  await page.getByLabel("Or paste its reply").focus();
  await paste(page, broken);
  await button(page, "Review").click();
  const refusal = page.getByRole("dialog").getByRole("alert");
  await refusal.waitFor();
  expect(await refusal.locator("code").allTextContents()).toEqual(["changes[0].field", "changes[2].values.latitude"]);
  expect(await page.getByLabel("Or paste its reply").inputValue()).toBe(broken);
  await expectAccessible(page);

  await button(page, "Copy feedback for the agent").click();
  await expect.poll(() => clipboardOf(page)).toContain("- changes[2].values.latitude: 135 is too large");
  await page.getByLabel("Or paste its reply").fill(CHANGES);
  await button(page, "Review").click();
  await button(page, "Dismiss").click();
  expect((await tripOf(app, slug)).revision).toBe(1);
});

test("another tab's edit reopens the review, and the ticks that still apply are kept", async () => {
  const { app, slug, page } = await openPlanner();
  await dropFile(page, "changes.tpnotechanges", CHANGES);
  await change(page, "Add the place Murin-an").uncheck();
  await change(page, "Delete the stop Kyoto Art Center").check();
  await editStop(app, slug, "Coffee and postcards", { booked: true });

  await page.getByText("this review has been brought up to date").waitFor();
  expect(await change(page, "Move “Coffee and postcards” to Fri 9 Apr Updated Booked").isChecked()).toBe(false);
  expect(await change(page, "Add the place Murin-an").isChecked()).toBe(false);
  // A later end would now push the booked stop, and its later start goes with it.
  expect(await change(page, "Start Nijō Castle later Updated Goes with another change").isChecked()).toBe(false);
  await button(page, "Apply 1 change").click();
  await page.getByText("1 change applied").waitFor();
  expect(await stopOf(app, slug, "Kyoto Art Center")).toBeUndefined();
});

test("the example is reviewed by keyboard alone, and its undo is offered until the next edit", async () => {
  const { app, slug, page } = await openPlanner();
  const press = async (target, key = "Enter") => {
    await tabTo(page, target);
    await page.keyboard.press(key);
  };
  await press(button(page, OPEN));
  await press(button(page, "Try the example changes"));
  await press(button(page, "Select none"));
  expect(await button(page, "Apply changes").isDisabled()).toBe(true);
  await press(button(page, "Select all edits"));
  expect(await change(page, "End Tofu lunch").isChecked()).toBe(true);
  expect(await change(page, "Delete the stop").isChecked()).toBe(false);
  await press(change(page, "Start Nijō Castle later"), "Space");
  await button(page, "Fixes 1 late arrival").waitFor({ state: "detached" });
  await press(change(page, "Start Nijō Castle later"), "Space");
  await press(change(page, "Move “Coffee and postcards”"), "Space");
  await button(page, "Fixes 1 late arrival").waitFor();
  await expectAccessible(page);
  await press(button(page, "Apply 5 changes"));
  await page.getByText("5 changes applied").waitFor();
  expect(await stopOf(app, slug, "Tofu lunch, Nanzen-ji")).toMatchObject({ duration: 60 });

  await button(page, "More tools").click();
  await page.getByText("Publish…").click();
  await page.getByText("Not published yet").waitFor();
  expect(await button(page, "Undo applied changes").count()).toBe(0);
  await page.keyboard.press("Escape");
  await button(page, "Undo applied changes").waitFor();

  await button(page, OPEN).click();
  await page.getByText("booking contacts are left out").waitFor();
  await expect.poll(() => button(page, "Undo applied changes").count()).toBe(1);
  await editStop(app, slug, "Ginkaku-ji", { duration: 50 });
  await expect.poll(() => button(page, "Undo applied changes").count()).toBe(0);
});

test("on a phone, in Chinese and in the dark, a finger switches between the changes and the days", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const page = await app.open(`/planner/?trip=${slug}`, { ...PHONE, locale: "zh-TW", colorScheme: "dark" });
  await openRoundTrip(page);
  await button(page, "試用範例變更").tap();
  await page.getByText("新增地點：Murin-an", { exact: true }).tap();
  await expectAccessible(page);

  await button(page, "日程 · 2").tap();
  await page.getByRole("dialog").getByText("遲到 20 分鐘").waitFor();
  expect(await page.getByRole("checkbox").count()).toBe(0);
  const width = await page.getByRole("region", { name: "每天的前後對照" }).evaluate((pane) => pane.scrollWidth);
  expect(width).toBeLessThanOrEqual(PHONE.viewport.width);
  await expectAccessible(page);
  await button(page, "套用 3 項變更").tap();
  await button(page, "復原已套用的變更").tap();
  await expect.poll(async () => (await tripOf(app, slug)).revision).toBe(3);
  expect(await stopOf(app, slug, "Nijō Castle")).toMatchObject({ pin: 14 * 60 });
});

test("a proposal's words are only text, and once applied it proposes nothing", async () => {
  const { page } = await openPlanner();
  const markup = '<img src="x"> {{count}} $t(app.close)';
  const text = changeSet(markup, [
    { entity: "stop", entityID: NIJO, action: "update", field: "name", value: markup, reason: markup },
  ]);
  await dropFile(page, "changes.tpnotechanges", text);
  await page.getByRole("heading", { name: markup }).waitFor();
  await page.getByText(`“${markup}”`).waitFor();
  expect(await page.getByRole("dialog").locator("ins").textContent()).toContain(markup);
  expect(await page.getByRole("dialog").locator("img").count()).toBe(0);
  expect(await button(page, "Import as a separate copy").count()).toBe(0);
  await button(page, "Apply 1 change").click();
  await page.getByText("1 change applied").waitFor();

  await dropFile(page, "changes.tpnotechanges", text);
  await page.getByText("This proposes nothing new for “Kyoto to Kamiyama”.").waitFor();
});

test("changes for another trip are offered as that trip's, and land there", async () => {
  const app = await startApp();
  const slug = await addSample(app);
  const other = await app.api<{ slug: string }>("POST", "/api/trips", { title: "Lisbon", zone: "Europe/Lisbon" });
  const page = await app.open(`/planner/?trip=${other.slug}`);
  await button(page, OPEN).waitFor();
  await dropFile(page, "changes.tpnotechanges", CHANGES);
  await button(page, "Open it as its own trip").click();
  await page.getByText("for “Kyoto to Kamiyama”").waitFor();
  await button(page, "Apply 5 changes").click();
  await page.waitForURL(new RegExp(`trip=${slug}`));
  await button(page, "Undo applied changes").waitFor();
  expect([(await tripOf(app, slug)).revision, (await tripOf(app, other.slug)).revision]).toEqual([2, 1]);
});

test("a change to a stop that has been deleted says why it cannot be applied, and the rest still can", async () => {
  const { app, slug, page } = await openPlanner();
  await dropFile(
    page,
    "changes.tpnotechanges",
    changeSet("Drop it", [{ entity: "stop", entityID: NIJO, action: "delete" }]),
  );
  await change(page, "Delete the stop Nijō Castle").check();
  await button(page, "Apply 1 change").click();
  await page.getByText("1 change applied").waitFor();

  await dropFile(page, "changes.tpnotechanges", CHANGES);
  await page.getByText("That stop has been deleted.").first().waitFor();
  await button(page, "Select all edits").click();
  expect(await page.getByRole("checkbox", { name: "Nijō Castle", disabled: true, checked: false }).count()).toBe(2);
  await button(page, "Apply 4 changes").click();
  await page.getByText("4 changes applied").waitFor();
  expect(await stopOf(app, slug, "Murin-an")).toMatchObject({ duration: 45 });
});

test("when the server is away, applying says so and keeps the ticks for another try", async () => {
  const { app, slug, page } = await openPlanner();
  await dropFile(page, "changes.tpnotechanges", CHANGES);
  await change(page, "Delete the stop Kyoto Art Center").check();
  await app.stop();
  await button(page, "Apply 6 changes").click();
  await page.getByRole("dialog").getByText("cannot be reached").waitFor();
  await app.start();
  await button(page, "Apply 6 changes").click();
  await page.getByText("6 changes applied").waitFor();
  expect((await tripOf(app, slug)).revision).toBe(2);
});

test("a selection that cannot be applied says why, until it is mended", async () => {
  const { page } = await openPlanner();
  // A later start needs its later end. Without that link, the two can be parted.
  await page.route("**/api/reviews", async (route) => {
    const review = await (await route.fetch()).json();
    await route.fulfill({ json: { ...review, changes: review.changes.map((one) => ({ ...one, needs: [] })) } });
  });
  await dropFile(page, "changes.tpnotechanges", CHANGES.replace("T15:15", "T16:30"));
  await change(page, "End Nijō Castle later").uncheck();
  await page.getByText("“Nijō Castle” would end before it starts.").waitFor();
  expect(await button(page, "Apply 4 changes").isDisabled()).toBe(true);
  await change(page, "End Nijō Castle later").check();
  await expect.poll(() => button(page, "Apply 5 changes").isEnabled()).toBe(true);
});
