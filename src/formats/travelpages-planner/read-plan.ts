// Converts a valid planner draft to a plan. The draft gives the days, stops and custom places; the source gives the
// other places, the travel rules and the descriptions.
import { withSmallHours } from "../../schedule/timing/small-hours.ts";
import { derivedId } from "../../trip/ids.ts";
import { isObject, type JsonObject, listOf, own } from "../../trip/json.ts";
import type { Params } from "../../trip/message.ts";
import { DEFAULT_DURATION, infoOf, legBetween } from "../../trip/queries.ts";
import { differences, remember, type Written } from "../../trip/records/raw.ts";
import { pathOf } from "../../trip/records/validate.ts";
import { tidy } from "../../trip/records/values.ts";
import { parseClock } from "../../trip/time/dates.ts";
import { type AnyRecord, type Leg, listsOf, type Place, type Plan, planOf, type Stop } from "../../trip/trip.ts";
import { PLANNER_DRAFT } from "../names.ts";
import { readPlace } from "../travelpages/read-plan.ts";
import { serializeNode } from "../travelpages/serialize.ts";
import { withZones } from "../travelpages/views.ts";
import type { ParsedDraft } from "./parse.ts";
import { type DraftBase, readDays, readPhases } from "./read-days.ts";
import { type DraftBlock, type DraftDay, plannerDraft } from "./schema.ts";
import { serializeDraftBlock, serializeDraftDay, serializeRoute } from "./serialize.ts";

export interface DraftReadContext extends DraftBase {
  /** The working plan at the base revision. It supplies the time zones and leg ids that a draft lacks. */
  base: Plan;
  /** If the draft and the source define the same node, use the draft's. */
  customWins?: boolean;
  warn?: (path: string, code: string, params: Params) => void;
}

/** Keys that the writer always computes from the trip, so their original values are not stored. */
const DERIVED = {
  draft: [...Object.keys(plannerDraft.shape), "selectedDayKey", "updatedAt", "exportedAt", "sourceTitle"],
  day: ["key", "sourceDayNumber", "date", "phaseId", "phaseLabel", "color", "blocks", "routes"],
  block: ["id", "nodeId"],
};

function withRaw<R extends AnyRecord>(record: R, original: unknown, written: Written, derived: string[] = []): R {
  const kept = isObject(original) ? differences(original, written) : [];
  // Omitted keys are not stored as omitted: in a draft that means "unchanged", so the next export must write them.
  return remember(
    record,
    PLANNER_DRAFT,
    kept.filter(({ path, raw }) => raw !== undefined && !derived.includes(path[0] ?? "")),
  );
}

const itemOf = (parent: unknown, key: string, i: number): unknown => listOf(isObject(parent) && own(parent, key))[i];

function readPlaces({ draft, original }: ParsedDraft, { source, resolveId, customWins }: DraftReadContext): Place[] {
  const places = new Map(source.places);
  for (const [i, node] of (draft.customNodes ?? []).entries()) {
    const ids = { id: resolveId("places", node.id), zone: node.zone && resolveId("areas", node.zone) };
    const place = readPlace({ ...node, ...ids }, places.size);
    if (places.has(place.id) && !customWins) continue;
    places.set(place.id, withRaw(place, itemOf(original, "customNodes", i), serializeNode(place)));
  }
  return [...places.values()];
}

function readStop(
  block: DraftBlock,
  rank: number,
  path: string,
  plan: Plan,
  { prior, resolveId, warn }: DraftReadContext,
): Stop {
  const { id = "", nodeId, commitment } = block;
  const place = plan.places.get(resolveId("places", nodeId ?? ""));
  if (nodeId && !place) warn?.(`${path}.nodeId`, "warning.draft-node", { node: nodeId });
  const known = prior?.stops.get(id);
  const was = known?.placeId === place?.id || !place ? known : undefined;
  return {
    id,
    rank,
    title: block.title || (was?.title ?? place?.name ?? nodeId ?? ""),
    kind: block.type ?? was?.kind ?? place?.kind ?? "activity",
    duration: block.duration ?? was?.duration ?? place?.duration ?? DEFAULT_DURATION,
    placeId: place?.id,
    pin: parseClock(block.fixedTime ?? ""),
    booked: commitment ? commitment === "fixed" : known?.booked,
  };
}

function readLegs(day: DraftDay, original: unknown, path: string, { base, prior, warn }: DraftReadContext): Leg[] {
  const ids = new Set(day.blocks.map(({ id }) => id));
  if (!day.routes) return [...(prior?.legs.values() ?? [])].filter((leg) => ids.has(leg.fromId) && ids.has(leg.toId));
  return Object.entries(day.routes).flatMap(([pair, { minutes, mode, commitment }]) => {
    // An id may contain `|`, so try every split.
    const splits = [...pair.matchAll(/\|/g)].map(({ index }) => [pair.slice(0, index), pair.slice(index + 1)]);
    const [fromId, toId] = splits.find(([a, b]) => a !== b && ids.has(a) && ids.has(b)) ?? [];
    if (!fromId || !toId) {
      warn?.(pathOf(`${path}.routes`, [pair]), "warning.draft-route", { pair });
      return [];
    }
    const id = legBetween(base, fromId, toId)?.id ?? `leg-${derivedId(fromId, toId).slice(-10).toLowerCase()}`;
    const leg = tidy({ id, fromId, toId, minutes, mode, booked: commitment === "fixed" });
    return withRaw(leg, own((original as JsonObject).routes as JsonObject, pair), serializeRoute(leg));
  });
}

export function readPlan(parsed: ParsedDraft, readContext: DraftReadContext): Plan {
  const { draft, original } = parsed;
  const { source, prior, base } = readContext;
  const places = readPlaces(parsed, readContext);
  // A draft has no list of areas, so it can add an area but never remove one.
  const named = places.flatMap(({ areaId }) => (areaId ? { id: areaId, name: areaId } : []));
  const areas = [...named, ...(prior?.areas.values() ?? []), ...source.areas.values()];
  const bare = readDays(draft.days, readContext);
  const phases = readPhases(draft.days, bare, readContext);
  const info = [withRaw(infoOf(source), original, {}, DERIVED.draft)];
  const plan = withZones(planOf({ info, phases, areas, places, rules: listsOf(source).rules, days: bare }), base);

  const finished = (stops: Stop[], parent: unknown, key: string): Stop[] =>
    stops
      .map(tidy)
      .map((stop, i) => withRaw(stop, itemOf(parent, key, i), serializeDraftBlock(plan, stop), DERIVED.block));
  const read = [...plan.days.values()].map((day, d) => {
    const given = draft.days[day.rank] as DraftDay;
    const path = `days[${d}]`;
    const written = itemOf(original, "days", day.rank);
    const stops = given.blocks.map((block, i) => ({
      ...readStop(block, i, `${path}.blocks[${i}]`, plan, readContext),
      dayId: day.id,
    }));
    return {
      day: withRaw(day, written, serializeDraftDay(plan, day), DERIVED.day),
      stops: finished(withSmallHours(plan, day, stops), written, "blocks"),
      legs: readLegs(given, written, path, readContext),
    };
  });
  const tray = (draft.backlog ?? []).map((block, i) => readStop(block, i, `backlog[${i}]`, plan, readContext));
  return planOf({
    ...listsOf(plan),
    days: read.map(({ day }) => day),
    stops: [...read.flatMap(({ stops }) => stops), ...finished(tray, original, "backlog")],
    legs: read.flatMap(({ legs }) => legs),
  });
}
