import { expect, test } from "vitest";
import { addStop, card, change, dayTool, entries, openDay, press, tab, tray } from "./day-trip.ts";
import { longPress, mouseDrag, pointOf, touch, touchDrag } from "./gestures.ts";
import { PHONE } from "./harness.ts";
import { button, expectOrder, field, revise, status, stored, timeline } from "./planner-trip.ts";

test("cards and days move by mouse and by keyboard, and land exactly where they are put", async () => {
  const { app, page } = await openDay();
  const order = () => expect.poll(() => entries(page));
  await mouseDrag(card(page, "tram"), card(page, "cash"), { y: 0.2 });
  await order().toEqual(["Castle", "Lunch", "Tram ride", "Bring coins"]);
  await mouseDrag(card(page, "fado"), card(page, "tram"), { y: 0.9 });
  await order().toEqual(["Castle", "Lunch", "Tram ride", "Fado", "Bring coins"]);

  // Neither a time, nor an untimed stop beside a timed one, sorts the day.
  await revise(page, "Fado", { "Fixed time": "07:00" });
  await button(page, "Insert a stop before Tram ride").click();
  await field(page, "Title").fill("Tickets");
  await button(page, "Add stop").click();
  await order().toEqual(["Castle", "Lunch", "Tickets", "Tram ride", "Fado", "Bring coins"]);

  await button(page, "Bring coins").focus();
  await press(page, "Space", "Home", "Escape", "Space", "ArrowUp", "Space");
  await order().toEqual(["Castle", "Lunch", "Tickets", "Tram ride", "Bring coins", "Fado"]);
  await mouseDrag(card(page, "tram"), tab(page, "day-3"));
  await order().toEqual(["Tram ride"]);
  await button(page, "Tram ride").focus();
  await press(page, "Space", "ArrowLeft", "Space");
  await page.getByRole("heading", { name: "Day 2" }).waitFor();

  await mouseDrag(tab(page, "day-2"), tab(page, "day-4"), { y: 0.8 });
  await page.getByRole("heading", { name: "Day 4" }).waitFor();
  await order().toEqual(["Tram ride"]);
  await mouseDrag(card(page, "tram"), tray(page));
  await page.getByText("Nothing planned yet").waitFor();
  await status(page, "Saved");
  expect((await stored(app)).revision).toBe(12);
  expect(await page.getByRole("dialog").count()).toBe(0);
});

test("a group moves in its order with its leg, far along the rail, and is shelved together", async () => {
  const { app, page } = await openDay(PHONE);
  await dayTool(page, "Select");
  for (const title of ["Lunch", "Castle"]) await button(page, title).tap();
  await status(page, "2 selected");
  await button(page, "Move together").tap();
  await field(page, "Day").selectOption("day-28");
  await button(page, "Move").tap();
  await page.getByRole("alertdialog").getByText("Lunch").waitFor();
  await button(page, "Change anyway").tap();
  await expectOrder(page, ["Castle", "Lunch"]);
  await timeline(page)
    .getByText(/^20 min walk/)
    .waitFor();
  await expect.poll(async () => (await pointOf(tab(page, "day-28"))).x).toBeLessThan(364);

  await dayTool(page, "Select");
  await page.getByRole("region", { name: "Selection" }).getByRole("button", { name: "All" }).tap();
  await button(page, "Save for later").tap();
  await button(page, "Change anyway").tap();
  await expect.poll(() => tray(page).locator("[data-stop]").allTextContents()).toEqual(["Fado", "Castle", "Lunch"]);
  await status(page, "Saved");
  expect((await stored(app)).stop("lunch")).toMatchObject({ placeId: "market", duration: 60, pin: 720 });
});

