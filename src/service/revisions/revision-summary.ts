// The one-line description of a revision in the history, computed from its patch.

import {
  AGENT_ITEMS,
  PALACE,
  PALACE_WAITING,
  PLANNER_DRAFT,
  PROPOSAL,
  TPNOTE,
  TRAVELPAGES,
  WENDBOOK,
} from "../../formats/names.ts";
import { type Patch, type PatchEntry, removesEdition } from "../../trip/engine/patch.ts";
import type { Revision } from "../../trip/engine/revision.ts";
import { type Message, message } from "../../trip/message.ts";
import { changedFields } from "../../trip/records/values.ts";
import { labelOf, nounOf } from "../../trip/text/labels.ts";
import type { AnyRecord, Plan, Stop, Table } from "../../trip/trip.ts";

/** In order of priority, for choosing the record that describes an edit. */
const SUBJECTS: Table[] = ["days", "stops", "places", "notes"];

function changesOnly({ before, after }: PatchEntry, ...fields: string[]): boolean {
  return Boolean(before && after && changedFields(before, after).every((field) => fields.includes(field)));
}

/** Additions and deletions rank above changes. Legs rank last, since they change as a side effect. */
function weightOf({ table, before, after }: PatchEntry): number {
  const position = SUBJECTS.includes(table) ? SUBJECTS.indexOf(table) : SUBJECTS.length;
  if (table === "legs") return -position;
  return (before && after ? 10 : 20) - position;
}

function describe(entry: PatchEntry, plan: Plan): Message {
  const { table, before, after } = entry;
  const params = { noun: nounOf(table), label: labelOf(plan, table, (after ?? before) as AnyRecord) };
  if (!before) return message("history.added", params);
  if (!after) return message("history.deleted", params);
  if (changesOnly(entry, "dismissed")) return message("history.dismissals");
  if (table !== "days" && changesOnly(entry, "title", "name", "label")) {
    return message("history.renamed", { ...params, old: labelOf(plan, table, before) });
  }
  if (changesOnly(entry, "dayId", "rank", "date", "phaseId")) return message("history.moved", params);
  if (changesOnly(entry, "pin", "fold", "duration", "start", "time")) return message("history.retimed", params);
  return message("history.changed", params);
}

/** Describes an edit that puts several new stops on days that were already there, as a plan for the days does. */
function summarisePlanning(patch: Patch): Message | undefined {
  if (patch.some(({ table }) => table !== "stops" && table !== "legs")) return undefined;
  const dayOf = (record: AnyRecord | null | undefined): string | undefined => (record as Stop | undefined)?.dayId;
  const placed = patch.filter(({ before, after }) => dayOf(after) !== undefined && dayOf(after) !== dayOf(before));
  if (placed.length < 3 || placed.every(({ before }) => before)) return undefined;
  const count = new Set(placed.map(({ after }) => dayOf(after))).size;
  return message("history.planned", { count, stops: placed.length });
}

function summariseEdit(patch: Patch, plan: Plan): Message {
  // Ignore records whose rank alone changed, unless there are no others.
  const significant = patch.filter((entry) => !changesOnly(entry, "rank"));
  const subject = (significant.length > 0 ? significant : patch).reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));
  const first = describe(subject, plan);
  return significant.length > 1 ? message("history.and-more", { first, count: significant.length - 1 }) : first;
}

/** The formats that a traveller knows by one name, such as "a calendar". */
const ORIGINS: Record<string, string[]> = {
  agent: [PROPOSAL, AGENT_ITEMS, "result", "tpnote-changes"],
  calendar: ["ics"],
  booking: ["eml", "html", "json-ld"],
  ticket: ["picture", "pkpass", "boarding-barcode"],
  pdf: ["pdf"],
  map: ["gpx", "kml", "kmz", "geojson", "map-link"],
  sheet: ["csv", "xlsx"],
  text: ["text"],
  folder: [PALACE, PALACE_WAITING],
  trip: [WENDBOOK, TPNOTE, TRAVELPAGES, PLANNER_DRAFT],
};

function originOf(format: string): Message {
  const origin = Object.keys(ORIGINS).find((name) => ORIGINS[name]?.includes(format));
  return message(`history.origin.${origin ?? "file"}`);
}

/** Names the change that an undo took back. Undoing an undo is a redo of that change. */
function summariseUndo(revision: number, plan: Plan, earlier?: ReadonlyMap<number, Revision>): Message {
  let target = earlier?.get(revision);
  let isRedo = false;
  while (target?.undoes !== undefined) {
    target = earlier?.get(target.undoes);
    isRedo = !isRedo;
  }
  const named = target && { context: isRedo ? "redo" : "named", what: summarise(target, plan) };
  return message("history.undid", { revision, ...named });
}

/** `plan` supplies the names of records that the patch refers to, and `earlier` the revisions that it undoes. */
export function summarise(
  { number, source, undoes = 0, patch }: Revision,
  plan: Plan,
  earlier?: ReadonlyMap<number, Revision>,
): Message {
  switch (source.kind) {
    case "create":
      return message("history.created");
    case "duplicate":
      return message("history.duplicated");
    case "reset":
      return message("history.reset");
    case "publish":
      return message(source.page === "offline" || removesEdition(patch) ? "history.unpublished" : "history.published");
    case "routing":
      return message("history.routed", { count: patch.filter(({ table }) => table === "legs").length });
    case "facts":
      return message("history.facts", { count: patch.length });
    case "upgrade":
      return message("history.upgraded");
    case "undo":
      return summariseUndo(undoes, plan, earlier);
    case "restore":
      return message("history.restored", { revision: source.revision });
    case "repair":
      return message("history.repaired", { revision: source.revision });
    case "import": {
      const { format, title } = source;
      const origin = originOf(format);
      if (number === 1) return message("history.imported", { format, origin });
      return title
        ? message("history.applied", { title })
        : message("history.applied-untitled", { format, origin, what: summariseEdit(patch, plan) });
    }
    case "edit":
      return summarisePlanning(patch) ?? summariseEdit(patch, plan);
  }
}
