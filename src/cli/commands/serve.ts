import { once, setMaxListeners } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { providersFrom } from "../../providers/providers.ts";
import { isLoopback, isOffline, pushSettingsFrom } from "../../providers/settings.ts";
import { createApp } from "../../server/app.ts";
import { publicOrigin } from "../../server/guards.ts";
import { createLog, withRequestLog } from "../../server/log.ts";
import type { WebFiles } from "../../server/web-files.ts";
import type { Context } from "../../service/context.ts";
import { HomeNetwork } from "../serving/home-network.ts";
import { drain, listen } from "../serving/listen.ts";
import { clientAddressBehind, homeAddressesFrom, isWildcardAddress, networkAddresses } from "../serving/network.ts";
import { runReminderLoop } from "../serving/reminder-clock.ts";
import type { CliSession } from "../session.ts";
import { styled } from "../terminal.ts";

interface ServeOptions {
  port: number;
  host: string;
  publicUrl?: string;
  /** A folder of trip folders to keep live. */
  palace?: string;
  /** The built web app. */
  webFolder: string;
}

/** Serves until it is interrupted or terminated. */
export async function serve(session: CliSession, options: ServeOptions): Promise<void> {
  const { port, host, palace, webFolder } = options;
  const publicUrl = publicOrigin(options.publicUrl ?? process.env.WENDBOOK_PUBLIC_URL);
  const homeAddresses = homeAddressesFrom(process.env.WENDBOOK_HOME_NETWORK);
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
  const home =
    homeAddresses && !accounts
      ? new HomeNetwork(context, { addresses: homeAddresses, port: Number(new URL(url).port || 80), files, log })
      : undefined;
  context.homeNetwork = home;
  await home?.refresh().catch(log.failure);
  const reached = publicUrl ?? localAddresses()[0] ?? url;
  const setupUrl = setupPath && reached + setupPath;

  // Use `on`, not `once`: under `npm start`, one Ctrl-C arrives twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => closing.abort());
  await folders?.start();
  session.answer({ url, data: where, publicUrl, setupUrl }, () => [
    styled("bold", words.t("cli.serve.ready", { url: reached })),
    styled("dim", words.t("cli.serve.data", { folder: where })),
    ...(home?.origins() ?? []).map((origin) => words.t("cli.serve.home-network", { url: origin })),
    ...(palace === undefined ? [] : [styled("dim", words.t("cli.serve.palace", { folder: palace }))]),
    ...(setupUrl ? [words.t("cli.serve.setup"), styled("bold", setupUrl)] : []),
  ]);
  log.write("info", "started", { url, data: where });
  const reminding = runReminderLoop(context, closing.signal, log.failure);
  const following = home?.followUntil(closing.signal);
  await once(closing.signal, "abort");
  log.write("info", "stopping");
  await Promise.all([drain(server), reminding, following]);
  await folders?.close();
  log.write("info", "stopped");
}
