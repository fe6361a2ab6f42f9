// An agent is shown masks in place of secrets, and sends them back in its result, change set or proposal.
import type { ChangeDraft } from "../review/change.ts";
import type { JsonObject } from "../trip/json.ts";
import { problem } from "../trip/message.ts";
import { maskedQuotes } from "../trip/privacy/agent-view.ts";
import { hasMasks, unmasked } from "../trip/privacy/masking.ts";
import type { ProposeContext, Read, ReadOptions } from "./format.ts";

/** Reads a document that may contain masks. Only the trip knows the hidden text, so `propose` restores it and reads again. */
export function readUnmasking(read: Read, document: JsonObject, options: ReadOptions): ReturnType<Read> {
  const reading = read(document, options);
  if (reading.kind === "page" || !hasMasks(document)) return reading;
  const propose = (context: ProposeContext): ChangeDraft[] => {
    const quotes = new Map([...maskedQuotes(context.trip), ...maskedQuotes(context.base)]);
    const unknown = new Set<string>();
    const restored = unmasked(document, (mask) => {
      if (!quotes.has(mask)) unknown.add(mask);
      return quotes.get(mask) ?? mask;
    });
    for (const mask of unknown) context.warn?.(problem("", "warning.unknown-mask", { mask }));
    return (read(restored, options) as typeof reading).propose(context);
  };
  return { ...reading, propose };
}
