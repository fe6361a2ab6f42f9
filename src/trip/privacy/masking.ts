// Masks a trip's secrets in text for pages and agents, and restores them in text that an agent sends back.
import { derivedId } from "../ids.ts";
import { isObject } from "../json.ts";
import type { Secret } from "../records/info.ts";
import { type AnyRecord, byId, PLAN_TABLES, type Plan, type Trip } from "../trip.ts";
import { type Masker, maskerFor, secretsOf } from "./secrets.ts";

export type Editions = Pick<Trip, "plan" | "published">;

/** Replaces a secret. Masks for agents add a label, as in `[•••3fa91c]`, so that the secret can be restored. */
export const HIDDEN = "•••";
const LABELLED = /\[•••[\da-f]{6}\]/g;

/** Fields that hold ids or enum values, which masking would make invalid. */
const NOT_PROSE = new Set(
  `id a b dayId placeId endPlaceId stayPlaceId phaseId areaId parentId fromId toId stopId nodeId candidateIds chosenIds
  hospitalIds stayBookingId zone endZone kind scope progress detailMode fetched dismissed`.split(/\s+/),
);
const TIMESTAMP = /^\d{4}-\d\d-\d\d(T[\d:.+Z-]+)?$/;

/** Applies `change` to every text in a value. Object keys are changed only inside `raw` data and place facts. */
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

/** The secrets in a value's texts, as they are written there. */
export function quotesIn(value: unknown, masker: Masker): Set<string> {
  const quotes = new Set<string>();
  const collect = (quote: string): string => {
    quotes.add(quote);
    return quote;
  };
  mapProse(value, (text) => masker(text, collect));
  return quotes;
}

/** Irreversibly masks the plans' secrets, and any `others`, in every text of the value. */
export function withoutSecrets<T>(plans: readonly (Plan | null)[], value: T, others: readonly Secret[] = []): T {
  const secrets = [...secretsOf(plans), ...others];
  if (secrets.length === 0) return value;
  const masker = maskerFor(secrets);
  return mapProse(value, (text) => masker(text, () => HIDDEN)) as T;
}

/**
 * Masks the plan and the published edition, and returns what each label hides. A label is derived from the quote's
 * position, never from the secret, so it cannot confirm a guess. Equal quotes share a label, so equal texts stay equal.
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
  if (typeof json === "string") return json.includes(HIDDEN) && json.search(LABELLED) >= 0;
  if (Array.isArray(json)) return json.some(hasMasks);
  return isObject(json) && Object.keys(json).some((key) => hasMasks(key) || hasMasks(json[key]));
}

/** Replaces each labelled mask in a JSON value with `quoteOf(mask)`. */
export function unmasked<T>(json: T, quoteOf: (mask: string) => string): T {
  return JSON.parse(JSON.stringify(json).replace(LABELLED, (mask) => JSON.stringify(quoteOf(mask)).slice(1, -1)));
}
