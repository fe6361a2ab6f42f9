// How the traveller gets around when a leg does not say.

import { journeyMode } from "../../trip/margins.ts";
import { infoOf } from "../../trip/queries.ts";
import { type GettingAround, type Mode, modeOf } from "../../trip/records/kinds.ts";
import { lookUp } from "../../trip/records/references.ts";
import type { Day, Plan } from "../../trip/trip.ts";

/** A ride in someone else's car says that the traveller has none. */
const TAXI = /\b(taxi|cab|uber|lyft|transfer|shuttle)\b|計程車|出租車|接駁|タクシー/i;

const EVIDENCE: Partial<Record<Mode, GettingAround>> = {
  car: "car",
  bike: "bike",
  transit: "transit",
  train: "transit",
};

const inferred = new WeakMap<Plan, { way: GettingAround | undefined }>();

/** The way that the trip's own legs and travel stops use most. Walks, ferries and flights say nothing. */
function infer(plan: Plan): GettingAround | undefined {
  const counts = { car: 0, transit: 0, bike: 0 };
  const count = (mode: Mode | undefined, words: string): void => {
    const way = mode === "car" && TAXI.test(words) ? "transit" : mode && EVIDENCE[mode];
    if (way) counts[way] += 1;
  };
  for (const { mode } of plan.legs.values()) if (mode) count(modeOf(mode), mode);
  for (const stop of lookUp(plan.stops, "kind", "travel")) count(journeyMode(stop), stop.mode ?? stop.title);
  const most = Math.max(counts.car, counts.transit, counts.bike);
  return most === 0 ? undefined : (["car", "transit", "bike"] as const).find((way) => counts[way] === most);
}

/** What the day's phase says, else the trip, else what its legs suggest. */
export function gettingAroundOn(plan: Plan, day?: Day): GettingAround | undefined {
  const stated = plan.phases.get(day?.phaseId ?? "")?.gettingAround ?? infoOf(plan).gettingAround;
  if (stated) return stated;
  if (!inferred.has(plan)) inferred.set(plan, { way: infer(plan) });
  return inferred.get(plan)?.way;
}

/** For each way of getting around: the mode that is likely up to each straight-line distance in km. */
const LIKELY_MODES: Record<GettingAround | "unknown", [km: number, mode: Mode][]> = {
  car: [
    [0.8, "walk"],
    [1200, "car"],
  ],
  transit: [
    [1.5, "walk"],
    [40, "transit"],
    [700, "train"],
  ],
  bike: [
    [0.4, "walk"],
    [120, "bike"],
    [700, "train"],
  ],
  unknown: [
    [1.5, "walk"],
    [25, "transit"],
    [600, "car"],
  ],
};

export function likelyMode(meters: number, around?: GettingAround): Mode {
  return LIKELY_MODES[around ?? "unknown"].find(([km]) => meters <= km * 1000)?.[1] ?? "flight";
}
