// The time that a flight, train, bus or ferry needs before it leaves and after it arrives.

import { type Mode, modeOf } from "./records/kinds.ts";
import type { Stop } from "./trip.ts";

export interface Margins {
  before: number;
  after: number;
}

const NONE: Margins = { before: 0, after: 0 };
const FLIGHT: Margins = { before: 120, after: 45 };
const FERRY: Margins = { before: 30, after: 0 };
const TRAIN_OR_BUS: Margins = { before: 15, after: 0 };

/** Splits "Taxi to the ferry" where its destination begins. */
const DESTINATION = /\s(?:to|from|at|for)\s|→|[往到至去]/i;

/** How a travel stop travels: by its mode, else by the first words of its title. */
export function journeyMode(stop: Stop): Mode | undefined {
  if (stop.kind !== "travel") return undefined;
  return stop.mode === undefined ? modeOf(stop.title.split(DESTINATION, 1)[0]) : modeOf(stop.mode);
}

/** Whether the stop is a flight, train, bus or ferry, which does not wait for the traveller. */
export function isPublicTransport(stop: Stop): boolean {
  const mode = journeyMode(stop);
  return mode === "flight" || mode === "ferry" || mode === "train" || mode === "transit";
}

/** Whether the stop's fixed time is a timetable's, which nothing may move on the traveller's behalf. */
export function isTimetabled(stop: Stop): boolean {
  return stop.pin !== undefined && isPublicTransport(stop);
}

/** The margins that apply unless the stop has its own. */
export function defaultMargins(stop: Stop): Margins {
  const mode = journeyMode(stop);
  if (mode === "flight") return FLIGHT;
  if (mode === "ferry") return FERRY;
  return isTimetabled(stop) ? TRAIN_OR_BUS : NONE;
}

export function marginsOf(stop: Stop): Margins {
  if (stop.kind !== "travel") return NONE;
  const { before, after } = defaultMargins(stop);
  return { before: stop.marginBefore ?? before, after: stop.marginAfter ?? after };
}

/**
 * The minutes needed to change from one journey to the next at one station, if that is a connection. Reaching an
 * airport or a port by train is not: the traveller still has to check in.
 */
export function connectionMargin(from: Stop, to: Stop): number | undefined {
  if (!isPublicTransport(from) || !isPublicTransport(to)) return undefined;
  const arriving = journeyMode(from);
  const leaving = journeyMode(to);
  const isConnection = leaving === "flight" || leaving === "ferry" ? arriving === leaving : arriving !== "flight";
  if (!isConnection) return undefined;
  return to.marginBefore ?? (leaving === "flight" ? 45 : 5);
}
