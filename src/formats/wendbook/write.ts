import { DATA_VERSION } from "../../trip/engine/revision.ts";
import type { Json } from "../../trip/json.ts";
import { toData } from "../../trip/records/data.ts";
import type { Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { NAME } from "./name.ts";

export function write(trip: Trip, { slug, now }: WriteContext): Json {
  const exportedAt = new Date(now).toISOString();
  return { format: NAME, version: DATA_VERSION, exportedAt, slug, ...toData(trip) } as unknown as Json;
}
