// A loopback server that stands in for a language model, in each provider's wire format, until its test ends.
import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { json } from "node:stream/consumers";
import { onTestFinished } from "vitest";
import type { AssistantSettings, ModelProvider } from "../src/providers/assistant-settings.ts";

/** One reply of the model. */
export interface Turn {
  text?: string;
  tool?: string;
  /** A string is sent as it is, so that it can be invalid JSON. */
  input?: object | string;
  /** The reply's input tokens. */
  tokens?: number;
  /** The reply reached the limit on its length. */
  isTooLong?: boolean;
  /** An error in place of a reply. */
  status?: 400 | 401 | 429;
  /** Halfway through the reply, the stream ends, the connection drops, or nothing more comes. */
  breaks?: "end" | "drop" | "hang";
}

type Event = Record<string, unknown>;

interface WireFormat {
  events(turn: Turn, id: string): Event[];
  error(message: string, status: number): object;
}

/** The text or the tool's arguments, in two pieces. */
function piecesOf({ tool, text = "", input = {} }: Turn): string[] {
  const whole = !tool ? text : typeof input === "string" ? input : JSON.stringify(input);
  return [whole.slice(0, whole.length / 2), whole.slice(whole.length / 2)];
}

const openAiError: WireFormat["error"] = (message) => ({ error: { message, type: "invalid_request_error" } });

const FORMATS: Record<ModelProvider, WireFormat> = {
  "openai-compatible": {
    error: openAiError,
    events(turn, id) {
      const { tool, tokens = 100, isTooLong } = turn;
      const deltas = piecesOf(turn).map((piece, i) => {
        const call =
          i === 0
            ? { id, type: "function", function: { name: tool, arguments: piece } }
            : { function: { arguments: piece } };
        return { delta: tool ? { tool_calls: [{ index: 0, ...call }] } : { content: piece } };
      });
      const last = { delta: {}, finish_reason: isTooLong ? "length" : tool ? "tool_calls" : "stop" };
      return [
        ...[...deltas, last].map((choice) => ({ id, choices: [{ index: 0, ...choice }] })),
        { id, choices: [], usage: { prompt_tokens: tokens, completion_tokens: 10 } },
      ];
    },
  },
  openai: {
    error: openAiError,
    events(turn, id) {
      const { tool, tokens = 100, isTooLong } = turn;
      const pieces = piecesOf(turn);
      const item = tool
        ? { type: "function_call", id, call_id: id, name: tool, arguments: "" }
        : { type: "message", id };
      const type = tool ? "response.function_call_arguments.delta" : "response.output_text.delta";
      const finished = { ...item, status: "completed", ...(tool && { arguments: pieces.join("") }) };
      const response = {
        usage: { input_tokens: tokens, output_tokens: 10 },
        incomplete_details: isTooLong ? { reason: "max_output_tokens" } : null,
      };
      return [
        { type: "response.created", response: { id, created_at: 1, model: "mock" } },
        { type: "response.output_item.added", output_index: 0, item },
        ...pieces.map((delta) => ({ type, item_id: id, output_index: 0, delta })),
        { type: "response.output_item.done", output_index: 0, item: finished },
        { type: isTooLong ? "response.incomplete" : "response.completed", response },
      ];
    },
  },
  anthropic: {
    error: (message) => ({ type: "error", error: { type: "invalid_request_error", message } }),
    events(turn, id) {
      const { tool, tokens = 100, isTooLong } = turn;
      const block = tool ? { type: "tool_use", id, name: tool, input: {} } : { type: "text", text: "" };
      const deltas = piecesOf(turn).map((text) =>
        tool ? { type: "input_json_delta", partial_json: text } : { type: "text_delta", text },
      );
      const reason = isTooLong ? "max_tokens" : tool ? "tool_use" : "end_turn";
      return [
        { type: "message_start", message: { id, model: "mock", role: "assistant", usage: { input_tokens: tokens } } },
        { type: "content_block_start", index: 0, content_block: block },
        ...deltas.map((delta) => ({ type: "content_block_delta", index: 0, delta })),
        { type: "content_block_stop", index: 0 },
        { type: "message_delta", delta: { stop_reason: reason }, usage: { output_tokens: 10 } },
        { type: "message_stop" },
      ];
    },
  },
  google: {
    error: (message, code) => ({ error: { code, message, status: "INVALID_ARGUMENT" } }),
    events(turn) {
      const { tool, input = {}, tokens = 100, isTooLong } = turn;
      const call = { functionCall: { name: tool, args: input }, thoughtSignature: "signature" };
      const parts = tool ? [call] : piecesOf(turn).map((text) => ({ text }));
      return [
        ...parts.map((part) => ({ candidates: [{ content: { role: "model", parts: [part] } }] })),
        {
          candidates: [{ finishReason: isTooLong ? "MAX_TOKENS" : "STOP" }],
          usageMetadata: { promptTokenCount: tokens, candidatesTokenCount: 10 },
        },
      ];
    },
  },
};

export const PROVIDERS = Object.keys(FORMATS) as ModelProvider[];
export const MODEL_KEY = "key-for-tests";

const ERRORS = {
  400: "This model does not support tools",
  401: `Incorrect API key provided: ${MODEL_KEY}`,
  429: "Too many requests",
};

function play(provider: ModelProvider, turn: Turn, id: string, response: ServerResponse): void {
  const { status, breaks } = turn;
  if (status) {
    response.writeHead(status, { "content-type": "application/json", "retry-after-ms": "1" });
    response.end(JSON.stringify(FORMATS[provider].error(ERRORS[status], status)));
    return;
  }
  const frames = FORMATS[provider]
    .events(turn, id)
    .map((event) => `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`);
  response.writeHead(200, { "content-type": "text/event-stream" });
  const half = frames.slice(0, frames.length / 2).join("");
  if (breaks === "end") response.end(half);
  else if (breaks) response.write(half, () => breaks === "drop" && response.destroy());
  else response.end(frames.join("") + (provider === "openai-compatible" ? "data: [DONE]\n\n" : ""));
}

export interface ModelRequest {
  path: string;
  headers: IncomingHttpHeaders;
  body: Record<string, unknown>;
  at: number;
  /** Resolves when the reply has ended, or its connection has closed. */
  closed: Promise<unknown>;
}

/** Plays `turns` in order, and repeats the last. More can be pushed later. The caller closes it. */
export async function startModel(turns: Turn[], provider: ModelProvider = "openai-compatible") {
  const requests: ModelRequest[] = [];
  const server = createServer(async (request, response) => {
    const body = (await json(request)) as ModelRequest["body"];
    const count = requests.push({
      path: request.url ?? "",
      headers: request.headers,
      body,
      at: performance.now(),
      closed: once(response, "close"),
    });
    play(provider, turns[Math.min(count, turns.length) - 1] ?? {}, `call-${count}`, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`;
  const settings: AssistantSettings = { provider, url, model: "mock", key: MODEL_KEY };
  const environment = {
    WENDBOOK_ASSISTANT_PROVIDER: provider,
    WENDBOOK_ASSISTANT_URL: url,
    WENDBOOK_ASSISTANT_MODEL: settings.model,
    WENDBOOK_ASSISTANT_KEY: MODEL_KEY,
  };
  return { url, settings, environment, requests, turns, close: () => void server.close().closeAllConnections() };
}

export async function mockModel(turns: Turn[], provider?: ModelProvider) {
  const model = await startModel(turns, provider);
  onTestFinished(model.close);
  return model;
}
