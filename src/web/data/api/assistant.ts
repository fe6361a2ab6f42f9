// Calls to the assistant. Each resolves with its outcome, or rejects as other calls do. Aborting stops the model.
import { EventSourceParserStream } from "eventsource-parser/stream";
import type { AssistantEvent, AssistantOutcome, AssistantRequest, ReadingOutcome } from "../../../api/assistant.ts";
import { MAX_REQUEST_CHARACTERS } from "../../../api/assistant-limits.ts";
import type { ReviewRequest } from "../../../api/wire.ts";
import { type Message, message, Refusal } from "../../../trip/message.ts";
import { send } from "./client.ts";
import { ApiError } from "./errors.ts";

export interface StreamOptions {
  signal: AbortSignal;
  onProgress(step: Message): void;
}

async function stream<Outcome>(url: string, body: object, { signal, onProgress }: StreamOptions): Promise<Outcome> {
  const response = await send("POST", url, body, signal);
  const events = response.body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream());
  const reader = events?.getReader();
  for (;;) {
    const next = await reader?.read().catch(() => undefined);
    if (!next || next.done) throw new Refusal(message("ask.connection-lost"));
    const event: AssistantEvent<Outcome> = JSON.parse(next.value.data);
    if (event.type === "done") return event;
    if (event.type === "error") throw new ApiError(response.status, { error: event.error });
    onProgress(event.message);
  }
}

export const assistant = {
  ask: async (request: AssistantRequest, options: StreamOptions): Promise<AssistantOutcome> => {
    if (request.text.length > MAX_REQUEST_CHARACTERS) {
      throw new Refusal(message("ask.too-long", { most: MAX_REQUEST_CHARACTERS }));
    }
    return stream("/api/assistant/ask", request, options);
  },
  read: (request: ReviewRequest, options: StreamOptions): Promise<ReadingOutcome> =>
    stream("/api/assistant/read", request, options),
};
