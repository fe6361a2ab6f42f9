import { takesTime } from "../../schedule/timing/day-schedule.ts";
import type { JsonObject } from "../../trip/json.ts";
import { byRank, daysOf, infoOf, phasesOf, ruleId, stopsOf } from "../../trip/queries.ts";
import { respell, type Written } from "../../trip/records/raw.ts";
import { lookUp } from "../../trip/records/references.ts";
import { formatSpan } from "../../trip/time/date-style.ts";
import type { Day, Phase, Plan, Stop } from "../../trip/trip.ts";
import { TRAVELPAGES } from "../names.ts";
import { COST_KEYS, SKIP_KEYS } from "./read-logistics.ts";
import { explainsAccent, VERSION } from "./schema.ts";
import {
  serializeBlock,
  serializeCost,
  serializeDay,
  serializeId,
  serializeNode,
  serializePair,
  serializePhase,
} from "./serialize.ts";

/**
 * Each phase with its days. The format requires a phase for every day, so each run of days without one gets a
 * placeholder.
 */
function runsOf(plan: Plan): { phase: Phase; days: Day[] }[] {
  const { region, title } = infoOf(plan);
  const runs: { phase: Phase; days: Day[] }[] = [];
  for (const day of daysOf(plan)) {
    const last = runs.at(-1);
    if (last && last.days[0]?.phaseId === day.phaseId) last.days.push(day);
    else {
      const placeholder = { id: `journey-${runs.length + 1}`, rank: 0, label: region ?? title };
      runs.push({ phase: plan.phases.get(day.phaseId ?? "") ?? placeholder, days: [day] });
    }
  }
  const used = new Set(runs.map(({ phase }) => phase));
  for (const [i, phase] of phasesOf(plan).entries()) if (!used.has(phase)) runs.splice(i, 0, { phase, days: [] });
  return runs;
}

function writeBlock(plan: Plan, stop: Stop): Written {
  const explicitKeys = (stop.raw?.[TRAVELPAGES] ?? [])
    .filter(({ written }) => written !== undefined)
    .map(({ path }) => path[0]);
  const place = plan.places.get(stop.placeId ?? "");
  return respell(
    serializeBlock(stop, place, (key) => explicitKeys.includes(key)),
    stop,
    TRAVELPAGES,
  );
}

export function writeLogistics(plan: Plan): Written {
  const within = plan.rules.get(ruleId("within"));
  const logistics: Written = { withinZone: within?.cost && respell(serializeCost(within), within, TRAVELPAGES) };
  for (const scope of ["areas", "places"] as const) {
    const rules = [...plan.rules.values()].filter((rule) => rule.scope === scope);
    const costs = rules
      .filter(({ cost }) => cost)
      .map((rule) => [serializePair(rule), respell(serializeCost(rule), rule, TRAVELPAGES)]);
    logistics[COST_KEYS[scope]] = Object.fromEntries(costs);
    logistics[SKIP_KEYS[scope]] = rules
      .filter(({ skip }) => skip)
      .map(serializePair)
      .sort();
  }
  return logistics;
}

/**
 * The self-check requires `withinZone`. Without that rule, each area with several places is written as a skipped pair.
 */
function sourceLogistics(plan: Plan): Written {
  const logistics = writeLogistics(plan);
  if (logistics.withinZone) return logistics;
  const shared = [...plan.areas.keys()].filter((id) => lookUp(plan.places, "areaId", id).length > 1).map(serializeId);
  const skips = [...(logistics.skipZonePairs as string[]), ...shared.map((id) => `${id}|${id}`)];
  return { ...logistics, skipZonePairs: [...new Set(skips)].sort() };
}

const OWN_ACCENT = "The accent is deliberately not the colour of the first phase.";

/** An object of the entries that have a value. For a repeated key, the first entry wins. */
function byKey(entries: [string, unknown][]): Written {
  const kept = new Map<string, unknown>();
  for (const [key, value] of entries) if (value !== undefined && !kept.has(key)) kept.set(key, value);
  return Object.fromEntries(kept);
}

const ifAny = (object: Written): Written | undefined => (Object.keys(object).length > 0 ? object : undefined);

/** The source with each record's original values restored, except the top-level ones stored on `info`. */
export function serializeSource(plan: Plan, slug: string): Written {
  const info = infoOf(plan);
  const runs = runsOf(plan);
  const days = runs.flatMap((run) => run.days);
  const numbers = new Map(days.map((day, i) => [day, i + 1]));
  const first = days[0]?.date ?? info.startDate;
  const last = days.at(-1)?.date ?? info.endDate;
  const phases = runs.map(({ phase, days: own }, i): Written => {
    const written = own.map((day) =>
      respell(serializeDay(day, numbers.get(day) ?? 0, info.dayStyle), day, TRAVELPAGES),
    );
    return { ...respell(serializePhase(phase, i), phase, TRAVELPAGES), days: written };
  });
  const perDay = (value: (day: Day) => unknown): Written => byKey(days.map((day, i) => [String(i + 1), value(day)]));
  const perPhase = (value: (phase: Phase) => unknown): Written =>
    byKey(runs.map(({ phase }) => [serializeId(phase.id), value(phase)]));
  const { compiledFrom = [], assumptions: noted = [], needsReview = [], omitted = [] } = info;
  const hasOwnAccent = info.accent && phases[0] && info.accent.toLowerCase() !== String(phases[0].color).toLowerCase();
  const assumptions = hasOwnAccent && !explainsAccent(noted) ? [...noted, OWN_ACCENT] : noted;
  return {
    schemaVersion: VERSION,
    slug,
    year: first === undefined ? undefined : Number(first.slice(0, 4)),
    summary: {
      region: info.region ?? "",
      title: info.title,
      dates: first && last ? formatSpan(first, last, info.spanStyle) : "",
      accent: info.accent ?? phases[0]?.color,
      destinations: phases.map(({ label, color }) => ({ name: label, color })),
    },
    phases,
    planning: {
      version: 1,
      example: info.example,
      nodes: [...plan.places.values()].sort(byRank).map((place) => respell(serializeNode(place), place, TRAVELPAGES)),
      dayPlans: perDay(({ id }) =>
        stopsOf(plan, id)
          .filter(takesTime)
          .map((stop) => writeBlock(plan, stop)),
      ),
      logistics: sourceLogistics(plan),
    },
    tripPhotoKeywords: info.keywords,
    photoSearchTerms: byKey(
      days.flatMap(({ pills = [] }) => pills.map(({ label, term }): [string, string] => [label, term ?? label])),
    ),
    staySearchTerms: byKey(days.map(({ stay, stayTerm }) => [stay ?? "", stay && (stayTerm ?? stay)])),
    mapDayLabels: ifAny(perDay(({ mapLabel }) => mapLabel)),
    phaseMajorLabels: ifAny(perPhase(({ mapLabels }) => mapLabels)),
    phaseNodePoints: ifAny(perPhase(({ mapPoints }) => mapPoints)),
    keywordSectionAliases: ifAny(byKey((info.sectionAliases ?? []).map(({ section, phaseId }) => [section, phaseId]))),
    defaultDetailMode: info.detailMode,
    exportNotes: { compiledFrom, assumptions, needsReview, omitted },
  };
}

export function writeSource(plan: Plan, slug: string): JsonObject {
  return JSON.parse(JSON.stringify(respell(serializeSource(plan, slug), infoOf(plan), TRAVELPAGES)));
}
