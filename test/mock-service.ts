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
