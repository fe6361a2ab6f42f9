// Hides a trip's secrets in the text that pages and agents are given, and puts back those that an agent returns masked.
import { derivedId } from "../ids.ts";
import { isObject } from "../json.ts";
import type { Secret } from "../records/info.ts";
import { type AnyRecord, byId, PLAN_TABLES, type Plan, type Trip } from "../trip.ts";
import { maskerFor, secretsOf } from "./secrets.ts";

export type Editions = Pick<Trip, "plan" | "published">;

/** Stands where a secret stood. An agent's mask adds a label, as in `[•••3fa91c]`, by which it is put back. */
export const HIDDEN = "•••";
const LABELLED = /\[•••[\da-f]{6}\]/g;

/** Fields that hold ids or fixed words, which must stay valid. */
const NOT_PROSE = new Set(
  `id a b dayId placeId endPlaceId stayPlaceId phaseId areaId parentId fromId toId stopId nodeId candidateIds chosenIds
  hospitalIds zone endZone kind scope progress detailMode fetched dismissed`.split(/\s+/),
);
const TIMESTAMP = /^\d{4}-\d\d-\d\d(T[\d:.+Z-]+)?$/;

/** The value with `change` applied to its texts. Keys are texts only within what is kept of a file or of a fact. */
function mapProse(value: unknown, change: (text: string) => string, hasFreeKeys = false): unknown {
  if (typeof value === "string") return TIMESTAMP.test(value) ? value : change(value);
  if (Array.isArray(value)) return value.map((item) => mapProse(item, change, hasFreeKeys));
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => {
      const isKept = NOT_PROSE.has(key) && (!hasFreeKeys || key === "id" || key === "nodeId");
      const isFree = hasFreeKeys || (["raw", "written", "value"].includes(key) && ("path" in value || "name" in value));
      return [hasFreeKeys ? change(key) : key, isKept ? item : mapProse(item, change, isFree)];
    }),
  );
}

/** The value with the plans' secrets hidden for good, in whichever of its texts they are quoted. */
export function withoutSecrets<T>(plans: readonly (Plan | null)[], value: T): T {
  const secrets = secretsOf(plans);
  if (secrets.length === 0) return value;
  const masker = maskerFor(secrets);
  return mapProse(value, (text) => masker(text, () => HIDDEN)) as T;
}

/**
 * Masks both editions of `view`, and tells what each label stands for. A label is made from where the quote is and never
 * from the secret, so it cannot be used to test a guess. Equal quotes get the first one's label, so equal texts stay equal.
 */
export function labelQuotes(view: Editions, secrets: readonly Secret[]): Editions & { quotes: Map<string, string> } {
  const quotes = new Map<string, string>();
  if (secrets.length === 0) return { ...view, quotes };
  const masker = maskerFor(secrets);
  const labels = new Map<string, string>();
  const maskRecord = (record: AnyRecord, where: string[]): AnyRecord => {
    const fields = Object.entries(record).map(([field, value]) => {
      let count = 0;
      const mask = (quote: string): string => {
        const label = `[${HIDDEN}${derivedId(where, record.id, field, count++).slice(0, 6).toLowerCase()}]`;
        quotes.set(label, quote);
        if (!labels.has(quote)) labels.set(quote, label);
        return labels.get(quote) ?? label;
      };
      return [field, NOT_PROSE.has(field) ? value : mapProse(value, (text) => masker(text, mask))];
    });
    return Object.fromEntries(fields);
  };
  const maskPlan = (plan: Plan, edition: string): Plan => {
    const tables = PLAN_TABLES.map((table) => {
      const records: AnyRecord[] = [...plan[table].values()];
      return [table, byId(records.map((record) => maskRecord(record, [edition, table])))];
    });
    return Object.fromEntries(tables);
  };
  const plan = maskPlan(view.plan, "plan");
  return { plan, published: view.published && maskPlan(view.published, "published"), quotes };
}

export function hasMasks(json: unknown): boolean {
  return JSON.stringify(json).search(LABELLED) >= 0;
}

/** A JSON document with each labelled mask replaced by what `quoteOf` says that it hid. */
export function unmasked<T>(json: T, quoteOf: (mask: string) => string): T {
  return JSON.parse(JSON.stringify(json).replace(LABELLED, (mask) => JSON.stringify(quoteOf(mask)).slice(1, -1)));
}
