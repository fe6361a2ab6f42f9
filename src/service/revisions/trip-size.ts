// A trip may grow only while its own `.wendbook` file is within the limits for importing one.

import { diffTrips, type Patch } from "../../trip/engine/patch.ts";
import { measureJson } from "../../trip/json-size.ts";
import { ELEMENT_LIMITS, LIMITS } from "../../trip/limits.ts";
import { message, Refusal } from "../../trip/message.ts";
import { type AnyRecord, emptyTrip, type Trip } from "../../trip/trip.ts";
import { countRecords } from "./trip-cache.ts";

interface Size {
  bytes: number;
  values: number;
}

/** Allows for the file's header and table names. */
const ENVELOPE: Size = { bytes: 4096, values: 256 };

/** Sizes are updated incrementally, so an edit measures only the records that it changes. */
const sizes = new WeakMap<Trip, Size>();
const encoder = new TextEncoder();

function resized(size: Size, patch: Patch): Size {
  let { bytes, values } = size;
  const add = (record: AnyRecord | undefined, sign: 1 | -1): void => {
    if (!record) return;
    const json = JSON.stringify(record);
    bytes += sign * (encoder.encode(json).length + ",".length);
    values += sign * measureJson(json).values;
  };
  for (const { before, after } of patch) {
    add(before, -1);
    add(after, 1);
  }
  return { bytes, values };
}

/** Refuses a patch that grows a trip past a limit. A trip already over it may change without growing. */
export function checkGrowth(before: Trip, patch: Patch, after: Trip): void {
  const count = countRecords(after.plan, after.log);
  if (count > LIMITS.records && count > countRecords(before.plan, before.log)) {
    throw new Refusal(message("error.too-many-records", { count, limit: LIMITS.records }), [], "too-large");
  }
  const from = sizes.get(before) ?? resized(ENVELOPE, diffTrips(emptyTrip(before.id), before));
  const to = resized(from, patch);
  sizes.set(before, from).set(after, to);
  if (to.bytes > Math.max(LIMITS.bytes, from.bytes) || to.values > Math.max(ELEMENT_LIMITS.json, from.values)) {
    const limits = { limit: LIMITS.bytes / 2 ** 20, values: ELEMENT_LIMITS.json };
    throw new Refusal(message("error.trip-too-large", limits), [], "too-large");
  }
}
