import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import words from "../src/messages/locales/en/index.ts";
import { addStop, change, entries, tab, tray } from "./day-trip.ts";
import { DESKTOP, PHONE } from "./harness.ts";
import { button, choose, editElsewhere, expectOrder, openPlanner, PLANNER, stored, timeline } from "./planner-trip.ts";

const rail = (page: Page) => page.getByRole("navigation", { name: "Days" });

/** Whether the day is the open one, and whole within the rail. */
function expectRevealed(page: Page, id: string, revealed = true) {
  const isShown = async () => {
    const [frame, box] = [await rail(page).boundingBox(), await tab(page, id).boundingBox()];
    const holds = (at: "x" | "y", size: "width" | "height") =>
      box[at] >= frame[at] - 1 && box[at] + box[size] <= frame[at] + frame[size] + 1;
    const open = await rail(page).locator("[aria-current=date]").getAttribute("href");
    return open.endsWith(id) && holds("x", "width") && holds("y", "height");
  };
  return expect.poll(isShown).toBe(revealed);
}

test.each([
  ["a desktop", DESKTOP],
  ["a phone", PHONE],
])("on %s, the rail reveals the open day after an import, a restore and the board", async (_name, device) => {
  const { app, page } = await openPlanner(device, `${PLANNER}&day=day-28`);
  const lookAway = async (id: string) => {
    await expectRevealed(page, id);
    await rail(page).evaluate((element) => element.scrollTo(0, 0));
    await expectRevealed(page, id, false);
  };

  await choose(page, "Print and export");
  const download = page.waitForEvent("download");
  await button(page, "Download: Travelpages draft").click();
  const draft = JSON.parse(Buffer.concat(await (await (await download).createReadStream()).toArray()).toString());
  await page.keyboard.press("Escape");
  draft.days[27].blocks.push({ id: "ferry", type: "activity", title: "Ferry", duration: 40 });

  await lookAway("day-28");
  const chooser = page.waitForEvent("filechooser");
  await choose(page, "Import a file");
  await button(page, "Choose a file").click();
  const buffer = Buffer.from(JSON.stringify(draft));
  await (await chooser).setFiles({ name: "draft.json", mimeType: "application/json", buffer });
  await page.getByRole("checkbox", { name: "Ferry" }).waitFor();
  await page.getByRole("dialog").getByText(words["policy.draft"]).waitFor();
  expect((await stored(app)).revision).toBe(2);
  await button(page, "Apply 1 change").click();
  await expectOrder(page, ["Ferry"]);

  await lookAway("day-28");
  await choose(page, "History");
  await page.getByRole("button", { name: /Revision 2/ }).click();
  await button(page, "Restore this revision…").click();
  await button(page, "Restore as a new revision").click();
  await page.getByText("Nothing planned yet").waitFor();

  await lookAway("day-28");
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
  await button(page, "Whole trip")
    .or(page.getByRole("link", { name: "Whole trip" }))
    .click();
  await page.getByRole("main").locator("[data-drag-id=day-27] [data-drag-handle]").first().click();
  await expectRevealed(page, "day-27");
});

test("a published trip is reset to its edition, keeps what no draft can say, and the reset can be undone", async () => {
  const { app, page } = await openPlanner();
  await app.api("POST", "/api/trips/lisbon/publish", { requestId: "first" });
  await editElsewhere(
    app,
    { op: "move", ids: ["tram"], dayId: "day-2", position: "end" },
    change("stops", "castle", { duration: 30 }),
    change("notes", "cash", { title: "Bring euros" }),
    addStop("fado", "Fado"),
    addStop("zoo", "Zoo", { dayId: "day-1" }),
    { op: "add", table: "bookings", record: { id: "entry", stopId: "zoo", title: "Zoo tickets" } },
  );
  await button(page, "Unpublished changes").waitFor();

  await choose(page, "Reset");
  const review = page.getByRole("alertdialog", { name: "Reset this trip?" });
  await review.getByText(words["reset.to-published"]).waitFor();
  expect(await review.innerText()).toMatch(/This booking would be removed\s+Zoo tickets/);
  await button(page, "Reset the trip").click();
  await expect.poll(() => entries(page)).toEqual(["Castle", "Lunch", "Bring euros", "Tram ride"]);
  expect(await timeline(page).innerText()).toMatch(/^09:00\s+10:00.*Booked/s);
  expect(await tray(page).getByText("Fado").count()).toBe(0);
  await button(page, "Unpublished changes").waitFor({ state: "detached" });

  await page.getByRole("banner").getByRole("button", { name: "Undo" }).click();
  await expectOrder(page, ["Castle", "Lunch", "Zoo"]);
  await tray(page).getByText("Fado").waitFor();
});
