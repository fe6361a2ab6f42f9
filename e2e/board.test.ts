import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { answerReview, card, expectBoard, openBoard } from "./board-trip.ts";
import { mouseDrag, pointOf, touch, touchDrag } from "./gestures.ts";
import { PHONE } from "./harness.ts";
import { button, editElsewhere, editStop, field } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const TALL = { viewport: { width: 1440, height: 1300 } };
const REST = "5 Opera, 6, 7 Beach, 8 Surf, 9 Caves";
const START = `3 Castle Lunch Tram, 4 Museum Park, ${REST}`;

const handle = (page: Page, kind: string, id: string) => card(page, kind, id).locator("[data-drag-handle]").first();
const arrange = (page: Page, date: string) => button(page, `Move, insert or remove a day: ${date}`).click();
const phases = (page: Page) => page.getByRole("list", { name: "Phases" }).locator("b").allTextContents();
const undo = async (page: Page) => {
  await page.getByRole("banner").getByRole("button", { name: "Undo" }).click();
  await expectBoard(page, START);
};

test("chips are dragged, opened and edited, and the pool and the tray are at hand", async () => {
  const { page } = await openBoard(TALL);
  await expectAccessible(page);
  await mouseDrag(card(page, "entry", "Tram"), card(page, "entry", "Park"), { y: 0.2 });
  await answerReview(page, "Removes the booked leg Museum → Park", "Keep as it is");
  await expectBoard(page, START);
  await mouseDrag(card(page, "entry", "Tram"), card(page, "entry", "Museum"), { y: 0.2 });
  await handle(page, "entry", "Lunch").focus();
  for (const key of ["Space", "ArrowUp", "Space"]) await page.keyboard.press(key);
  await expectBoard(page, `3 Lunch Castle, 4 Tram Museum Park, ${REST}`);

  await page.keyboard.press("e");
  await field(page, "Title").fill("Brunch");
  await button(page, "Save").click();
  await mouseDrag(card(page, "entry", "Tram"), page.getByRole("region", { name: "Candidates" }));
  await editStop(page, handle(page, "entry", "Tram"));
  await field(page, "Title").fill("Funicular");
  await button(page, "Save").click();
  await expectBoard(page, `3 Brunch Castle, 4 Museum Park, ${REST} | Funicular`);

  const pool = () => page.locator("[data-drag=place]").evaluateAll((rows) => rows.map((row) => row.dataset.dragId));
  expect(await pool()).toEqual(["Tower", "Market"]);
  await mouseDrag(handle(page, "place", "Tower"), card(page, "entry", "Castle"), { y: 0.2 });
  await button(page, "All").click();
  await page.getByRole("searchbox").fill("cast");
  await expect.poll(pool).toEqual(["Castle"]);
  await button(page, "Choose a day and position for Castle").click();
  await field(page, "Day").selectOption("day-2");
  await field(page, "Position").selectOption("First");
  await page.getByRole("dialog").getByRole("button", { name: "Add" }).click();
  await expectBoard(page, `3 Brunch Tower Castle, 4 Castle Museum Park, ${REST} | Funicular`);

  await handle(page, "day", "day-3").click();
  await page.getByRole("list", { name: "Timeline" }).getByText("Opera").waitFor();
  expect(await page.evaluate(() => document.activeElement?.tagName)).toBe("MAIN");
  await page.goBack();
  await page.getByRole("heading", { name: "Whole trip" }).waitFor();
});

test("a day's card says where its night is spent, and opens that stay", async () => {
  const { app, page } = await openBoard();
  await editElsewhere(
    app,
    ...["day-1", "day-2"].map((id) => ({ op: "set", table: "days", id, values: { stay: "Inn" } })),
  );
  await editStop(page, card(page, "day", "day-2").getByRole("button", { name: "Inn" }));
  expect(await field(page, "Nights").inputValue()).toBe("2");
  expect(await card(page, "day", "day-3").getByText("Inn").count()).toBe(0);
});

