import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { addStop, card, change, dayTool, entries, openDay, press, tab, tray } from "./day-trip.ts";
import { PHONE } from "./harness.ts";
import { openLisbon, pool } from "./places-trip.ts";
import { button, editElsewhere, expectOrder, field, openSubmenu, status, stored, timeline } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const rows = async (page: Page) =>
  (await timeline(page).getByRole("listitem").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));

const FLIGHT = { kind: "travel", mode: "flight", duration: 480, pin: 600, endZone: "America/New_York" };
const COST = { minutes: 25, mode: "train", effort: 3, confidence: "rough" };
const FULL_DAY = [
  addStop("pass", "Museum pass", { dayId: "day-2", rank: 0, duration: 0, allDay: true }),
  addStop("wash", "Laundry", { dayId: "day-2", rank: 1, background: true }),
  addStop("fly", "TP 201", { dayId: "day-2", rank: 2, ...FLIGHT, placeId: "castle", endPlaceId: "belem" }),
  addStop("supper", "Supper", { dayId: "day-2", rank: 3, placeId: "market" }),
  {
    op: "add",
    table: "rules",
    record: { id: 'places:["belem","market"]', scope: "places", a: "belem", b: "market", cost: COST },
  },
  ...["day-1", "day-2", "day-3"].map((id) => change("days", id, { stay: "Casa Azul" })),
  change("legs", "walk", { meters: 1609 }),
];

test("a day shows flights, untimed stops, legs, its night and its totals in the reader's units", async () => {
  const { app, page } = await openDay({ locale: "en-US" }, ...FULL_DAY);
  await page.getByText(/Starts 9:00\sAM · ends 1:45\sPM · 3 h at places · 20 min of travel · 1 mi/).waitFor();
  await timeline(page).getByRole("button", { name: "20 min walk · 1 mi" }).click();
  await page.getByRole("dialog").waitFor();
  await page.keyboard.press("Escape");
  await button(page, "Unfix times").click();
  await button(page, "Unfix times").waitFor({ state: "detached" });
  await status(page, "Saved");
  const { stop } = await stored(app);
  expect([stop("lunch")?.pin, stop("tram")?.pin]).toEqual([720, undefined]);

  await openSubmenu(page, "Settings");
  for (const name of [/^24/, /^(km|Kilomet)/i]) await page.getByRole("menuitemradio", { name }).click();
  await timeline(page).getByText("1.6 km").waitFor();
  await page.keyboard.press("Escape");
  await tab(page, "day-2").click();
  await expect
    .poll(() => rows(page))
    .toEqual([
      "All day Museum pass Activity",
      "Any time Laundry 1 h · alongside other stops",
      "10:00 Lisbon 13:00 New York 1 TP 201 8 h · Castle → Belém Tower",
      "Out by about 13:45 · about 25 min by train · tiring 14:10 15:10 New York 2 Supper 1 h · Market",
    ]);
  await page.getByRole("button", { name: "Casa Azul Night 2 of 3 · check out Thu, May 6" }).click();
  await page.getByRole("dialog").waitFor();
});

test("the map has a third of the window, and keeps the width that pointer or keyboard gave it", async () => {
  const { page } = await openLisbon();
  const map = page.getByRole("region", { name: "Map", exact: true });
  const width = async () => (await map.boundingBox()).width;
  const edge = page.getByRole("separator", { name: "Resize the map" });
  const usual = await width();
  expect(usual * (await map.boundingBox()).height).toBeGreaterThan((1440 * 900) / 3);

  await edge.hover();
  await page.mouse.down();
  await page.mouse.move(640, 400);
  await page.mouse.up();
  await expect.poll(width).toBe(800);
  await edge.press("ArrowRight");
  await page.reload();
  await expect.poll(width).toBe(768);
  const [day, places] = [await timeline(page).boundingBox(), await pool(page).boundingBox()];
  expect(places.x).toBeGreaterThan(day.x + day.width);
  await edge.press("Enter");
  await expect.poll(width).toBe(usual);
});

