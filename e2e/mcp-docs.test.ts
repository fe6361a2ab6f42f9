import { readFileSync } from "node:fs";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { expect, test } from "vitest";
import { root } from "../scripts/project.js";
import { TYPE_NAMES } from "../src/formats/proposal/types.ts";
import type { Review } from "../src/review/review.ts";
import { connectAgent } from "../test/agent.ts";
import { startApp } from "./harness.ts";
import { addSample } from "./review-support.ts";

const PAGE = readFileSync(new URL("../docs/agents/mcp.md", import.meta.url), "utf8");
const blocks = (language: string) =>
  [...PAGE.matchAll(new RegExp(`\`\`\`${language}\n([^\`]+)`, "g"))].map(([, text = ""]) => text);
const JSON_BLOCKS = blocks("json").map((text) => JSON.parse(text));

test("every set-up line on the MCP page connects, and the page names every tool and type", async () => {
  const app = await startApp();
  await addSample(app);
  const setups: { url?: string; command?: string; args?: string[] }[] = [
    ...blocks("sh").flatMap((text) =>
      text
        .trim()
        .split("\n")
        .map((line) => ({ url: line.split(" ").at(-1) })),
    ),
    ...JSON_BLOCKS.flatMap(({ mcpServers, servers }) => (mcpServers ?? servers)?.wendbook ?? []),
  ];
  expect(setups).toHaveLength(6);
  for (const { url, command = "", args = [] } of setups) {
    if (url) expect(new URL(url).origin).toBe("http://127.0.0.1:4780");
    const { call, client } = await connectAgent(
      url
        ? new StreamableHTTPClientTransport(new URL(new URL(url).pathname, app.url))
        : new StdioClientTransport({
            command,
            args: args.map((arg) => arg.replace("/path/to/wendbook", root)),
            env: { WENDBOOK_DATA: app.data, WENDBOOK_OFFLINE: "1" },
          }),
    );
    expect(await call("list_trips")).toContain("kyoto-to-kamiyama");
    const names = [...(await client.listTools()).tools.map(({ name }) => name), ...TYPE_NAMES];
    expect(names.filter((name) => !PAGE.includes(`\`${name}\``))).toEqual([]);
  }
});

test("its proposals work as files and as arguments, and so does the example in the list of tools", async () => {
  const app = await startApp();
  const trip = await addSample(app);
  const { call, client } = await connectAgent(new StreamableHTTPClientTransport(new URL("/mcp", app.url)));
  const proposals = JSON_BLOCKS.filter(({ format }) => format);
  expect(proposals).toHaveLength(2);
  for (const { format, ...input } of proposals) {
    const { changes } = await app.api<Review>("POST", "/api/reviews", { text: JSON.stringify({ format, ...input }) });
    expect(new Set(changes.map(({ selected }) => selected))).toEqual(new Set([true]));
    expect(await call("check_proposal", input)).toContain("No new findings");
  }
  const { description = "" } = (await client.listTools()).tools.find(({ name }) => name === "check_proposal") ?? {};
  const changes = JSON.parse(description.split("\n").at(-1) ?? "");
  expect(await call("check_proposal", { trip, revision: 1, changes })).toContain("change-3: Move “Coffee");
});