test("from the board, a place is edited with its chips, and a candidate is detached and placed, by touch too", async () => {
  const { app, page } = await openBoard({ viewport: { width: 1024, height: 2000 }, touch: true });
  const again = { id: "again", rank: 0, title: "Castle", kind: "activity", duration: 60, placeId: "Castle" };
  await editElsewhere(
    app,
    ...["again", "other"].map((id) => ({ op: "add", table: "stops", record: { ...again, id } })),
  );
  await handle(page, "entry", "other").tap();
  await page.getByRole("dialog").getByRole("button", { name: "Edit", exact: true }).tap();
  await field(page, "Title").fill("Castle walls");
  await field(page, "Apply the change to").selectOption("detach");
  await button(page, "Save").tap();
  await button(page, "All").tap();
  await button(page, "Edit the place Castle").tap();
  await field(page, "Name").fill("Keep");
  await button(page, "Save").tap();
  await expectBoard(page, `3 Keep Lunch Tram, 4 Museum Park, ${REST} | Keep Castle walls`);

  await button(page, "Reorder").tap();
  await touchDrag(handle(page, "entry", "again"), card(page, "entry", "Tram"), { y: 0.2 });
  await button(page, "Move to another day or position: Castle walls").tap();
  await field(page, "Day").selectOption("day-2");
  await field(page, "Position").selectOption("First");
  await button(page, "Move").tap();
  await expectBoard(page, `3 Keep Lunch Keep Tram, 4 Castle walls Museum Park, ${REST}`);

  await touchDrag(handle(page, "phase", "city"), card(page, "phase", "coast"), { x: 0.8 });
  await answerReview(page, "“Opera”", "Change anyway");
  await expect.poll(() => phases(page)).toEqual(["Coast", "City"]);
});

test("a selection from several days moves or is shelved in trip order, and nothing is dragged meanwhile", async () => {
  const { page } = await openBoard(TALL);
  await button(page, "Select").click();
  await mouseDrag(card(page, "entry", "Tram"), card(page, "entry", "Beach"));
  await card(page, "entry", "Surf").click();
  await button(page, "Select the day: Tue 4 May").click();
  await card(page, "entry", "Lunch").click();
  await page.getByText("4 selected").waitFor();
  await expectAccessible(page);
  await button(page, "Move together").click();
  await field(page, "Day").selectOption("day-5");
  await field(page, "Position").selectOption("First");
  await button(page, "Move").click();
  await expectBoard(page, "3 Castle Tram, 4, 5 Opera, 6, 7 Lunch Museum Park Surf Beach, 8, 9 Caves");

  // The booked leg came along, so parting its ends asks first.
  await button(page, "Select").click();
  for (const id of ["Park", "Castle"]) await card(page, "entry", id).click();
  await button(page, "Save for later").click();
  await answerReview(page, "Removes the booked leg Museum → Park", "Change anyway");
  await expectBoard(page, "3 Tram, 4, 5 Opera, 6, 7 Lunch Museum Surf Beach, 8, 9 Caves | Castle Park");
});