test("a candidate is edited where it lies, placed and deleted", async () => {
  const { app, page } = await openDay(undefined, addStop("zoo", "Zoo", { rank: 10, booked: true }));
  const candidates = () => expect.poll(() => tray(page).locator("[data-stop]").allTextContents());
  await revise(page, "Fado", { Title: "Fado in Alfama" });
  await candidates().toEqual(["Fado in Alfama", "Zoo"]);
  // A slip of the hand on a control does not drag its card.
  await mouseDrag(button(page, "Delete the candidate Fado in Alfama"), card(page, "tram"));
  await button(page, "Add Zoo to this day").click();
  await button(page, "Change anyway").click();
  await expectOrder(page, ["Castle", "Lunch", "Tram ride", "Zoo"]);
  await button(page, "Delete the candidate Fado in Alfama").click();
  await button(page, "Delete").click();
  await candidates().toEqual([]);
  await page.keyboard.press("Control+Z");
  await candidates().toEqual(["Fado in Alfama"]);
  await status(page, "Saved");
  expect((await stored(app)).stop("fado")).toMatchObject({ title: "Fado in Alfama" });
});

const LONG_DAY = Array.from({ length: 14 }, (_, i) => addStop(`s${i}`, `Shop ${i}`, { dayId: "day-1", rank: 9 + i }));

test("on a tablet a swipe scrolls; in reorder mode a long press drags, scrolls at the edge and selects no text", async () => {
  const { page } = await openDay({ viewport: { width: 820, height: 1180 }, touch: true }, ...LONG_DAY);
  const before = await entries(page);
  const start = await pointOf(card(page, "s1"), { x: 0.3 });
  const swipe = await touch(page, start);
  await swipe.slide({ ...start, y: start.y - 200 });
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(50);
  await swipe.slide(start);
  await swipe.lift();
  expect(await entries(page)).toEqual(before);

  await button(page, "Reorder").tap();
  const from = await pointOf(button(page, "Tram ride"));
  const finger = await touch(page, from);
  await finger.slide({ x: from.x, y: 1170 });
  await expect.poll(async () => (await pointOf(card(page, "s13"))).y, { timeout: 10_000 }).toBeLessThan(950);
  await finger.slide({ x: from.x, y: 590 });
  await finger.slide(await pointOf(card(page, "s12"), { y: 0.9 }));
  await finger.lift();
  await expect.poll(async () => (await entries(page)).slice(-3)).toEqual(["Shop 12", "Tram ride", "Shop 13"]);

  await button(page, "Dismiss").tap();
  const place = page.locator("[data-drag=place][data-drag-id=belem]");
  await place.evaluate((row) => row.scrollIntoView({ block: "center" }));
  // A headless browser never selects on a long press, so what stops a real one from doing so is checked instead.
  for (const text of [place.locator("small"), button(page, "Tram ride")]) {
    expect(await text.evaluate((element) => getComputedStyle(element).userSelect)).toBe("none");
  }
  const held = await longPress(place);
  await held.slide(await pointOf(card(page, "s13"), { y: 0.9 }));
  await held.lift();
  await expect.poll(async () => (await entries(page)).at(-1)).toBe("Belém Tower");
});

test("on a phone, a card's bar moves it, and reorder mode drags cards and days along the rail", async () => {
  const { page } = await openDay(PHONE, change("stops", "tram", { pin: null }));
  await button(page, "Ways to move Tram ride").tap();
  expect(await card(page, "tram").innerText()).toMatch(/Up\s+Move\s+Save for later\s+Down/);
  await button(page, "Move up: Tram ride").tap();
  await expect.poll(() => entries(page)).toEqual(["Castle", "Lunch", "Tram ride", "Bring coins"]);
  await button(page, "Reorder").tap();
  await button(page, "Move up: Tram ride").focus();
  await touchDrag(card(page, "tram"), tab(page, "day-2"));
  await expectOrder(page, ["Tram ride"]);
  await touchDrag(tab(page, "day-2"), tab(page, "day-4"), { x: 0.8 });
  await page.getByRole("heading", { name: "Day 4" }).waitFor();
  await tab(page, "day-1").tap();
  await expectOrder(page, ["Castle", "Lunch"]);
});
