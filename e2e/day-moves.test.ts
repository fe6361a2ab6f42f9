import { expect, test } from "vitest";
import { mouseDrag, touchDrag } from "./gestures.ts";
import { PHONE } from "./harness.ts";
import { button, expectOrder, openPlanner } from "./planner-trip.ts";

test("cards move by mouse, by keyboard and as a group", async () => {
  const { page } = await openPlanner();
  const card = (id: string) => page.locator(`[data-drag=entry][data-drag-id=${id}]`);
  await mouseDrag(card("tram"), card("castle"), { y: 0.2 });
  await expectOrder(page, ["Tram ride", "Castle", "Lunch"]);
  await button(page, "Tram ride").focus();
  for (const key of ["Space", "End", "Space"]) await page.keyboard.press(key);
  await expectOrder(page, ["Castle", "Lunch", "Tram ride"]);
  await mouseDrag(card("tram"), page.locator("[data-drag-id=day-2]"));
  await expectOrder(page, ["Tram ride"]);
  await button(page, "Select").click();
  await card("tram").click();
  await button(page, "Shelve").click();
  await page.getByText("Nothing planned yet").waitFor();
  await mouseDrag(page.locator("[data-drag-id=day-2]"), page.locator("[data-drag-id=day-1]"), { y: 0.2 });
  await page.getByRole("alertdialog").waitFor();
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a card moves by touch in reorder mode", async () => {
  const { page } = await openPlanner(PHONE);
  const card = (id: string) => page.locator(`[data-drag=entry][data-drag-id=${id}]`);
  await button(page, "Reorder").tap();
  await touchDrag(card("castle"), card("lunch"), { y: 0.8 });
  await expectOrder(page, ["Lunch", "Castle", "Tram ride"]);
});
