import { derivedId } from "../../trip/ids.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { type Source, type SourceNode, sourceDays } from "./schema.ts";

/** Builds `planning` for an older source that has none: one node per distinct pill, with its phase as the zone. */
export function planningFromPills(source: Source): NonNullable<Source["planning"]> {
  const nodes = new Map<string, SourceNode>();
  const plans = sourceDays(source).map(({ day, phaseId }, i) => {
    const blocks = (day.pills ?? []).map((label) => {
      const id = `pill-${derivedId(label).slice(-10).toLowerCase()}`;
      if (!nodes.has(id))
        nodes.set(id, { id, label, kind: "activity", zone: phaseId, durationMinutes: DEFAULT_DURATION });
      return { node: id };
    });
    return [String(i + 1), blocks];
  });
  const withinZone = { minutes: 20, mode: "transit", effort: 1, confidence: "rough" };
  return { nodes: [...nodes.values()], dayPlans: Object.fromEntries(plans), logistics: { withinZone } };
}
