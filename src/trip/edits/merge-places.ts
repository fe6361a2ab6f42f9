import type { Operation } from "../operations/operation.ts";
import { ruleId } from "../queries.ts";
import { readerOf } from "../reader.ts";
import { fieldOf } from "../record.ts";
import { REFERENCES } from "../references.ts";
import type { AnyRecord, Place, Plan } from "../trip.ts";
import { create, update } from "./basic.ts";

/** Makes one place of two. All that used `gone` uses `kept`, which takes the facts and rules that it lacks. */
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
    return create("rules", { ...rule, id: ruleId("places", kept.id, other), a: kept.id, b: other });
  });
  const { raw, ...facts } = gone;
  return [
    ...update("places", kept, { ...facts, ...kept }),
    ...relinks,
    ...rules,
    { op: "remove", table: "places", id: gone.id },
  ];
}