test("the pool stays beside a long day, and the rail finds the open day without moving the page", async () => {
  const shops = Array.from({ length: 14 }, (_, i) => addStop(`s${i}`, `Shop ${i}`, { dayId: "day-1" }));
  const { app, page } = await openDay(undefined, ...shops, change("bookings", "table", { stopId: null }));
  const boxes = async () => {
    const [day, pool] = [await timeline(page).boundingBox(), await page.getByRole("complementary").boundingBox()];
    if (!day || !pool) throw new Error("The timeline or the pool is not shown.");
    return { day, pool };
  };
  await page.evaluate(() => scrollTo(0, 500));
  const wide = await boxes();
  expect(wide.pool.x).toBeGreaterThan(wide.day.x + wide.day.width);
  expect([wide.pool.y, wide.pool.y + wide.pool.height]).toEqual([56, 900]);

  await editElsewhere(app, change("days", "day-1", { date: "2027-06-02", phaseId: null }));
  await page.getByText("Wednesday 2 June").waitFor();
  await expect
    .poll(() => page.getByRole("navigation", { name: "Days" }).evaluate((rail) => rail.scrollTop))
    .toBeGreaterThan(900);
  expect(await page.evaluate(() => scrollY)).toBe(500);

  await page.setViewportSize(PHONE.viewport);
  const narrow = await boxes();
  expect(narrow.pool.y).toBeGreaterThan(narrow.day.y + narrow.day.height);
  await expect.poll(async () => (await tab(page, "day-1").boundingBox())?.x).toBeLessThan(340);
});

test("shortcuts work the day, keep out of fields and input methods, and can be turned off", async () => {
  const { page } = await openDay();
  const heading = (name: string) => page.getByRole("heading", { name, exact: true }).waitFor();
  await press(page, "j", "j");
  await heading("Day 3");
  await press(page, "k", "k");
  await button(page, "Tram ride").press("Alt+ArrowUp");
  await expect.poll(() => entries(page)).toEqual(["Castle", "Lunch", "Tram ride", "Bring coins"]);
  await press(page, "c");
  await tray(page).getByText("Tram ride").waitFor();

  for (const init of [{ isComposing: true }, { keyCode: 229 }]) {
    for (const keys of [{ key: "z", ctrlKey: true }, { key: "j" }, { key: "n" }]) {
      await page.getByRole("main").dispatchEvent("keydown", { ...init, ...keys });
    }
  }
  await press(page, "/", "j", "n");
  expect(await page.getByRole("searchbox").inputValue()).toBe("jn");
  await expectOrder(page, ["Castle", "Lunch"]);
  await button(page, "Castle").press("Control+Z");
  await expectOrder(page, ["Castle", "Lunch", "Tram ride"]);

  await press(page, "s");
  await button(page, "Castle").press("Space");
  await status(page, "1 selected");
  await expectAccessible(page);
  await press(page, "Escape", "n");
  await field(page, "Title").press("Escape");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  await press(page, "?");
  await page.getByRole("dialog", { name: "Keyboard shortcuts" }).getByText("Next day").waitFor();
  await expectAccessible(page);
  await page.getByLabel("Use single-key shortcuts").click();
  await page.getByRole("checkbox", { checked: false }).waitFor();
  await page.reload();
  await button(page, "Castle").press("j");
  await button(page, "Tram ride").press("Alt+ArrowDown");
  await expect.poll(() => entries(page)).toEqual(["Castle", "Lunch", "Bring coins", "Tram ride"]);
});

/** Text under 12 px, but for the zones under times at 11, and controls under 44 px. */
function undersized(page: Page) {
  return page.evaluate(() => {
    const shown = [...document.body.querySelectorAll<HTMLElement>("*")].filter((one) => one.checkVisibility());
    const smallText = shown.filter((one) => {
      const size = Number.parseFloat(getComputedStyle(one).fontSize);
      const hasText = [...one.childNodes].some((node) => node instanceof Text && node.data.trim());
      return hasText && size > 0 && size < (one.matches("small") ? 11 : 12);
    });
    const smallControls = shown.filter((one) => {
      // A title's whole card answers for it.
      const target = one.matches("[data-stop]") ? one.closest("[data-drag]") : one;
      const { width = 0, height = 0 } = target?.getBoundingClientRect() ?? {};
      return one.matches("a, button, select, input:not([type=radio])") && Math.min(width, height) < 43.9;
    });
    return [...smallText, ...smallControls].map((one) => one.outerHTML);
  });
}

test.each(["en-GB", "zh-TW"])("at 390 px in %s, all text and targets are large enough", async (locale) => {
  const { page } = await openDay({ ...PHONE, locale }, ...FULL_DAY);
  const expectRoomy = async () => {
    expect(await undersized(page)).toEqual([]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
  };
  await expectRoomy();
  await tab(page, "day-2").tap();
  await page.getByRole("button", { name: /^(Reorder|排序)$/ }).tap();
  await expectRoomy();
  await dayTool(page, /^(Select|選取多個)/);
  await card(page, "pass").tap();
  await expectRoomy();
  await page.getByRole("button", { name: /^(Move together|整組移動)$/ }).tap();
  await page.getByRole("dialog").waitFor();
  await expectRoomy();
});
