import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE } from "./harness.ts";
import {
  button,
  choose,
  editElsewhere,
  expectOrder,
  field,
  openPlanner,
  openSubmenu,
  stored,
  timeline,
} from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const add = (table: string, record: object) => ({ op: "add", table, record });
const set = (table: string, id: string, values: object) => ({ op: "set", table, id, values });
const dialog = (page: Page, name: string) => page.getByRole("dialog", { name, exact: true });

test("the header keeps the frequent actions, and its menu is dismissible and imports a file", async () => {
  const { app, page } = await openPlanner();
  const header = page.getByRole("banner");
  for (const name of ["Undo", "Redo", "Whole trip", "Review changes", "Bookings", "Share"])
    await header.getByRole("button", { name }).waitFor();
  expect(await header.getByText("Sample").count()).toBe(0);
  await editElsewhere(app, set("info", "trip", { example: true }));
  await header.getByText("Sample").waitFor();

  const menu = page.getByRole("menu", { name: "More tools" });
  for (const dismiss of [() => page.keyboard.press("Escape"), () => page.mouse.click(50, 800)]) {
    await button(page, "More tools").click();
    await menu.waitFor();
    await dismiss();
    await menu.waitFor({ state: "hidden" });
  }

  await openSubmenu(page, "Settings");
  await page.keyboard.press("ArrowLeft");
  await menu.getByRole("menuitem", { name: "Travel times" }).waitFor();
  expect(await menu.getByRole("menuitem").count()).toBeLessThanOrEqual(12);
  await page.keyboard.press("Escape");

  const file = await app.api<{ plan: { info: [{ title: string }] } }>(
    "GET",
    "/api/trips/lisbon/export?format=wendbook",
  );
  file.plan.info[0].title = "Lisboa";
  const chooser = page.waitForEvent("filechooser");
  await choose(page, "Import a file");
  await button(page, "Choose a file").click();
  await (await chooser).setFiles({
    name: "lisbon.wendbook",
    mimeType: "text/plain",
    buffer: Buffer.from(JSON.stringify(file)),
  });
  await page.getByRole("dialog").getByText("Rename the trip").waitFor();
  expect((await stored(app)).revision).toBe(3);
});

test("an earlier revision is compared and restored as a new one, which can be undone", async () => {
  const { app, page } = await openPlanner();
  await editElsewhere(app, { op: "move", ids: ["tram"], dayId: "day-2", position: "end" });
  await choose(page, "History");
  const history = dialog(page, "History");
  await history.getByRole("button", { name: /Moved the stop “Tram ride” Current Revision 3 .* You · edit/ }).waitFor();
  await expect.poll(() => history.getByRole("region").innerText()).toMatch(/Moved\s+Tram ride.*3 May.*4 May/s);
  expect(await button(page, "Restore this revision…").getAttribute("aria-disabled")).toBe("true");

  await editElsewhere(app, add("bookings", { id: "pass", stopId: "tram", title: "Day pass", confirmation: "T-28" }));
  await history.getByRole("button", { name: /Revision 4/ }).waitFor();
  await history.getByRole("button", { name: /Revision 2/ }).click();
  await page.getByRole("radio", { name: "If restored" }).check();
  await history.getByText("1 moved · 1 removed").waitFor();
  await expectAccessible(page);
  await button(page, "Restore this revision…").click();
  expect(await page.getByRole("alertdialog").innerText()).toMatch(/This booking would be removed\s+Day pass.*T-28/s);
  await button(page, "Restore as a new revision").click();
  await history.waitFor({ state: "hidden" });
  await expectOrder(page, ["Castle", "Lunch", "Tram ride"]);
  expect((await stored(app)).revision).toBe(5);

  await page.getByRole("banner").getByRole("button", { name: "Undo" }).click();
  await expectOrder(page, ["Castle", "Lunch"]);
  await choose(page, "History");
  await history.getByRole("button", { name: /Restored the plan of revision 2 Undone/ }).waitFor();
  expect(await history.getByRole("navigation").getByRole("listitem").count()).toBe(6);
});

test("a reset lists the bookings that would go, changes nothing if dismissed, and survives a lost server", async () => {
  const { app, page } = await openPlanner();
  const review = page.getByRole("alertdialog", { name: "Reset this trip?" });
  await choose(page, "Reset");
  expect(await review.innerText()).toMatch(/Table for two.*3 May · LX-204/s);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await review.waitFor({ state: "hidden" });
  expect((await stored(app)).revision).toBe(2);

  await choose(page, "Reset");
  await review.waitFor();
  await editElsewhere(app, set("legs", "walk", { booked: true }));
  await review.getByText("These 2 bookings would be removed").waitFor();
  await app.stop();
  await button(page, "Reset the trip").click();
  await review.getByText("cannot be reached").waitFor();
  await app.start();
  await button(page, "Reset the trip").click();
  await page.getByText("The trip is reset.").waitFor();
  expect((await app.api<{ trip: { plan: object } }>("GET", "/api/trips/lisbon")).trip.plan).not.toHaveProperty("stops");
  await choose(page, "Reset");
  await page.getByText("There is nothing to reset").waitFor();
});

