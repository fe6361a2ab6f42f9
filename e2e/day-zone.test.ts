import { AxeBuilder } from "@axe-core/playwright";
import { expect, test } from "vitest";
import { button, editElsewhere, openPlanner, status, stored } from "./planner-trip.ts";

test("days in Seville are offered its time, keep their clock times, and can be put back", async () => {
  const { app, page } = await openPlanner();
  await editElsewhere(
    app,
    { op: "set", table: "places", id: "castle", values: { latitude: 37.383, longitude: -5.99 } },
    { op: "set", table: "days", id: "day-2", values: { stay: "Castle", stayPlaceId: "castle" } },
  );
  const notice = page.getByText("This day is on Lisbon time, but its places are on Madrid time.");
  await notice.waitFor();
  expect((await new AxeBuilder({ page }).include("main").analyze()).violations).toEqual([]);

  await button(page, "Switch 2 days from here").click();
  await page.getByText("Monday 3 May · Madrid time").waitFor();
  await notice.waitFor({ state: "hidden" });
  await status(page, "Saved");
  expect((await stored(app)).stop("lunch")).toMatchObject({ pin: 12 * 60 });

  await page.keyboard.press("Control+z");
  await notice.waitFor();
});
