import { withinBounds } from "../../review/items/bounds.ts";
import type { Corrections } from "../../review/items/corrections.ts";
import type { DateRange, ImportedItems, ItemSource } from "../../review/items/items.ts";
import { jointReading } from "../../review/items/joint-reading.ts";
import { withPartsOfDay } from "../../review/items/parts-of-day.ts";
import { readAndCorrect } from "../../review/items/reading.ts";
import { proposeFiles } from "../../review/items/several-files.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { capped, checkCounts } from "../../trip/problems.ts";
import { daysOf } from "../../trip/queries.ts";
import { tidy } from "../../trip/records/values.ts";
import { emptyTrip, ONLY, planOf, type Trip } from "../../trip/trip.ts";
import type { ItemsReading, NewTripResult } from "../format.ts";

interface ItemsOptions {
  identity: string;
  fileName?: string;
  /** The time zone for times that have none. */
  zone?: string;
  corrections?: Corrections;
}

function isEmpty({ places = [], days = [], events = [], expenses = [] }: ImportedItems): boolean {
  return places.length + days.length + events.length + expenses.length === 0;
}

export function dateRangeOf({ plan }: Trip): DateRange | undefined {
  const days = daysOf(plan);
  const first = days[0];
  const last = days.at(-1);
  return first && last && { first: first.date, last: last.date };
}

function titleOf({ title, events = [], places = [], days = [], expenses = [] }: ImportedItems, fileName = ""): string {
  const stem = fileName
    .replace(/( \(\d+\))?\.\w{1,8}$/, "")
    .replaceAll("_", " ")
    .trim();
  return (
    title?.trim() ||
    stem ||
    (events[0]?.title ?? places[0]?.name ?? days[0]?.title ?? days[0]?.date ?? expenses[0]?.title ?? "")
  );
}

function createTrip(items: ImportedItems, options: ItemsOptions): NewTripResult & { stopIds: string[] } {
  if (isEmpty(items)) {
    const named = (items.cancelled ?? []).map(({ path = "", title }) => problem(path, "warning.cancelled", { title }));
    throw new Refusal(message("error.only-cancels"), capped(named));
  }
  const blank = emptyTrip("");
  const context = { trip: blank, base: blank, deletedRecords: new Map() };
  const { drafts, warnings, zone, stopIds } = proposeFiles(items, context, { zone: options.zone, isNew: true });
  const plan = planOf({ info: [tidy({ id: ONLY, title: titleOf(items, options.fileName), zone })] });
  const operations = drafts.flatMap((draft) => draft.operations);
  const outcome = applyEdit({ ...blank, plan }, { operations, confirmed: "all" });
  if (outcome.status !== "applied") throw new Error(`A new trip was ${outcome.status}`);
  return {
    trip: outcome.trip,
    stopIds,
    warnings: capped([...(items.warnings ?? []), ...warnings]),
    needsZone: zone === undefined,
  };
}

function itemsIn(source: ItemSource, range?: DateRange): ImportedItems {
  return typeof source === "function" ? source(range) : source;
}

function prepared(items: ImportedItems, corrections?: Corrections): ReturnType<typeof readAndCorrect> {
  const { places = [], events = [], cancelled = [], days = [], expenses = [] } = items;
  checkCounts(places.length + events.length + cancelled.length + expenses.length, days.length);
  const corrected = readAndCorrect(withinBounds(withPartsOfDay(items)), corrections);
  return corrections ? { ...corrected, items: withinBounds(corrected.items) } : corrected;
}

/** Refuses a file that has no usable item. */
export function itemsReading(source: ItemSource, options: ItemsOptions): ItemsReading {
  const { items: all, reading } = prepared(itemsIn(source), options.corrections);
  if (isEmpty(all) && !all.cancelled?.length && !all.sheet?.asks) {
    throw new Refusal(message("error.nothing-usable"), capped(all.warnings ?? []));
  }
  let created: ReturnType<typeof createTrip> | undefined;
  const newTrip = (): ReturnType<typeof createTrip> => (created ??= createTrip(all, options));
  return {
    kind: "items",
    identity: options.identity,
    items: source,
    attachments: all.attachments ?? [],
    title: all.title ?? options.fileName,
    sheet: all.sheet,
    get source(): ItemsReading["source"] {
      if (!reading || (all.fileZones?.length ?? 0) < 2 || isEmpty(all)) return reading;
      const { stopIds, trip } = newTrip();
      return jointReading(reading, all.events ?? [], stopIds, trip.plan);
    },
    amend: async ({ corrections, answers = [] }) => {
      if (answers.length === 0) return itemsReading(source, { ...options, corrections });
      const { withAnswer } = await import("../agent-items/read.ts");
      return itemsReading((range) => answers.reduce(withAnswer, itemsIn(source, range)), { ...options, corrections });
    },
    policy: message("policy.brought"),
    create: (id) => {
      const { trip, warnings, needsZone } = newTrip();
      return { trip: { ...trip, id }, warnings, needsZone };
    },
    propose: (context) => {
      const items =
        typeof source === "function"
          ? prepared(itemsIn(source, dateRangeOf(context.trip)), options.corrections).items
          : all;
      const { drafts, warnings } = proposeFiles(items, context, { zone: options.zone });
      for (const warning of capped([...(items.warnings ?? []), ...warnings])) context.warn?.(warning);
      return drafts;
    },
  };
}