test("areas and rules are made in the matrix, which tells what is not considered and draws few of many pairs", async () => {
  const { app, page } = await openPlanner();
  const many = Array.from({ length: 300 }, (_, i) =>
    add("places", { id: `p${i}`, rank: 9 + i, name: `Shop ${i}`, kind: "shopping" }),
  );
  await editElsewhere(app, { op: "remove", table: "legs", id: "walk" }, ...many);
  await choose(page, "Travel times");
  await button(page, "Castle to Market: Not considered not on the map").waitFor();

  await page.getByRole("radio", { name: "Areas" }).check();
  for (const [name, place] of [
    ["Hill", "Castle"],
    ["Quay", "Market"],
  ] as const) {
    await button(page, "Add an area").click();
    await page.getByRole("checkbox", { name: place, exact: true }).check();
    await button(page, "Save").click();
    await page.getByText("Enter a name.").waitFor();
    await field(page, "Name").fill(name);
    await button(page, "Save").click();
  }
  await page.getByText("One travel time that your days need is missing").waitFor();
  await button(page, "Hill ↔ Quay").click();
  await field(page, "Travel time").fill("25");
  await field(page, "Travel by").selectOption("ferry");
  await expectAccessible(page);
  await button(page, "Save").click();
  await button(page, "Quay to Hill: 25 min ferry").waitFor();

  await page.getByRole("radio", { name: "Places" }).check();
  await button(page, "Castle to Market: 25 min ferry").click();
  await page.getByRole("radio", { name: "Not considered" }).check();
  await button(page, "Save").click();
  await button(page, "Castle to Market: Not considered on purpose").waitFor();

  await field(page, "Show places from").selectOption("Whole trip");
  expect(await page.locator("td button").count()).toBe(56);
  await page.getByRole("button", { name: "Castle to Market" }).press("ArrowDown");
  expect(await page.locator(":focus").getAttribute("aria-label")).toMatch(/^Belém Tower to Market/);
  await field(page, "From").fill("shop 299");
  await button(page, "Next columns").click();
  await page.getByRole("button", { name: "Shop 299 to Shop 12" }).waitFor();
  await expectAccessible(page);

  await page.getByRole("radio", { name: "Rules" }).check();
  await page.getByRole("checkbox", { name: "Only pairs that are not considered" }).check();
  expect(await page.getByRole("button", { name: "↔" }).allTextContents()).toEqual(["Castle ↔ Market Not considered"]);
  await page.getByRole("button", { name: "↔" }).click();
  await page.getByRole("radio", { name: "No rule" }).check();
  await button(page, "Save").click();
  await page.getByText("Nothing matches.").waitFor();
  await page.keyboard.press("Escape");
  await timeline(page).getByText("25 min by ferry").waitFor();
});

test("by touch at 390 px, the header repeats nothing of the dock, and the lists lead to their days", async () => {
  const { app, page } = await openPlanner({ ...PHONE, colorScheme: "dark" });
  await editElsewhere(
    app,
    set("info", "trip", { example: true, needsReview: ["Passports"] }),
    set("days", "day-3", { uncertainties: ["Tide times"], reservations: [{ label: "Boat", status: "to book" }] }),
  );
  const header = page.getByRole("banner");
  await header.getByText("Sample").waitFor();
  expect((await header.getByRole("button").allTextContents()).map((text) => text.trim())).toEqual([
    "Lisbon",
    "Plan",
    "Bookings",
    "Share",
    "More tools",
  ]);
  expect(await header.evaluate((bar) => bar.scrollWidth)).toBe(390);
  const tap = async (tool: string) => {
    await choose(page, tool);
    await page.getByRole("dialog").waitFor();
  };
  const expectFingerSized = async () => {
    const boxes = await page
      .getByRole("dialog")
      .locator(":is(a, button, input, select):visible")
      .evaluateAll((controls) =>
        controls
          .filter(({ offsetWidth, offsetHeight }: HTMLElement) => Math.min(offsetWidth, offsetHeight) < 44)
          .map(({ outerHTML }) => outerHTML),
      );
    expect(boxes).toEqual([]);
  };

  await tap("To confirm 2");
  await button(page, "Confirm: Passports").tap();
  await page.getByText("Passports").waitFor({ state: "hidden" });
  await page.getByRole("dialog").getByRole("button", { name: "Undo" }).tap();
  await button(page, "Confirm: Passports").waitFor();
  await field(page, "Something to confirm").fill("Strike");
  await page.keyboard.press("Enter");
  await button(page, "Confirm: Strike").waitFor();
  await expectFingerSized();
  await expectAccessible(page);
  await page.getByRole("button", { name: /Go to .*5 May/ }).tap();
  await page.getByRole("heading", { name: "Day 3" }).waitFor();

  await tap("Bookings");
  const bookings = dialog(page, "Bookings");
  expect(await bookings.innerText()).toMatch(/Table for two\s+12:00 · Lunch.*LX-204.*Boat\s+to book/s);
  await expectFingerSized();
  await expectAccessible(page);
  await button(page, "Edit Table for two").tap();
  await field(page, "Confirmation number").fill("LX-205");
  await button(page, "Save").tap();
  await bookings.getByText("LX-205").waitFor();
  await page.getByRole("button", { name: /Go to .*3 May/ }).tap();
  await expectOrder(page, ["Castle", "Lunch", "Tram ride"]);

  await tap("History");
  await page.getByRole("button", { name: /Revision 3/ }).tap();
  await page.getByRole("region", { name: "Revision 3" }).getByText("Tide times").waitFor();
  await expectFingerSized();
  await button(page, "All revisions").tap();
  await page.getByRole("button", { name: /Started the trip/ }).waitFor();
});
