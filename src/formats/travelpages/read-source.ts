import { derivedId } from "../../trip/ids.ts";
import { isObject, type JsonObject, listOf } from "../../trip/json.ts";
import type { Problem } from "../../trip/message.ts";
import { checkCounts, Problems } from "../../trip/problems.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import type { Plan } from "../../trip/trip.ts";
import type { ReadOptions } from "../format.ts";
import { conform } from "../json/conform.ts";
import { checkWeekdays } from "./date-labels.ts";
import { rememberDateLabels, rememberSource } from "./original-values.ts";
import { readRules } from "./read-logistics.ts";
import { readPlan } from "./read-plan.ts";
import { type Source, type SourceNode, source as schema, sourceDays } from "./schema.ts";
import { selfCheck } from "./self-check.ts";
import { validate } from "./validate.ts";

/** Builds `planning` for an older source that has none: one node per distinct pill, with its phase as the zone. */
function planningFromPills(source: Source): NonNullable<Source["planning"]> {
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

function daysIn(document: JsonObject): unknown[] {
  return listOf(document.phases).flatMap((phase) => (isObject(phase) ? listOf(phase.days) : []));
}

function checkSize(document: JsonObject): void {
  const { nodes, dayPlans, logistics } = isObject(document.planning) ? document.planning : ({} as JsonObject);
  const days = daysIn(document);
  const pills = document.planning ? [] : days.map((day) => (isObject(day) ? day.pills : []));
  const lists = [
    document.phases,
    days,
    nodes,
    ...pills,
    ...[dayPlans, logistics].flatMap((lists) => (isObject(lists) ? Object.values(lists) : [])),
  ];
  const sizes = lists.map((list) => (typeof list === "object" && list ? Object.keys(list).length : 0));
  checkCounts(
    sizes.reduce((sum, size) => sum + size, 0),
    days.length,
  );
}

/** Validates a source into `problems`. Call the returned `planOf` only if there are none. */
export function parseSource(
  given: JsonObject,
  options: ReadOptions,
  problems: Problems,
): { slug: string; planOf: () => Plan } {
  checkSize(given);
  const source = conform(schema, given, "", problems);
  validate(source, problems);
  const planning = source.planning ?? planningFromPills(source);
  const rules = readRules(planning.logistics ?? {}, new Set(planning.nodes?.map(({ id }) => id)), problems);
  const corrected = checkWeekdays(sourceDays(source), options, problems);
  const planOf = (): Plan => {
    selfCheck(source, problems);
    const original = corrected.size > 0 ? structuredClone(given) : given;
    const days = daysIn(original) as JsonObject[];
    for (const [index, date] of corrected) Object.assign(days[index] ?? {}, { date });
    const plan = readPlan({ ...source, planning }, rules, options.zone);
    return options.forPage ? rememberDateLabels(plan, original) : rememberSource(plan, original, source.slug);
  };
  return { slug: source.slug, planOf };
}

/** Reads a source as a plan. Throws a refusal that lists every problem. */
export function readSource(given: JsonObject, options: ReadOptions): { plan: Plan; slug: string; warnings: Problem[] } {
  const problems = new Problems();
  const { slug, planOf } = parseSource(given, options, problems);
  problems.throwIfAny();
  return { plan: planOf(), slug, warnings: problems.warnings };
}
