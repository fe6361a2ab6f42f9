import * as z from "zod";
import type { ChangeDraft, MergeContext } from "../../review/change.ts";
import { diffDocuments } from "../../review/diff.ts";
import { editionChange, mergeEdition } from "../../review/edition.ts";
import { checkInvariants } from "../../trip/engine/invariants.ts";
import { diffPlans } from "../../trip/engine/patch.ts";
import { readerOf } from "../../trip/engine/reader.ts";
import { DATA_VERSION } from "../../trip/engine/revision.ts";
import { isObject, type JsonObject, listOf } from "../../trip/json.ts";
import { message } from "../../trip/message.ts";
import { checkCounts, checkUnique, checkVersion, Problems } from "../../trip/problems.ts";
import { trayOf } from "../../trip/queries.ts";
import { fromData, type TripData } from "../../trip/records/data.ts";
import { SCHEMAS } from "../../trip/records/schemas.ts";
import { problemsOf } from "../../trip/records/validate.ts";
import { tidy } from "../../trip/records/values.ts";
import { parseInstant } from "../../trip/time/zone.ts";
import {
  type AnyRecord,
  type Lists,
  LOG_TABLES,
  PLAN_TABLES,
  type Plan,
  planOf,
  type Table,
  type Trip,
} from "../../trip/trip.ts";
import type { TripReading } from "../format.ts";
import { conform, timestampText, uuidText } from "../json/conform.ts";
import { WENDBOOK } from "../names.ts";

const tables = (names: readonly Table[]): z.ZodType<Lists<Table>> =>
  z.strictObject(Object.fromEntries(names.map((name) => [name, z.array(SCHEMAS[name]).optional()])));

export const file = z.object({
  version: z.int().min(1),
  exportedAt: timestampText.optional(),
  slug: z.string().optional(),
  id: uuidText,
  plan: tables(PLAN_TABLES),
  published: tables(PLAN_TABLES).optional(),
  log: tables(LOG_TABLES).optional(),
});

function countIn(...parts: unknown[]): number {
  const lists = parts.filter(isObject).flatMap((part) => Object.values(part));
  return lists.reduce<number>((sum, list) => sum + listOf(list).length, 0);
}

/** Tidies each record and runs the checks that `conform` skips: string formats and unique ids. */
function checked(lists: Lists<Table>, part: string, problems: Problems): Lists<Table> {
  const entries = Object.entries<AnyRecord[]>(lists).map(([table, records]) => {
    const tidied = records.map((given, i) => {
      const record = tidy(given);
      const path = `${part}.${table}[${i}]`;
      const { error } = SCHEMAS[table as Table].safeParse(record);
      if (error) problems.addAll(problemsOf(error, path));
      return record;
    });
    checkUnique(
      tidied.map(({ id }) => id),
      (i) => `${part}.${table}[${i}].id`,
      problems,
    );
    return [table, tidied];
  });
  return Object.fromEntries(entries);
}

function checkPlan(plan: Plan, part: string, problems: Problems): void {
  if (plan.info.size === 0) problems.add(`${part}.info`, "problem.missing", { expected: message("type.array") });
  for (const { code, params, records } of checkInvariants(readerOf(plan), diffPlans(planOf(), plan))) {
    const { table = "days", id = "" } = records[0] ?? {};
    problems.add(`${part}.${table}[${[...plan[table as keyof Plan].keys()].indexOf(id)}]`, code, params);
    if (problems.count > 500) return;
  }
}

export function read(document: JsonObject): TripReading {
  checkVersion(document, DATA_VERSION);
  const days = isObject(document.plan) ? document.plan.days : undefined;
  checkCounts(Math.max(countIn(document.plan, document.log), countIn(document.published)), listOf(days).length);

  const problems = new Problems();
  const { id, slug, exportedAt, plan, published, log = {} } = conform(file, document, "", problems);
  const data: TripData = {
    id: id.toUpperCase(),
    plan: checked(plan, "plan", problems),
    published: published ? checked(published, "published", problems) : null,
    log: checked(log, "log", problems),
  };
  const incoming = fromData(data);
  checkPlan(incoming.plan, "plan", problems);
  if (incoming.published) checkPlan(incoming.published, "published", problems);
  if (incoming.published && trayOf(incoming.published).length > 0)
    problems.add("published.stops", "problem.tray-published");
  problems.throwIfAny();

  return {
    kind: "trip",
    about: { id: incoming.id, slug },
    warnings: [],
    exportedAt: exportedAt === undefined ? undefined : parseInstant(exportedAt, "UTC"),
    create: (tripId) => ({ ...incoming, id: tripId }),
    propose: (context) => [
      ...diffDocuments({ seen: context.base, incoming, format: WENDBOOK }, context),
      ...proposeEdition(incoming, context),
    ],
  };
}

function proposeEdition({ published: incoming }: Trip, { base, trip }: MergeContext): ChangeDraft[] {
  const seen = base.published;
  const current = trip.published;
  if (seen && incoming && current)
    return mergeEdition(current, { base: seen, seen, incoming, current, format: WENDBOOK });
  const isChanged = diffPlans(seen ?? planOf(), incoming ?? planOf()).length > 0;
  if (!isChanged) return [];
  const draft = editionChange(current, incoming);
  const isDisputed = (seen === null) !== (current === null);
  return [isDisputed ? { ...draft, flags: [...(draft.flags ?? []), "conflict"] } : draft];
}
