// OSRM routes over OpenStreetMap: https://github.com/Project-OSRM/osrm-backend/blob/master/docs/http.md
import * as z from "zod";
import type { Point } from "../schedule/places/geo.ts";
import { estimate } from "../schedule/timing/estimate.ts";
import { LIMITS } from "../trip/limits.ts";
import { latitude, longitude } from "../trip/records/fields.ts";
import { simplifyLine } from "./lines.ts";
import type { RouteResult, Router, Routers } from "./router.ts";
import { type ProviderOptions, ServiceClient } from "./service-client.ts";
import type { Addresses } from "./settings.ts";

/** OSRM snaps each end to the nearest road at any distance. A longer snap counts as no route. */
const FURTHEST_SNAP_METERS = 1000;

const route = z.object({
  duration: z.number().min(0),
  distance: z.number().min(0),
  geometry: z.object({ coordinates: z.array(z.tuple([longitude, latitude], z.unknown())).min(1) }),
});
const snapped = z.array(z.object({ distance: z.number().min(0).default(0) }));
const found = z.object({
  code: z.literal("Ok"),
  routes: z.tuple([route], z.unknown()),
  waypoints: snapped.default([]),
});
const none = z.object({ code: z.enum(["NoRoute", "NoSegment"]) });

const table = z.object({
  code: z.literal("Ok"),
  durations: z.array(z.array(z.number().min(0).nullable())),
  sources: snapped,
});

/** Adds the walk between each place and its road. */
function minutesOf(seconds: number, offRoad: number): number {
  return Math.max(1, Math.round(seconds / 60 + (offRoad < 50 ? 0 : estimate(offRoad, "walk").minutes)));
}

function tableOf(json: unknown): (number | null)[][] | undefined {
  const { data } = table.safeParse(json);
  const snaps = data?.sources.map(({ distance }) => distance) ?? [];
  if (data?.durations.length !== snaps.length || data.durations.some((row) => row.length !== snaps.length))
    return undefined;
  return data.durations.map((row, from) =>
    row.map((seconds, to) => {
      const [there = 0, here = 0] = [snaps[to], snaps[from]];
      return seconds === null || Math.max(here, there) > FURTHEST_SNAP_METERS ? null : minutesOf(seconds, here + there);
    }),
  );
}

function journeyOf(json: unknown): RouteResult | null | undefined {
  if (none.safeParse(json).success) return null;
  const { data } = found.safeParse(json);
  if (!data) return undefined;
  const snaps = data.waypoints.map(({ distance }) => distance);
  if (snaps.some((meters) => meters > FURTHEST_SNAP_METERS)) return null;
  const [{ duration, distance, geometry }] = data.routes;
  const offRoad = snaps.reduce((sum, meters) => sum + meters, 0);
  const minutes = minutesOf(duration, offRoad);
  if (minutes > LIMITS.minutes) return undefined;
  const line = simplifyLine(geometry.coordinates.map(([east, north]) => [north, east]));
  return { minutes, meters: Math.round(distance + offRoad), route: line };
}

const formatPoint = ({ longitude, latitude }: Point): string => `${longitude.toFixed(6)},${latitude.toFixed(6)}`;

/** The profiles share one rate limit, as they usually share one host. */
export function osrm({ foot, bike, car }: Addresses, options?: ProviderOptions): Routers {
  const client = new ServiceClient("OSRM", journeyOf, {
    perSecond: 1,
    timeoutMs: 8000,
    answerStatuses: [400],
    ...options,
  });
  // The public server allows a table every ten seconds, and delays an early one. Refusing at once lets the caller use
  // estimates instead. An operator who raises the rate has a server of their own.
  const perMinute = (options?.perSecond ?? 1) > 1 ? Infinity : 1;
  const tables = new ServiceClient("OSRM", tableOf, { timeoutMs: 8000, ...options, capacity: 20, perMinute });
  const at = (address: string): Router => ({
    name: "OSRM",
    credit: options?.credit,
    // The base URL selects the profile. OSRM ignores `driving` in the path.
    route: (from, to) =>
      client.get(
        `${address}/route/v1/driving/${formatPoint(from)};${formatPoint(to)}?overview=full&geometries=geojson`,
      ),
    table: (points) => tables.get(`${address}/table/v1/driving/${points.map(formatPoint).join(";")}`),
  });
  return { ...(foot && { walk: at(foot) }), ...(bike && { bike: at(bike) }), ...(car && { car: at(car) }) };
}
