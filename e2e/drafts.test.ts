import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { PHONE, startApp } from "./harness.ts";
import {
  button,
  choose,
  editElsewhere,
  editStop,
  field,
  openPlanner,
  openRoundTrip,
  PLANNER,
  stored,
} from "./planner-trip.ts";
import { expectAccessible, paste } from "./review-support.ts";

const draftsOn = (page: Page) => page.evaluate("Object.keys(localStorage).filter((key) => key.includes('draft'))");
const panelsAre = (page: Page, count: number) => expect.poll(() => page.getByRole("dialog").count()).toBe(count);

async function back(page: Page, remaining = 0) {
  await page.goBack();
  await panelsAre(page, remaining);
}

test("Back closes a stop's editor, whose draft leaves alone what was changed elsewhere, until Save or Cancel", async () => {
  const { app, page } = await openPlanner();
  await editStop(page, "Castle");
  await field(page, "Title").fill("Castle at dawn");
  await back(page);
  expect(page.url()).toContain(PLANNER);
  await page.getByText("Not saved yet.").waitFor();

  await editElsewhere(app, { op: "set", table: "stops", id: "castle", values: { title: "Fort", duration: 90 } });
  await page.reload();
  await editStop(page, "Fort");
  expect(await field(page, "Title").inputValue()).toBe("Castle at dawn");
  await page.getByText(/Saving replaces the newer value\.\s*Fort/).waitFor();
  await expectAccessible(page);
  await button(page, "Save").click();
  await expect
    .poll(async () => (await stored(app)).stop("castle"))
    .toMatchObject({ title: "Castle at dawn", duration: 90 });
  expect(await draftsOn(page)).toEqual([]);

  await editStop(page, "Tram ride");
  await field(page, "Title").fill("Tram 28");
  // Android's Back reaches a dialog in this way.
  await page.evaluate("document.querySelector('dialog').requestClose()");
  await panelsAre(page, 0);
  await editStop(page, "Tram ride");
  expect(await field(page, "Title").inputValue()).toBe("Tram 28");
  await button(page, "Cancel").click();
  expect(await draftsOn(page)).toEqual([]);
});

test("unreadable text outlasts a reload, and a draft is offered back after its stop is deleted", async () => {
  const { app, page } = await openPlanner();
  await editStop(page, "Tram ride");
  await field(page, "Title").fill("Tram 28");
  await field(page, "Duration").fill("a good while");
  const removal = { op: "remove", table: "stops", id: "tram" };
  const confirmed = ["impact.deletes:stops:tram"];
  await app.api("POST", "/api/trips/lisbon/edits", { requestId: "gone", version: 1, operations: [removal], confirmed });
  await page.reload();
  await page.getByText("“Tram ride” was deleted, but you have unsaved changes to it.").waitFor();
  await button(page, "Bring it back").click();
  expect(await field(page, "Title").inputValue()).toBe("Tram 28");
  expect(await field(page, "Duration").inputValue()).toBe("a good while");
  await field(page, "Duration").fill("45");
  await button(page, "Save").click();
  await expect.poll(async () => (await stored(app)).stop("tram")).toMatchObject({ title: "Tram 28", duration: 45 });
  expect(await draftsOn(page)).toEqual([]);
});

test("Back closes one panel at a time, and passes over those that are closed already", async () => {
  const { page } = await openPlanner();
  await page.getByRole("link", { name: "Money" }).click();
  await choose(page, "Bookings");
  await button(page, "Add a booking").click();
  await panelsAre(page, 2);
  await back(page, 1);
  await button(page, "Close").click();
  await page.goBack();
  await button(page, "Castle").waitFor();
});

test("a new stop keeps the booking that was typed for it", async () => {
  const { app, page } = await openPlanner();
  await button(page, "Add a stop").first().click();
  await field(page, "Title").fill("Fado");
  await button(page, "Add a booking").click();
  await page.getByLabel(/^Confirmation/).fill("FD-77");
  await page.reload();
  await button(page, "Add a stop").first().click();
  await page.getByRole("dialog").locator("[type=submit]").click();
  await expect.poll(async () => (await stored(app)).revision).toBe(3);
  const { stops, bookings } = (await app.api("GET", "/api/trips/lisbon")).trip.plan;
  const stopId = stops.find(({ title }) => title === "Fado").id;
  expect(bookings).toContainEqual(expect.objectContaining({ confirmation: "FD-77", stopId }));
});

