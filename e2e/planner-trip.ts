// A small trip for the planner's tests, and the things that a person does to it.
import type { Locator, Page } from "playwright-core";
import { expect } from "vitest";
import { draggingIsReady } from "./gestures.ts";
import { type App, type PageOptions, startApp } from "./harness.ts";

const add = (table: string, record: object) => ({ op: "add", table, record });
const stop = (id: string, rank: number, title: string, rest: object) =>
  add("stops", { id, rank, dayId: "day-1", title, kind: "activity", duration: 60, ...rest });

const PLAN = [
  add("phases", { id: "city", rank: 0, label: "City", color: "gold" }),
  ...["day-1", "day-2"].map((id) => ({ op: "set", table: "days", id, values: { phaseId: "city" } })),
  add("places", { id: "castle", rank: 0, name: "Castle", kind: "activity" }),
  add("places", { id: "market", rank: 1, name: "Market", kind: "meal" }),
  add("places", { id: "belem", rank: 2, name: "Belém Tower", kind: "activity", duration: 45 }),
  stop("castle", 0, "Castle", { placeId: "castle" }),
  stop("lunch", 1, "Lunch", { placeId: "market", kind: "meal", pin: 12 * 60 }),
  add("notes", { id: "cash", rank: 2, dayId: "day-1", kind: "note", title: "Bring coins" }),
  stop("tram", 3, "Tram ride", { pin: 12 * 60 + 45 }),
  add("legs", { id: "walk", fromId: "castle", toId: "lunch", mode: "walk", minutes: 20 }),
  add("bookings", { id: "table", stopId: "lunch", title: "Table for two", confirmation: "LX-204" }),
  add("reminders", { id: "leave", stopId: "lunch", minutesBefore: 30 }),
];

export const PLANNER = "/planner/?trip=lisbon";

export function editElsewhere(app: App, ...operations: object[]) {
  return app.api("POST", "/api/trips/lisbon/edits", { requestId: crypto.randomUUID(), version: 1, operations });
}

/** Thirty days in Lisbon, of which the first is planned. The trip is at revision 2. */
export async function planLisbon(app: App) {
  const dates = { startDate: "2027-05-03", endDate: "2027-06-01" };
  await app.api("POST", "/api/trips", { title: "Lisbon", zone: "Europe/Lisbon", ...dates });
  await editElsewhere(app, ...PLAN);
}

export async function openPlanner(options?: PageOptions, path = PLANNER) {
  const app = await startApp();
  await planLisbon(app);
  const page = await app.open(path, options);
  await page.getByRole("heading", { level: 1, name: "Lisbon" }).waitFor();
  await draggingIsReady(page);
  return { app, page };
}

/** The trip's revision and stops, as the server has them. */
export async function stored(app: App) {
  type Reply = { revision: number; trip: { plan: { stops: Record<string, unknown>[] } } };
  const { revision, trip } = await app.api<Reply>("GET", "/api/trips/lisbon");
  return { revision, stop: (id: string) => trip.plan.stops.find((one) => one.id === id) };
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });
export const field = (page: Page, name: string) => page.getByRole("dialog").getByLabel(name, { exact: true });
export const timeline = (page: Page) => page.getByRole("list", { name: "Timeline" });
export const status = (page: Page, text: string) => page.getByRole("status").getByText(text, { exact: true }).waitFor();

export const expectOrder = (page: Page, titles: string[]) =>
  expect.poll(() => timeline(page).getByRole("heading").allTextContents()).toEqual(titles);

/** Opens the editor of a stop or a stay, through its details. `stop` is its title, or what to press. */
export async function editStop(page: Page, stop: string | Locator) {
  await (typeof stop === "string" ? button(page, stop) : stop).click();
  await page
    .getByRole("dialog")
    .getByRole("button", { name: /^(Edit|編輯)$/ })
    .click();
}

export async function revise(page: Page, title: string, values: Record<string, string>) {
  await editStop(page, title);
  for (const [name, value] of Object.entries(values)) await field(page, name).fill(value);
  await button(page, "Save").click();
}

/** Opens the copy-and-paste workspace, which is one press behind the assistant. */
export async function openRoundTrip(page: Page) {
  await page
    .getByRole("button", { name: /Ask the assistant|請 AI 助理幫忙/ })
    .first()
    .click();
  await page.getByRole("button", { name: /Agent round trip|與 AI 助理協作/ }).click();
}

const SUBMENUS = {
  "This trip": /^(Trip details|Change dates|Set the time zone|Plan my days|Map|Review changes|Research|Reset)/,
  Settings: /^(Account|Agent access|Assistant settings|Open on my phone|Keyboard shortcuts)/,
};

export async function openSubmenu(page: Page, name: string) {
  await button(page, "More tools").click();
  await page.getByRole("menuitem", { name }).click();
}

/** Opens a tool by the start of its name: from the header, More tools, or one of that menu's submenus. */
export async function choose(page: Page, tool: string) {
  if (tool === "Bookings" || tool === "Share")
    return page.getByRole("banner").getByRole("button", { name: tool }).click();
  const [submenu] = Object.entries(SUBMENUS).find(([, tools]) => tools.test(tool)) ?? [];
  await (submenu ? openSubmenu(page, submenu) : button(page, "More tools").click());
  await page.getByRole("menuitem", { name: new RegExp(`^${tool}`) }).click();
}
