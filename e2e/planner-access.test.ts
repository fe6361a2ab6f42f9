import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { DESKTOP, PHONE } from "./harness.ts";
import { button, editStop, expectOrder, field, openPlanner, openSubmenu, PLANNER, timeline } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const focused = (page: Page) =>
  page.evaluate(
    () => document.activeElement?.getAttribute("aria-label") ?? document.activeElement?.textContent?.trim(),
  );

async function tabTo(page: Page, name: string) {
  for (let presses = 0; presses < 60 && (await focused(page)) !== name; presses++) await page.keyboard.press("Tab");
  expect(await focused(page)).toBe(name);
}

test("by keyboard alone, a stop is added and moved, and the focus stays with it", async () => {
  const { page } = await openPlanner();
  await tabTo(page, "Add a stop");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.type("Sunset");
  await page.keyboard.press("Enter");
  await expect.poll(() => focused(page)).toBe("Sunset");
  await tabTo(page, "Move up: Sunset");
  for (let i = 0; i < 3; i++) await page.keyboard.press("Enter");
  await button(page, "Change anyway").press("Enter");
  await expectOrder(page, ["Castle", "Sunset", "Lunch", "Tram ride"]);
  await tabTo(page, "Move down: Sunset");
  for (let i = 0; i < 3; i++) await page.keyboard.press("Enter");
  await expectOrder(page, ["Castle", "Lunch", "Tram ride", "Sunset"]);
  await tabTo(page, "Castle");
  await page.keyboard.press("Enter");
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await expect.poll(() => focused(page)).toBe("Castle");
  const onRail = () => page.evaluate(() => document.activeElement?.matches("nav [aria-current=date]"));
  for (let presses = 0; presses < 10 && !(await onRail()); presses++) await page.keyboard.press("Shift+Tab");
  await page.keyboard.press("ArrowDown");
  await page.getByRole("heading", { name: "Day 2" }).waitFor();
});

test("by touch at 390 px, the dock adds, reorders and undoes, with finger-sized targets", async () => {
  const { page } = await openPlanner(PHONE);
  const dock = page.getByRole("navigation", { name: "Frequent actions" });
  await button(page, "Add").tap();
  await field(page, "Title").fill("Sunset");
  await button(page, "Add stop").tap();
  await button(page, "Reorder").tap();
  expect(await button(page, "Move up: Sunset").innerText()).toBe("Up");
  await button(page, "Move up: Sunset").tap();
  await expectOrder(page, ["Castle", "Lunch", "Sunset", "Tram ride"]);
  await dock.getByRole("button", { name: "Undo" }).tap();
  await expectOrder(page, ["Castle", "Lunch", "Tram ride", "Sunset"]);
  // A stop's title is small, but its whole card answers for it.
  const small = await page
    .locator(":is(a, button, input):not([data-stop]):visible")
    .evaluateAll((controls) =>
      controls
        .filter(
          (control) => Math.min(control.getBoundingClientRect().width, control.getBoundingClientRect().height) < 44,
        )
        .map((control) => control.outerHTML),
    );
  expect(small).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

test("on a phone, a late day in the address is revealed in the rail without scrolling the page", async () => {
  const { page } = await openPlanner(PHONE, `${PLANNER}&day=day-25`);
  await expect.poll(async () => (await page.locator("[aria-current=date]").boundingBox())?.x).toBeLessThan(340);
  expect(await page.evaluate(() => [scrollX, scrollY])).toEqual([0, 0]);
});

test("the language and clock come from the browser, and a choice of language and theme is remembered", async () => {
  const { page } = await openPlanner({ locale: "en-US" });
  expect(await timeline(page).innerText()).toMatch(/^9:00\sAM/);
  await openSubmenu(page, "Settings");
  await page.getByRole("menuitemradio", { name: "Dark" }).click();
  await page.getByRole("menuitemradio", { name: "繁體中文" }).click();
  await button(page, "更多工具").waitFor();
  await page.reload();
  expect(await page.getByRole("list", { name: "時間軸" }).innerText()).toMatch(/^09:00.*步行 20 分鐘.*順路/s);
  expect(
    await page.evaluate(() => [document.documentElement.lang, getComputedStyle(document.body).colorScheme]),
  ).toEqual(["zh-Hant", "dark"]);
});

test.each([
  ["a light desktop in English", { ...DESKTOP, colorScheme: "light", locale: "en-GB" }],
  ["a dark phone in Chinese", { ...PHONE, colorScheme: "dark", locale: "zh-TW" }],
] as const)("axe finds nothing serious on %s", async (_name, options) => {
  const { page } = await openPlanner(options);
  await page.locator("[aria-haspopup=menu]").last().click();
  await page.locator("[aria-haspopup=menu][aria-expanded=true]").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await expectAccessible(page);
  await editStop(page, "Lunch");
  await page.locator("input[role=combobox]").first().click();
  await expectAccessible(page);
  await page.getByRole("button", { name: /^(Delete|刪除)$/ }).click();
  await page.getByRole("alertdialog").waitFor();
  await expectAccessible(page);
});
