// Converts records to the format's JSON, before original values are restored from `raw`.

import { isUuid } from "../../trip/ids.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import type { Written } from "../../trip/records/raw.ts";
import { formatDay } from "../../trip/time/date-style.ts";
import { formatClock } from "../../trip/time/dates.ts";
import type { Day, Phase, Place, Rule, Stop } from "../../trip/trip.ts";
import { isImpossibleDate } from "./date-labels.ts";
import { BLOCK_TYPES, claimsLive, NO_AREA, NO_STAY, NODE_KINDS, SHORTEST_NODE } from "./schema.ts";

const COLORS = ["#3A0CA3", "#0B6E75", "#9A4A12", "#A4243B", "#2D6A4F", "#1D4E89"];

/** The format wants lower-case ids, and TPNote's are upper-case UUIDs. */
export function serializeId(id: string): string {
  return isUuid(id) ? id.toLowerCase() : id;
}

export function serializePhase({ id, label, color }: Phase, position: number): Written {
  return { id: serializeId(id), label, color: color ?? COLORS[position % COLORS.length] };
}

export function serializeDay(day: Day, n: number, style: string | undefined): Written {
  return {
    n,
    isoDate: day.date,
    date: formatDay(day.date, style),
    loc: day.location ?? "",
    title: day.title,
    stay: day.stay ?? NO_STAY,
    desc: day.description ?? "",
    pills: (day.pills ?? []).map(({ label }) => label),
    narrative: day.narrative,
    links: day.links,
    // Leave out an impossible date typed in the planner. Otherwise the exported source could not be imported.
    reservations: day.reservations?.map((one) =>
      isImpossibleDate(one.date ?? "", day.date) ? { ...one, date: undefined } : one,
    ),
    uncertainties: day.uncertainties,
  };
}

export function serializeNode({ id, name, kind, areaId = NO_AREA, duration = DEFAULT_DURATION }: Place): Written {
  return {
    id: serializeId(id),
    label: name,
    kind: NODE_KINDS.find((known) => known === kind) ?? "activity",
    zone: serializeId(areaId),
    durationMinutes: Math.max(SHORTEST_NODE, duration),
  };
}

export function blockType({ kind }: Stop): Stop["kind"] {
  return BLOCK_TYPES.find((known) => known === kind) ?? "activity";
}

/** A block has only the keys that differ from its node, plus those for which `isExplicit` is true. */
export function serializeBlock(stop: Stop, place: Place | undefined, isExplicit: (key: string) => boolean): Written {
  const node = place ? serializeNode(place) : {};
  const own = (key: string, value: unknown, inherited: unknown): unknown =>
    value !== inherited || isExplicit(key) ? value : undefined;
  return {
    node: node.id,
    type: own("type", blockType(stop), node.kind),
    title: own("title", stop.title, node.label),
    durationMinutes: own("durationMinutes", stop.duration, node.durationMinutes),
    fixedTime: stop.pin === undefined ? undefined : formatClock(stop.pin),
  };
}

export function serializeCost({ cost }: Rule): Written {
  const { minutes = 0, mode = "", effort = 1, confidence = "rough" } = cost ?? {};
  return { minutes, mode, effort, confidence: claimsLive(confidence) ? "rough" : confidence };
}

export function serializePair({ a = "", b = "" }: Rule): string {
  return `${serializeId(a)}|${serializeId(b)}`;
}
