import type { JsonObject } from "../../trip/json.ts";
import { byRank, daysOf, infoOf, isScheduled, stopsOf, trayOf } from "../../trip/queries.ts";
import { respell, type Written } from "../../trip/records/raw.ts";
import { lookUp } from "../../trip/records/references.ts";
import type { Day, Plan, Stop, Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { PLANNER_DRAFT, PLANNER_VERSIONS } from "../names.ts";
import { VERSION } from "../travelpages/schema.ts";
import { serializeNode } from "../travelpages/serialize.ts";
import { serializeDraftBlock, serializeDraftDay, serializeRoute } from "./serialize.ts";

function writeBlock(plan: Plan, stop: Stop): Written {
  return respell(serializeDraftBlock(plan, stop), stop, PLANNER_DRAFT);
}

function writeDay(plan: Plan, day: Day, sourceDayNumber: number | null): Written {
  const stops = stopsOf(plan, day.id).filter(isScheduled);
  const ids = new Set(stops.map(({ id }) => id));
  const legs = stops.flatMap(({ id }) => lookUp(plan.legs, "fromId", id)).filter(({ toId }) => ids.has(toId));
  const written = {
    key: day.id,
    sourceDayNumber,
    ...serializeDraftDay(plan, day),
    blocks: stops.map((stop) => writeBlock(plan, stop)),
    routes: Object.fromEntries(
      legs.map((leg) => [`${leg.fromId}|${leg.toId}`, respell(serializeRoute(leg), leg, PLANNER_DRAFT)]),
    ),
  };
  return respell(written, day, PLANNER_DRAFT);
}

/** The working plan as a draft. Its custom nodes are the places that the exported source lacks. */
export function write({ plan, published }: Trip, { slug, revision, now }: WriteContext): JsonObject {
  const source = published ?? plan;
  const numbers = new Map(daysOf(source).map(({ id }, i) => [id, i + 1]));
  const days = daysOf(plan);
  const custom = [...plan.places.values()].filter(({ id }) => !source.places.has(id)).sort(byRank);
  const written = {
    schemaVersion: PLANNER_VERSIONS.draft,
    tripSlug: slug,
    sourceSchemaVersion: VERSION,
    baseRevision: revision,
    selectedDayKey: days[0]?.id ?? "",
    days: days.map((day) => writeDay(plan, day, numbers.get(day.id) ?? null)),
    backlog: trayOf(plan).map((stop) => writeBlock(plan, stop)),
    customNodes: custom.map((place) => respell(serializeNode(place), place, PLANNER_DRAFT)),
    updatedAt: new Date(now).toISOString(),
    exportedAt: new Date(now).toISOString(),
    sourceTitle: infoOf(source).title,
  };
  return JSON.parse(JSON.stringify(respell(written, infoOf(plan), PLANNER_DRAFT)));
}
