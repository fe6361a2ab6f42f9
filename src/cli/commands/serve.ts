import { once, setMaxListeners } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { getRequestListener } from "@hono/node-server";
import { providersFrom } from "../../providers/providers.ts";
import { createApp } from "../../server/app.ts";
import { isLoopback } from "../../server/guards.ts";
import type { WebFiles } from "../../server/web-files.ts";
import { message, Refusal } from "../../trip/message.ts";
import { refusalOfFile } from "../files.ts";
import type { Session } from "../session.ts";
import { styled } from "../terminal.ts";

/** How long the requests under way get to finish. */
const GRACE_MS = 5_000;

export interface ServeOptions {
  port: number;
  host: string;
  /** The built web app. */
  webFolder: string;
}

async function listen(server: Server, host: string, port: number): Promise<string> {
  const name = host === "::1" ? "[::1]" : host;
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
export async function serve(session: Session, { port, host, webFolder }: ServeOptions): Promise<void> {
  if (!isLoopback(host)) throw new Refusal(message("error.host-not-loopback", { host }));
  const { words, folder } = session;
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const files: WebFiles = (path) => readFile(join(webFolder, path)).catch(() => undefined);
  const providers = providersFrom(process.env);
  const context = { ...(await session.open({ create: true })), providers };
  const app = createApp(context, { files, closing: closing.signal, log: console.error });
  const server = createServer(getRequestListener(app.fetch));
  const url = await listen(server, host, port);

  // The handlers stay, because under `npm start` one Ctrl-C arrives twice.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => closing.abort());
  session.answer({ url, data: folder }, () => [
    styled("bold", words.t("cli.serve.ready", { url })),
    styled("dim", words.t("cli.serve.data", { folder })),
  ]);
  await once(closing.signal, "abort");
  await drain(server);
}
