// Asks the assistant over HTTP, with a mock model behind it.
import { expect } from "vitest";
import type { AssistantEvent } from "../src/api/assistant.ts";
import type { ModelProvider } from "../src/providers/assistant-settings.ts";
import { createApp } from "../src/server/app.ts";
import type { Context } from "../src/service/context.ts";
import { mockModel, type Turn } from "./mock-model.ts";

export async function assistantWith(context: Context, turns: Turn[], provider?: ModelProvider) {
  const model = await mockModel(turns, provider);
  context.providers.assistant = { settings: model.settings, offline: true };
  const app = createApp(context, { log: (error) => expect.fail(String(error)) });
  const post = async (route: "ask" | "read", body: object, headers = {}) =>
    app.request(`http://127.0.0.1:4780/api/assistant/${route}`, {
      method: "POST",
      headers: { "content-type": "application/json", ...headers },
      body: JSON.stringify(body),
    });
  /** The last event, with the codes of the progress before it. */
  const outcomeOf = async (response: Response) => {
    const text = await response.text();
    expect(response.status, text).toBe(200);
    const events: AssistantEvent[] = [...text.matchAll(/^data: (.*)$/gm)].map(([, json = ""]) => JSON.parse(json));
    return { ...events.at(-1), progress: events.flatMap((one) => (one.type === "progress" ? one.message.code : [])) };
  };
  return {
    model,
    post,
    ask: async (body: object, headers?: object) => outcomeOf(await post("ask", body, headers)),
    read: async (body: object) => outcomeOf(await post("read", body)),
    /** The body of one request to the model; by default the last, which repeats the whole conversation. */
    sent: (index = -1) => JSON.stringify(model.requests.at(index)?.body),
  };
}
