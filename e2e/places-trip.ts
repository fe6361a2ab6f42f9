// Lisbon with coordinates and areas, for the tests of the pool and the map.
import type { Page } from "playwright-core";
import { type App, type Mocks, type PageOptions, startApp } from "./harness.ts";
import { editElsewhere, PLANNER } from "./planner-trip.ts";

export const add = (table: string, record: object) => ({ op: "add", table, record });
export const place = (id: string, name: string, latitude: number, longitude: number, rest = {}) =>
  add("places", { id, rank: 0, name, kind: "activity", latitude, longitude, ...rest });
export const visit = (placeId: string, title: string, rank: number, rest = {}) =>
  add("stops", { id: placeId, placeId, title, rank, dayId: "day-1", kind: "activity", duration: 60, ...rest });

const PLAN = [
  add("phases", { id: "city", rank: 0, label: "City", color: "teal" }),
  { op: "set", table: "days", id: "day-1", values: { phaseId: "city" } },
  add("areas", { id: "centre", name: "Baixa" }),
  add("rules", { id: "within", scope: "within", cost: { minutes: 12, mode: "walk" } }),
  place("castle", "Castle", 38.7139, -9.1335, { areaId: "centre" }),
  place("market", "Market", 38.7069, -9.1459, { areaId: "centre", kind: "meal" }),
  place("cathedral", "Sé", 38.7099, -9.1335),
  place("porto", "Porto", 41.15, -8.61),
  visit("castle", "Castle", 0),
  visit("market", "Lunch", 1),
  add("legs", { id: "tram", fromId: "castle", toId: "market", mode: "transit", minutes: 20, booked: true }),
];

export async function openLisbon(options?: PageOptions, mocks?: Mocks, ...more: object[]) {
  const app = await startApp(mocks);
  const dates = { startDate: "2027-05-03", endDate: "2027-05-05" };
  await app.api("POST", "/api/trips", { title: "Lisbon", zone: "Europe/Lisbon", ...dates });
  await editElsewhere(app, ...PLAN, ...more);
  return { app, page: await app.open(PLANNER, options) };
}

/** The plan's tables, as the server has them. */
export async function savedPlan(app: App) {
  type Reply = { trip: { plan: Record<string, Record<string, unknown>[]> } };
  return (await app.api<Reply>("GET", "/api/trips/lisbon")).trip.plan;
}

export const pool = (page: Page) => page.getByRole("region", { name: "Places" });
