import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { mockService, photonFeature } from "../test/mock-service.ts";
import { mouseDrag, pointOf, touch } from "./gestures.ts";
import { PHONE } from "./harness.ts";
import { openLisbon, place, pool, savedPlan } from "./places-trip.ts";
import { button, editStop, expectOrder, field, status, timeline } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const row = (page: Page, name: string) => button(page, `Edit the place ${name}`);
const search = (page: Page) => page.getByRole("searchbox", { name: "Search or add a place" });
const expectRows = (page: Page, ids: string[]) =>
  expect
    .poll(() => page.locator("[data-drag=place]").evaluateAll((rows) => rows.map((one) => one.dataset.dragId)))
    .toEqual(ids);
const review = (page: Page) => page.getByRole("alertdialog");

test("the pool narrows by scope and search, and inserts by click, drag and exact position", async () => {
  const { page } = await openLisbon();
  await page.getByText("This browser cannot draw the map").waitFor();
  await expectRows(page, ["cathedral", "porto"]);
  await button(page, "This phase").click();
  await expectRows(page, ["castle", "market", "cathedral"]);
  await button(page, "Unused").click();
  await search(page).fill("baixa");
  await button(page, "2 more among all your places").click();
  await expectRows(page, ["castle", "market"]);
  await search(page).fill("");
  await expectAccessible(page);

  const between = () => mouseDrag(row(page, "Sé"), page.locator("[data-drag=entry][data-drag-id=market]"), { y: 0.2 });
  await between();
  await review(page)
    .getByText(/Castle.*Lunch/)
    .waitFor();
  await page.keyboard.press("Escape");
  await expectOrder(page, ["Castle", "Lunch"]);
  await between();
  await review(page).getByRole("button").last().click();
  await expectOrder(page, ["Castle", "Sé", "Lunch"]);
  await button(page, "Add Sé to this day").click();
  await button(page, "Choose a day and position for Porto").click();
  await field(page, "Position").selectOption("First");
  await page.getByRole("dialog").getByRole("button", { name: "Add", exact: true }).click();
  await expectOrder(page, ["Porto", "Castle", "Sé", "Sé", "Lunch"]);
});

test("a place of one's own is saved unscheduled, edited with its stops, detached and removed", async () => {
  const { app, page } = await openLisbon();
  await button(page, "New place").click();
  await field(page, "Name").fill(" castle");
  await field(page, "Coordinates").fill("138.7, -9.1");
  await button(page, "Save place").click();
  await page.getByRole("alert").getByText("You already have “Castle”").waitFor();
  await page.getByRole("alert").getByText("Enter a latitude").waitFor();
  await field(page, "Name").fill("Kiosk");
  await field(page, "Coordinates").fill("38°42′36″N 9°8′24″W");
  await field(page, "Area").selectOption("Baixa");
  await field(page, "Usual length").fill("7 min");
  await page.getByText("More about the place").click();
  await button(page, "Add a dish").click();
  await field(page, "Dish").fill("Bica");
  await button(page, "Add a tag").click();
  await expectAccessible(page);
  await button(page, "Save place").click();
  await status(page, "Saved");
  const { places, stops } = await savedPlan(app);
  expect([stops.length, places.find(({ name }) => name === "Kiosk")]).toEqual([
    2,
    {
      ...{ id: expect.any(String), rank: 1, name: "Kiosk", kind: "activity", areaId: "centre", duration: 7 },
      ...{ latitude: 38.71, longitude: -9.14, picks: [{ item: "Bica" }] },
    },
  ]);

  await button(page, "Add Kiosk to this day").dblclick();
  await timeline(page)
    .getByText(/12 min walk/)
    .waitFor();
  await row(page, "Kiosk").click();
  await field(page, "Name").fill("Quiosque");
  await button(page, "Save").click();
  await expectOrder(page, ["Castle", "Lunch", "Quiosque", "Quiosque"]);

  await editStop(page, button(page, "Quiosque").last());
  await field(page, "Place").fill("");
  await button(page, "Save").click();
  await row(page, "Quiosque").click();
  await field(page, "Name").fill("Café");
  await button(page, "Save").click();
  await expectOrder(page, ["Castle", "Lunch", "Café", "Quiosque"]);

  await row(page, "Café").click();
  await button(page, "Delete").click();
  await review(page).getByRole("button").last().click();
  await expectRows(page, ["cathedral", "porto"]);
  await status(page, "Saved");
  const kept = (await savedPlan(app)).stops.find(({ title }) => title === "Café");
  expect([kept?.duration, kept?.dayId, kept?.placeId]).toEqual([7, "day-1", undefined]);
});

