import {
  assistantSettingsRequest,
  assistantStatusReply,
  dailyLimitRequest,
  modelListReply,
  modelServerRequest,
} from "../../api/assistant-settings.ts";
import { type Route, route } from "../route.ts";

const service = (): Promise<typeof import("../../service/assistant/settings.ts")> =>
  import("../../service/assistant/settings.ts");
const checks = (): Promise<typeof import("../../assistant/model-checks.ts")> =>
  import("../../assistant/model-checks.ts");

export const ASSISTANT_SETTINGS_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/assistant/settings",
    name: "readAssistantSettings",
    summary: "Whether the assistant has a model, and which",
    reply: assistantStatusReply,
    handle: async ({ context, actor }) => (await service()).assistantStatus(context, actor),
  }),
  route({
    method: "put",
    path: "/api/assistant/settings",
    name: "saveAssistantSettings",
    summary: "Choose the assistant's model. Only the installation's owner can.",
    body: assistantSettingsRequest,
    status: 204,
    handle: async ({ context, actor, body }) => (await service()).saveAssistantSettings(context, actor, body),
  }),
  route({
    method: "delete",
    path: "/api/assistant/settings",
    name: "removeAssistantSettings",
    summary: "Erase the saved model and its key",
    status: 204,
    handle: async ({ context, actor }) => (await service()).saveAssistantSettings(context, actor, undefined),
  }),
  route({
    method: "put",
    path: "/api/assistant/limit",
    name: "limitAssistant",
    summary: "Set how many requests a day everyone but the owner can make, together",
    body: dailyLimitRequest,
    status: 204,
    handle: async ({ context, actor, body }) => (await service()).saveDailyLimit(context, actor, body.dailyLimit),
  }),
  route({
    method: "post",
    path: "/api/assistant/models",
    name: "listModels",
    summary: "Ask a provider which models it has",
    body: modelServerRequest,
    reply: modelListReply,
    async handle({ context, actor, body, request }) {
      const server = await (await service()).requestedServer(context, actor, body);
      return { models: await (await checks()).listModels(server, request.signal) };
    },
  }),
  route({
    method: "post",
    path: "/api/assistant/test",
    name: "testModel",
    summary: "Check that a model answers and calls tools. Nothing is saved, and no trip is sent.",
    body: assistantSettingsRequest,
    status: 204,
    async handle({ context, actor, body, request }) {
      const server = await (await service()).requestedServer(context, actor, body);
      await (await checks()).testModel({ ...server, model: body.model }, request.signal);
    },
  }),
];
