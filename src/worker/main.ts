// The entry point on Cloudflare Workers: the same server and service, on D1. Sign-in is always on.
import { providersFrom } from "../providers/providers.ts";
import { type Environment, pushSettingsFrom } from "../providers/settings.ts";
import { type Accounts, openAccounts } from "../server/accounts/accounts.ts";
import { createApp } from "../server/app.ts";
import { errorResponse } from "../server/errors.ts";
import { publicOrigin } from "../server/guards.ts";
import { createLog, type Logger, withRequestLog } from "../server/log.ts";
import type { WebFiles } from "../server/web-files.ts";
import { type Context, createContext } from "../service/context.ts";
import { recoverOldSecrets } from "../service/publishing/old-secrets.ts";
import { Watchers } from "../service/revisions/watchers.ts";
import type { AlarmCache } from "../service/trips/reminders.ts";
import { type D1, d1 } from "../store/d1.ts";
import { openStore } from "../store/sql-store.ts";

/** Each poll costs two of the 50 queries that a request gets on the free plan, so a stream ends early and reconnects. */
const POLL_MS = 2_000;
const STREAM_MS = 30_000;
const INVITE_EVERY_MS = 60_000;

type Bindings = Environment & { DB: D1; ASSETS: { fetch(url: URL): Promise<Response> } };

interface ExecutionContext {
  waitUntil(work: Promise<unknown>): void;
}

interface WorkerApp {
  origin: string;
  accounts: Accounts;
  answer(request: Request): Promise<Response>;
}

// Kept for the isolate's lifetime. They are not promises, because a request may not await another request's I/O.
let context: Context | undefined;
let app: WorkerApp | undefined;
let nextInvitation = 0;
const alarms: AlarmCache = new Map();

async function contextFor(env: Bindings): Promise<Context> {
  if (context) return context;
  const providers = providersFrom(env);
  const push = pushSettingsFrom(env);
  if (push) providers.push = async () => (await import("./web-push.ts")).webPush(push);
  const opened = { ...createContext(await openStore(d1(env.DB))), providers };
  await recoverOldSecrets(opened);
  context = opened;
  return context;
}

async function openApp(env: Bindings, origin: string, log: Logger): Promise<WorkerApp> {
  const shared = await contextFor(env);
  const clientAddress = (request: Request): string | undefined => request.headers.get("cf-connecting-ip") ?? undefined;
  const accounts = await openAccounts(shared, { publicUrl: origin, clientAddress });
  const files: WebFiles = async (path) => {
    const response = await env.ASSETS.fetch(new URL(path, origin));
    return response.ok ? new Uint8Array(await response.arrayBuffer()) : undefined;
  };
  const serving = (context: Context, closing?: AbortSignal): WorkerApp["answer"] =>
    withRequestLog(createApp(context, { accounts, files, closing, log: log.failure }), log);
  const sharedAnswer = serving(shared);
  return {
    origin,
    accounts,
    answer(request): Promise<Response> {
      if (!new URL(request.url).pathname.endsWith("/events")) return sharedAnswer(request);
      // Timers and streams belong to the request that made them, so each stream has watchers of its own.
      const watchers = new Watchers(shared.store, POLL_MS);
      return serving({ ...shared, watchers }, AbortSignal.timeout(STREAM_MS))(request);
    },
  };
}

/** A Worker has no terminal, so the first owner's link goes to its log when the home page is opened. */
async function inviteOwner({ accounts, origin }: WorkerApp, log: Logger): Promise<void> {
  if (Date.now() < nextInvitation) return;
  const path = await accounts.inviteOwner();
  nextInvitation = path ? Date.now() + INVITE_EVERY_MS : Infinity;
  if (path) log.write("warn", "setup", { setupUrl: origin + path });
}

async function answer(request: Request, env: Bindings): Promise<Response> {
  const log = createLog(env.WENDBOOK_LOG, console.log);
  try {
    const url = new URL(request.url);
    const origin = publicOrigin(env.WENDBOOK_PUBLIC_URL) ?? url.origin;
    const current = app?.origin === origin ? app : await openApp(env, origin, log);
    app = current;
    if (url.pathname === "/") await inviteOwner(current, log);
    // Cloudflare compresses responses itself, and would compress ours a second time.
    const plain = new Request(request);
    plain.headers.set("accept-encoding", "identity");
    return await current.answer(plain);
  } catch (error) {
    return errorResponse(error, request, log.failure);
  }
}

export default {
  fetch(request: Request, env: Bindings, execution: ExecutionContext): Promise<Response> {
    const answering = answer(request, env);
    // A client's disconnect must not cancel a write or shared initialisation.
    execution.waitUntil(answering);
    return answering;
  },

  async scheduled(_event: unknown, env: Bindings): Promise<void> {
    const [shared, { remind }] = await Promise.all([contextFor(env), import("../server/reminders.ts")]);
    await remind(shared, alarms).catch(createLog(env.WENDBOOK_LOG, console.log).failure);
  },
};
