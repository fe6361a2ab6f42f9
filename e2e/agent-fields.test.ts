// Whatever an agent can write, a person can see and edit. The fields come from the proposal format, so a new one is
// covered as soon as it exists: text by a marker, and anything else by a line below, without which the test fails.
import type { Page } from "playwright-core";
import { expect, test } from "vitest";
import * as z from "zod";
import { FIELDS, TYPE_NAMES, type TypeName } from "../src/formats/proposal/types.ts";
import { startApp } from "./harness.ts";
import { visit } from "./places-trip.ts";
import { choose, editElsewhere, editStop, openRoundTrip, PLANNER } from "./planner-trip.ts";
import { button } from "./review-support.ts";

/** A value for each field that is not free text, and part of `label=value` for each control that must hold it. */
type Given = Record<string, [value: unknown, ...controls: string[]]>;

interface Written {
  type: TypeName;
  /** Every other field is given a marker. Without this the record only sets the scene, or holds what its twin cannot. */
  marked?: true;
  id?: string;
  given: Given;
}

const marked = (type: TypeName, given: Given = {}): Written => ({ type, id: type, marked: true, given });
const plain = (type: TypeName, id: string, given: Given): Written => ({ type, id, given });
const press = (name: string | RegExp) => (page: Page) => button(page, name).first().click();
const stop = (name: string) => (page: Page) => editStop(page, button(page, name).first());
const tool = (name: string) => (page: Page) => choose(page, name);
const radio = (name: string) => (page: Page) => page.getByRole("radio", { name }).check();
const section = (name: string) => (page: Page) => page.getByRole("link", { name, exact: true }).click();
const POINT: Given = { latitude: [38.5, "Coordinates=38.5, -9.25"], longitude: [-9.25, "Coordinates=38.5, -9.25"] };
const DAY = "2027-10-31";

const SCENE: Written[] = [
  marked("area"),
  plain("place", "pier", { name: ["Pier"] }),
  plain("place", "fort", { name: ["Fort"] }),
  plain("stop", "first", { title: ["First"], day: [DAY] }),
  plain("stop", "second", { title: ["Second"], day: [DAY] }),
];

const EDITORS: { open: ((page: Page) => Promise<unknown>)[]; records: Written[] }[] = [];
const editor = (open: (typeof EDITORS)[number]["open"], ...records: Written[]) => EDITORS.push({ open, records });

