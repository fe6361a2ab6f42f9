import { isObject, type JsonObject } from "../../trip/json.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import type { Plan } from "../../trip/trip.ts";
import type { ReadOptions } from "../format.ts";
import { conform } from "../json/conform.ts";
import { checkCounts, Problems } from "../problems.ts";
import { planningFromPills } from "./older.ts";
import { readRules } from "./read-logistics.ts";
import { readPlan } from "./read-plan.ts";
import { rememberSource } from "./remember.ts";
import { source as schema } from "./schema.ts";
import { selfCheck } from "./self-check.ts";
import { validate, wrongWeekdays } from "./validate.ts";

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);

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

/** A source as a plan, or a refusal that names everything wrong with it. */
export function readSource(given: JsonObject, options: ReadOptions): { plan: Plan; slug: string; warnings: Problem[] } {
  checkSize(given);
  const problems = new Problems();
  const source = conform(schema, given, "", problems);
  validate(source, problems);
  const planning = source.planning ?? planningFromPills(source);
  const rules = readRules(planning.logistics ?? {}, new Set(planning.nodes?.map(({ id }) => id)), problems);

  const weekdays = wrongWeekdays(source);
  if (weekdays.length > 0 && problems.count === 0) {
    const found = (code: string): Problem[] => weekdays.map(({ path, params }) => problem(path, code, params));
    if (!options.correctWeekdays) throw new Refusal(message("error.weekday-mismatch"), found("problem.weekday"));
    const corrected = structuredClone(given);
    const days = daysIn(corrected) as JsonObject[];
    for (const { index, right } of weekdays) Object.assign(days[index] ?? {}, { date: right });
    const result = readSource(corrected, { zone: options.zone });
    return { ...result, warnings: [...found("warning.weekday-corrected"), ...result.warnings] };
  }
  for (const { path, params } of weekdays) problems.add(path, "problem.weekday", params);
  problems.throwIfAny();

  selfCheck(source, problems);
  const plan = rememberSource(readPlan({ ...source, planning }, rules, options.zone), given, source.slug);
  return { plan, slug: source.slug, warnings: problems.warnings };
}
