import { expect, test } from "vitest";
import { button, choose, editElsewhere, expectOrder, openPlanner } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

test("a day of stops and transport has one order in the planner, the page and the calendar, and is printed in order of time", async () => {
  const { app, page } = await openPlanner();
  // It is last in the day though its time is the earliest, so a view that sorted by time would differ.
  const ferry = {
    id: "ferry",
    rank: 9,
    dayId: "day-1",
    title: "Ferry over",
    kind: "travel",
    duration: 20,
    pin: 8 * 60,
  };
  const bookedAtNoon = { op: "set", table: "bookings", id: "table", values: { start: "2027-05-03T12:00:00+01:00" } };
  await editElsewhere(app, { op: "add", table: "stops", record: ferry }, bookedAtNoon);
  const order = ["Castle", "Lunch", "Tram ride", "Ferry over"];
  await expectOrder(page, order);
  const inOrder = (text: string) => order.toSorted((a, b) => text.lastIndexOf(a) - text.lastIndexOf(b));

  app.cli("publish", "lisbon");
  for (const path of ["/journeys/lisbon/", "/api/trips/lisbon/calendar.ics"]) {
    const text = await (await fetch(app.url + path)).text();
    expect(order.filter((title) => !text.includes(title))).toEqual([]);
    expect(inOrder(text)).toEqual(order);
  }

  await choose(page, "Print and export");
  const download = page.waitForEvent("download");
  await button(page, "Download: Calendar file").click();
  expect((await download).suggestedFilename()).toBe("lisbon.ics");
  await expectAccessible(page);

  await button(page, "Preview").click();
  await expect
    .poll(() => page.getByRole("heading", { level: 3 }).allTextContents())
    .toEqual(["Ferry over", ...order.slice(0, -1)]);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await page.evaluate('document.documentElement.dataset.theme = "dark"');
  expect(await page.evaluate("getComputedStyle(document.body).color")).toBe("rgb(31, 29, 26)");
  const printed = await page.locator("body").innerText();
  for (const text of ["12:00 – 13:00", "Confirmation LX-204", "Bring coins", "20 min walk"])
    expect(printed).toContain(text);
  expect(printed.match(/12:00/g)).toHaveLength(1);
  expect(printed).not.toContain("More tools");
  await page.emulateMedia({ media: "screen" });
  await button(page, "Back").click();
  await page.getByRole("dialog", { name: "Print and export" }).waitFor();
});