test("an expense, a journal entry and a line about a stop outlast Back, another section and a reload", async () => {
  const { page } = await openPlanner(PHONE);
  await page.clock.setFixedTime("2027-05-03T11:32+01:00");
  const forms = [
    { view: "money", opener: "Add an expense", values: { Amount: "12.50", "What for": "Custard tarts" } },
    { view: "journal", opener: "Write an entry", values: { Title: "Rain all day" } },
  ];
  for (const { view, opener, values } of forms) {
    await page.goto(`${PLANNER}&view=${view}`);
    await button(page, opener).first().tap();
    for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
    await back(page);
    await page.reload();
    await button(page, opener).first().tap();
    for (const [name, value] of Object.entries(values)) expect(await field(page, name).inputValue()).toBe(value);
  }
  await page.goto(`${PLANNER}&view=today`);
  await page.getByLabel("How was Castle?").fill("Peacocks");
  await page.getByRole("link", { name: "Plan", exact: true }).tap();
  await page.goBack();
  expect(await page.getByLabel("How was Castle?").inputValue()).toBe("Peacocks");
  await page.clock.setFixedTime("2027-05-03T14:30+01:00");
  await page.reload();
  await page.getByLabel("How was Castle?").press("Enter");
  await page.getByLabel("How was Tram ride?").waitFor();
});

test("a new trip's name outlasts Back and a reload", async () => {
  const page = await (await startApp()).open("/");
  const start = button(page, "Start a new trip");
  await start.click();
  await page.getByRole("dialog").getByRole("textbox").first().fill("Azores");
  await back(page);
  await page.reload();
  await start.click();
  await page.getByRole("dialog").locator("[type=submit]").click();
  await page.getByRole("heading", { level: 1, name: "Azores" }).waitFor();
  expect(await draftsOn(page)).toEqual([]);
});

test("a pasted reply and its rest outlast a reload, and a doubtful seam is asked about", async () => {
  const { app, page } = await openPlanner();
  const longer = { action: "update", type: "stop", id: "tram", values: { duration: 140 } };
  const changes = JSON.stringify({ format: "wendbook-proposal", trip: "lisbon", revision: 2, changes: [longer] });
  const cut = changes.indexOf("140");
  const open = async () => {
    await openRoundTrip(page);
    await page.getByRole("tab").nth(1).click();
  };
  await open();
  await paste(page, changes.slice(0, cut + 2));
  await page.getByLabel("The rest of the reply").fill(changes.slice(cut));
  await back(page);
  await page.reload();
  await open();
  await button(page, "Join the parts").click();
  const question = page.getByRole("group", { name: "Which of these joins the two parts correctly?" });
  expect(await question.locator("mark").allTextContents()).toEqual(["14140", "140"]);
  await expectAccessible(page);
  await question.getByRole("button").last().click();
  await button(page, "Apply 1 change").click();
  await expect.poll(async () => (await stored(app)).stop("tram")).toMatchObject({ duration: 140 });
  await expect.poll(() => draftsOn(page)).toEqual([]);
});

test("a stop that is deleted elsewhere while it is edited can be saved as new", async () => {
  const { app, page } = await openPlanner();
  await editStop(page, "Tram ride");
  await field(page, "Title").fill("Tram 28");
  const operations = [{ op: "remove", table: "stops", id: "tram" }];
  const edit = { requestId: crypto.randomUUID(), version: 1, operations, confirmed: ["impact.deletes:stops:tram"] };
  await app.api("POST", "/api/trips/lisbon/edits", edit);
  await page.getByRole("alert").getByText("This was deleted elsewhere").waitFor();
  await expectAccessible(page);
  await button(page, "Save as new").click();
  await expect.poll(async () => (await stored(app)).stop("tram")).toMatchObject({ title: "Tram 28" });
  expect(await draftsOn(page)).toEqual([]);
});

test("a comment returns with its own document only, and drafts go with their deleted trip", async () => {
  const { app, page } = await openPlanner();
  const comment = page.getByRole("textbox", { name: /comment/i });
  const review = async (duration: number) => {
    await page.reload();
    await openRoundTrip(page);
    await page.getByRole("tab").nth(1).click();
    const changes = [{ action: "update", type: "stop", id: "tram", values: { duration } }];
    const box = page.getByRole("tabpanel").getByRole("textbox").last();
    await box.fill(JSON.stringify({ format: "wendbook-proposal", trip: "lisbon", revision: 2, changes }));
    await button(page, "Review").click();
    await button(page, "Apply 1 change").waitFor();
  };
  await review(140);
  await comment.fill("Too long");
  await back(page);
  await review(20);
  expect(await comment.inputValue()).toBe("");
  await back(page);
  await review(140);
  expect(await comment.inputValue()).toBe("Too long");

  await app.api("DELETE", "/api/trips/lisbon");
  await page.reload();
  await expect.poll(() => draftsOn(page)).toEqual([]);
});
