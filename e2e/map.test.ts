import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { mockService } from "../test/mock-service.ts";
import { pointOf } from "./gestures.ts";
import { PHONE } from "./harness.ts";
import { openLisbon, place, savedPlan, visit } from "./places-trip.ts";
import { button, choose, expectOrder, field, openPlanner, status } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const pin = (page: Page, number: number, name: string) => button(page, `On the map, stop ${number}: ${name}`).last();

/** Whether a part of the window shows the default accent, which the lines are drawn in. */
async function showsLine(page: Page, clip: { x: number; y: number; width: number; height: number }) {
  return page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return new Uint32Array(context.getImageData(0, 0, image.width, image.height).data.buffer).includes(0xff7a4733);
    },
    [...(await page.screenshot({ clip }))],
  );
}

/** A server of these styles. Its dark tiles are missing. */
const mockTiles = (...styles: string[]) =>
  mockService(({ origin, pathname }, response) => {
    const [, folder, name] = pathname.split("/");
    if (folder !== "styles") return void response.writeHead(name === "dark" ? 500 : 200).end();
    if (!styles.includes(name)) return void response.writeHead(404).end();
    const streets = { type: "vector", tiles: [`${origin}/tiles/${name}/{z}/{x}/{y}`], attribution: "© The mappers" };
    const roads = { id: "roads", type: "line", source: "streets", "source-layer": "roads" };
    return { version: 8, sources: { streets }, layers: [roads] };
  });

test("the map keeps in step with the lists, takes a pin, and falls back to the outline", async () => {
  const tiles = await mockTiles("positron", "dark");
  const { app, page } = await openLisbon({ webgl: true }, { tiles: tiles.url });
  await page.getByText("© The mappers").waitFor();
  await button(page, "Lunch").hover();
  await expect.poll(() => pin(page, 2, "Market").getAttribute("aria-current")).toBe("true");
  await pin(page, 1, "Castle").hover();
  await page.locator("[data-drag=entry][data-drag-id=castle][data-map-hover]").waitFor();
  await pin(page, 1, "Castle").click();
  await page.locator("[data-drag=entry][data-drag-id=castle][data-on-map]").waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("Enter");
  await page.getByRole("group", { name: "Sé" }).getByRole("button", { name: "Add to this day" }).click();
  // It goes where it adds the least travel.
  await pin(page, 1, "Sé").waitFor();

  const [west, north] = [await pointOf(pin(page, 3, "Market")), await pointOf(pin(page, 2, "Castle"))];
  await page.mouse.click(west.x, north.y);
  await button(page, "New place here").click();
  await field(page, "Name").fill("Viewpoint");
  await field(page, "Also add a stop here").check();
  await button(page, "Save place").click();
  await expectOrder(page, ["Sé", "Castle", "Lunch", "Viewpoint"]);
  await status(page, "Saved");
  expect((await savedPlan(app)).places.find(({ name }) => name === "Viewpoint")).toMatchObject({
    latitude: expect.closeTo(38.7139, 3),
    longitude: expect.closeTo(-9.1459, 3),
  });

  expect(await page.getByText("Outline only").count()).toBe(0);
  await page.emulateMedia({ colorScheme: "dark" });
  await page.getByText("Outline only: street maps did not load").waitFor();
  await pin(page, 4, "Viewpoint").waitFor();
  await button(page, "Hide the map").click();
  await page.reload();
  await button(page, "Show the map").waitFor();
});

test("on a phone, the map shows Vancouver to Seoul across the Pacific, and a place at longitude 0", async () => {
  const { page } = await openLisbon(
    { ...PHONE, webgl: true },
    {},
    place("yvr", "Vancouver", 49.19, -123.18),
    place("icn", "Seoul", 37.46, 126.44),
    place("greenwich", "Greenwich", 51.48, 0),
    visit("yvr", "Flight", 0, { dayId: "day-2", kind: "travel", mode: "flight", endPlaceId: "icn" }),
    visit("greenwich", "Greenwich", 0, { dayId: "day-3" }),
  );
  await choose(page, "Map");
  await page.getByText("Outline only: street maps are off").waitFor();
  const days = page.getByRole("navigation", { name: "Days" }).getByRole("link");
  await days.nth(1).tap();
  const [seoul, vancouver] = [await pointOf(pin(page, 1, "Seoul")), await pointOf(pin(page, 1, "Vancouver"))];
  const across = [0, seoul.x, vancouver.x, PHONE.viewport.width];
  expect(across).toEqual(across.toSorted((a, b) => a - b));
  const dateLine = { x: (seoul.x + vancouver.x) / 2 - 20, y: vancouver.y - 100, width: 40, height: 100 };
  await expect.poll(() => showsLine(page, dateLine), { timeout: 15_000 }).toBe(true);
  await days.nth(2).tap();
  await pin(page, 1, "Greenwich").tap();
  await page.locator("li > [aria-current=true]").filter({ hasText: "Greenwich" }).waitFor();
  await expectAccessible(page);
});

test("the whole route clusters a town, reframes on resize, and leads to a day", async () => {
  const tiles = await mockTiles("liberty");
  const { page } = await openLisbon(
    { webgl: true },
    { tiles: tiles.url },
    place("louvre", "Louvre", 48.86, 2.34),
    visit("louvre", "Louvre", 0, { dayId: "day-3" }),
  );
  await page.getByText("© The mappers").waitFor();
  await button(page, "Whole route").click();
  const louvre = button(page, "On the map: Louvre, day 3");
  const town = button(page, "On the map: Castle and 1 more");
  await town.waitFor();
  await page.setViewportSize({ width: 1300, height: 560 });
  await expect.poll(async () => (await pointOf(town)).y).toBeLessThan(540);
  await louvre.waitFor();
  await town.click();
  await button(page, "On the map: Market, day 1").waitFor();
  await button(page, "Show every pin").click();
  await louvre.click();
  await page.getByRole("button", { name: /^Go to / }).click();
  await pin(page, 1, "Louvre").waitFor();
});

test("a trip without coordinates gives the map's room to the pool, until a place is pinned", async () => {
  const { page } = await openPlanner({ webgl: true });
  const map = page.getByRole("region", { name: "Map", exact: true });
  await button(page, "Edit the place Belém Tower").click();
  expect(await map.count()).toBe(0);
  await button(page, "Pin it on the map").click();
  await page.getByRole("dialog").locator("canvas").click();
  await expect.poll(() => field(page, "Coordinates").inputValue()).toMatch(/^-?[\d.]+, -?[\d.]+$/);
  await button(page, "Save").click();
  await map.waitFor();
});
