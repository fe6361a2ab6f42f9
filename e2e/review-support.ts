// What the tests of the home page and the review have in common.
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { AxeBuilder } from "@axe-core/playwright";
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import type { EditReply, TripList, TripReply } from "../src/api/wire.ts";
import type { Review } from "../src/review/review.ts";
import { DATA_VERSION } from "../src/trip/engine/revision.ts";
import type { Stop } from "../src/trip/trip.ts";
import type { App } from "./harness.ts";

const example = (name: string): string => readFileSync(new URL(`../examples/${name}`, import.meta.url), "utf8");
export const SAMPLE = example("kyoto-to-kamiyama.wendbook");
export const CHANGES = example("make-thursday-work.tpnotechanges");

/** A change set for the sample trip. */
export function changeSet(summary: string, changes: object[]): string {
  return JSON.stringify({ ...JSON.parse(CHANGES), summary, changes });
}

/** Imports the sample trip, and returns its slug. */
export async function addSample(app: App): Promise<string> {
  const { changes } = await app.api<Review>("POST", "/api/reviews", { text: SAMPLE });
  const accept = changes.map(({ id, seen }) => ({ id, seen }));
  return (await app.api<EditReply>("POST", "/api/imports", { text: SAMPLE, accept, requestId: randomUUID() })).slug;
}

export const tripOf = (app: App, slug: string): Promise<TripReply> => app.api("GET", `/api/trips/${slug}`);

export async function titles(app: App, list: keyof TripList = "trips"): Promise<string[]> {
  return (await app.api<TripList>("GET", "/api/trips"))[list].map(({ title }) => title).sort();
}

export async function stopOf(app: App, slug: string, title: string): Promise<Stop | undefined> {
  return (await tripOf(app, slug)).trip.plan.stops?.find((stop) => stop.title === title);
}

/** Edits a stop as another tab would. */
export async function editStop(app: App, slug: string, title: string, values: object): Promise<void> {
  const operations = [{ op: "set", table: "stops", id: (await stopOf(app, slug, title))?.id, values }];
  await app.api("POST", `/api/trips/${slug}/edits`, { requestId: randomUUID(), version: DATA_VERSION, operations });
}

export const button = (within: Page | Locator, name: string | RegExp): Locator =>
  within.getByRole("button", { name, exact: true });

export const change = (page: Page, name: string): Locator => page.getByRole("checkbox", { name });

export async function dropFile(page: Page, name: string, text: string): Promise<void> {
  const dataTransfer = await page.evaluateHandle(
    (file) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([file.text], file.name));
      return transfer;
    },
    { name, text },
  );
  for (const type of ["dragenter", "dragover", "drop"]) await page.dispatchEvent("body", type, { dataTransfer });
}

export async function paste(page: Page, text: string): Promise<void> {
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+V");
}

/** Presses Tab until the focus is on the target. */
export async function tabTo(page: Page, target: Locator): Promise<void> {
  await target.waitFor();
  for (let presses = 0; presses < 200; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`The keyboard cannot reach ${target}.`);
}

export async function expectAccessible(page: Page): Promise<void> {
  // The app has no frames, so axe needs no second page; and listing what passes takes longer than finding what fails.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
  expect(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}