test("a stop is added by searching the map as one types, and by name alone when that fails", async () => {
  const known = [
    photonFeature(38.7037, -9.1789, { name: "LX Factory", city: "Lisboa", osm_type: "W", osm_id: 1 }),
    photonFeature(38.6979, -9.2067, { name: "Jerónimos", city: "Lisboa", osm_type: "W", osm_id: 2 }),
  ];
  const photon = await mockService(({ searchParams }, response) => {
    const features = known.filter(({ properties }) => properties.name.toLowerCase().startsWith(searchParams.get("q")));
    if (features.length === 0) response.statusCode = 503;
    return { features };
  });
  const { app, page } = await openLisbon({}, { photon: photon.url });
  await search(page).fill("LX");
  await pool(page).getByRole("link", { name: "© OpenStreetMap contributors" }).waitFor();
  expect(photon.requests[0].url.searchParams.get("lat")).toBe("38.71");
  await button(page, "Add LX Factory to this day").click();
  await timeline(page)
    .getByText(/about \d+ min/)
    .waitFor();

  await button(page, "Add a stop").click();
  await field(page, "Place").fill("jer");
  await page.getByRole("option", { name: "Jerónimos" }).waitFor();
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await button(page, "Add stop").click();

  await button(page, "Add a stay").click();
  await field(page, "Where you sleep").fill("lx fac");
  await button(page, "Look up its name on the map").click();
  await page.getByRole("dialog").getByRole("button", { name: "LX Factory" }).click();
  expect(await field(page, "Place").inputValue()).toBe("LX Factory");
  await button(page, "Cancel").click();

  await search(page).fill("Aunt's flat");
  await page.getByText("The map cannot be searched just now").waitFor();
  await button(page, "Add Aunt's flat to this day").click();
  await expectOrder(page, ["Castle", "Lunch", "LX Factory", "Jerónimos", "Aunt's flat"]);
  await row(page, "Aunt's flat").click();
  await field(page, "Name").fill("LX F");
  await button(page, "Look up its name").click();
  await page.getByRole("dialog").getByRole("button", { name: "LX Factory" }).click();
  expect(await field(page, "Coordinates").inputValue()).toBe("38.7037, -9.1789");
  await status(page, "Saved");
  const { places } = await savedPlan(app);
  expect(places.find(({ name }) => name === "Jerónimos")).toMatchObject({ latitude: 38.6979, providerId: "W2" });
});

test("on a phone, a long pool follows the timeline, scrolls within bounds and inserts by a tap", async () => {
  const many = Array.from({ length: 2000 }, (_, i) => place(`spot-${i}`, `Spot ${i}`, 38.7 - i / 5000, -9));
  const { page } = await openLisbon(PHONE, {}, ...many);
  await button(page, "Reorder").tap();
  await pool(page).evaluate((element) => element.scrollIntoView({ block: "end" }));
  const [above, box] = [await timeline(page).boundingBox(), await pool(page).boundingBox()];
  expect(box.y).toBeGreaterThan(above.y + above.height);
  expect(box.height).toBeLessThan(PHONE.viewport.height * 0.75);
  const start = await pointOf(row(page, "Spot 3"));
  const finger = await touch(page, start);
  await finger.slide({ x: start.x, y: start.y - 150 });
  await finger.lift();
  await expect.poll(async () => (await pointOf(row(page, "Spot 3"))).y).toBeLessThan(start.y - 80);
  await search(page).fill("spot 1999");
  const adds = button(page, "Add Spot 1999 to this day");
  expect(await adds.boundingBox()).toMatchObject({ width: 44, height: 44 });
  await adds.tap();
  await expectOrder(page, ["Castle", "Lunch", "Spot 1999"]);
});
