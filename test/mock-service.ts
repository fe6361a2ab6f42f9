// A loopback server that stands in for an outside service, until its test ends.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";

/** What `answer` returns is sent as JSON. If it returns nothing, the response is left to it. */
export async function mockService(answer: (url: URL, response: ServerResponse) => unknown) {
  const requests: { url: URL; headers: IncomingHttpHeaders }[] = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url ?? "", `http://${request.headers.host}`);
    requests.push({ url, headers: request.headers });
    response.setHeader("access-control-allow-origin", "*");
    const json = answer(url, response);
    if (json !== undefined) response.setHeader("content-type", "application/json").end(JSON.stringify(json));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, requests };
}

/** One result, as Photon writes it. */
export function photonFeature(latitude: number, longitude: number, properties: object) {
  return { type: "Feature", geometry: { type: "Point", coordinates: [longitude, latitude] }, properties };
}

/** OSRM's reply to this request: a way that turns one corner, and takes so many seconds. */
export function osrmRoute({ pathname }: URL, duration: number, distance = 1400) {
  const [from, to] = (pathname.split("/").at(-1) ?? "").split(";").map((point) => point.split(",").map(Number));
  const geometry = { type: "LineString", coordinates: [from, [from?.[0], to?.[1]], to] };
  return {
    code: "Ok",
    routes: [{ distance, duration, geometry, legs: [{ distance, duration }] }],
    waypoints: [from, to].map((location) => ({ name: "", location, distance: 0 })),
  };
}

/** Open-Meteo's reply to this request, for one date. */
export function openMeteoDay({ searchParams }: URL, values: Record<string, number | null>) {
  const asked = (searchParams.get("daily") ?? "").split(",").map((name) => [name, [values[name] ?? null]]);
  const daily = { time: [searchParams.get("start_date")], ...Object.fromEntries(asked) };
  return { latitude: 0, longitude: 0, timezone: "GMT", utc_offset_seconds: 0, daily_units: {}, daily };
}

/** MOTIS's itinerary that arrives so many minutes after the time in this request. */
export function motisItinerary({ searchParams }: URL, minutes: number, legs: object[] = [{ mode: "BUS" }]) {
  const after = (later: number) => new Date(Date.parse(searchParams.get("time") ?? "") + later * 60_000).toISOString();
  return { id: "", duration: (minutes - 4) * 60, startTime: after(4), endTime: after(minutes), transfers: 0, legs };
}
