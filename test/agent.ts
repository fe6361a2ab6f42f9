// An agent for tests: the SDK's own client, over whichever transport it is given.
import { Client, type ClientOptions, type Transport } from "@modelcontextprotocol/client";
import { expect, onTestFinished } from "vitest";

export async function connectAgent(transport: Transport, options?: ClientOptions) {
  const client = new Client({ name: "Test agent", version: "1.0.0" }, options);
  await client.connect(transport);
  onTestFinished(() => client.close());
  const ask = async (name: string, input: Record<string, unknown> = {}) => {
    const { content, isError = false } = await client.callTool({ name, arguments: input });
    return { isError, text: content.map((block) => (block.type === "text" ? block.text : "")).join("") };
  };
  const expecting = (isError: boolean) => async (name: string, input?: Record<string, unknown>) => {
    const result = await ask(name, input);
    expect(result.isError, result.text).toBe(isError);
    return result.text;
  };
  const call = expecting(false);
  /** Files a proposal, and returns its id and the link to its review. */
  const file = async (input: Record<string, unknown>) => {
    const [, id = "", link = ""] = /Filed as (\w+).*link: (\S+)/.exec(await call("file_proposal", input)) ?? [];
    return { id, link };
  };
  return { client, ask, call, refused: expecting(true), file };
}

export const add = (type: string, values: object, rest = {}) => ({ action: "add", type, values, ...rest });
export const update = (type: string, id: string | undefined, values: object, rest = {}) => ({
  ...{ action: "update", type, id, values },
  ...rest,
});
