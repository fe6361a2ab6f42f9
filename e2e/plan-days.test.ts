import { expect, test } from "vitest";
import { add, openLisbon, place, savedPlan } from "./places-trip.ts";
import { button, choose, status } from "./planner-trip.ts";

const SAVED = [
  place("tower", "Belém Tower", 38.6916, -9.216),
  place("tiles", "Tile Museum", 38.7247, -9.1139),
  add("places", { id: "fado", rank: 0, name: "Fado bar", kind: "activity" }),
];

test("days are planned and applied without a network, and one undo takes them back", async () => {
  const { app, page } = await openLisbon({ serviceWorker: true }, {}, ...SAVED);
  const planned = async () => (await savedPlan(app)).stops?.flatMap(({ placeId }) => placeId ?? []).sort();
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.context().setOffline(true);

  await choose(page, "Plan my days");
  await page.getByRole("radiogroup", { name: "go to Porto" }).getByLabel("Must").check();
  await page
    .getByRole("button", { name: /^Mon,? 3 May/ })
    .last()
    .click();
  // The choices survive a visit to the editor of a place that has no location.
  await button(page, "Locate Fado bar").click();
  await button(page, "Cancel").click();
  await status(page, "4 places to spread over 2 days");

  await button(page, "Make a plan").click();
  await page.getByRole("listitem").filter({ hasText: "Porto Must" }).getByText("too far").waitFor();
  await page
    .getByRole("button", { name: /^Day \d,/ })
    .first()
    .click();
  await expect.poll(() => page.getByRole("checkbox", { name: "Use the plan for" }).count()).toBe(1);
  await page.getByRole("button", { name: /^Use \d days?$/ }).click();
  await page
    .getByText(/(is|are) planned\.$/)
    .first()
    .waitFor();
  await page.context().setOffline(false);
  await expect.poll(planned).toEqual(["castle", "cathedral", "market", "tiles", "tower"]);

  await page.keyboard.press("Control+z");
  await expect.poll(planned).toEqual(["castle", "market"]);
  expect((await savedPlan(app)).places).toContainEqual(expect.objectContaining({ id: "porto", priority: "must" }));
});
