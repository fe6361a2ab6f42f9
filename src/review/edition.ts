import { Batch } from "../trip/engine/batch.ts";
import { applyPatch, diffEditions } from "../trip/engine/patch.ts";
import { equal } from "../trip/json.ts";
import { message } from "../trip/message.ts";
import { withValues } from "../trip/records/values.ts";
import { type AnyRecord, emptyTrip, ONLY, PLAN_TABLES, type Plan, tableOf } from "../trip/trip.ts";
import { assess } from "./assess.ts";
import { type Change, type ChangeDraft, type Difference, namesItsField } from "./change.ts";
import { diffPlanViews, type Views } from "./diff.ts";
import { applySelection } from "./preview.ts";
import { selectWhere } from "./selection.ts";

const EDITION = "published";

/** The inputs of an edition merge: `base` as stored, `seen` as the format reads it, `incoming`, and `current`. */
export interface EditionMerge extends Views {
  base: Plan;
  current: Plan;
  format: string;
}

/**
 * One change that merges a document into the published edition, or none if nothing differs. Fields that the format
 * lacks are kept. `judge` gets the individual differences, and returns extra dependencies and flags.
 */
export function mergeEdition(
  published: Plan | null,
  editions: EditionMerge,
  judge: (parts: Change[]) => Pick<ChangeDraft, "needs" | "flags"> = () => ({}),
): ChangeDraft[] {
  const { base, incoming, current, format } = editions;
  const trip = { ...emptyTrip(""), plan: current };
  const drafts = diffPlanViews(editions, format, trip);
  const changes = assess(drafts, { trip, base: { ...trip, plan: base }, deletedRecords: new Map() }, { strict: false });
  const outcome = applySelection(
    trip,
    changes,
    selectWhere(changes, () => true),
  );
  if (outcome.status !== "applied" || outcome.patch.length === 0) return [];
  const merged = withSpelling(outcome.trip.plan, incoming, format);
  const { needs, flags = [] } = judge(changes);
  const parts = changes.filter(({ blocked }) => !blocked);
  return [
    {
      ...editionChange(published, merged),
      needs,
      // The parts are applied together, so no pair can be split.
      flags: [...changes.flatMap((change) => change.flags).filter((flag) => flag !== "paired"), ...flags],
      differences: parts.flatMap(differencesOf),
    },
  ];
}

/** The change that replaces the published edition. Either side may be `null`, for unpublished. */
export function editionChange(published: Plan | null, next: Plan | null): ChangeDraft {
  return {
    id: EDITION,
    action: "update",
    subject: { table: "info", id: ONLY },
    operations: [{ op: "patch", patch: diffEditions(published, next) }],
    summary: message(next ? (published ? "change.edition" : "change.publish") : "change.unpublish"),
    flags: next ? [] : ["deletes"],
    differences: [],
  };
}

/** One part of an edition change, as lines that each name their record. */
function differencesOf(part: Change): Difference[] {
  const { summary, differences, impact } = part;
  const effects = impact.filter(({ code }) => code !== "impact.paired");
  const values = differences.map(({ field, ...values }) => ({
    field: namesItsField(part) ? summary : message("change.part", { change: summary, field }),
    ...values,
  }));
  const lines = values.length > 0 ? values : [{ field: summary }];
  return [...lines, ...effects.map(({ code, params }) => ({ field: message(code, params) }))];
}

/** Copies the document's spellings (`raw`) and list order, which do not count as changes. */
function withSpelling(plan: Plan, incoming: Plan, format: string): Plan {
  const batch = new Batch({ ...emptyTrip(""), plan });
  for (const table of PLAN_TABLES) {
    for (const theirs of incoming[table].values() as Iterable<AnyRecord>) {
      const ours = tableOf(batch.trip, table).get(theirs.id);
      if (!ours || equal(ours, theirs)) continue;
      const { [format]: _, ...otherFormats } = ours.raw ?? {};
      const listed = (table === "places" || table === "phases") && "rank" in theirs && { rank: theirs.rank };
      batch.write(table, ours.id, withValues(ours, { raw: { ...otherFormats, ...theirs.raw }, ...listed }));
    }
  }
  return applyPatch(batch.trip, batch.patch()).plan;
}
