import * as z from "zod";
import type { Words } from "../messages/words.ts";
import type { Context } from "../service/context.ts";
import type { Actor } from "../trip/engine/revision.ts";

export interface ToolCall {
  context: Context;
  /** An agent, with the id of the person that it works for. */
  actor: Actor;
  /** The name of the agent's token or connection. It overrides any name that the agent supplies. */
  approvedName?: string;
  words: Words;
  /** The app's URL, for links. */
  origin: string;
  /** Ends a long search. */
  signal?: AbortSignal;
}

export interface AgentTool<Input = unknown> {
  name: string;
  title: string;
  description: string;
  input: z.ZodObject & z.ZodType<Input>;
  /** The tool writes to the inbox or the journal. No tool changes a plan. */
  writes?: true;
  /** The tool calls an external service. */
  external?: true;
  isOffered?(context: Context): boolean;
  /** Returns text for the model. A thrown refusal becomes an error result. */
  run(call: ToolCall, input: Input): Promise<string>;
}

/** Ties a tool's `run` to its schema. */
export function tool<Input>(definition: AgentTool<Input>): AgentTool {
  return definition;
}

export const tripInput = z.string().describe("Its slug");

/** Quotes user text on one line, truncated to `most` characters. */
export function quoted(text: string, most = Infinity): string {
  return JSON.stringify(text.length > most ? `${[...text].slice(0, most - 1).join("")}…` : text);
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}

/** A mistake in a call, explained for the model alone. */
export class ToolError extends Error {}
