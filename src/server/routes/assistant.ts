import { assistantRequest } from "../../api/assistant.ts";
import { reviewRequest } from "../../api/wire.ts";
import { streamAssistant } from "../assistant-events.ts";
import { type Route, route } from "../route.ts";

const STREAM = { produces: "text/event-stream", conflict: "`assistant-no-model`: no model is set up" };

export const ASSISTANT_ROUTES: Route[] = [
  route({
    method: "post",
    path: "/api/assistant/ask",
    name: "askAssistant",
    summary: "Ask the assistant for changes or a new trip. Its proposal waits in the inbox",
    body: assistantRequest,
    ...STREAM,
    async handle(call) {
      const { prepareRequest } = await import("../../assistant/ask.ts");
      return streamAssistant(call, await prepareRequest(call.context, call.actor, call.body, call.log));
    },
  }),
  route({
    method: "post",
    path: "/api/assistant/read",
    name: "readWithAssistant",
    summary: "Send the model the lines of a document that Wendbook could not read. Nothing is written",
    body: reviewRequest,
    ...STREAM,
    async handle(call) {
      const { prepareReading } = await import("../../assistant/read-text.ts");
      return streamAssistant(call, await prepareReading(call.context, call.actor, call.body));
    },
  }),
];
