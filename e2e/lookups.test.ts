import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import { mockService, openMeteoDay, osrmRoute, photonFeature } from "../test/mock-service.ts";
import { PHONE, startApp } from "./harness.ts";
import { add, openLisbon, place, savedPlan, visit } from "./places-trip.ts";
import { button, choose, editElsewhere, field, PLANNER, status, timeline } from "./planner-trip.ts";
import { expectAccessible } from "./review-support.ts";

const way = (page: Page, text: RegExp) => timeline(page).getByRole("button", { name: text });

test("a day gets its weather and its routes unasked, which no undo trips over, and outlives a router's failure", async () => {
  let isBroken = false;
  const osrm = await mockService((url, response) =>
    isBroken ? void response.end("<h1>Sign in</h1>") : osrmRoute(url, url.pathname.includes("foot") ? 1260 : 420),
  );
  const values = {
    weather_code: 61,
    temperature_2m_max: 17.6,
    temperature_2m_min: -2,
    precipitation_probability_max: 70,
  };
  const weather = await mockService((url) => openMeteoDay(url, values));
  const app = await startApp({ osrm: osrm.url, weather: weather.url });
  const date = new Date(Date.now() + 3 * 86_400_000).toISOString().slice(0, 10);
  await app.api("POST", "/api/trips", { title: "Lisbon", zone: "Europe/Lisbon", startDate: date, endDate: date });
  await editElsewhere(
    app,
    ...[place("castle", "Castle", 38.7139, -9.1335), place("market", "Market", 38.7069, -9.1459)],
    ...[visit("castle", "Castle", 0), visit("market", "Lunch", 1)],
  );
  const page = await app.open(PLANNER);
  await page.getByText("Rain · −2 to 18 °C · 70% chance of rain · near Castle").waitFor();
  await page.getByRole("link", { name: "Weather data by Open-Meteo.com" }).waitFor();

  await page.getByRole("link", { name: "Prepare" }).click();
  await page.getByRole("region", { name: "Weather" }).getByText("Rain · −2 to 18 °C").waitFor();
  await page.goBack();

  const travelBy = async (mode: string) => {
    await way(page, /min/).click();
    await field(page, "Travel by").selectOption(mode);
    await button(page, "Save").click();
  };
  await travelBy("walk");
  await way(page, /21 min walk · /).click();
  await page
    .getByRole("dialog")
    .getByText(/OSRM.*21 min|21 min.*OSRM/)
    .waitFor();
  await page.keyboard.press("Escape");
  await page.getByRole("main").getByRole("link", { name: "© OpenStreetMap contributors" }).waitFor();
  await expectAccessible(page);

  isBroken = true;
  await travelBy("car");
  await page.getByText("OSRM gave an answer that could not be read.").waitFor();
  await way(page, /about \d+ min/).waitFor();
  await status(page, "Saved");
  isBroken = false;
  await button(page, "Try again").click();
  await way(page, /^7 min .* · /).waitFor();

  await page.keyboard.press("ControlOrMeta+z");
  await way(page, /21 min walk/).waitFor();
  await page.keyboard.press("ControlOrMeta+z");
  await expect.poll(async () => (await savedPlan(app)).legs).toBeUndefined();
  await choose(page, "History");
  await page
    .getByRole("button", { name: /Automatic update of 1 route .* Wendbook · automatic/ })
    .first()
    .waitFor();
});

test("unlocated places are looked up, kept through a failure, and located only as far as the person agrees", async () => {
  let isBroken = true;
  const photon = await mockService(({ searchParams }, response) => {
    const text = searchParams.get("q");
    if (text === "Gulbenkian" && isBroken) return void response.writeHead(503).end();
    if (text === "Belem Tower") return { features: [photonFeature(38.6916, -9.216, { name: "Belém Tower" })] };
    return {
      features: text === "Gulbenkian" ? [photonFeature(51.3, 1.07, { name: "Gulbenkian", city: "Canterbury" })] : [],
    };
  });
  const places = ["Belem Tower", "Gulbenkian", "The flat"].map((name, i) =>
    add("places", { id: `p${i}`, rank: i, name, kind: "activity" }),
  );
  const { app, page } = await openLisbon(PHONE, { photon: photon.url }, ...places);
  await button(page, "Locate 3 places that are not on the map").tap();
  await button(page, "Look them up").waitFor();
  await expectAccessible(page);
  expect(photon.requests).toEqual([]);
  await button(page, "Look them up").tap();
  await page.getByText("Photon is turning requests away.").waitFor();
  isBroken = false;
  await button(page, "Look up the other 2").tap();
  await page.getByText("Not found: The flat.").waitFor();
  await page.getByText("It is over 100 km from the rest of the trip.").waitFor();
  await expectAccessible(page);
  expect(await page.getByRole("dialog").textContent()).not.toMatch(/agent/i);
  await page.getByRole("button", { name: /^Apply 1/ }).tap();
  const latitudes = async () => (await savedPlan(app)).places.slice(-3).map(({ latitude }) => latitude);
  await expect.poll(latitudes).toEqual([38.6916, undefined, undefined]);
});
