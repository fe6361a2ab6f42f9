import { expect, test } from "vitest";
import { startApp } from "./harness.ts";
import {
  button,
  choose,
  editElsewhere,
  editStop,
  expectOrder,
  field,
  openPlanner,
  PLANNER,
  revise,
  status,
  stored,
  timeline,
} from "./planner-trip.ts";

test("a day shows its times, travel, slack and lateness, and a finding offers its fix", async () => {
  const { app, page } = await openPlanner();
  const rows = (await timeline(page).getByRole("listitem").allInnerTexts()).map((text) => text.replace(/\s+/g, " "));
  await timeline(page).getByRole("img", { name: "Fixed time" }).first().waitFor();
  expect(rows).toEqual([
    "09:00 10:00 1 Castle 1 h",
    "20 min walk · leave by 11:40 1 h 40 spare 12:00 13:00 2 Lunch Booked 1 h · Market",
    expect.stringContaining("Bring coins"),
    expect.stringContaining("On the way 15 min late 12:45 13:45"),
  ]);
  await page.getByText("You reach Tram ride at 13:00, 15 min after its fixed time.").waitFor();
  await button(page, "Ways to fix").click();
  await button(page, "Apply: Start Tram ride at 13:00").click();
  await page.getByText("15 min late").waitFor({ state: "hidden" });
  await status(page, "Saved");
  expect((await stored(app)).stop("tram")).toMatchObject({ pin: 13 * 60 });
});

test("a stop is added by hand or from a place, and is there after a reload", async () => {
  const { page } = await openPlanner();
  await button(page, "Add a stop").click();
  await button(page, "Add stop").click();
  await page.getByText("Give the stop a title.").waitFor();
  await field(page, "Title").fill("<b>Fado</b> {{night}}");
  await field(page, "Duration").fill("1.5 h");
  await field(page, "Position").selectOption({ label: "After Bring coins" });
  await button(page, "Add stop").click();
  await page.getByRole("searchbox").fill("belem");
  await button(page, "Add Belém Tower to this day").click();
  await status(page, "Saved");
  await page.reload();
  await expectOrder(page, ["Castle", "Lunch", "<b>Fado</b> {{night}}", "Tram ride", "Belém Tower"]);
  expect(await timeline(page).innerText()).toMatch(/13:00\s+14:30/);
});

test("the editor refuses 25:99 at the field and keeps it, then saves one edit", async () => {
  const { app, page } = await openPlanner();
  await revise(page, "Castle", { Title: "São Jorge", "Fixed time": "25:99" });
  await page.getByRole("alert").getByText("Enter a time such as").waitFor();
  expect(await field(page, "Fixed time").inputValue()).toBe("25:99");
  await field(page, "Fixed time").fill("9.30 am");
  await field(page, "Place").fill("tower");
  await page.getByRole("option", { name: "Belém Tower" }).click();
  await button(page, "Save").click();
  await expectOrder(page, ["São Jorge", "Lunch", "Tram ride"]);
  await status(page, "Saved");
  const { revision, stop } = await stored(app);
  expect([revision, stop("castle")]).toMatchObject([3, { title: "São Jorge", pin: 570, placeId: "belem" }]);
});

test("a stop moves down, to another day, to the candidates and back", async () => {
  const { page } = await openPlanner();
  await button(page, "Move down: Castle").click();
  await page.getByRole("alertdialog").getByText("Removes the leg Castle → Lunch").waitFor();
  await button(page, "Change anyway").click();
  await expectOrder(page, ["Lunch", "Castle", "Tram ride"]);
  await button(page, "Move to another day or position: Castle").click();
  await field(page, "Day").selectOption("day-28");
  await button(page, "Move").click();
  await expectOrder(page, ["Castle"]);
  expect(page.url()).toContain("day=day-28");
  const activeDay = page.getByRole("navigation", { name: "Days" }).locator("[aria-current]");
  await expect.poll(async () => (await activeDay.boundingBox())?.y).toBeLessThan(850);
  await button(page, "Save for later: Castle").click();
  await page.getByText("Nothing planned yet").waitFor();
  await page.getByRole("region", { name: "Candidates" }).getByLabel("Add Castle to this day").click();
  await expectOrder(page, ["Castle"]);
});

test("a double click acts once, although the next stop's button has moved under the pointer", async () => {
  const { app, page } = await openPlanner();
  const add = (id: string, rank: number) => ({
    op: "add",
    table: "stops",
    record: { id, rank, dayId: "day-2", title: id, kind: "activity", duration: 60 },
  });
  await editElsewhere(app, add("Park", 0), add("Zoo", 1), add("Pier", 2));
  await page.goto(`${PLANNER}&day=day-2`);
  await timeline(page).getByRole("heading", { name: "Park" }).hover();
  await button(page, "Save for later: Park").dblclick({ delay: 100 });
  await status(page, "Saved");
  await expectOrder(page, ["Zoo", "Pier"]);
});

