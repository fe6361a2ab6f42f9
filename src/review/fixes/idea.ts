import type { Operation } from "../../trip/engine/operation.ts";
import { type Message, message, type Params } from "../../trip/message.ts";

/** An untested fix. It is offered only if trying it removes the finding. */
export interface FixIdea {
  kind: string;
  summary: Message;
  /** The drawback, shown beside the summary. */
  cost: Message;
  operations: Operation[];
}

/** Its message codes are `fix.KIND` and `fix.KIND.cost`. */
export function idea(kind: string, params: Params, operations: Operation[]): FixIdea {
  return { kind, summary: message(`fix.${kind}`, params), cost: message(`fix.${kind}.cost`, params), operations };
}
