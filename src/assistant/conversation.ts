// One request's exchange with a model, within limits on steps, tokens and time.
import { type LanguageModel, type ModelMessage, streamText, type ToolSet } from "ai";
import type { AssistantSettings } from "../providers/assistant-settings.ts";
import { type Message, message, Refusal } from "../trip/message.ts";
import { failureOf, modelFailure } from "./failures.ts";
import { languageModelOf } from "./model.ts";

/** For a whole request. Each step sends the conversation again, and its tokens count again. */
export const LIMITS = { steps: 20, toolCalls: 80, tokens: 500_000, minutes: 10 };
const REPLY_TOKENS = 16_000;
/** Many OpenAI-compatible servers refuse a request that allows more. */
const COMPATIBLE_REPLY_TOKENS = 8_192;
/** For servers that report no usage. */
const CHARACTERS_PER_TOKEN = 3;

/** A request that has passed its checks. Running it calls the model, and aborting `stop` ends that call. */
export type AssistantRun<Outcome> = (stop: AbortSignal, report: (progress: Message) => void) => Promise<Outcome>;

export interface ModelCall {
  toolCallId: string;
  toolName: string;
  input: unknown;
}

export interface ModelReply {
  text: string;
  /** The calls that await an answer. */
  calls: ModelCall[];
  /** Also true if it called only unknown tools or sent invalid JSON, which the library answers itself. */
  usedTools: boolean;
}

export class Conversation {
  readonly #settings: AssistantSettings;
  readonly #system: string;
  readonly #signal: AbortSignal;
  readonly #stop: AbortSignal;
  /** Held here because `AbortSignal.any` does not keep a timeout from being garbage-collected. */
  readonly #deadline = AbortSignal.timeout(LIMITS.minutes * 60_000);
  readonly #messages: ModelMessage[] = [];
  readonly #used = { steps: 0, toolCalls: 0, tokens: 0 };
  #model: LanguageModel | undefined;

  constructor(settings: AssistantSettings, system: string, stop: AbortSignal) {
    this.#settings = settings;
    this.#system = system;
    this.#stop = stop;
    this.#signal = AbortSignal.any([stop, this.#deadline]);
  }

  say(text: string): void {
    this.#messages.push({ role: "user", content: text });
  }

  answer({ toolCallId, toolName }: ModelCall, { text, isError }: { text: string; isError?: true }): void {
    const output = { type: isError ? "error-text" : "text", value: text } as const;
    this.#messages.push({ role: "tool", content: [{ type: "tool-result", toolCallId, toolName, output }] });
  }

  throwIfEnded(): void {
    if (this.#stop.aborted) throw new Refusal(message("error.assistant-stopped"));
    if (this.#deadline.aborted) throw new Refusal(message("error.assistant-time-limit", { minutes: LIMITS.minutes }));
  }

  /** Gets the model's next reply. `onTool` is told when it starts to write a call. Every failure is a `Refusal`. */
  async next(tools?: ToolSet, onTool?: (name: string) => void): Promise<ModelReply> {
    const used = this.#used;
    this.throwIfEnded();
    if (used.steps++ >= LIMITS.steps) throw new Refusal(message("error.assistant-step-limit"));
    if (used.tokens >= LIMITS.tokens) throw new Refusal(message("error.assistant-token-limit"));
    const reply = await this.#stream(tools, onTool).catch((error: unknown) => {
      this.throwIfEnded();
      throw failureOf(error);
    });
    used.toolCalls += reply.calls.length;
    if (used.toolCalls > LIMITS.toolCalls) throw new Refusal(message("error.assistant-step-limit"));
    return reply;
  }

  async #stream(tools?: ToolSet, onTool?: (name: string) => void): Promise<ModelReply> {
    this.#model ??= await languageModelOf(this.#settings);
    const result = streamText({
      model: this.#model,
      system: this.#system,
      messages: this.#messages,
      tools,
      maxOutputTokens: this.#settings.provider === "openai-compatible" ? COMPATIBLE_REPLY_TOKENS : REPLY_TOKENS,
      // A first step fails at once. Later ones wait out a rate limit, since the work so far would be lost.
      maxRetries: this.#used.steps === 1 ? 0 : 2,
      abortSignal: this.#signal,
      onError: () => undefined,
    });
    for await (const part of result.fullStream) {
      if (part.type === "error") throw part.error;
      if (part.type === "tool-input-start") onTool?.(part.toolName);
    }
    const [finish, text, calls, usage, response] = await Promise.all([
      result.finishReason,
      result.text,
      result.toolCalls,
      result.usage,
      result.response,
    ]);
    if (finish === "length") throw new Refusal(message("error.assistant-long-reply"));
    if (finish === "content-filter") throw new Refusal(message("error.assistant-filtered"));
    if (finish !== "stop" && finish !== "tool-calls") throw modelFailure("broken-reply");
    this.#messages.push(...response.messages);
    this.#used.tokens += usage.totalTokens || JSON.stringify(this.#messages).length / CHARACTERS_PER_TOKEN;
    return { text: text.trim(), calls: calls.filter(({ invalid }) => !invalid), usedTools: calls.length > 0 };
  }
}