editor(
  [press("Whole trip"), (page) => page.getByRole("list", { name: "Phases" }).getByText("phase.label").click()],
  marked("phase", {
    color: ["#123456", "Another colour=#123456"],
    gettingAround: ["bike", "Getting around=By bicycle"],
  }),
);
editor([press(/^Move, insert or remove a day/)], plain("day", "phased", { phase: ["phase", "Phase=«phase.label»"] }));
editor(
  [press("Whole trip"), press(/^Edit the day/)],
  marked("day", {
    date: [DAY, `Date=${DAY}`],
    zone: ["Europe/London", "Time zone=Europe/London"],
    start: ["08:15", "starts at=08:15"],
    stayPlace: ["fort", "Place=Fort"],
    checkInTime: ["15:20", "Check-in from=15:20"],
    checkOutTime: ["10:40", "Check-out by=10:40"],
  }),
);
editor(
  [(page) => page.getByTitle(/First.*Second/).click()],
  marked("leg", {
    from: ["first"],
    to: ["second"],
    minutes: [17, "Travel time=17 min"],
    meters: [2500, "miles=1.55"],
    effort: [3, "Effort=tiring"],
    booked: [true, "Booked=true"],
  }),
);
editor(
  [press("«note.title»")],
  marked("note", {
    day: [DAY, "Day=Sun"],
    kind: ["payment", "Kind=Payment"],
    time: ["11:05", "Time=11:05"],
    parent: ["first", "Part of=First"],
  }),
);
editor(
  [stop("«stop.title»")],
  marked("stop", {
    day: [DAY, "Day=Sun"],
    kind: ["travel", "Kind=Flight"],
    duration: [95, "Duration=1 h 35"],
    place: ["pier", "From=Pier"],
    endPlace: ["fort", "To=Fort"],
    pin: ["14:10", "Departs=14:10"],
    zone: ["Europe/Paris", "Departure time zone=Europe/Paris"],
    endZone: ["Europe/Athens", "Arrival time zone=Europe/Athens"],
    meters: [7000, "miles=4.35"],
    mode: ["flight"],
    marginBefore: [50, "Time needed before=50 min"],
    marginAfter: [25, "Time needed after=25 min"],
    progress: ["done", "Status=Done"],
    parent: ["first", "Part of=First"],
  }),
  marked("booking", {
    stop: ["stop"],
    start: [`${DAY}T14:20`, "Start time=14:20"],
    end: [`${DAY}T18:20+02:00`, "End time=18:20"],
  }),
  marked("reminder", {
    stop: ["stop"],
    minutesBefore: [45, "before=45 min"],
    off: [true, "Switched on=false"],
    urgent: [true, "Time-sensitive=true"],
  }),
  marked("detail", { stop: ["stop"], kind: ["weather", "Type=Weather"] }),
);
editor(
  [stop("Twice")],
  plain("stop", "twice", {
    title: ["Twice"],
    day: [DAY],
    pin: ["01:30"],
    fold: [true, "clocks go back=true"],
    booked: [true, "Booked=true"],
    background: [true, "Alongside other stops=true"],
  }),
);
editor([stop("Fair")], plain("stop", "fair", { title: ["Fair"], day: [DAY], allDay: [true, "All day=true"] }));
editor(
  [press("Edit the place «place.name»")],
  marked("place", {
    ...POINT,
    kind: ["shopping", "Kind=Shopping"],
    area: ["area", "Area=«area.name»"],
    duration: [25, "Usual length=25 min"],
    priority: ["must", "want to go=Must"],
  }),
);
editor(
  [tool("Trip details")],
  marked("trip", {
    accent: ["#654321", "Colour=#654321"],
    zone: ["Europe/London", "Time zone=Europe/London"],
    adults: [3, "Adults=3"],
    childAges: [[4, 9], "Children’s ages=4, 9"],
    gettingAround: ["car", "Getting around=By car"],
    detailMode: ["itinerary", "Show each day first as=Itinerary"],
    keywords: [[{ label: "«keyword»", term: "«term»", section: "coast" }], "Phase=coast"],
  }),
);
editor(
  [tool("Change dates")],
  plain("trip", "dates", { startDate: [DAY, `First day=${DAY}`], endDate: ["2027-11-01", "Last day=2027-11-01"] }),
);
editor(
  [tool("Travel times"), radio("Rules"), press(/Pier.*Fort|Fort.*Pier/)],
  marked("rule", {
    scope: ["places"],
    a: ["pier"],
    b: ["fort"],
    cost: [
      { minutes: 33, mode: "rickshaw", effort: 2, confidence: "hearsay" },
      "Travel time=33 min",
      "Travel by=rickshaw",
      "Effort=some effort",
      "Confidence=hearsay",
    ],
  }),
);
editor(
  [tool("Travel times"), radio("Rules"), press(/Not considered$/)],
  plain("rule", "skipped", { scope: ["within"], skip: [true, "Not considered=true"] }),
);
editor([tool("Travel times"), radio("Areas"), press("«area.name» 1 place")], SCENE[0] as Written);
editor([openRoundTrip, (page) => page.getByRole("tab").last().click(), press("Edit the brief")], marked("brief"));
editor(
  [section("Meals"), press("Edit «meal.title»")],
  marked("meal", {
    dayNumber: [2, "Day=Day 2"],
    budget: [18.5, "Budget per person=18.5"],
    candidates: [["pier", "fort"], "Remove: Pier=", "Remove: Fort="],
    chosen: [["fort"], "Chosen=true"],
  }),
);
editor([section("Prepare"), press("Edit the packing list")], marked("packing"));
editor([press(/^Edit the forecast/)], marked("forecast", { date: [DAY, `Date=${DAY}`] }));
editor([press("Safety"), press("Edit")], marked("safety", { hospitals: [["fort"], "Remove: Fort="] }));
editor(
  [section("Journal"), press("Edit «journal.title»")],
  marked("journal", {
    ...POINT,
    time: [`${DAY}T16:45`, "Time=16:45", `Date=${DAY}`],
    kind: ["arrival", "Kind=Arrival"],
    rating: [7, "Rating=7/10"],
  }),
);
editor(
  [section("Money"), press(/«expense.title»/)],
  marked("expense", {
    stopId: ["dock", "Stop=Dock"],
    amount: ["12.50", "Amount=12.50"],
    currency: ["CHF", "Currency=CHF"],
    rate: ["1.07", "1 CHF in EUR=1.07"],
    rateCurrency: ["EUR"],
    category: ["shopping", "Category=Shopping"],
    status: ["disputed", "Status=Disputed"],
    at: [`${DAY}T12:00`, `Date=${DAY}`],
    paidBy: ["Driver", "Paid by=Driver"],
    sharedBy: [[{ name: "Passenger", parts: 2 }], "Passenger=true", "Passenger’s share=2"],
  }),
);

/** Text in the shape of the schema, or nothing if it holds anything but text. */
function markerFor(schema: z.ZodType, name: string): unknown {
  if (schema instanceof z.ZodOptional) return markerFor(schema.unwrap() as z.ZodType, name);
  if (schema instanceof z.ZodString || schema instanceof z.ZodUnknown) return `«${name}»`;
  const parts = schema instanceof z.ZodArray ? { 0: schema.element } : schema instanceof z.ZodObject && schema.shape;
  const entries = Object.entries(parts || {}).map(([key, one]) => [key, markerFor(one as z.ZodType, `${name}.${key}`)]);
  if (!parts || entries.some(([, value]) => value === undefined)) return undefined;
  return schema instanceof z.ZodArray ? [entries[0]?.[1]] : Object.fromEntries(entries);
}

