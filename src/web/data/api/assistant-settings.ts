import type {
  AssistantSettingsRequest,
  AssistantStatusReply,
  ModelListReply,
  ModelServerRequest,
} from "../../../api/assistant-settings.ts";
import { ask, send } from "./client.ts";

type Done = Promise<unknown>;

export const assistantSettings = {
  status: (): Promise<AssistantStatusReply> => ask("GET", "/api/assistant/settings"),
  save: (settings: AssistantSettingsRequest): Done => send("PUT", "/api/assistant/settings", settings),
  remove: (): Done => send("DELETE", "/api/assistant/settings"),
  limit: (dailyLimit: number): Done => send("PUT", "/api/assistant/limit", { dailyLimit }),
  models: (server: ModelServerRequest): Promise<ModelListReply> => ask("POST", "/api/assistant/models", server),
  test: (settings: AssistantSettingsRequest): Done => send("POST", "/api/assistant/test", settings),
};
