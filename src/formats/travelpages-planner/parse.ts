// Parses a planner draft, and runs the checks that do not need its trip.
import { isObject, type JsonObject, listOf } from "../../trip/json.ts";
import { checkCounts, checkUnique, type Problems } from "../../trip/problems.ts";
import type { ReadOptions } from "../format.ts";
import { conform } from "../json/conform.ts";
import { checkWeekdays } from "../travelpages/date-labels.ts";
import { type DraftBlock, type PlannerDraft, plannerDraft } from "./schema.ts";

export interface ParsedDraft {
  draft: PlannerDraft;
  original: JsonObject;
}

function checkSize({ days, backlog, customNodes }: JsonObject): void {
  const blocks = listOf(days).map((day) => (isObject(day) ? day.blocks : []));
  const records = [backlog, customNodes, ...blocks].reduce<number>((sum, list) => sum + listOf(list).length, 0);
  checkCounts(records, blocks.length);
}

function checkBlocks({ days, backlog = [] }: PlannerDraft, problems: Problems): void {
  const placed = (blocks: DraftBlock[], path: string): (DraftBlock & { path: string })[] =>
    blocks.map((block, i) => ({ ...block, path: `${path}[${i}]` }));
  const blocks = [...days.flatMap((day, d) => placed(day.blocks, `days[${d}].blocks`)), ...placed(backlog, "backlog")];
  const named = blocks.filter(({ id }) => id);
  checkUnique(
    named.map(({ id = "" }) => id),
    (i) => `${named[i]?.path}.id`,
    problems,
  );
  for (const { title, nodeId, path } of blocks) {
    if (title === undefined && !nodeId) problems.add(path, "problem.draft-block-empty");
  }
}

function checkDays({ days }: PlannerDraft, problems: Problems): void {
  checkUnique(
    days.map(({ key }) => key),
    (i) => `days[${i}].key`,
    problems,
  );
  const ended = new Set<string | undefined>();
  for (const [i, { isoDate: date, phaseId: phase }] of days.entries()) {
    const { isoDate: previous = "", phaseId: previousPhase } = days[i - 1] ?? {};
    if (date < previous) problems.add(`days[${i}].isoDate`, "problem.day-order", { date, previous });
    if (phase && ended.has(phase)) problems.add(`days[${i}].phaseId`, "problem.draft-phase-split", { phase });
    if (phase !== undefined && phase !== previousPhase) ended.add(previousPhase);
  }
}

export function parseDraft(original: JsonObject, options: ReadOptions, problems: Problems): ParsedDraft {
  checkSize(original);
  const draft = conform(plannerDraft, original, "", problems);
  checkDays(draft, problems);
  checkWeekdays(
    draft.days.map((day, i) => ({ day, path: `days[${i}]` })),
    options,
    problems,
  );
  checkBlocks(draft, problems);
  checkUnique(
    (draft.customNodes ?? []).map(({ id }) => id),
    (i) => `customNodes[${i}].id`,
    problems,
  );
  return { draft, original };
}
