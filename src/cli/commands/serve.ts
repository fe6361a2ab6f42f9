import { once, setMaxListeners } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { refusalOfFile } from "../../messages/file-errors.ts";
import { providersFrom } from "../../providers/providers.ts";
import { isLoopback, isOffline, pushSettingsFrom } from "../../providers/settings.ts";
import { createApp } from "../../server/app.ts";
import { publicOrigin } from "../../server/guards.ts";
import { createLog, withRequestLog } from "../../server/log.ts";
import type { WebFiles } from "../../server/web-files.ts";
import type { Context } from "../../service/context.ts";
import { message, Refusal } from "../../trip/message.ts";
import { clientAddressBehind, isWildcardAddress, networkAddresses } from "../serving/network.ts";
import { runReminderLoop } from "../serving/reminder-clock.ts";
import type { CliSession } from "../session.ts";
import { styled } from "../terminal.ts";

/** How long requests in progress may take to finish at shutdown. */
const GRACE_MS = 5_000;

interface ServeOptions {
  port: number;
  host: string;
  publicUrl?: string;
  /** A folder of trip folders to keep live. */
  palace?: string;
  /** The built web app. */
  webFolder: string;
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  const name = /^[^[].*:/.test(host) ? `[${host}]` : host;
  try {
    await once(server.listen(port, host.replace(/^\[|\]$/g, "")), "listening");
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE")
      throw new Refusal(message("error.port-in-use", { port }));
    throw refusalOfFile("error.cannot-listen", `${name}:${port}`, error);
  }
  return `http://${name}:${(server.address() as AddressInfo).port}`;
}

async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}

/** Serves until it is interrupted or terminated. */
export async function serve(session: CliSession, options: ServeOptions): Promise<void> {
  const { port, host, palace, webFolder } = options;
  const publicUrl = publicOrigin(options.publicUrl ?? process.env.WENDBOOK_PUBLIC_URL);
  const { words, where } = session;
  const log = createLog(process.env.WENDBOOK_LOG, console.error);
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const files: WebFiles = (path) => readFile(join(webFolder, path)).catch(() => undefined);
  const providers = providersFrom(process.env);
  const push = pushSettingsFrom(process.env);
  if (push) providers.push = async () => (await import("../serving/web-push.ts")).webPush(push);
  const context: Context = {
    ...(await session.open({ create: true })),
    providers,
    planElsewhere: async (job, signal) => (await import("../serving/plan-thread.ts")).planInThread(job, signal),
    orderElsewhere: async (job, signal) => (await import("../serving/plan-thread.ts")).planInThread(job, signal),
  };
  let url = "";
  const localAddresses = (): string[] =>
    isWildcardAddress(host) ? networkAddresses().map((address) => `http://${address}:${new URL(url).port}`) : [url];
  const clientAddress = clientAddressBehind(publicUrl);
  const accounts =
    publicUrl || !isLoopback(host)
      ? await (await import("../../server/accounts/accounts.ts")).openAccounts(context, {
          publicUrl,
          clientAddress,
          localAddresses,
          fetchPublic: isOffline(process.env) ? undefined : (await import("../serving/public-fetch.ts")).fetchPublic,
        })
      : undefined;
  const setupPath = await accounts?.inviteOwner();
  const folders =
    palace === undefined
      ? undefined
      : (await import("../serving/live-folders.ts")).openLiveFolders(session, context, palace, log.failure);
  context.folders = folders;
  const app = createApp(context, { accounts, files, closing: closing.signal, log: log.failure });
  const server = createServer(getRequestListener(withRequestLog(app, log)));
  url = await listen(server, host, port);
  const reached = publicUrl ?? localAddresses()[0] ?? url;
  const setupUrl = setupPath && reached + setupPath;

  // Use `on`, not `once`: under `npm start`, one Ctrl-C arrives twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => closing.abort());
  await folders?.start();
  session.answer({ url, data: where, publicUrl, setupUrl }, () => [
    styled("bold", words.t("cli.serve.ready", { url: reached })),
    styled("dim", words.t("cli.serve.data", { folder: where })),
    ...(palace === undefined ? [] : [styled("dim", words.t("cli.serve.palace", { folder: palace }))]),
    ...(setupUrl ? [words.t("cli.serve.setup"), styled("bold", setupUrl)] : []),
  ]);
  log.write("info", "started", { url, data: where });
  const reminding = runReminderLoop(context, closing.signal, log.failure);
  await once(closing.signal, "abort");
  log.write("info", "stopping");
  await Promise.all([drain(server), reminding]);
  await folders?.close();
  log.write("info", "stopped");
}
