// Completes a reply that a chat cut off, from the messages that continue it. Nothing is ever made up: parts are joined
// only where the parser accepts the seam.
import { Refusal } from "../../trip/message.ts";
import { FENCE, parseJson } from "./parse.ts";

/** Two parts that share this many characters were repeated on purpose. Fewer may be chance, as with `}` and `}`. */
const SURE_OVERLAP = 12;
/** How many of the overlaps that are sure, and of the lines that may be chat, are tried. */
const MOST_TRIED = 4;
const OPENING = /\{\s*"[^"\n]*"?/;

function stateOf(json: string): "whole" | "cut" | "broken" {
  try {
    parseJson(json);
    return "whole";
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return error.problems[0]?.code === "problem.ends-early" ? "cut" : "broken";
  }
}

/** Whether a line can be chat. The rest of a string that was cut in two can look the same. */
function isChat(line: string): boolean {
  const text = line.trim();
  if (text === "") return true;
  if (["true", "false", "null"].some((word) => word.startsWith(text))) return false;
  return (
    /^(?:[^"{}[\],:\d-]|\[\p{L}|--)/u.test(text) && !/"\s*[:,]\s*["[{\d-]|["}\]el\d],$|[{[]$|"[}\]]|\}$/.test(text)
  );
}

/** A block's lines, without the chat at its end. */
function linesOf(block: string): string[] {
  const lines = block.replace(/^\n+/, "").split("\n");
  return lines.slice(0, Math.max(1, lines.findLastIndex((line) => !isChat(line)) + 1));
}

const blocksOf = (text: string): string[] => text.replace(/\r\n?/g, "\n").split(FENCE);

/** The JSON that a reply starts with, and the blocks of text after it. */
function partsOf(reply: string): [head: string, ...rest: string[]] {
  const blocks = blocksOf(reply);
  const fenced = blocks.findIndex((block) => /^\s*\{/.test(block));
  const [first = "", ...rest] = blocks.slice(fenced >= 0 ? fenced : blocks.findIndex((block) => OPENING.test(block)));
  const start = first.search(fenced >= 0 ? /\{/ : OPENING);
  return start < 0 ? [""] : [linesOf(first.slice(start)).join("\n"), ...rest];
}

const squeezed = (text: string): string => text.replace(/\s+/g, "");

/** The length of each start of `piece` that is also an end of `head`, the longest first (Knuth–Morris–Pratt). */
function overlapsOf(head: string, piece: string): number[] {
  const text = `${piece} ${head.slice(-piece.length)}`;
  const borders = new Int32Array(text.length + 1);
  for (let i = 1, length = 0; i < text.length; i++) {
    while (length > 0 && text[i] !== text[length]) length = borders[length] ?? 0;
    if (text[i] === text[length]) length++;
    borders[i + 1] = length;
  }
  const lengths: number[] = [];
  for (let length = borders[text.length] ?? 0; length > 0; length = borders[length] ?? 0) lengths.push(length);
  return lengths;
}

/** The text without its last `count` characters, where white space does not count. */
function shortened(text: string, count: number): string {
  let end = text.length;
  for (let left = count; left > 0; ) if (/\S/.test(text.charAt(--end))) left--;
  return text.slice(0, end);
}

/** The ways to join a block to the JSON before it, the likeliest first. A repeat may be indented differently. */
function* seamsOf(head: string, block: string): Generator<string> {
  const lines = linesOf(block);
  const chat = lines.findIndex((line) => !isChat(line));
  for (let skipped = Math.max(0, chat - MOST_TRIED); skipped <= Math.max(0, chat); skipped++) {
    if (lines[skipped]?.trim() === "") continue;
    const piece = lines.slice(skipped).join("\n");
    const overlaps = overlapsOf(squeezed(head), squeezed(piece));
    const over = (length: number): string => shortened(head, length) + piece.trimStart();
    yield* overlaps
      .filter((length) => length >= SURE_OVERLAP)
      .slice(0, MOST_TRIED)
      .map(over);
    yield head + piece;
    yield* overlaps.filter((length) => length < SURE_OVERLAP).map(over);
  }
}

function joined(head: string, block: string): string | undefined {
  const isOnlyChat = block.split("\n").every(isChat);
  if (isOnlyChat && stateOf(head) === "whole") return head;
  let stillCut: string | undefined;
  for (const json of seamsOf(head, block)) {
    const state = stateOf(json);
    if (state === "whole") return json;
    if (state === "cut" && !isOnlyChat) stillCut ??= json;
  }
  if (isOnlyChat) return head;
  // Asked to go on, some assistants start again.
  const [again] = partsOf(block);
  const isRestart = squeezed(OPENING.exec(again)?.[0] ?? "") === squeezed(OPENING.exec(head)?.[0] ?? "{");
  return stillCut ?? (isRestart && stateOf(again) === "whole" ? again : undefined);
}

/**
 * The JSON of a cut-off reply, joined with what follows it in the same text and then in `continuation`. It may still be
 * cut off. Nothing, if the reply was not cut off or if the rest does not continue it.
 */
export function completeReply(reply: string, continuation = ""): string | undefined {
  const [head, ...rest] = partsOf(reply);
  if (stateOf(head) !== "cut") return undefined;
  let json: string | undefined = head;
  for (const block of [...rest, ...blocksOf(continuation)]) {
    if (json !== undefined && block.trim() !== "") json = joined(json, block);
  }
  return json === head ? undefined : json;
}

/** The last characters of a reply whose JSON stops before its end. Nothing for any other text. */
export function cutOffAt(reply: string): string | undefined {
  const json = completeReply(reply) ?? partsOf(reply)[0];
  return stateOf(json) === "cut" ? [...json.slice(-200).replace(/\s+/g, " ")].slice(-80).join("") : undefined;
}
