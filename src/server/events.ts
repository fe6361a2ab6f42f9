import type { Announcement } from "../api/wire.ts";
import { type TripEvent, watchTrip } from "../service/revisions/watch.ts";
import type { RouteCall } from "./route.ts";

/** Proxies close a connection that stays silent. */
export const HEARTBEAT_MS = 25_000;
export const EVENT_STREAM_HEADERS = { "content-type": "text/event-stream", "x-accel-buffering": "no" };
/** A client with this many unread events is disconnected. It catches up when it reconnects. */
const MOST_UNREAD = 1_000;

function frameOf(event: TripEvent): string {
  if (event.kind === "deleted" || event.kind === "role") return `event: ${event.kind}\ndata: {}\n\n`;
  if (event.kind === "inbox") return `event: inbox\ndata: ${JSON.stringify({ waiting: event.waiting })}\n\n`;
  const data: Announcement = { epoch: event.epoch, revision: event.revision };
  return `event: revision\ndata: ${JSON.stringify(data)}\n\n`;
}

/** Streams a trip's events until the client disconnects or loses access, or the server stops. */
export async function streamEvents({ context, actor, slug, request, closing, accounts }: RouteCall): Promise<Response> {
  const ended = new AbortController();
  const end = (): void => ended.abort();
  let output: ReadableStreamDefaultController<Uint8Array> | undefined;
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      output = controller;
    },
    cancel() {
      output = undefined;
      end();
    },
  });
  const send = (text: string): void => {
    output?.enqueue(new TextEncoder().encode(text));
    if ((output?.desiredSize ?? 0) < -MOST_UNREAD) end();
  };

  send("retry: 1000\n\n");
  const stop = await watchTrip(context, actor, slug, (event) => {
    send(frameOf(event));
    if (event.kind === "deleted") end();
  });
  const heartbeat = setInterval(() => {
    send(":\n\n");
    accounts?.identify(request, undefined).then((signedIn) => {
      if (!signedIn) end();
    }, end);
  }, HEARTBEAT_MS);
  ended.signal.addEventListener("abort", () => {
    stop();
    clearInterval(heartbeat);
    output?.close();
  });
  for (const signal of [request.signal, closing]) signal?.addEventListener("abort", end, { signal: ended.signal });
  if (request.method === "HEAD" || request.signal.aborted || closing?.aborted) end();
  return new Response(body, { headers: EVENT_STREAM_HEADERS });
}
