// The pure core, without a database or a network.
import { writeDocument } from "../src/formats/formats.ts";
import { readDocument } from "../src/formats/input/read-document.ts";
import { assess } from "../src/review/assess.ts";
import { applySelection, comparePlans } from "../src/review/preview.ts";
import { defaultSelection } from "../src/review/selection.ts";
import { withBookedTimes } from "../src/schedule/booked-times.ts";
import { findingsOf } from "../src/schedule/findings/findings.ts";
import { moveTo } from "../src/trip/edits/basic.ts";
import { applyEdit } from "../src/trip/engine/apply.ts";
import type { Trip } from "../src/trip/trip.ts";
import { type Figure, heapOf, timeOf } from "./measure.ts";
import { sourceOf } from "./trips.ts";

export async function open(source: string): Promise<Trip> {
  const { reading } = await readDocument({ text: source }, { zone: "Europe/Berlin" });
  const trip = reading.create?.("00000000-0000-4000-8000-000000000001") as Trip;
  findingsOf(trip.plan);
  return trip;
}

/** Moves a day's first stop to its end, then has the times and findings of the whole trip. */
export function timeEdit(first: Trip): Promise<number> {
  let trip = first;
  return timeOf(500, (run) => {
    const day = (run % trip.plan.days.size) + 1;
    const stop = `d${day}-p${(Math.floor(run / trip.plan.days.size) % 8) + 1}`;
    const outcome = applyEdit(
      trip,
      { operations: [moveTo(trip.plan, [stop], `day-${day}`)], confirmed: "all" },
      withBookedTimes,
    );
    if (outcome.status !== "applied" || outcome.patch.length === 0) throw new Error("The edit did not apply");
    trip = outcome.trip;
    findingsOf(trip.plan);
  });
}

/** Renames, re-timings, moves, additions and deletions in equal parts, spread over the trip. */
async function changeSetFor(trip: Trip, count: number): Promise<string> {
  const { plan, items } = JSON.parse((await writeDocument(trip, "tpnote", { slug: "", revision: 1, now: 0 })).text);
  const changes = Array.from({ length: count }, (_, i) => {
    const { id, dayID, startTime, endTime } = items[Math.floor((i * items.length) / count)];
    const target = { entity: "stop", entityID: id };
    return [
      { ...target, action: "update", field: "name", value: `Renamed ${i}` },
      { ...target, action: "update", field: "endTime", value: new Date(Date.parse(endTime) + 6e5).toISOString() },
      { ...target, action: "move", destinationDayID: items[(i * 97) % items.length].dayID },
      { entity: "stop", entityRef: `new-${i}`, action: "create", values: { name: "New", dayID, startTime, endTime } },
      { ...target, action: "delete" },
    ][i % 5];
  });
  return JSON.stringify({ version: 2, planID: plan.id, changes });
}

/** From the set's text to its changes, with what the default selection does to the days and findings. */
async function timeReview(trip: Trip, count: number): Promise<number> {
  const text = await changeSetFor(trip, count);
  return timeOf(9, async () => {
    const circumstances = { trip, base: trip, deletedRecords: new Map(), slug: "" };
    const changes = assess((await readDocument({ text })).reading.propose(circumstances), circumstances, {
      strict: true,
    });
    const outcome = applySelection(trip, changes, defaultSelection(changes));
    if (outcome.status !== "applied" || changes.length < count * 0.98) throw new Error("The review is not whole");
    comparePlans(trip.plan, outcome.trip.plan);
  });
}

async function costsOf(days: number): Promise<Record<"open" | "memory" | "edit" | "review", number>> {
  const source = sourceOf(days);
  const trip = await open(source);
  return {
    open: await timeOf(15, () => open(source)),
    memory: await heapOf(() => open(source)),
    edit: await timeEdit(trip),
    review: await timeReview(trip, Math.round((500 * days) / 210)),
  };
}

export async function core(): Promise<Figure[]> {
  const [long, short] = [await costsOf(210), await costsOf(21)];
  const growth = (name: string, key: keyof typeof long): Figure => ({
    name: `${name}, 210 days over 21`,
    value: long[key] / short[key],
    unit: "×",
    target: 12,
  });
  return [
    { name: "One edit with its re-timing, 210 days", value: long.edit, unit: "ms", target: 2 },
    { name: "Review 500 changes, 210 days", value: long.review, unit: "ms", target: 300 },
    { name: "Read and time a source, 210 days", value: long.open, unit: "ms" },
    { name: "Memory for an open trip, 210 days", value: long.memory, unit: "MiB" },
    growth("One edit", "edit"),
    growth("Review, with ten times the changes", "review"),
    growth("Read and time a source", "open"),
    growth("Memory for an open trip", "memory"),
  ];
}