test("days and phases are reordered by drag, arrows and selectors, and phases are edited", async () => {
  const { page } = await openBoard(TALL);
  const swapped = `3 Museum Park, 4 Castle Lunch Tram, ${REST}`;
  await mouseDrag(handle(page, "day", "day-1"), card(page, "day", "day-2"), { x: 0.8 });
  await expectBoard(page, swapped);
  await button(page, "Move earlier: Tue 4 May").click();
  await expectBoard(page, START);
  await arrange(page, "Mon 3 May");
  await field(page, "Position").selectOption("Day 5 · Fri 7 May");
  expect(await field(page, "Phase").inputValue()).toBe("coast");
  await field(page, "Keep “Opera” on Wed 5 May").uncheck();
  await expectAccessible(page);
  await button(page, "Save").click();
  await answerReview(page, "“Opera” from Wed 5 May to Tue 4 May", "Change anyway");
  await expectBoard(page, "3 Museum Park, 4 Opera, 5, 6 Beach, 7 Castle Lunch Tram, 8 Surf, 9 Caves");
  await undo(page);

  await arrange(page, "Thu 6 May");
  await field(page, "Phase").selectOption("Coast");
  await button(page, "Save").click();
  await card(page, "day", "day-4").getByText("Coast").waitFor();
  const accent = (kind: string, id: string) =>
    card(page, kind, id).evaluate((element) => getComputedStyle(element).getPropertyValue("--accent-light"));
  expect(await accent("day", "day-4")).toBe(await accent("phase", "coast"));

  await mouseDrag(handle(page, "phase", "city"), card(page, "phase", "coast"), { x: 0.8 });
  await answerReview(page, "“Opera”", "Change anyway");
  await expectBoard(page, "3, 4 Beach, 5 Surf, 6 Caves, 7 Castle Lunch Tram, 8 Museum Park, 9 Opera");
  await button(page, "Move earlier: City").click();
  await answerReview(page, "“Opera”", "Change anyway");
  await expectBoard(page, START);

  await button(page, "Add a phase").click();
  await button(page, "Save").click();
  await page.getByText("Give the phase a name.").waitFor();
  await field(page, "Name").fill("Hills");
  await field(page, "Starts on").selectOption("day-7");
  await expectAccessible(page);
  await button(page, "Save").click();
  const before = await accent("day", "day-7");
  await handle(page, "day", "day-7").getByText("Hills").waitFor();
  await page.getByRole("list", { name: "Phases" }).getByText("Hills").click();
  await field(page, "Name").fill("Sintra");
  await field(page, "Plum").check();
  await field(page, "Position").selectOption("After City");
  await button(page, "Save").click();
  await expect.poll(() => phases(page)).toEqual(["City", "Sintra", "Coast"]);
  expect(await accent("day", "day-7")).not.toBe(before);
  await handle(page, "phase", "coast").click();
  await button(page, "Remove").click();
  await answerReview(page, "Deletes the phase “Coast”", "Delete");
  await card(page, "day", "day-5").getByText("Sintra").waitFor();
});

test("days are added and removed, and the dates change, with a choice for what is booked", async () => {
  const { page } = await openBoard(TALL);
  const changeDates = async (values: Record<string, string>) => {
    await button(page, "Change dates").click();
    for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
  };
  await button(page, "Add a day").click();
  await expectBoard(page, `${START}, 10`);
  await undo(page);
  await arrange(page, "Tue 4 May");
  await button(page, "Insert a day after").click();
  await button(page, "Insert a day").click();
  await expectBoard(page, "3 Castle Lunch Tram, 4 Museum Park, 5 Opera, 6, 7, 8 Beach, 9 Surf, 10 Caves");
  await undo(page);
  await arrange(page, "Fri 7 May");
  await button(page, "Remove the day").click();
  await field(page, "Bring the later days forward").check();
  await button(page, "Remove the day").click();
  await answerReview(page, "Moves “Beach” to Candidates", "Delete");
  await expectBoard(page, "3 Castle Lunch Tram, 4 Museum Park, 5 Opera, 6, 7 Surf, 8 Caves | Beach");
  await undo(page);

  await changeDates({ "First day": "2027-05-20" });
  await expectAccessible(page);
  await button(page, "Save").click();
  await expectBoard(page, "5 Opera, 20 Castle Lunch Tram, 21 Museum Park, 22, 23, 24 Beach, 25 Surf, 26 Caves");
  await undo(page);
  await changeDates({ "First day": "2027-05-02" });
  await button(page, "Save").click();
  await expectBoard(page, `2, ${START}`);
  await changeDates({ "First day": "2027-05-03" });
  await page.getByRole("checkbox", { name: "Move the whole plan to the new dates" }).uncheck();
  await button(page, "Save").click();
  await answerReview(page, "Sun 2 May", "Delete");
  await expectBoard(page, START);

  await changeDates({ "Last day": "2027-05-01" });
  await button(page, "Save").click();
  await page.getByText("The last day cannot be before the first.").waitFor();
  await field(page, "Last day").fill("2027-05-07");
  await page.getByText("2 days are removed. 2 stops become candidates.").waitFor();
  await button(page, "Save").click();
  await answerReview(page, "Moves “Surf” to Candidates", "Delete");
  await expectBoard(page, "3 Castle Lunch Tram, 4 Museum Park, 5 Opera, 6, 7 Beach | Surf Caves");

  await changeDates({ "Last day": "2027-05-03" });
  await field(page, "Keep “Opera” on Wed 5 May").uncheck();
  await button(page, "Save").click();
  await answerReview(page, "Moves the booked stop “Opera” to Candidates", "Delete");
  await arrange(page, "Mon 3 May");
  expect(await button(page, "Remove the day").isDisabled()).toBe(true);
});

