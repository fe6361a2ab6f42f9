// A record's values as a proposal writes them: `14:00` for a pin, a short id or a date for a reference.
import * as z from "zod";
import { own } from "../../trip/json.ts";
import { infoOf } from "../../trip/queries.ts";
import { idsIn } from "../../trip/records/references.ts";
import { pathOf, problemsOf } from "../../trip/records/validate.ts";
import { fieldOf, type Values } from "../../trip/records/values.ts";
import { DAY_MINUTES, dayOffsetOf, formatClock, parseClock } from "../../trip/time/dates.ts";
import { formatInstant, parseInstant } from "../../trip/time/zone.ts";
import { type AnyRecord, isLogTable, type Plan, type PlanTable } from "../../trip/trip.ts";
import { conform, dateText, quote, zoneText } from "../json/conform.ts";
import type { ProposalScope } from "./scope.ts";
import { shortId } from "./short-ids.ts";
import { FIELDS, type ProposalField, TYPES, type TypeName, targetTables } from "./types.ts";

/** `14:00`, or `00:30+1` on the next date. */
export function writeClock(minutes: number): string {
  const days = dayOffsetOf(minutes);
  return formatClock(minutes) + (days === 0 ? "" : `${days > 0 ? "+" : ""}${days}`);
}

function readClock(value: unknown): number | undefined {
  const [, time = "", days = 0] = (typeof value === "string" && /^(.{1,30}?)([+-]\d{1,3})?$/.exec(value.trim())) || [];
  const minutes = parseClock(time);
  return minutes === undefined ? undefined : minutes + Number(days) * DAY_MINUTES;
}

/** A time without an offset is local to the record's stop, else to the trip. */
function readInstant({ batch }: ProposalScope, value: unknown, record: object): string | undefined {
  const stop = batch.get("stops", idsIn(fieldOf(record, "stopId"))[0]);
  const zone = stop?.zone ?? batch.get("days", stop?.dayId)?.zone ?? infoOf(batch).zone ?? "UTC";
  const instant = typeof value === "string" ? parseInstant(value, zone) : undefined;
  return instant === undefined ? undefined : formatInstant(instant, zone);
}

function readValue(
  scope: ProposalScope,
  type: TypeName,
  field: ProposalField,
  value: unknown,
  record: object,
  path: string,
): unknown {
  const { problems } = scope;
  const wrong = (code: string): undefined => void problems.add(path, code, { value: quote(value) });
  switch (field.form) {
    case "reference": {
      const tables = targetTables(TYPES[type].table, field.key, record);
      if (tables.length === 0) return wrong("proposal.not-used");
      if (!(field.schema instanceof z.ZodArray)) return scope.find(tables, value, path);
      return [value].flat().flatMap((one, i) => scope.find(tables, one, `${path}[${i}]`) ?? []);
    }
    case "clock":
      return readClock(value) ?? wrong("proposal.clock");
    case "instant":
      return readInstant(scope, value, record) ?? wrong("problem.timestamp");
    case "date":
      return conform(dateText, value, path, problems);
    case "zone":
      return conform(zoneText, value, path, problems);
    case "duration":
      return typeof value === "object" || Number.isNaN(Number(value))
        ? wrong("proposal.minutes")
        : conform(field.schema, value, path, problems);
    default: {
      const count = problems.count;
      const read = conform(field.schema, value, path, problems);
      const error = problems.count === count && field.schema.safeParse(read).error;
      if (error) problems.addAll(problemsOf(error, path));
      return read;
    }
  }
}

/** Converts proposed values to record fields. Undefined if any is invalid. `old` is the record being updated. */
export function readValues(
  scope: ProposalScope,
  type: TypeName,
  given: Record<string, unknown>,
  old: AnyRecord | undefined,
  prefix: string,
  fields = FIELDS[type],
): Values | undefined {
  const { problems } = scope;
  const count = problems.count;
  const options = fields.map(({ name }) => name);
  for (const key of Object.keys(given).filter((key) => !options.includes(key))) {
    problems.add(pathOf(prefix, [key]), "problem.unknown-key", { key: quote(key), options });
  }
  const values: Values = {};
  for (const field of fields.filter(({ name }) => own(given, name) !== undefined)) {
    const value = given[field.name];
    const path = `${prefix}.${field.name}`;
    const isCleared = value === null || (typeof value === "string" && value.trim() === "");
    if (!isCleared) values[field.key] = readValue(scope, type, field, value, { ...old, ...values }, path);
    else if (!field.required) values[field.key] = null;
    else if (TYPES[type].defaults?.[field.key] === "") values[field.key] = "";
    else problems.add(path, "problem.blank");
  }
  return problems.count > count || Object.values(values).includes(undefined) ? undefined : values;
}

/** A record as a proposal would write it, so that what an agent reads it can send back. */
export function writeRecord(
  plan: Plan,
  type: TypeName,
  record: AnyRecord,
  refer = (table: PlanTable, id: string): string => shortId(plan[table], id),
): Record<string, unknown> {
  const { table, single } = TYPES[type];
  const written = FIELDS[type].flatMap(({ name, key, form }) => {
    const value = fieldOf(record, key);
    if (value === undefined || value === "") return [];
    const [target] = form === "reference" ? targetTables(table, key, record) : [];
    if (!target) return [[name, form === "clock" ? writeClock(value as number) : value]];
    const ids = idsIn(value).map((id) => refer(target, id));
    return [[name, Array.isArray(value) ? ids : ids[0]]];
  });
  return {
    ...(!single && { id: isLogTable(table) ? record.id : shortId(plan[table], record.id) }),
    ...Object.fromEntries(written),
  };
}
