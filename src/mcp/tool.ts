import * as z from "zod";
import type { Words } from "../messages/words.ts";
import type { Context } from "../service/context.ts";
import type { Actor } from "../trip/engine/revision.ts";

export interface Call {
  context: Context;
  /** An agent, with the id of the person that it works for. */
  actor: Actor;
  /** The name that the person knows its token or connection by. It outranks whatever the agent calls itself. */
  approvedName?: string;
  words: Words;
  /** Where the person opens the app, for links. */
  origin: string;
}

export interface Tool<Input = unknown> {
  name: string;
  title: string;
  description: string;
  input: z.ZodObject & z.ZodType<Input>;
  /** It changes the inbox or the journal. No tool changes a plan. */
  writes?: true;
  /** It asks a service outside this server. */
  outside?: true;
  isOffered?(context: Context): boolean;
  /** Text for a model to read. A refusal that is thrown becomes an error result. */
  run(call: Call, input: Input): Promise<string>;
}

/** Ties a tool's `run` to its schema. */
export function tool<Input>(definition: Tool<Input>): Tool {
  return definition;
}

export const tripInput = z.string().describe("The trip's slug, from list_trips");

/** A person's text in quotes, on one line, and cut short if it is longer than `most`. */
export function quoted(text: string, most = Infinity): string {
  return JSON.stringify(text.length > most ? `${[...text].slice(0, most - 1).join("")}…` : text);
}

export function paragraphs(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join("\n\n");
}
