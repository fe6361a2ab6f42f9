// The assistant's settings and its daily limit. Only the installation's owner can change them.
import {
  type AssistantSettings,
  type ModelProvider,
  type ModelServer,
  modelServerOf,
} from "../../providers/assistant-settings.ts";
import { isAllowedEndpoint } from "../../providers/public-address.ts";
import { isLoopback } from "../../providers/settings.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { DAY_MS } from "../../trip/time/dates.ts";
import { forbidden, isInstallationOwner, requireInstallationOwner } from "../accounts/access.ts";
import { HOUR_MS, timestampIn } from "../accounts/credentials.ts";
import { type Context, timestamp } from "../context.ts";

/** Everyone but the owner shares one limit. A limit each would bound nothing, since anyone can invite more people. */
const DEFAULT_DAILY_LIMIT = 20;
const USES = "assistant uses";

export interface AssistantStatus {
  configured: boolean;
  provider?: ModelProvider;
  model?: string;
  maySetUp: boolean;
  dailyLimit: number;
  setup?: { fromEnvironment: boolean; offline: boolean; url?: string; hasKey: boolean };
}

/** A server as the owner entered it. Without `key`, the saved key is meant; an empty one means none. */
export interface ServerRequest {
  provider: ModelProvider;
  url?: string;
  key?: string;
}

function isReachable({ providers }: Context, { url }: ModelServer): boolean {
  return !providers.assistant?.offline || isLoopback(new URL(url).hostname);
}

async function chosenSettings({ providers, store }: Context): Promise<AssistantSettings | undefined> {
  const settings = providers.assistant?.settings ?? (await store.assistant.read()).settings;
  return settings === "off" ? undefined : (settings as AssistantSettings | undefined);
}

/** From the environment, else as the owner saved them. `undefined` if there is no model that may be used. */
export async function assistantSettingsOf(context: Context): Promise<AssistantSettings | undefined> {
  const settings = await chosenSettings(context);
  return settings && isReachable(context, settings) ? settings : undefined;
}

async function dailyLimitOf({ store }: Context): Promise<number> {
  return (await store.assistant.read()).dailyLimit ?? DEFAULT_DAILY_LIMIT;
}

/** Call once for each request, before the model. Refuses agents, and anyone but the owner once the limit is used up. */
export async function spendAssistantUse(context: Context, actor: Actor): Promise<void> {
  if (actor.kind !== "person") throw forbidden();
  if (isInstallationOwner(actor)) return;
  const limit = await dailyLimitOf(context);
  if (limit === 0) throw new Refusal(message("error.assistant-owner-only"), [], "forbidden");
  const { people } = context.store;
  const { count, expiresAt } = await people.countAttempt(USES, timestamp(context), timestampIn(context, DAY_MS));
  if (count <= limit) return;
  await people.uncountAttempt(USES);
  const hours = Math.ceil((Date.parse(expiresAt) - context.now()) / HOUR_MS);
  throw new Refusal(message("error.assistant-daily-limit", { count: hours }), [], "too-many");
}

export async function assistantStatus(context: Context, actor: Actor): Promise<AssistantStatus> {
  const settings = await chosenSettings(context);
  const { settings: fixed, offline = false } = context.providers.assistant ?? {};
  const setup = { fromEnvironment: fixed !== undefined, offline, url: settings?.url, hasKey: Boolean(settings?.key) };
  return {
    configured: settings !== undefined && isReachable(context, settings),
    provider: settings?.provider,
    model: settings?.model,
    maySetUp: isInstallationOwner(actor),
    dailyLimit: await dailyLimitOf(context),
    ...(isInstallationOwner(actor) && { setup }),
  };
}

/** The server that the owner means. The saved key is used only for the provider and address that it was saved with. */
export async function requestedServer(context: Context, actor: Actor, request: ServerRequest): Promise<ModelServer> {
  requireInstallationOwner(actor);
  if (context.providers.assistant?.settings === "off") throw setByEnvironment();
  const server = modelServerOf(request.provider, request.url, request.key);
  if (!isReachable(context, server)) throw new Refusal(message("error.assistant-offline"));
  const saved = await chosenSettings(context);
  if (request.key === undefined && saved?.key) {
    const isSame = saved.provider === server.provider && saved.url === server.url;
    if (!isSame) throw new Refusal(message("error.assistant-key-again"));
    return { ...server, key: saved.key };
  }
  const isPublicHttp = server.url.startsWith("http:") && isAllowedEndpoint(server.url.replace("http", "https"), false);
  if (server.key && isPublicHttp) throw new Refusal(message("error.assistant-unencrypted"));
  return server;
}

function setByEnvironment(): Refusal {
  return new Refusal(message("error.assistant-from-environment"), [], "conflict");
}

/** With `undefined`, erases the saved model and its key. */
export async function saveAssistantSettings(
  context: Context,
  actor: Actor,
  request: (ServerRequest & { model: string }) | undefined,
): Promise<void> {
  requireInstallationOwner(actor);
  if (request && context.providers.assistant?.settings) throw setByEnvironment();
  const settings = request && { ...(await requestedServer(context, actor, request)), model: request.model };
  const { assistant } = context.store;
  await assistant.save({ ...(await assistant.read()), settings });
}

export async function saveDailyLimit({ store }: Context, actor: Actor, dailyLimit: number): Promise<void> {
  requireInstallationOwner(actor);
  await store.assistant.save({ ...(await store.assistant.read()), dailyLimit });
}
