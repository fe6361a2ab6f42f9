// The items of several files as one import. Each file is matched against what the files before it add.

import { applyEdit } from "../../trip/engine/apply.ts";
import { type Problem, problem } from "../../trip/message.ts";
import { compareText, daysOf } from "../../trip/queries.ts";
import { planOf, type Trip } from "../../trip/trip.ts";
import type { ChangeDraft, MergeContext } from "../change.ts";
import { addition } from "./drafts.ts";
import type { ImportedEvent, ImportedItems, Sourced } from "./items.ts";
import { type ItemsProposal, proposeItems } from "./propose.ts";

export interface FileItems {
  fileName?: string;
  items: ImportedItems;
}

/** Puts the file's name before a problem's position in it. */
export function inFile(fileName: string | undefined, { path, code, params }: Problem): Problem {
  return problem([fileName, path].filter(Boolean).join(": "), code, params);
}

/**
 * Sorts files so that each may overrule those before it: prose, then sheets and calendars, then bookings by when they
 * were sent. A change or a cancellation without a date is taken to be the latest.
 */
function precedenceOf({ items }: FileItems): string {
  const { events = [], cancelled = [], source, sheet, sent } = items;
  const amends = cancelled.length > 0 || items.isChange === true;
  const books = amends || (events.length > 0 && events.every(({ booking, booked }) => booking ?? booked));
  if (!books) return source && !sheet?.columns.length ? "0" : "1";
  return `2 ${sent ?? (amends ? "9" : "0")} ${Number(amends)}`;
}

/** A file's items, with their line numbers moved down by `offset`. */
function shifted({ fileName, items }: FileItems, file: number, offset: number): ImportedItems {
  const shift = <T extends Sourced>(item: T): T => ({ ...item, lines: item.lines?.map((line) => line + offset) });
  const event = (one: ImportedEvent): ImportedEvent => ({
    ...shift(one),
    file,
    path: [fileName, one.path].filter(Boolean).join(": "),
    place: one.place && shift(one.place),
    endPlace: one.endPlace && shift(one.endPlace),
  });
  return {
    ...items,
    places: items.places?.map(shift),
    days: items.days?.map((day) => ({ ...shift(day), stay: day.stay && shift(day.stay) })),
    expenses: items.expenses?.map(shift),
    events: items.events?.map(event),
    cancelled: items.cancelled?.map(event),
    warnings: items.warnings?.map((warning) => inFile(fileName, warning)),
  };
}

/** Adding a file leaves the line numbers of those before it, so that corrections, which name lines, still apply. */
export function joinItems(files: readonly FileItems[]): ImportedItems {
  const sheet = (files.find(({ items }) => items.sheet?.asks) ?? files.find(({ items }) => items.sheet))?.items.sheet;
  if (sheet?.asks) return { sheet };
  const ordered = files.toSorted((a, b) => compareText(precedenceOf(a), precedenceOf(b)));
  const fileStarts: number[] = [];
  let lines: string[] = [];
  let structure: number[] = [];
  const parts = files.map((file) => {
    const { source } = file.items;
    const turn = ordered.indexOf(file);
    if (!source) return shifted(file, turn, 0);
    if (lines.length > 0) {
      structure.push(lines.length);
      lines.push(file.fileName ?? "");
    }
    const offset = lines.length;
    fileStarts.push(offset);
    lines = lines.concat(source.lines);
    structure = structure.concat(source.structure?.map((line) => line + offset) ?? []);
    return shifted(file, turn, offset);
  });
  const inTurn = ordered.map(({ items }) => items);
  const dated = inTurn.find(({ days, events }) => days?.length || events?.some(({ start }) => start));
  return {
    title: dated?.title ?? inTurn.find(({ title }) => title)?.title,
    zone: inTurn.find(({ zone }) => zone)?.zone,
    fileZones: inTurn.map(({ zone }) => zone),
    places: parts.flatMap(({ places = [] }) => places),
    days: parts.flatMap(({ days = [] }) => days),
    events: parts.flatMap(({ events = [] }) => events),
    expenses: parts.flatMap(({ expenses = [] }) => expenses),
    cancelled: parts.flatMap(({ cancelled = [] }) => cancelled),
    attachments: parts.flatMap(({ attachments = [] }) => attachments),
    warnings: parts.flatMap(({ warnings = [] }) => warnings),
    sheet,
    source: lines.length > 0 ? { lines, structure, fileStarts } : undefined,
  };
}

function withDrafts(trip: Trip, drafts: readonly ChangeDraft[]): Trip | undefined {
  const outcome = applyEdit(trip, { operations: drafts.flatMap(({ operations }) => operations), confirmed: "all" });
  return outcome.status === "applied" ? outcome.trip : undefined;
}

/** A new trip's zone and empty days, which depend on all of its files together. */
function outlineOf(items: ImportedItems, context: MergeContext, zone?: string): ItemsProposal {
  const whole = proposeItems(items, context, { zone, isNew: true });
  const days = daysOf(withDrafts(context.trip, whole.drafts)?.plan ?? planOf({}));
  const drafts = days.map(({ id, rank, date, zone }) => addition("days", { id, rank, date, zone, title: "" }));
  return { drafts, warnings: [], zone: whole.zone, stopIds: [] };
}

/** `proposeItems`, for the items of one file or of several that were joined. */
export function proposeFiles(
  items: ImportedItems,
  context: MergeContext,
  options: { zone?: string; isNew?: boolean },
): ItemsProposal {
  const { fileZones, events = [], cancelled = [] } = items;
  if (!fileZones) return proposeItems(items, context, options);
  const { zone } = options;
  const all: ItemsProposal = options.isNew
    ? outlineOf(items, context, zone)
    : { drafts: [], warnings: [], stopIds: [] };
  let { trip, base } = context;
  let latest: ChangeDraft[] = all.drafts;
  for (const [i, fileZone] of fileZones.entries()) {
    trip = withDrafts(trip, latest) ?? trip;
    // The base gets them too, or an earlier file's values would count as the person's edits.
    base = withDrafts(base, latest) ?? base;
    const isOwn = ({ file = 0 }: ImportedEvent): boolean => file === i;
    const own = { zone: fileZone, events: events.filter(isOwn), cancelled: cancelled.filter(isOwn) };
    const part = proposeItems(
      i === 0 ? { ...items, ...own } : own,
      { ...context, trip, base },
      { zone, allEvents: events },
    );
    const indexes = events.flatMap((event, index) => (isOwn(event) ? index : []));
    for (const [n, index] of indexes.entries()) all.stopIds[index] = part.stopIds[n] ?? "";
    const taken = new Set(all.drafts.map(({ id }) => id));
    const unique = (id: string): string => (taken.has(id) && part.drafts.some((d) => d.id === id) ? `${id}:${i}` : id);
    latest = part.drafts.map((draft) => ({ ...draft, id: unique(draft.id), needs: draft.needs?.map(unique) }));
    all.drafts = [...all.drafts, ...latest];
    all.warnings = [...all.warnings, ...part.warnings];
  }
  return all;
}
