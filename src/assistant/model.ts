// Turns the assistant's settings into a model. Each provider's library is loaded when it is first used.
import { type LanguageModel, type LanguageModelMiddleware, wrapLanguageModel } from "ai";
import type { AssistantSettings } from "../providers/assistant-settings.ts";
import { modelFailure } from "./failures.ts";

// The library would print its warnings among a command's output.
globalThis.AI_SDK_LOG_WARNINGS = false;

/** A redirect would carry the key and the trip to another address, so it is returned as a failed reply. */
export const fetchWithoutRedirects: typeof fetch = (input, init) => fetch(input, { ...init, redirect: "manual" });

/** A web page at the address would otherwise read as a reply that broke off. */
const fetchFromModel: typeof fetch = async (input, init) => {
  const response = await fetchWithoutRedirects(input, init);
  if (!response.ok || !response.headers.get("content-type")?.startsWith("text/html")) return response;
  await response.body?.cancel();
  throw modelFailure("address");
};

/** By default OpenAI stores each conversation, and makes a tool's optional arguments required. */
const OPENAI_DEFAULTS: LanguageModelMiddleware = {
  specificationVersion: "v3",
  transformParams: async ({ params }) => ({
    ...params,
    tools: params.tools?.map((tool) => ({ ...tool, strict: false })),
    providerOptions: { ...params.providerOptions, openai: { ...params.providerOptions?.openai, store: false } },
  }),
};

interface GoogleRequest {
  tools?: { functionDeclarations?: { parameters?: object }[] }[];
}

/** Google's own `parameters` schema cannot describe an object with free keys, as a change's `values` is. JSON Schema can. */
const fetchFromGoogle: typeof fetch = (input, init) => {
  const body: GoogleRequest = JSON.parse(String(init?.body));
  const tools = body.tools?.map(({ functionDeclarations }) => ({
    functionDeclarations: functionDeclarations?.map(({ parameters, ...rest }) => ({
      parametersJsonSchema: parameters,
      ...rest,
    })),
  }));
  return fetchFromModel(input, { ...init, body: JSON.stringify({ ...body, tools }) });
};

/** `openai` speaks the Responses API, and `openai-compatible` speaks Chat Completions. */
export async function languageModelOf({ provider, url, key, model }: AssistantSettings): Promise<LanguageModel> {
  // Given no key at all, a library would send one from its own environment variable.
  const options = { baseURL: url, apiKey: key ?? "", fetch: fetchFromModel };
  switch (provider) {
    case "openai": {
      const { createOpenAI } = await import("@ai-sdk/openai");
      return wrapLanguageModel({ model: createOpenAI(options).responses(model), middleware: OPENAI_DEFAULTS });
    }
    case "anthropic":
      return (await import("@ai-sdk/anthropic")).createAnthropic(options)(model);
    case "google":
      return (await import("@ai-sdk/google")).createGoogleGenerativeAI({ ...options, fetch: fetchFromGoogle })(model);
    case "openai-compatible": {
      const { createOpenAICompatible } = await import("@ai-sdk/openai-compatible");
      return createOpenAICompatible({ ...options, name: provider, includeUsage: true })(model);
    }
  }
}
