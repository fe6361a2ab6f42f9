// The planner's small trip with more in it, and ways to point at its parts.
import type { Page } from "playwright-core";
import type { PageOptions } from "./harness.ts";
import { editElsewhere, openPlanner, timeline } from "./planner-trip.ts";

export const addStop = (id: string, title: string, rest: object = {}) => ({
  op: "add",
  table: "stops",
  record: { id, rank: 9, title, kind: "activity", duration: 60, ...rest },
});

export const change = (table: string, id: string, values: object) => ({ op: "set", table, id, values });

/** Also has the candidate Fado, and whatever the operations add. The trip is at revision 3. */
export async function openDay(options?: PageOptions, ...operations: object[]) {
  const { app, page } = await openPlanner(options);
  await editElsewhere(app, addStop("fado", "Fado"), ...operations);
  await card(page, "fado").waitFor();
  return { app, page };
}

export const card = (page: Page, id: string) => page.locator(`[data-drag=entry][data-drag-id=${id}]`);
export const tab = (page: Page, id: string) => page.locator(`[data-drag=day][data-drag-id=${id}]`);
export const tray = (page: Page) => page.getByRole("region", { name: "Candidates" });

/** The titles of the day's stops and notes. */
export const entries = (page: Page) => timeline(page).locator("[data-stop]").allTextContents();

export async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** On a phone, picks an item of the day's menu. */
export async function dayTool(page: Page, name: string | RegExp) {
  await page.getByRole("button", { name: /^(This day’s tools|這天的工具)$/ }).tap();
  await page.getByRole("menuitem", { name }).tap();
}
