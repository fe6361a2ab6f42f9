// A booking's number stays masked after the booking is gone, for as long as the trip's text may quote it.

import { applyPatch, diffPlans, type Patch } from "../engine/patch.ts";
import { equal } from "../json.ts";
import type { Secret } from "../records/info.ts";
import { withValues } from "../records/values.ts";
import { byId, ONLY, type Trip } from "../trip.ts";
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

/**
 * `after`, with `info.formerSecrets` extended by the secrets that `before` had and that now appear only in free text.
 * Without this, deleting a booking or correcting its number would unmask them.
 */
export function withFormerSecrets<T extends Editions>(before: Editions, after: T): T {
  const info = after.plan.info.get(ONLY);
  if (!info) return after;
  const held = new Set(secretsOf([after.plan], ["bookings", "stops", "details"]).map(({ text }) => text));
  const byText = (secrets: Secret[]): Map<string, Secret> =>
    new Map(secrets.filter(({ text }) => !held.has(text)).map((secret) => [secret.text, secret]));
  const known = byText(secretsOf([before.plan, after.plan], ["info"]));
  const lost = [...byText(secretsOf([before.plan, before.published])).values()].filter(({ text }) => !known.has(text));
  const quotes = lost.length > 0 ? [...new Set(labelQuotes(allowedView(after), lost).quotes.values())] : [];
  const formerSecrets = [...known.values(), ...lost.filter((secret) => isQuoted(secret, quotes))];
  if (equal(formerSecrets, info.formerSecrets ?? [])) return after;
  return { ...after, plan: { ...after.plan, info: byId([withValues(info, { formerSecrets })]) } };
}

/** The patch, plus any change that it makes necessary to `info.formerSecrets`. */
export function rememberingSecrets(trip: Trip, patch: Patch): Patch {
  if (patch.every(({ table, before, after }) => equal(secretsIn(table, before), secretsIn(table, after)))) return patch;
  const after = applyPatch(trip, patch);
  const remembering = withFormerSecrets(trip, after);
  if (remembering === after) return patch;
  const others = patch.filter(({ table, published }) => table !== "info" || published);
  return [...others, ...diffPlans(trip.plan, { ...trip.plan, info: remembering.plan.info })];
}
