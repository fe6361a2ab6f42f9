import {
  createMcpHandler,
  isLegacyRequest,
  WebStandardStreamableHTTPServerTransport,
} from "@modelcontextprotocol/server";
import { createServer, type McpOptions } from "./server.ts";

/** The library's handler answers the 2025 protocol only with an event stream. */
async function answerLegacyAsJson(options: McpOptions, request: Request): Promise<Response> {
  const server = createServer(options);
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  return transport.handleRequest(request).finally(() => server.close());
}

/**
 * Handles one Streamable HTTP request, statelessly, in any supported protocol version. The protocol requires `Accept` to
 * list both JSON and event streams, but real clients leave either out. One that does not list streams gets JSON.
 */
export async function answerHttp(options: McpOptions, sent: Request): Promise<Response> {
  const takesStreams = sent.headers.get("accept")?.includes("text/event-stream");
  const headers = new Headers(sent.headers);
  headers.set("accept", "application/json, text/event-stream");
  const request = new Request(sent, { headers });
  if (!takesStreams && request.method === "POST" && (await isLegacyRequest(request))) {
    return answerLegacyAsJson(options, request);
  }
  // The tools never change, so there is nothing to hold a stream open for.
  return createMcpHandler(() => createServer(options), { maxSubscriptions: 0 }).fetch(request);
}
