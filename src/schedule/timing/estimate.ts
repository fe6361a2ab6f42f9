import type { Mode } from "../../trip/records/kinds.ts";

interface Pace {
  /** The ratio of route length to straight-line distance. */
  detour: number;
  /** Minutes spent waiting, parking or boarding. */
  overhead: number;
  /** km/h for the first `TOWN_KM`, and beyond. */
  town: number;
  open: number;
}

const TOWN_KM = 15;
const PACES: Record<Mode, Pace> = {
  walk: { detour: 1.25, overhead: 0, town: 4.6, open: 4.2 },
  bike: { detour: 1.3, overhead: 2, town: 14, open: 16 },
  car: { detour: 1.3, overhead: 4, town: 28, open: 80 },
  transit: { detour: 1.3, overhead: 10, town: 22, open: 60 },
  train: { detour: 1.2, overhead: 15, town: 45, open: 110 },
  ferry: { detour: 1.15, overhead: 20, town: 25, open: 30 },
  flight: { detour: 1.05, overhead: 150, town: 750, open: 750 },
};

/** Estimates travel time from a straight-line distance. Over 15 minutes it rounds to five, so as not to look exact. */
export function estimate(meters: number, mode: Mode): { minutes: number; mode: Mode } {
  const { detour, overhead, town, open } = PACES[mode];
  const km = (meters / 1000) * detour;
  const minutes = overhead + 60 * (Math.min(km, TOWN_KM) / town + Math.max(0, km - TOWN_KM) / open);
  return { minutes: minutes > 15 ? Math.round(minutes / 5) * 5 : Math.ceil(minutes), mode };
}
