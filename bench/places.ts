// The pool and the map with thousands of places, in headless Chromium. Without a graphics card the map is drawn in software.
import type { Page } from "playwright-core";
import { launchChrome, PROFILE } from "./chrome.ts";
import { type Figure, median } from "./measure.ts";
import { timeRelease } from "./paint.ts";
import { serve, withTrips } from "./product.ts";

const PLACES = 5000;
const RUNS = 7;
const ROWS = "[data-drag=place]";

async function post(url: string, body: object): Promise<void> {
  const headers = { "content-type": "application/json" };
  const response = await fetch(url, { method: "POST", headers, body: JSON.stringify(body) });
  if (!response.ok) throw new Error(await response.text());
}

/** A town of places, of which the first sixteen fill two days. */
async function startTown(url: string): Promise<void> {
  await post(`${url}/api/trips`, { title: "Town", zone: "UTC", startDate: "2027-05-03", endDate: "2027-05-04" });
  const operations = Array.from({ length: PLACES }, (_, rank) => {
    const [id, name, kind] = [`place-${rank}`, `Place ${rank}`, "activity"];
    const point = { latitude: 38.7 + ((rank * 37) % 101) / 1000, longitude: -9.2 + ((rank * 53) % 103) / 1000 };
    const stop = { id, rank, kind, title: name, duration: 45, placeId: id, dayId: rank < 8 ? "day-1" : "day-2" };
    const place = { op: "add", table: "places", record: { id, rank, name, kind, ...point } };
    return rank < 16 ? [place, { op: "add", table: "stops", record: stop }] : [place];
  });
  await post(`${url}/api/trips/town/edits`, { requestId: "town", version: 1, operations: operations.flat() });
}

async function clicks(page: Page, map: string): Promise<Figure[]> {
  const click = async (selector: string, watched: string): Promise<number> => {
    await page.locator(selector).first().hover();
    await page.mouse.down();
    return timeRelease(page, watched);
  };
  const times: Record<string, number[]> = { "Click a day": [], "Change the scope": [], "Add a place": [] };
  for (let run = 0; run < RUNS; run++) {
    for (const day of [2, 1]) times["Click a day"]?.push(await click(`nav [data-drag-id=day-${day}]`, "main ol"));
    for (const scope of ["All", "Unused"])
      times["Change the scope"]?.push(await click(`aside :text-is("${scope}")`, ROWS));
    times["Add a place"]?.push(await click(`${ROWS} > button:last-child`, "main ol"));
    await page.keyboard.press("Control+z");
  }
  return Object.entries(times).map(([name, runs]) => ({
    name: `${name}, ${PLACES} places, map ${map}`,
    value: median(runs),
    unit: "ms",
    target: 50,
  }));
}

export function places(): Promise<Figure[]> {
  return withTrips(async (data) => {
    const [chrome, { url, stop }] = await Promise.all([launchChrome(), serve(data)]);
    try {
      await startTown(url);
      const page = await chrome.newPage(PROFILE);
      await page.goto(`${url}/planner/?trip=town`);
      await page.getByRole("button", { name: "On the map, stop 1" }).waitFor();
      const shown = await clicks(page, "shown");
      await page.getByRole("button", { name: "Hide the map" }).click();
      return [...shown, ...(await clicks(page, "hidden"))];
    } finally {
      await Promise.all([chrome.close(), stop()]);
    }
  });
}
