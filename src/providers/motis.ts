// MOTIS plans journeys by public transport: https://github.com/motis-project/motis/blob/master/openapi.yaml
import * as z from "zod";
import type { Point } from "../schedule/places/geo.ts";
import { MINUTE_MS } from "../trip/time/dates.ts";
import { decodeLine, type Polyline, simplifyLine } from "./lines.ts";
import type { RouteResult, Router } from "./router.ts";
import { type ProviderOptions, ServiceClient } from "./service-client.ts";

/** Longer itineraries are treated as no route. */
const LONGEST_MINUTES = 24 * 60;

const itinerary = z.object({
  endTime: z.string().transform(Date.parse).pipe(z.number()),
  legs: z.array(
    z.object({
      cancelled: z.boolean().nullish(),
      legGeometry: z.object({ points: z.string(), precision: z.int().min(1).max(7) }).nullish(),
    }),
  ),
});
const reply = z.object({ itineraries: z.array(itinerary), direct: z.array(itinerary).default([]) });

/** The earliest arrival, including on foot: MOTIS omits transit that is slower than walking. */
function arrivalOf(json: unknown): { arrives: number; route?: Polyline } | null | undefined {
  // A place or a date that the timetables do not cover.
  if (z.object({ error: z.string() }).safeParse(json).success) return null;
  const { data } = reply.safeParse(json);
  if (!data) return undefined;
  const running = [...data.itineraries, ...data.direct].filter(({ legs }) => !legs.some((leg) => leg.cancelled));
  const [best] = running.sort((a, b) => a.endTime - b.endTime);
  if (!best) return null;
  const lines = best.legs.map(({ legGeometry: line }) => (line ? decodeLine(line.points, line.precision) : []));
  const points = lines.every((line) => line !== undefined) ? lines.flat() : [];
  return { arrives: best.endTime, ...(points.length > 1 && { route: simplifyLine(points) }) };
}

const formatPoint = ({ latitude, longitude }: Point): string => `${latitude.toFixed(6)},${longitude.toFixed(6)}`;

export function motis(address: string, options?: ProviderOptions): Router {
  const name = /(^|\.)transitous\.org$/.test(new URL(address).hostname) ? "Transitous" : "MOTIS";
  const defaults = { perSecond: 1, timeoutMs: 15_000, cacheMs: 3600_000, answerStatuses: [400, 422] };
  const client = new ServiceClient(name, arrivalOf, { ...defaults, ...options });
  return {
    name,
    credit: options?.credit,
    async route(from, to, departs): Promise<RouteResult | null> {
      const time = new Date(departs).toISOString();
      const query = new URLSearchParams({
        fromPlace: formatPoint(from),
        toPlace: formatPoint(to),
        time,
        numItineraries: "1",
      });
      const best = await client.get(`${address}/api/v6/plan?${query}`);
      // Includes the wait for the first vehicle.
      const minutes = best ? Math.ceil((best.arrives - departs) / MINUTE_MS) : 0;
      return minutes > 0 && minutes <= LONGEST_MINUTES ? { minutes, ...(best?.route && { route: best.route }) } : null;
    },
  };
}
