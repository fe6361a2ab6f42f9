// Stores in each record's `raw` where the source differs from what the writer would produce, so that an export
// reproduces the source.

import { isObject, type Json, type JsonObject, listOf, own } from "../../trip/json.ts";
import { daysOf, infoOf, stopsOf } from "../../trip/queries.ts";
import { differences, remember, type Written } from "../../trip/records/raw.ts";
import { formatDay, formatSpan } from "../../trip/time/date-style.ts";
import { type AnyRecord, listsOf, type Plan, planOf, type Rule, type Stop } from "../../trip/trip.ts";
import { TRAVELPAGES } from "../names.ts";
import { COST_KEYS } from "./read-logistics.ts";
import {
  serializeBlock,
  serializeCost,
  serializeDay,
  serializeNode,
  serializePair,
  serializePhase,
} from "./serialize.ts";
import { serializeSource } from "./write.ts";

function at(value: unknown, ...keys: string[]): unknown {
  return keys.reduce((inner, key) => (isObject(inner) ? own(inner, key) : undefined), value);
}

const listAt = (value: unknown, ...keys: string[]): unknown[] => listOf(at(value, ...keys));

function withRaw<R extends AnyRecord>(record: R, original: unknown, written: Written): R {
  return isObject(original) ? remember(record, TRAVELPAGES, differences(original, written)) : record;
}

function stopWithRaw(plan: Plan, stop: Stop, original: unknown): Stop {
  if (!isObject(original)) return stop;
  const place = plan.places.get(stop.placeId ?? "");
  const least = serializeBlock(stop, place, () => false);
  const written = serializeBlock(stop, place, (key) => Boolean(own(original, key)));
  // Also store values that only repeat the node's, which the writer would otherwise omit.
  const repeated = Object.keys(written)
    .filter((key) => written[key] !== least[key] && written[key] === own(original, key))
    .map((key) => ({ path: [key], raw: written[key] as Json, written: written[key] as Json }));
  return remember(stop, TRAVELPAGES, [...differences(original, written), ...repeated]);
}

function ruleWithRaw(rule: Rule, logistics: unknown): Rule {
  const original =
    rule.scope === "within" ? at(logistics, "withinZone") : at(logistics, COST_KEYS[rule.scope], serializePair(rule));
  return withRaw(rule, original, serializeCost(rule));
}

/**
 * Stores only the original date labels. A public page needs no others, and this is much faster than `rememberSource`.
 */
export function rememberDateLabels(plan: Plan, document: JsonObject): Plan {
  const info = infoOf(plan);
  const days = daysOf(plan);
  const given = listAt(document, "phases").flatMap((phase) => listAt(phase, "days"));
  const first = days[0]?.date;
  const last = days.at(-1)?.date;
  const dates = first && last && formatSpan(first, last, info.spanStyle);
  return planOf({
    ...listsOf(plan),
    info: [withRaw(info, { summary: { dates: at(document, "summary", "dates") } }, { summary: { dates } })],
    days: days.map((day, i) =>
      withRaw(day, { date: at(given[i], "date") }, { date: formatDay(day.date, info.dayStyle) }),
    ),
  });
}

/** Returns the plan with the `raw` values needed to write `document` again exactly. */
export function rememberSource(plan: Plan, document: JsonObject, slug: string): Plan {
  const info = infoOf(plan);
  const phases = listAt(document, "phases");
  const sourceDays = phases.flatMap((phase) => listAt(phase, "days"));
  const nodes = listAt(document, "planning", "nodes");
  const days = daysOf(plan);
  const lists = {
    ...listsOf(plan),
    phases: [...plan.phases.values()].map((phase, i) => {
      const { days: _, ...original } = phases[i] as JsonObject;
      return withRaw(phase, original, serializePhase(phase, i));
    }),
    days: days.map((day, i) => withRaw(day, sourceDays[i], serializeDay(day, i + 1, info.dayStyle))),
    places: [...plan.places.values()].map((place, i) => withRaw(place, nodes[i], serializeNode(place))),
    rules: [...plan.rules.values()].map((rule) => ruleWithRaw(rule, at(document, "planning", "logistics"))),
    stops: days.flatMap((day, d) => {
      const blocks = listAt(document, "planning", "dayPlans", String(d + 1));
      return stopsOf(plan, day.id).map((stop, i) => stopWithRaw(plan, stop, blocks[i]));
    }),
  };
  // Remaining differences belong to no single record, and are stored on `info`.
  const rest = differences(document, serializeSource(planOf(lists), slug), Object.values(COST_KEYS));
  return planOf({ ...lists, info: [remember(info, TRAVELPAGES, rest)] });
}
