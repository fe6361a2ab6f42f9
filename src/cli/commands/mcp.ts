import { once } from "node:events";
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createServer } from "../../mcp/server.ts";
import { providersFrom } from "../../providers/providers.ts";
import { message, Refusal } from "../../trip/message.ts";
import type { CliSession } from "../session.ts";

/** Speaks MCP on standard input and output until the client closes its end. */
export async function mcp(session: CliSession, { url }: { url: string }): Promise<void> {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url)) throw new Refusal(message("error.app-url", { url }));
  const context = { ...(await session.open({ create: true })), providers: providersFrom(process.env) };
  const door = { context, actor: session.actor, origin: new URL("/", url).href, log: console.error };
  const server = serveStdio(() => createServer(door), { onerror: ({ message }) => console.error(message) });
  await once(process.stdin, "end");
  await server.close();
}