test("disturbing a booked stop asks first: dismissing changes nothing, and confirming goes ahead", async () => {
  const { app, page } = await openPlanner();
  await button(page, "Move up: Lunch").click();
  expect(await page.getByRole("alertdialog").innerText()).toMatch(
    /affects 2 things.*Moves the booked stop “Lunch”.*Castle → Lunch/s,
  );
  await button(page, "Keep as it is").click();
  await revise(page, "Lunch", { "Fixed time": "11:00" });
  await page.getByRole("alertdialog").waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("alertdialog").waitFor({ state: "hidden" });
  expect(await field(page, "Fixed time").inputValue()).toBe("11:00");
  expect(await page.getByRole("dialog").innerText()).toMatch(/LX-204.*Reminder 30 min before/s);
  await button(page, "Save").click();
  await button(page, "Change anyway").click();
  await page.getByRole("dialog").waitFor({ state: "hidden" });
  await status(page, "Saved");
  await expectOrder(page, ["Castle", "Lunch", "Tram ride"]);
  const { revision, stop } = await stored(app);
  expect([revision, stop("lunch")]).toMatchObject([3, { pin: 11 * 60 }]);
});

test("deleting says what goes along, and undo and redo go both ways", async () => {
  const { app, page } = await openPlanner();
  await editStop(page, "Lunch");
  await button(page, "Delete").click();
  const review = page.getByRole("alertdialog");
  await review.getByText("Deletes the booking “Table for two”").waitFor();
  await review.getByRole("button", { name: "Delete" }).click();
  await expectOrder(page, ["Castle", "Tram ride"]);
  // Undo comes back to the day that it changes.
  await page.getByRole("link", { name: /Day 2$/ }).click();
  await page.getByText("Nothing planned yet").waitFor();
  await page.getByRole("banner").getByLabel("Undo").click();
  await expectOrder(page, ["Castle", "Lunch", "Tram ride"]);
  await timeline(page).getByText("Booked").waitFor();
  await page.keyboard.press("Control+Shift+Z");
  await expectOrder(page, ["Castle", "Tram ride"]);
  await status(page, "Saved");
  expect((await stored(app)).revision).toBe(5);
});

test("the trip is renamed in place, and downloads with the edit in it", async () => {
  const { page } = await openPlanner();
  await button(page, "Lisbon").click();
  await page.keyboard.type("Nowhere");
  await page.keyboard.press("Escape");
  await button(page, "Lisbon").click();
  await page.keyboard.type("Lisboa");
  await page.keyboard.press("Enter");
  await choose(page, "Print and export");
  const download = page.waitForEvent("download");
  await button(page, "Download: Wendbook").click();
  const chunks = await (await (await download).createReadStream()).toArray();
  expect(JSON.parse(Buffer.concat(chunks).toString()).plan.info[0].title).toBe("Lisboa");
  expect(await page.title()).toBe("Lisboa · Wendbook");
});

test("a trip without a zone is given one by its city, and keeps its clock times", async () => {
  const { app, page } = await openPlanner();
  const set = (table: string, id: string, zone: string | null) => ({ op: "set", table, id, values: { zone } });
  await editElsewhere(app, set("info", "trip", null), set("days", "day-1", "UTC"));
  await button(page, "Set the time zone").click();
  await field(page, "Time zone").fill("kolkata");
  await page.getByRole("option", { name: "Asia/Kolkata" }).click();
  await button(page, "Save").click();
  await page.getByRole("main").getByText("Kolkata time").waitFor();
  expect(await timeline(page).innerText()).toMatch(/^09:00/);
  expect(await page.getByText("has no time zone").count()).toBe(0);
});

test("a trip with no days asks for dates, then for a first stop", async () => {
  const app = await startApp();
  await app.api("POST", "/api/trips", { title: "Lisbon", zone: "Europe/Lisbon" });
  const page = await app.open(PLANNER);
  await button(page, "Choose dates").click();
  await field(page, "First day").fill("2027-10-30");
  await field(page, "Last day").fill("2027-10-29");
  await button(page, "Save").click();
  await page.getByText("The last day cannot be before the first.").waitFor();
  await field(page, "Last day").fill("2027-11-01");
  await button(page, "Save").click();
  await page.getByText("Nothing planned yet").waitFor();
  expect(await page.getByRole("navigation", { name: "Days" }).getByRole("link").count()).toBe(3);
  await page.getByText(/Saturday,? 30 October/).waitFor();
});

test("a trip that is deleted while open says so, and so does its address afterwards", async () => {
  const { app, page } = await openPlanner();
  await app.api("DELETE", "/api/trips/lisbon");
  await page.getByRole("heading", { name: "This trip has been deleted" }).waitFor();
  await page.reload();
  await page.getByRole("heading", { name: "There is no trip at this address" }).waitFor();
  expect(await page.getByRole("link", { name: "All trips" }).getAttribute("href")).toBe("/");
});
