import { expect, test } from "vitest";
import { PHONE } from "./harness.ts";
import { button, editElsewhere, field, openPlanner } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

test("a stop opens for reading beside the map, follows the plan, and E edits it", async () => {
  const { app, page } = await openPlanner();
  const details = (name: string) => page.getByRole("dialog", { name });
  await button(page, "Lunch").click();
  await details("Lunch").waitFor();
  expect(await details("Lunch").innerText()).toMatch(/12:00 – 13:00.*Leave by 11:40.*20 min walk.*LX-204/s);
  expect(await details("Lunch").getByRole("textbox").count()).toBe(0);
  await expectAccessible(page);

  await button(page, "Tram ride").click({ position: { x: 4, y: 4 } });
  await details("Tram ride").getByRole("button", { name: "Ways to fix" }).waitFor();
  await page.keyboard.press("e");
  expect(await field(page, "Title").inputValue()).toBe("Tram ride");
  await page.keyboard.press("Escape");
  await button(page, "Tram ride").and(page.locator(":focus")).waitFor();

  await page.keyboard.press("Enter");
  await editElsewhere(app, { op: "set", table: "stops", id: "tram", values: { title: "Tram 28" } });
  await details("Tram 28").waitFor();
  await page.goBack();
  await details("Tram 28").waitFor({ state: "detached" });
  await page.keyboard.press("e");
  expect(await field(page, "Title").inputValue()).toBe("Tram 28");
});

test("on a phone a stop is a sheet, which opens offline and deletes from its menu", async () => {
  const { page } = await openPlanner(PHONE);
  const sheet = page.getByRole("dialog", { name: "Castle" });
  await button(page, "Lunch").tap();
  await button(page, "Copy LX-204").waitFor();
  await expectAccessible(page);
  await page.touchscreen.tap(195, 20);
  await page.getByRole("dialog").waitFor({ state: "detached" });

  await page.context().setOffline(true);
  await button(page, "Castle").tap();
  await sheet.getByRole("button", { name: "Directions" }).waitFor();
  await button(page, "More actions").tap();
  await page.getByRole("menuitem", { name: "Delete" }).tap();
  await page.getByRole("alertdialog").getByRole("button", { name: "Delete" }).tap();
  await sheet.waitFor({ state: "detached" });
  expect(await button(page, "Castle").count()).toBe(0);
});
