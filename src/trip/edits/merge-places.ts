import type { Operation } from "../engine/operation.ts";
import { readerOf } from "../engine/reader.ts";
import { equal } from "../json.ts";
import { ruleId } from "../queries.ts";
import { REFERENCES } from "../records/references.ts";
import { fieldOf } from "../records/values.ts";
import type { AnyRecord, Place, Plan } from "../trip.ts";
import { create, removeSeen, update } from "./basic.ts";

/** Single-valued fields. If the two places differ in one, the removed place's value is kept as a named fact. */
const SINGLE_TEXTS = ["address", "phone", "website", "hours", "cost"] as const;

function union<T>(first: readonly T[] = [], second: readonly T[] = []): T[] {
  return [...first, ...second.filter((item) => !first.some((known) => equal(known, item)))];
}

/** `kept`, with the details of `gone` merged in. Where both have a value, `kept` wins. */
function combined({ raw, ...gone }: Place, kept: Place): Place {
  const seconds = SINGLE_TEXTS.flatMap((name) => {
    const value = gone[name];
    return value !== undefined && kept[name] !== undefined && value !== kept[name] ? [{ name, value }] : [];
  });
  return {
    ...gone,
    ...kept,
    notes: [...new Set([kept.notes, gone.notes])].filter(Boolean).join("\n\n"),
    facts: union(kept.facts, union(gone.facts, seconds)),
    tags: union(kept.tags, gone.tags),
    picks: union(kept.picks, gone.picks),
  };
}

/** Merges `gone` into `kept`: copies its details and travel rules, redirects its references, and deletes it. */
export function mergePlaces(plan: Plan, gone: Place, kept: Place): Operation[] {
  const instead = (id: unknown): unknown => (id === gone.id ? kept.id : id);
  const relinks = REFERENCES.filter(({ to, owned }) => to === "places" && !owned).flatMap(({ table, field }) =>
    readerOf(plan)
      .where(table, field, gone.id)
      .flatMap((record: AnyRecord) => {
        const held = fieldOf(record, field);
        return update(table, record as never, {
          [field]: Array.isArray(held) ? [...new Set(held.map(instead))] : kept.id,
        });
      }),
  );
  const rules = [...plan.rules.values()].flatMap(({ raw, ...rule }) => {
    const other = rule.a === gone.id ? rule.b : rule.b === gone.id ? rule.a : undefined;
    if (rule.scope !== "places" || other === undefined || other === kept.id) return [];
    const id = ruleId("places", kept.id, other);
    return plan.rules.has(id) ? [] : create("rules", { ...rule, id, a: kept.id, b: other });
  });
  return [...update("places", kept, combined(gone, kept)), ...relinks, ...rules, removeSeen("places", gone)];
}
