// The MCP server. Every caller is treated as an agent, which may only read, propose and add journal entries.

import { CLIENT_INFO_META_KEY, McpServer } from "@modelcontextprotocol/server";
import { version } from "../../package.json" with { type: "json" };
import { INSTRUCTIONS, runTool, toolsFor } from "../agent-tools/tools.ts";
import type { Context } from "../service/context.ts";
import type { Actor } from "../trip/engine/revision.ts";

const LONGEST_NAME = 80;

export interface McpOptions {
  context: Context;
  /** The person that the agent works for, or the bearer of a token. */
  actor: Actor;
  /** The app's URL for links, with a trailing slash. */
  origin: string;
  /** Receives unexpected errors. */
  log: (error: unknown) => void;
}

export function createServer({ context, actor: bearer, origin, log }: McpOptions): McpServer {
  const server = new McpServer(
    { name: "wendbook", title: "Wendbook", version },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  for (const tool of toolsFor(context)) {
    const { name, title, description, input, writes, external = false } = tool;
    // The protocol gives the two hints about writing no meaning for a read-only tool.
    const writing = writes && { destructiveHint: false, idempotentHint: true };
    const annotations = { readOnlyHint: !writes, ...writing, openWorldHint: external };
    // MCP assumes this dialect of JSON Schema, and naming it in each tool would cost the agent 1,000 characters.
    const inputSchema = input.meta({ $schema: undefined });
    server.registerTool(name, { title, description, inputSchema, annotations }, async (given, { mcpReq }) => {
      const envelope = mcpReq.envelope as Record<string, { name?: string; title?: string } | undefined> | undefined;
      const client = envelope?.[CLIENT_INFO_META_KEY] ?? server.server.getClientVersion();
      const name = bearer.name ?? (client?.title ?? client?.name)?.slice(0, LONGEST_NAME);
      const actor: Actor = { ...bearer, kind: "agent", name };
      const call = { context, actor, approvedName: bearer.name, origin, signal: mcpReq.signal };
      const { text, isError } = await runTool(tool, call, given, log);
      return { isError, content: [{ type: "text", text }] };
    });
  }
  return server;
}
