// A booking's number or a withheld address stays masked after its record is gone, for as long as the trip's text may quote it.

import { applyPatch, diffPlans, type Patch, type PatchEntry } from "../engine/patch.ts";
import { equal } from "../json.ts";
import type { Secret } from "../records/info.ts";
import { valuesOf, withValues } from "../records/values.ts";
import { byId, ONLY, type Plan, type Table, type Trip } from "../trip.ts";
import { addressesInNames, namesSight } from "./addresses.ts";
import { allowedView } from "./agent-view.ts";
import { type Editions, HIDDEN, labelQuotes, quotesIn } from "./masking.ts";
import { maskerFor, secretsIn, secretsOf } from "./secrets.ts";

function isQuoted(secret: Secret, texts: readonly string[]): boolean {
  const masker = maskerFor([secret]);
  return texts.some((text) => masker(text, () => HIDDEN) !== text);
}

/** Those of the secrets that a value's texts quote, each once. */
export function quotedSecrets(secrets: readonly Secret[], value: unknown): Secret[] {
  if (secrets.length === 0) return [];
  const quotes = [...quotesIn(value, maskerFor(secrets))];
  const distinct = new Map(secrets.map((secret) => [secret.text, secret]));
  return [...distinct.values()].filter((secret) => isQuoted(secret, quotes));
}

/** An edition's withheld addresses, without those of stop titles that `now` has reworded around the address. */
function addressesToRemember(edition: Plan | null, now: Plan): Secret[] {
  if (!edition) return [];
  const stops = [...edition.stops.values()].filter(({ id, title }) => !now.stops.get(id)?.title.includes(title));
  return addressesInNames({ ...edition, stops: byId(stops) });
}

/**
 * `after`, with `info.formerSecrets` extended by the secrets that `before` had, or the `earlier` ones, that now appear
 * only in free text. Without this, deleting a booking or a place, or correcting one, would unmask them.
 */
export function withFormerSecrets<T extends Editions>(before: Editions, after: T, earlier: readonly Secret[] = []): T {
  const { plan } = after;
  const info = plan.info.get(ONLY);
  if (!info) return after;
  const current = [...secretsOf([plan], ["bookings", "stops", "details"]), ...addressesInNames(plan)];
  const held = new Set(current.map(({ text }) => text));
  const isFormer = ({ kind, text }: Secret): boolean =>
    !held.has(text) && !(kind === "address" && namesSight(plan, text));
  const byText = (secrets: Secret[]): Map<string, Secret> =>
    new Map(secrets.filter(isFormer).map((secret) => [secret.text, secret]));
  const known = byText([before.plan, plan].flatMap((one) => one.info.get(ONLY)?.formerSecrets ?? []));
  const editions = [before.plan, before.published];
  const had = [...secretsOf(editions), ...editions.flatMap((one) => addressesToRemember(one, plan)), ...earlier];
  const lost = [...byText(had).values()].filter(({ text }) => !known.has(text));
  const quotes = lost.length > 0 ? [...new Set(labelQuotes(allowedView(after), lost).quotes.values())] : [];
  const formerSecrets = [...known.values(), ...lost.filter((secret) => isQuoted(secret, quotes))];
  if (equal(formerSecrets, info.formerSecrets ?? [])) return after;
  return { ...after, plan: { ...plan, info: byId([withValues(info, { formerSecrets })]) } };
}

/** The fields that decide which addresses a record withholds. */
const ADDRESS_FIELDS: Partial<Record<Table, string[]>> = {
  info: ["formerSecrets"],
  places: ["name", "address", "category"],
  stops: ["title"],
  days: ["stay"],
};

function mayChangeSecrets({ table, before, after }: PatchEntry): boolean {
  const [was, is] = [before, after].map((record) =>
    JSON.stringify(valuesOf(record ?? {}, ADDRESS_FIELDS[table] ?? [])),
  );
  return (was !== is && /\d/.test(`${was}${is}`)) || !equal(secretsIn(table, before), secretsIn(table, after));
}

/** The patch, plus any change that it makes necessary to `info.formerSecrets`. */
export function rememberingSecrets(trip: Trip, patch: Patch): Patch {
  if (!patch.some(mayChangeSecrets)) return patch;
  const after = applyPatch(trip, patch);
  const remembering = withFormerSecrets(trip, after);
  if (remembering === after) return patch;
  const others = patch.filter(({ table, published }) => table !== "info" || published);
  return [...others, ...diffPlans(trip.plan, { ...trip.plan, info: remembering.plan.info })];
}
