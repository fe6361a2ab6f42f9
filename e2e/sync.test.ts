import { expect, test } from "vitest";
import {
  button,
  editElsewhere,
  editStop,
  expectOrder,
  field,
  openPlanner,
  PLANNER,
  revise,
  status,
  stored,
} from "./planner-trip.ts";

test("edits made while the server is down are saved when it is back", async () => {
  const { app, page } = await openPlanner();
  await revise(page, "Castle", { Title: "Keep" });
  await status(page, "Saved");
  await app.stop();
  await revise(page, "Keep", { Title: "Ramparts" });
  await button(page, "Add Belém Tower to this day").click();
  await status(page, "Offline");
  await page.getByText("Your 2 edits are kept in this browser").waitFor();
  await expectOrder(page, ["Ramparts", "Lunch", "Tram ride", "Belém Tower"]);
  await app.start();
  await status(page, "Saved");
  const { revision, stop } = await stored(app);
  expect([revision, stop("castle")?.title]).toEqual([5, "Ramparts"]);
});

test("an unsaved edit outlives its tab, and the next tab saves it once", async () => {
  const { app, page } = await openPlanner();
  await app.stop();
  await button(page, "Add Belém Tower to this day").click();
  await status(page, "Offline");
  const next = await page.context().newPage();
  await page.close();
  await app.start();
  await next.goto(PLANNER);
  await expectOrder(next, ["Castle", "Lunch", "Tram ride", "Belém Tower"]);
  await status(next, "Saved");
  expect((await stored(app)).revision).toBe(3);
});

test("two tabs stay in step, merge different fields, and show both values of a clash", async () => {
  const { app, page } = await openPlanner();
  const other = await page.context().newPage();
  await other.goto(PLANNER);
  await editStop(other, "Castle");
  await field(other, "Title").fill("Ramparts");
  await revise(page, "Castle", { Title: "Keep", Duration: "2 h" });
  await other.locator("[data-stop]", { hasText: "Keep" }).waitFor();
  await button(other, "Save").click();
  expect(await other.getByRole("alertdialog").innerText()).toMatch(/Yours\s+Ramparts\s+Saved from elsewhere\s+Keep/);
  await page.getByText("An edit in another tab is not saved").waitFor();
  expect(await page.getByRole("alertdialog").count()).toBe(0);
  await button(other, "Use mine").click();
  for (const tab of [page, other]) await expectOrder(tab, ["Ramparts", "Lunch", "Tram ride"]);
  await status(other, "Saved");
  expect((await stored(app)).stop("castle")).toMatchObject({ title: "Ramparts", duration: 120 });
});

test("an offline edit that clashes waits through a reload until the person decides", async () => {
  const { app, page } = await openPlanner();
  await revise(page, "Tram ride", { Duration: "30" });
  await status(page, "Saved");
  await page.context().setOffline(true);
  await revise(page, "Tram ride", { "Fixed time": "15:00", Duration: "45" });
  await status(page, "Offline");
  await editElsewhere(app, { op: "set", table: "stops", id: "tram", values: { pin: 16 * 60 } });
  await page.context().setOffline(false);
  await page.getByRole("alertdialog").waitFor();
  await page.keyboard.press("Escape");
  await status(page, "Not saved");
  await page.reload();
  expect(await page.getByRole("alertdialog").innerText()).toMatch(
    /Tram ride: fixed time.*15:00.*16:00.*whichever.*45/s,
  );
  await button(page, "Keep what is saved").click();
  await status(page, "Saved");
  expect((await stored(app)).stop("tram")).toMatchObject({ pin: 16 * 60, duration: 45 });
});

test("more tabs than a browser has connections all load, save and keep up", async () => {
  const { app, page } = await openPlanner();
  const tabs = [page];
  while (tabs.length < 8) {
    const tab = await page.context().newPage();
    await tab.goto(PLANNER);
    await status(tab, "Saved");
    tabs.push(tab);
  }
  await revise(page, "Castle", { Title: "Keep" });
  await editElsewhere(app, { op: "set", table: "stops", id: "tram", values: { title: "Funicular" } });
  for (const tab of tabs) await expectOrder(tab, ["Keep", "Lunch", "Funicular"]);
});
