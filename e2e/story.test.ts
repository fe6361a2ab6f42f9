import { expect, test } from "vitest";
import { startApp } from "./harness.ts";
import { button, CHANGES, change, dropFile, stopOf, tripOf } from "./review-support.ts";

test("a newcomer opens the sample, applies part of a change set, undoes it, and finds it all after a restart", async () => {
  const app = await startApp();
  const page = await app.open();
  await button(page, "Open the sample trip").click();
  await button(page, /Review changes/).waitFor();
  const slug = new URL(page.url()).searchParams.get("trip");
  const original = await tripOf(app, slug);

  const applyPart = async () => {
    await dropFile(page, "make-thursday-work.tpnotechanges", CHANGES);
    await page.getByRole("heading", { name: "Make Thursday work, and add a garden" }).waitFor();
    await button(page, "Fixes 1 late arrival").click();
    await page.getByRole("dialog").getByText("You reach Nijō Castle at 14:20").waitFor();
    expect(await change(page, "End Tofu lunch").isChecked()).toBe(false);
    expect(await change(page, "Delete the stop Kyoto Art Center").isChecked()).toBe(false);

    // The visit cannot stay without its place.
    await change(page, "Add the place Murin-an").uncheck();
    expect(await change(page, "Add “Murin-an” to").isChecked()).toBe(false);
    await change(page, "Delete the stop Kyoto Art Center").check();
    const thursday = page.getByRole("list", { name: "With your selection" }).first();
    await expect.poll(() => thursday.textContent()).not.toContain("Murin-an");
    await button(page, "Apply 4 changes").click();
    await page.getByText("4 changes applied").waitFor();
    await page.getByRole("heading", { name: "Eastern hills" }).waitFor();
  };

  await applyPart();
  const applied = await tripOf(app, slug);
  expect(applied.revision).toBe(original.revision + 1);
  expect(await stopOf(app, slug, "Nijō Castle")).toMatchObject({ pin: 15 * 60 + 15, duration: 105 });
  expect(await stopOf(app, slug, "Murin-an")).toBeUndefined();
  expect(await stopOf(app, slug, "Kyoto Art Center")).toBeUndefined();

  await button(page, "Undo applied changes").click();
  await expect.poll(async () => (await tripOf(app, slug)).revision).toBe(applied.revision + 1);
  const stopsById = ({ trip }) => Object.fromEntries(trip.plan.stops.map((stop) => [stop.id, stop]));
  expect(stopsById(await tripOf(app, slug))).toEqual(stopsById(original));

  await applyPart();
  await app.restart();
  expect(stopsById(await tripOf(app, slug))).toEqual(stopsById(applied));

  const later = await app.open();
  await later.getByRole("link", { name: "Kyoto to Kamiyama" }).click();
  await later.getByRole("link", { name: /Eastern hills/ }).click();
  await later.getByRole("main").getByText("15:15").first().waitFor();
  expect(await later.getByRole("main").textContent()).not.toContain("20 min late");
});
