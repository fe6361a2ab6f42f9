// Listens on the computer's home-network addresses while the owner has that switched on. These listeners always require
// sign-in, whatever the database holds.
import { setMaxListeners } from "node:events";
import { createServer } from "node:http";
import { setTimeout } from "node:timers/promises";
import { getRequestListener } from "@hono/node-server";
import { createApp } from "../../server/app.ts";
import { type Logger, withRequestLog } from "../../server/log.ts";
import type { WebFiles } from "../../server/web-files.ts";
import { isHomeNetworkOn } from "../../service/accounts/home-network.ts";
import type { Context } from "../../service/context.ts";
import { drain, listen } from "./listen.ts";
import { clientAddressBehind } from "./network.ts";

const FOLLOW_MS = 10_000;

interface Options {
  /** The computer's current addresses, likeliest first. */
  addresses(): string[];
  port: number;
  files?: WebFiles;
  log: Logger;
}

interface Listener {
  origin: string;
  close(): Promise<void>;
}

export class HomeNetwork {
  readonly #context: Context;
  readonly #options: Options;
  readonly #listeners = new Map<string, Listener>();
  #addresses: string[] = [];
  #isStopped = false;
  /** Refreshes run one at a time. */
  #queue: Promise<unknown> = Promise.resolve();
  #draining: Promise<unknown> = Promise.resolve();

  constructor(context: Context, options: Options) {
    this.#context = context;
    this.#options = options;
  }

  origins(): string[] {
    return this.#addresses.flatMap((address) => this.#listeners.get(address)?.origin ?? []);
  }

  refresh(): Promise<unknown[]> {
    const refreshed = this.#queue.then(() => this.#matchSetting());
    this.#queue = refreshed.catch(() => undefined);
    return refreshed;
  }

  /** Keeps up with changes of address, as when the Wi-Fi reconnects. Closes every listener when `signal` aborts. */
  async followUntil(signal: AbortSignal): Promise<void> {
    while (!signal.aborted) {
      await setTimeout(FOLLOW_MS, undefined, { signal }).catch(() => undefined);
      if (!signal.aborted) await this.refresh().catch(this.#options.log.failure);
    }
    this.#isStopped = true;
    await this.refresh();
    await this.#draining;
  }

  async #matchSetting(): Promise<unknown[]> {
    const isOn = !this.#isStopped && (await isHomeNetworkOn(this.#context));
    this.#addresses = isOn ? this.#options.addresses() : [];
    for (const [address, listener] of this.#listeners) {
      if (this.#addresses.includes(address)) continue;
      this.#listeners.delete(address);
      // Not awaited: the request that switches access off may be on this listener.
      this.#draining = Promise.all([this.#draining, listener.close()]);
    }
    const failures: unknown[] = [];
    for (const address of this.#addresses) {
      if (!this.#listeners.has(address)) await this.#open(address).catch((error: unknown) => failures.push(error));
    }
    return failures;
  }

  async #open(address: string): Promise<void> {
    const { port, files, log } = this.#options;
    const { openAccounts } = await import("../../server/accounts/accounts.ts");
    const accounts = await openAccounts(this.#context, { clientAddress: clientAddressBehind() });
    const closing = new AbortController();
    setMaxListeners(0, closing.signal);
    const server = createServer();
    const { origin } = new URL(await listen(server, address, port));
    const app = createApp(this.#context, {
      accounts,
      onlyAt: origin,
      files,
      closing: closing.signal,
      log: log.failure,
    });
    server.on("request", getRequestListener(withRequestLog(app, log)));
    const close = (): Promise<void> => {
      closing.abort();
      return drain(server);
    };
    this.#listeners.set(address, { origin, close });
  }
}