function valuesOf({ type, marked: isMarked, given }: Written): Record<string, unknown> {
  const texts = FIELDS[type].filter(({ form }) => isMarked && form === "plain");
  const entries = texts.map(({ name, schema }) => [name, markerFor(schema, `${type}.${name}`)]);
  const all = [...entries, ...Object.entries(given).map(([name, [value]]) => [name, value])];
  return Object.fromEntries(all.filter(([, value]) => value !== undefined));
}

const markersIn = (value: unknown): string[] => JSON.stringify(value).match(/«[^»]+»/g) ?? [];
const ALL = [...new Set([...SCENE, ...EDITORS.flatMap(({ records }) => records)])];

/** Unfolds the open editor, and gives each control that can be used as `label=value`. */
async function controlsIn(page: Page): Promise<string[]> {
  const dialog = page.getByRole("dialog").last();
  const folded = dialog.locator("details:not([open]) > summary");
  while ((await folded.count()) > 0) await folded.first().click();
  return page.locator("input, textarea, select, button").evaluateAll((controls: HTMLInputElement[]) =>
    controls
      .filter(
        (control) =>
          !control.disabled && !control.readOnly && (control.closest("dialog, [role=dialog]") || control.ariaPressed),
      )
      .map((control) => {
        const named = document.getElementById(control.getAttribute("aria-labelledby") ?? "") ?? control.labels?.[0];
        const label = control.ariaLabel ?? (named ?? control).textContent;
        const chosen = control instanceof HTMLSelectElement ? control.selectedOptions[0]?.text : control.value;
        return `${label}=${control.ariaPressed ?? (["checkbox", "radio"].includes(control.type) ? control.checked : chosen)}`;
      }),
  );
}

test("every field that an agent can write is in an editor, and what a person types there is kept", async () => {
  for (const type of TYPE_NAMES) {
    const written = ALL.filter((record) => record.type === type).flatMap((record) => Object.keys(valuesOf(record)));
    expect(new Set(written), type).toEqual(new Set(FIELDS[type].map(({ name }) => name)));
  }
  const app = await startApp();
  await app.api("POST", "/api/trips", { title: "Lisbon", zone: "Europe/Lisbon", startDate: DAY, endDate: DAY });
  await editElsewhere(app, visit("dock", "Dock", 0, { placeId: undefined }));
  const changes = ALL.map((record) => {
    const { type, id } = record;
    const exists = { trip: undefined, day: DAY };
    const about = type in exists ? { action: "update", id: exists[type as "day"] } : { action: "add", id };
    return { type, ...about, values: valuesOf(record) };
  });
  const text = JSON.stringify({ format: "wendbook-proposal", trip: "lisbon", revision: 2, changes });
  const review = await app.api<{ changes: { id: string; seen: string }[] }>("POST", "/api/reviews", { text });
  const accept = review.changes.map(({ id, seen }) => ({ id, seen }));
  await app.api("POST", "/api/imports", { text, requestId: "agent", accept });

  const page = await app.open(PLANNER);
  for (const { open, records } of EDITORS) {
    for (const step of open) await step(page);
    await page.getByRole("dialog").last().locator("[type=submit]").waitFor();
    const markers = markersIn(records.map(valuesOf));
    const wanted = records.flatMap(({ given }) => Object.values(given).flatMap(([, ...controls]) => controls));
    const controls = await controlsIn(page);
    const missing = [...markers.map((marker) => `=${marker}`), ...wanted].filter(
      (one) => !controls.some((control) => control.includes(one)),
    );
    expect.soft(missing, controls.join("\n")).toEqual([]);
    const texts = page.getByRole("dialog").last().locator("input, textarea");
    const values = await texts.evaluateAll((all: HTMLInputElement[]) => all.map(({ value }) => value));
    for (const [i, value] of values.entries()) if (markers.includes(value)) await texts.nth(i).fill(`${value}!`);
    if (markers.length > 0) await page.getByRole("dialog").last().locator("[type=submit]").click();
    await expect
      .poll(async () => {
        if ((await page.getByRole("dialog").count()) > 0) await page.keyboard.press("Escape");
        return page.getByRole("dialog").count();
      })
      .toBe(0);
  }
  await expect
    .poll(async () => {
      const stored = JSON.stringify(await app.api("GET", "/api/trips/lisbon"));
      return markersIn(changes).filter((marker) => !stored.includes(`"${marker}!"`));
    })
    .toEqual([]);
}, 120_000);
