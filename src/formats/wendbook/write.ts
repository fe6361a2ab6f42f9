import { DATA_VERSION } from "../../trip/engine/revision.ts";
import type { Json } from "../../trip/json.ts";
import { toData } from "../../trip/records/data.ts";
import type { Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { WENDBOOK } from "../names.ts";

export function write(trip: Trip, { slug, now }: WriteContext): Json {
  const exportedAt = new Date(now).toISOString();
  return { format: WENDBOOK, version: DATA_VERSION, exportedAt, slug, ...toData(trip) } as unknown as Json;
}
