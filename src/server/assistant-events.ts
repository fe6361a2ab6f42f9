import type { AssistantEvent } from "../api/assistant.ts";
import type { ErrorReply } from "../api/wire.ts";
import type { AssistantRun } from "../assistant/conversation.ts";
import { errorResponse } from "./errors.ts";
import { EVENT_STREAM_HEADERS, HEARTBEAT_MS } from "./events.ts";
import type { RouteCall } from "./route.ts";

/** Streams a run's progress and its outcome. The run is stopped if the client disconnects or the server stops. */
export function streamAssistant({ request, closing, log }: RouteCall, run: AssistantRun<object>): Response {
  const stopping = new AbortController();
  const stop = (): void => stopping.abort();
  for (const signal of [request.signal, closing]) signal?.addEventListener("abort", stop, { signal: stopping.signal });
  if (request.signal.aborted || closing?.aborted) stop();
  let output: ReadableStreamDefaultController<Uint8Array> | undefined;
  const write = (frame: string): void => output?.enqueue(new TextEncoder().encode(`${frame}\n\n`));
  let last = "";
  const send = (event: AssistantEvent<object>): void => {
    const frame = `data: ${JSON.stringify(event)}`;
    if (frame !== last) write(frame);
    last = frame;
  };

  const relay = async (): Promise<void> => {
    const heartbeat = setInterval(() => write(":"), HEARTBEAT_MS);
    try {
      send({ type: "done", ...(await run(stopping.signal, (message) => send({ type: "progress", message }))) });
    } catch (failure) {
      const { error } = (await (await errorResponse(failure, request, log)).json()) as ErrorReply;
      send({ type: "error", error });
    } finally {
      clearInterval(heartbeat);
      output?.close();
      // Removes the listeners.
      stop();
    }
  };
  const body = new ReadableStream<Uint8Array>({
    start(controller) {
      output = controller;
      relay().catch(log);
    },
    cancel() {
      output = undefined;
      stop();
    },
  });
  return new Response(body, { headers: EVENT_STREAM_HEADERS });
}
