import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { card, change, entries, openDay, press, tab } from "./day-trip.ts";
import { mouseDrag, touchDrag } from "./gestures.ts";
import { type App, PHONE } from "./harness.ts";
import { button, editStop, field, status, stored, timeline } from "./planner-trip.ts";

const BOOK_THE_WALK = change("legs", "walk", { booked: true });
const BEFORE = ["Castle", "Lunch", "Bring coins", "Tram ride"];

/** Each way asks about the leg and changes nothing when dismissed. Asked again and confirmed, it removes the leg. */
async function expectReviews(app: App, page: Page, ways: Record<string, () => Promise<unknown>>) {
  const review = page.getByRole("alertdialog");
  const leg = timeline(page).getByRole("button", { name: /20 min walk.*Booked/ });
  let expected = 3;
  for (const [name, attempt] of Object.entries(ways)) {
    await attempt();
    expect(await review.innerText(), name).toMatch(/affects 1 thing.*Removes the booked leg Castle → Lunch/s);
    await button(page, "Keep as it is").and(page.locator(":focus")).waitFor();
    await page.keyboard.press("Escape");
    await review.waitFor({ state: "hidden" });
    await status(page, "Saved");
    expect([(await stored(app)).revision, await entries(page), await leg.count()], name).toEqual([expected, BEFORE, 1]);

    // A form stays open behind the review, with what was chosen in it.
    const submit = page.getByRole("dialog").locator("[type=submit]");
    await ((await submit.count()) > 0 ? submit.press("Enter") : attempt());
    await button(page, "Change anyway").press("Enter");
    await leg.waitFor({ state: "detached" });
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await page.keyboard.press("Control+Z");
    await tab(page, "day-1").press("Enter");
    await leg.waitFor();
    expected += 2;
  }
}

test("every way of parting a booked leg by mouse or keyboard asks first", async () => {
  const { app, page } = await openDay(undefined, BOOK_THE_WALK);
  const between = async (submit: string, label = "After Castle") => {
    await field(page, "Day").selectOption("day-1");
    await field(page, "Position").selectOption({ label });
    await button(page, submit).press("Enter");
  };
  await expectReviews(app, page, {
    arrow: () => button(page, "Move down: Castle").click(),
    "mouse drag": () => mouseDrag(card(page, "tram"), card(page, "castle"), { y: 0.8 }),
    "drag to another day": () => mouseDrag(card(page, "castle"), tab(page, "day-2")),
    "keyboard drag": async () => {
      await button(page, "Castle").focus();
      await press(page, "Space", "End", "Space");
    },
    "exact move": async () => {
      await button(page, "Move to another day or position: Tram ride").click();
      await between("Move");
    },
    "group move": async () => {
      await button(page, "Select").click();
      for (const id of ["tram", "cash"]) await card(page, id).click();
      await button(page, "Move together").click();
      await between("Move");
    },
    "pool drag": () => mouseDrag(page.locator("[data-drag-id=belem]"), card(page, "lunch"), { y: 0.2 }),
    "pool, exactly": async () => {
      await button(page, "Choose a day and position for Belém Tower").press("Enter");
      await field(page, "Position").selectOption({ label: "After Castle" });
      await page.getByRole("dialog").locator("[type=submit]").click();
    },
    "candidate drag": () => mouseDrag(card(page, "fado"), card(page, "lunch"), { y: 0.2 }),
    "candidate, exactly": async () => {
      await button(page, "Move to another day or position: Fado").click();
      await between("Move");
    },
    "moving in the editor": async () => {
      await editStop(page, "Tram ride");
      await between("Save");
    },
    "inserting in the editor": async () => {
      await button(page, "Insert a stop before Lunch").click();
      await field(page, "Title").fill("Coffee");
      await button(page, "Add stop").click();
    },
  });
}, 120_000);

test("so does parting it by touch", async () => {
  const { app, page } = await openDay(PHONE, BOOK_THE_WALK, change("stops", "tram", { pin: null }));
  await button(page, "Ways to move Castle").tap();
  await expectReviews(app, page, { arrow: () => button(page, "Move down: Castle").tap() });
  await button(page, "Reorder").tap();
  await touchDrag(card(page, "castle"), card(page, "lunch"), { y: 0.8 });
  await page.getByRole("alertdialog").getByText("Removes the booked leg Castle → Lunch").waitFor();
  await button(page, "Keep as it is").tap();
  await status(page, "Saved");
  expect([(await stored(app)).revision, await entries(page)]).toEqual([5, BEFORE]);
  await touchDrag(card(page, "castle"), card(page, "lunch"), { y: 0.8 });
  await button(page, "Change anyway").tap();
  await expect.poll(() => entries(page)).toEqual(["Lunch", "Castle", "Bring coins", "Tram ride"]);
});
