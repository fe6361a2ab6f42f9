// The built planner in headless Chromium, worked by mouse.
import { gzipSync } from "node:zlib";
import type { Browser, Locator, Page } from "playwright-core";
import { positionOf } from "../src/trip/place-facts.ts";
import type { Place } from "../src/trip/trip.ts";
import { launchChrome, PROFILE } from "./chrome.ts";
import { type Figure, median } from "./measure.ts";
import { timeOpening, timeRelease } from "./paint.ts";
import { SIZES, serve, withTrips } from "./product.ts";

const USABLE_TARGETS = { 21: 500, 210: 700 };
const RUNS = 7;

const STOP = "main [data-drag=entry]";
const DAY = "main [data-drag=day]";
const stopOn = (day: number): string => `main [data-drop-day=day-${day}] [data-drag=entry]`;

async function press(target: Locator): Promise<void> {
  await target.hover();
  await target.page().mouse.down();
}

async function click(target: Locator, watched: string): Promise<number> {
  await press(target);
  return timeRelease(target.page(), watched);
}

/** Drops the source just after the target. */
async function drop(source: Locator, target: Locator, watched: string): Promise<number> {
  const page = source.page();
  await press(source);
  const box = await target.boundingBox();
  if (!box) throw new Error(`${target} is not shown`);
  await page.mouse.move(box.x + box.width * 0.75, box.y + box.height * 0.75, { steps: 4 });
  return timeRelease(page, watched);
}

/** One of everything, on the first days of the trip. It leaves the page as it found it, on another day. */
async function session(page: Page, day: number): Promise<Record<string, number>> {
  const at = (selector: string, index = 0): Locator => page.locator(selector).nth(index);
  const button = (name: string): Locator => page.getByRole("button", { name, exact: true });
  const openStop = async (stop: string): Promise<number> => {
    const time = await click(at(`${stop} [data-drag-handle]`), "dialog");
    await page.keyboard.press("Escape");
    return time;
  };
  const undone = async (time: number): Promise<number> => {
    await page.keyboard.press("Control+z");
    return time;
  };
  const chosen = `${STOP} [aria-pressed=true]`;
  return {
    "Click a day": await click(at(`nav [data-drag-id=day-${day}]`), STOP),
    "Click a stop": await openStop(STOP),
    "Drop a stop": await undone(await drop(at(STOP), at(STOP, 2), STOP)),
    "Open the board": await click(page.getByRole("banner").getByRole("button", { name: "Whole trip" }), DAY),
    "Board: click a stop": await openStop(stopOn(1)),
    "Board: drop a stop on another day": await undone(await drop(at(stopOn(1)), at(stopOn(2), 2), stopOn(1))),
    "Board: drop a day": await undone(await drop(at(`${DAY} h3`), at(DAY, 1), DAY)),
    "Board: start selecting": await click(button("Select"), `${STOP} [aria-pressed]`),
    "Board: select a stop": await click(at(STOP), chosen),
    "Leave the board": await click(button("Back to the day"), DAY),
  };
}

/** Gives every place a position and a photo, so that the planner shows its map and pictures. */
async function addPositionsAndPhotos(tripUrl: string): Promise<void> {
  const { trip } = (await (await fetch(tripUrl)).json()) as { trip: { plan: { places: Place[] } } };
  const operations = trip.plan.places.map((place, i) => {
    const position = { latitude: 48 + (i % 41) / 2000, longitude: 11 + Math.floor(i / 56) / 10 + (i % 13) / 500 };
    const photo = { file: `${place.id}.jpg`, license: "CC0", url: "", date: "2027-01-01" };
    const values = { ...position, fetched: { asked: positionOf({ ...place, ...position }), photo } };
    return { op: "set", table: "places", id: place.id, values, was: {} };
  });
  const reply = await fetch(`${tripUrl}/edits`, {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify({ requestId: "positions", version: 1, operations }),
  });
  if (!reply.ok) throw new Error(await reply.text());
}

/** The server is offline, so a screenshot of a photo's size stands in for every photo. */
async function openWithMapAndPhotos(chrome: Browser, url: string): Promise<Page> {
  const page = await chrome.newPage({ ...PROFILE, serviceWorkers: "block" });
  await page.goto(url);
  await page.locator(STOP).first().waitFor();
  const body = await page.screenshot({ type: "jpeg", clip: { x: 0, y: 0, width: 500, height: 375 } });
  await page.route("**/place-photo?*", (route) => route.fulfill({ contentType: "image/jpeg", body }));
  await page.reload();
  await page.locator("aside canvas").waitFor();
  await page.waitForFunction((photo) => document.querySelector<HTMLImageElement>(photo)?.naturalWidth, `${STOP} img`);
  return page;
}

async function gzippedSize(urls: string[]): Promise<number> {
  const sizes = await Promise.all(urls.map(async (url) => gzipSync(await (await fetch(url)).arrayBuffer()).length));
  return sizes.reduce((sum, size) => sum + size, 0) / 1000;
}

/** Each opening is in a profile of its own, so nothing is cached. */
async function openings(chrome: Browser, url: string): Promise<{ usable: number; script: number }> {
  const runs: { usable: number; script: number }[] = [];
  while (runs.length < RUNS) {
    const page = await chrome.newPage(PROFILE);
    const { usable, scripts } = await timeOpening(page, url, STOP);
    await page.close();
    if (scripts.length === 0) throw new Error("No script was counted");
    runs.push({ usable, script: await gzippedSize(scripts) });
  }
  return { usable: median(runs.map((run) => run.usable)), script: Math.max(...runs.map((run) => run.script)) };
}

async function responses(chrome: Browser, url: string, days: number): Promise<Figure[]> {
  const page = await openWithMapAndPhotos(chrome, url);
  const runs: Record<string, number>[] = [];
  while (runs.length < RUNS) runs.push(await session(page, 2 + (runs.length % 2)));
  await page.close();
  return Object.keys(runs[0] ?? {}).map((name) => ({
    name: `${name}, ${days} days`,
    value: median(runs.map((run) => run[name] ?? Number.NaN)),
    unit: "ms",
    target: 50,
  }));
}

export async function browser(): Promise<Figure[]> {
  return withTrips(async (data) => {
    const chrome = await launchChrome();
    const { url, stop } = await serve(data);
    try {
      const figures: Figure[] = [];
      let most = 0;
      for (const days of SIZES) {
        await addPositionsAndPhotos(`${url}/api/trips/days-${days}`);
        const planner = `${url}/planner/?trip=days-${days}`;
        const { usable, script } = await openings(chrome, planner);
        most = Math.max(most, script);
        const name = `Planner usable from an empty cache, ${days} days`;
        figures.push({ name, value: usable, unit: "ms", target: USABLE_TARGETS[days] });
        figures.push(...(await responses(chrome, planner, days)));
      }
      return [{ name: "Gzipped JavaScript before it is usable", value: most, unit: "kB", target: 200 }, ...figures];
    } finally {
      await Promise.all([chrome.close(), stop()]);
    }
  });
}
