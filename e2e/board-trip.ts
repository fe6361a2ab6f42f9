// A week on the whole-trip board, and ways to read it.
import type { Page } from "playwright-core";
import { expect } from "vitest";
import { type PageOptions, startApp } from "./harness.ts";
import { button, editElsewhere, PLANNER } from "./planner-trip.ts";

const add = (table: string, record: object) => ({ op: "add", table, record });
const inPhase = (phaseId: string, ...days: number[]) =>
  days.map((day) => ({ op: "set", table: "days", id: `day-${day}`, values: { phaseId } }));

const STOPS = [["Castle", "Lunch", "Tram"], ["Museum", "Park"], ["Opera"], [], ["Beach"], ["Surf"], ["Caves"]];

const PLAN = [
  add("phases", { id: "city", rank: 0, label: "City", color: "#3a0ca3" }),
  add("phases", { id: "coast", rank: 1, label: "Coast", color: "#0b6e75" }),
  ...inPhase("city", 1, 2, 3, 4),
  ...inPhase("coast", 5, 6, 7),
  ...["Castle", "Tower", "Market"].map((name, rank) => add("places", { id: name, rank, name, kind: "activity" })),
  ...STOPS.flatMap((titles, day) =>
    titles.map((title, rank) =>
      add("stops", {
        ...{ id: title, rank, dayId: `day-${day + 1}`, title, kind: "activity", duration: 60 },
        ...(title === "Opera" && { booked: true, pin: 19 * 60 }),
        ...(title === "Castle" && { placeId: "Castle" }),
      }),
    ),
  ),
  add("legs", { id: "taxi", fromId: "Museum", toId: "Park", minutes: 10, booked: true }),
];

/** The board of a trip from Monday 3 May 2027, of which the first week is planned. */
export async function openBoard(options?: PageOptions, { endDate = "2027-05-09", day = 1 } = {}) {
  const app = await startApp();
  await app.api("POST", "/api/trips", { title: "Lisbon", zone: "Europe/Lisbon", startDate: "2027-05-03", endDate });
  await editElsewhere(app, ...PLAN);
  const page = await app.open(`${PLANNER}&day=day-${day}`, options);
  await button(page, "Whole trip")
    .or(page.getByRole("link", { name: "Whole trip" }))
    .click();
  await page.getByRole("heading", { name: "Phases" }).waitFor();
  return { app, page };
}

export const card = (page: Page, kind: string, id: string) => page.locator(`[data-drag=${kind}][data-drag-id=${id}]`);

/** Each day as its day of the month and its stops, then the candidates: `3 Castle, 4 | Tram`. Far days show no stops. */
export function expectBoard(page: Page, expected: string) {
  const read = () => {
    const titles = (within: Element) =>
      [...within.querySelectorAll("[data-drag=entry] [data-drag-handle]")].map(
        (handle) => (handle.querySelector("b") ?? handle).textContent,
      );
    const days = [...document.querySelectorAll("[data-drag=day]")].map((day) =>
      [/\d+/.exec(day.textContent)?.[0], ...titles(day)].join(" "),
    );
    const tray = titles(document.querySelector("[data-section=candidates]") as Element).join(" ");
    return [days.join(", "), tray].filter(Boolean).join(" | ");
  };
  return expect.poll(() => page.evaluate(read)).toBe(expected);
}

/** Checks that the safety review says this, and gives it an answer. */
export async function answerReview(page: Page, said: string, answer: string) {
  const review = page.getByRole("alertdialog");
  await review.getByText(said).waitFor();
  await review.getByRole("button", { name: answer }).click();
}
