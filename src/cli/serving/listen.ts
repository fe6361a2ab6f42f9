import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { refusalOfFile } from "../../messages/file-errors.ts";
import { message, Refusal } from "../../trip/message.ts";

/** How long requests in progress may take to finish at shutdown. */
const GRACE_MS = 5_000;

/** Returns the origin that the server listens on. */
export async function listen(server: Server, host: string, port: number): Promise<string> {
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

/** Stops listening at once, and resolves when the requests in progress have finished. */
export async function drain(server: Server): Promise<void> {
  const closed = once(server.close(), "close");
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), GRACE_MS);
  await closed;
  clearInterval(sweep);
  clearTimeout(deadline);
}
