// What the setup screen asks of a provider: its models, and whether one of them works.
import { streamText, tool } from "ai";
import * as z from "zod";
import type { AssistantSettings, ModelServer } from "../providers/assistant-settings.ts";
import { failureOf, failureOfReply, modelFailure } from "./failures.ts";
import { fetchWithoutRedirects, languageModelOf } from "./model.ts";

const LIST_MS = 15_000;
/** A local server may have to load the model first. The browser waits for a minute. */
const TEST_MS = 55_000;
/** Models that cannot chat, which providers list with the others. */
const NOT_FOR_CHAT = /embed|whisper|tts|dall-e|moderation|transcribe|realtime|audio|image|sora|babbage|davinci/i;

const modelList = z.union([
  // Ollama sends null when it has no models.
  z.object({ data: z.array(z.object({ id: z.string(), created: z.number().catch(0) })).nullable() }),
  z.object({ models: z.array(z.object({ name: z.string(), supportedGenerationMethods: z.array(z.string()) })) }),
]);

function listRequest({ provider, url, key = "" }: ModelServer): [url: string, headers: Record<string, string>] {
  if (provider === "google") return [`${url}/models?pageSize=1000`, { "x-goog-api-key": key }];
  if (provider === "anthropic") {
    return [`${url}/models?limit=1000`, { "x-api-key": key, "anthropic-version": "2023-06-01" }];
  }
  return [`${url}/models`, key ? { authorization: `Bearer ${key}` } : {}];
}

function namesIn(list: z.infer<typeof modelList>): string[] {
  if ("data" in list) return (list.data ?? []).toSorted((a, b) => b.created - a.created).map(({ id }) => id);
  return list.models
    .filter((model) => model.supportedGenerationMethods.includes("generateContent"))
    .map(({ name }) => name.replace(/^models\//, ""));
}

/** The names of a server's chat models, newest first where it gives dates. */
export async function listModels(server: ModelServer, cancel: AbortSignal): Promise<string[]> {
  const [url, headers] = listRequest(server);
  const signal = AbortSignal.any([cancel, AbortSignal.timeout(LIST_MS)]);
  const response = await fetchWithoutRedirects(url, { headers, signal }).catch(() => {
    throw modelFailure("unreachable");
  });
  if (!response.ok) throw failureOfReply(response.status, await response.text().catch(() => ""));
  const list = modelList.safeParse(await response.json().catch(() => undefined));
  if (!list.success) throw modelFailure("address");
  return namesIn(list.data).filter((name) => !NOT_FOR_CHAT.test(name));
}

/** Makes one small streamed request, as the assistant would. Refuses unless the model answers it with a tool call. */
export async function testModel(settings: AssistantSettings, cancel: AbortSignal): Promise<void> {
  const { fullStream } = streamText({
    model: await languageModelOf(settings),
    prompt: 'This is a connection test. Call the tool "confirm" with the word "ready".',
    tools: { confirm: tool({ description: "Confirms the test.", inputSchema: z.object({ word: z.string() }) }) },
    maxOutputTokens: 2000,
    maxRetries: 0,
    abortSignal: AbortSignal.any([cancel, AbortSignal.timeout(TEST_MS)]),
    onError: () => undefined,
  });
  const seen = new Set<string>();
  try {
    for await (const part of fullStream) {
      if (part.type === "error") throw part.error;
      seen.add(part.type);
    }
  } catch (error) {
    throw failureOf(error);
  }
  if (seen.has("tool-call")) return;
  if (seen.has("abort")) throw modelFailure("timeout");
  throw modelFailure(seen.has("text-delta") || seen.has("reasoning-delta") ? "no-tools" : "broken-reply");
}
