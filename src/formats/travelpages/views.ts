import type { Views } from "../../review/diff.ts";
import { matchPlan } from "../../review/match.ts";
import { withoutRecords } from "../../trip/edition.ts";
import { withIds } from "../../trip/engine/replace-ids.ts";
import { equal } from "../../trip/json.ts";
import { daysOf, infoOf } from "../../trip/queries.ts";
import { tidy } from "../../trip/records/values.ts";
import { ONLY, type Plan, type RecordRef, type Table } from "../../trip/trip.ts";
import { withoutAdditions } from "./export.ts";
import { readSource } from "./read-source.ts";
import { serializeId } from "./serialize.ts";
import { writeSource } from "./write.ts";

export type IdResolver = (table: Table, writtenId: string) => string;

/** Maps an id as the format writes it (see `serializeId`) back to the phase, area or place id in these plans. */
export function idResolverOf(...plans: Plan[]): IdResolver {
  const tables: Table[] = ["phases", "areas", "places"];
  const keys = tables.flatMap((table) =>
    plans
      .flatMap((plan) => [...plan[table as "areas"].keys()])
      .map((id) => [`${table}:${serializeId(id)}`, id] as const),
  );
  const ids = new Map(keys);
  return (table, id) => ids.get(`${table}:${id}`) ?? id;
}

/** The format has no time zones. A day keeps its zone from `base`, and a new day takes its neighbour's. */
export function withZones(plan: Plan, base: Plan): Plan {
  const days = daysOf(plan);
  let zone = days.map(({ id }) => base.days.get(id)?.zone).find(Boolean) ?? infoOf(base).zone ?? "UTC";
  const zoned = days.map((day) => {
    zone = base.days.get(day.id)?.zone ?? zone;
    return [day.id, { ...day, zone }] as const;
  });
  return { ...plan, info: new Map([[ONLY, tidy({ ...infoOf(plan), zone: undefined })]]), days: new Map(zoned) };
}

/**
 * Prepares `base` and an incoming source for comparison. `base` is written and read back, so that fields the format
 * lacks do not show as changes. Both use the ids of `base`.
 */
export function viewsOf(base: Plan, source: Plan, slug: string, salt: string, resolveId: IdResolver): Views {
  const written = withIds(readSource(writeSource(base, slug), { correctWeekdays: true }).plan, resolveId);
  const seen = withZones(matchPlan(written, base, salt), base);
  const incoming = withZones(withoutAdditions(matchPlan(withIds(source, resolveId), seen, salt), base), base);
  // Ignore the placeholder phases that the writer added, unless the incoming source changed them.
  const placeholder = [...seen.phases.keys()]
    .filter((id) => !base.phases.has(id))
    .map((id): RecordRef => ({ table: "phases", id }));
  const untouched = placeholder.filter(({ id }) => equal(seen.phases.get(id), incoming.phases.get(id)));
  return { seen: withoutRecords(seen, placeholder), incoming: withoutRecords(incoming, untouched) };
}