test("at 390 px, a long trip opens at its day and is one surface to swipe, jump about and drag across", async () => {
  const { page } = await openBoard(PHONE, { endDate: "2027-11-28", day: 5 });
  const top = async (kind: string, id: string) => (await card(page, kind, id).boundingBox())?.y ?? Number.NaN;
  const jump = (name: string) =>
    page.getByRole("navigation", { name: "Sections of the board" }).getByRole("button", { name }).tap();
  const opened = await top("day", "day-5");
  expect([opened > 100, opened < 140]).toEqual([true, true]);
  expect(await page.getByRole("button", { name: /^Add a stop/ }).count()).toBeLessThan(20);
  const sections = await page.getByRole("heading", { level: 2 }).allTextContents();
  expect(sections).toEqual(["Whole trip 210 days", "Candidates", "Places", "Phases"]);
  const flaws = await page.locator("main, main *").evaluateAll((elements) =>
    elements
      .filter((element) => {
        const { width, height } = element.getBoundingClientRect();
        const isSmall = element.matches("button") && width > 0 && Math.min(width, height) < 44;
        const scrolls = /auto|scroll/.test(getComputedStyle(element).overflowY);
        return isSmall || (scrolls && element.scrollHeight > element.clientHeight);
      })
      .map((element) => element.outerHTML),
  );
  expect(flaws).toEqual([]);

  await jump("Phases");
  expect(await top("phase", "city")).toBeLessThan(844);
  await button(page, "Add a stop: Sun 28 Nov").waitFor();
  await jump("Days");
  expect(await top("day", "day-5")).toBe(opened);

  await button(page, "Reorder").tap();
  await touchDrag(handle(page, "day", "day-5"), card(page, "day", "day-6"), { y: 0.9 });
  await card(page, "day", "day-5").getByText("Sat 8 May").waitFor();

  // Held at the edge, a chip travels to a day that was far out of sight.
  const finger = await touch(page, await pointOf(card(page, "entry", "Caves")));
  await finger.slide({ x: 195, y: 835 });
  await expect.poll(() => top("day", "day-20"), { timeout: 15_000 }).toBeLessThan(400);
  await finger.slide({ x: 195, y: 420 });
  await finger.slide(await pointOf(page.locator("[data-drag=day]").nth(await dayAt(page, 420))));
  await finger.lift();
  await page.getByText(/^Moved “Caves” to/).waitFor();
  expect(await card(page, "day", "day-7").getByText("Caves").count()).toBe(0);

  // Selecting gives scrolling back, though Reorder is still on.
  await button(page, "Select").tap();
  const before = await page.evaluate(() => scrollY);
  const swipe = await touch(page, await pointOf(card(page, "entry", "Caves")));
  await swipe.slide({ x: 195, y: 120 });
  await swipe.lift();
  await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(before);
});

/** The index of the first day that reaches below this height in the window. */
function dayAt(page: Page, y: number) {
  return page
    .locator("[data-drag=day]")
    .evaluateAll((days, at) => days.findIndex((day) => day.getBoundingClientRect().bottom > at), y);
}
