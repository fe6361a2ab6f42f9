// One line for each revision, worked out from its patch when it is asked for.

import { type Patch, type PatchEntry, removesEdition } from "../../trip/engine/patch.ts";
import type { Revision } from "../../trip/engine/revision.ts";
import { type Message, message } from "../../trip/message.ts";
import { changedFields } from "../../trip/records/values.ts";
import { labelOf, nounOf } from "../../trip/text/labels.ts";
import type { AnyRecord, Plan, Table } from "../../trip/trip.ts";

/** An edit that touches several tables is about the first of these that it touches. */
const SUBJECTS: Table[] = ["days", "stops", "places", "notes"];

function changesOnly({ before, after }: PatchEntry, ...fields: string[]): boolean {
  return Boolean(before && after && changedFields(before, after).every((field) => fields.includes(field)));
}

/** Adding or deleting outweighs changing, and a leg that goes is only a consequence of what else happened. */
function weightOf({ table, before, after }: PatchEntry): number {
  const position = SUBJECTS.includes(table) ? SUBJECTS.indexOf(table) : SUBJECTS.length;
  return (table === "legs" ? 0 : before && after ? 10 : 20) - position;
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

function summariseEdit(patch: Patch, plan: Plan): Message {
  // Records that only made room for another are not news, unless nothing else happened.
  const news = patch.filter((entry) => !changesOnly(entry, "rank"));
  const subject = (news.length > 0 ? news : patch).reduce((a, b) => (weightOf(b) > weightOf(a) ? b : a));
  const first = describe(subject, plan);
  return news.length > 1 ? message("history.and-more", { first, count: news.length - 1 }) : first;
}

/** `plan` gives the names of the records that the patch only refers to. */
export function summarise({ number, source, undoes = 0, patch }: Revision, plan: Plan): Message {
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
      return message("history.routed", { count: patch.length });
    case "undo":
      return message("history.undid", { revision: undoes });
    case "restore":
      return message("history.restored", { revision: source.revision });
    case "repair":
      return message("history.repaired", { revision: source.revision });
    case "import": {
      const { format, title } = source;
      if (number === 1) return message("history.imported", { format });
      return title
        ? message("history.applied", { title })
        : message("history.applied-untitled", { format, what: summariseEdit(patch, plan) });
    }
    case "edit":
      return summariseEdit(patch, plan);
  }
}
