// Which language model the assistant uses. This file loads no model library, so it costs nothing at start-up.
import { message, Refusal } from "../trip/message.ts";
import { baseUrlOf, type Environment, isOffline } from "./settings.ts";

/** Each provider's own address. An OpenAI-compatible server has none, so it must be given. */
const PROVIDER_URLS = {
  "openai-compatible": undefined,
  openai: "https://api.openai.com/v1",
  anthropic: "https://api.anthropic.com/v1",
  google: "https://generativelanguage.googleapis.com/v1beta",
};
export type ModelProvider = keyof typeof PROVIDER_URLS;

/** A server of models. Never log this or put it in a reply, because it holds the key. */
export interface ModelServer {
  provider: ModelProvider;
  /** Without a trailing slash. */
  url: string;
  key?: string;
}

export interface AssistantSettings extends ModelServer {
  model: string;
}

export interface AssistantEnvironment {
  /** These replace whatever is stored. */
  settings?: AssistantSettings | "off";
  /** Only a loopback address may be used. */
  offline: boolean;
}

/** Validates an address and a key. The refusals quote neither, since a key can be pasted into the wrong field. */
export function modelServerOf(provider: ModelProvider, address?: string, givenKey?: string): ModelServer {
  const url = baseUrlOf(address?.trim() || PROVIDER_URLS[provider] || "");
  if (!url) throw new Refusal(message("error.assistant-invalid-address"));
  const key = givenKey?.trim();
  // `fetch` would quote an invalid header's value in its error.
  if (key && !/^[!-~]+$/.test(key)) throw new Refusal(message("error.assistant-invalid-key"));
  return { provider, url, ...(key && { key }) };
}

function isModelProvider(name: string): name is ModelProvider {
  return Object.hasOwn(PROVIDER_URLS, name);
}

function settingsFrom(environment: Environment): AssistantEnvironment["settings"] {
  const [name, url, model, key] = ["PROVIDER", "URL", "MODEL", "KEY"].map((what) =>
    environment[`WENDBOOK_ASSISTANT_${what}`]?.trim(),
  );
  if (!name && !url && !model && !key) return undefined;
  if (url?.toLowerCase() === "off") return "off";
  const provider = name?.toLowerCase() || "openai-compatible";
  if (!isModelProvider(provider)) {
    throw new Refusal(message("error.assistant-provider", { providers: Object.keys(PROVIDER_URLS).join(", ") }));
  }
  if (!baseUrlOf(url || PROVIDER_URLS[provider] || "")) {
    const params = { name: "WENDBOOK_ASSISTANT_URL", usual: "http://localhost:11434/v1" };
    throw new Refusal(message("error.service-address", params));
  }
  if (!model) throw new Refusal(message("error.assistant-model-variable"));
  return { ...modelServerOf(provider, url, key), model };
}

export function assistantEnvironmentFrom(environment: Environment): AssistantEnvironment {
  return { settings: settingsFrom(environment), offline: isOffline(environment) };
}
