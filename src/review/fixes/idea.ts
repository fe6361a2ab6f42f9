import type { Operation } from "../../trip/engine/operation.ts";
import { type Message, message, type Params } from "../../trip/message.ts";

/** Something that might mend a finding. It is offered only once it has been tried, and does. */
export interface Idea {
  kind: string;
  summary: Message;
  /** What it trades away. */
  cost: Message;
  operations: Operation[];
}

/** Its words are `fix.KIND` and `fix.KIND.cost`. */
export function idea(kind: string, params: Params, operations: Operation[]): Idea {
  return { kind, summary: message(`fix.${kind}`, params), cost: message(`fix.${kind}.cost`, params), operations };
}
