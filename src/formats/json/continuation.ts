// Completes a reply that a chat cut off, from the messages that continue it. Parts are joined only where the
// result parses. If a seam (the point where two parts meet) parses in several ways, the person is asked to choose.
import { Refusal } from "../../trip/message.ts";
import { FENCE, parseJson } from "./parse.ts";

/** A part that overlaps the text before it in more ways than this is refused, since each way has to be parsed. */
const MOST_OVERLAPS = 16;
/** How many of the lines that may be chat are tried as the start of a part. */
const MOST_TRIED = 4;
/** How many characters are shown on each side of a doubtful seam. */
const CONTEXT = 24;
const STRING_OR_SPACE = /("[^"\\]*(?:\\.[^"\\]*)*"?)|\s+/g;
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

interface Block {
  text: string;
  /** Between two fences, where even a line that reads like chat may be the middle of a long string. */
  isFenced: boolean;
}

function blocksOf(message: string): Block[] {
  const texts = message.replace(/\r\n?/g, "\n").split(FENCE);
  return texts.map((text, i) => ({ text, isFenced: i % 2 === 1 && i < texts.length - 1 }));
}

/** The JSON that a reply starts with, and the blocks of text after it. */
function partsOf(reply: string): [head: string, ...rest: Block[]] {
  const blocks = blocksOf(reply);
  const fenced = blocks.findIndex(({ text }) => /^\s*\{/.test(text));
  const [{ text: first } = { text: "" }, ...rest] = blocks.slice(
    fenced >= 0 ? fenced : blocks.findIndex(({ text }) => OPENING.test(text)),
  );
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

/** Where the text's first `count` characters end, when white space does not count. */
function endOfFirst(text: string, count: number): number {
  let end = 0;
  for (let left = count; left > 0; end++) if (/\S/.test(text.charAt(end))) left--;
  return end;
}

function endsInString(json: string): boolean {
  const line = json.slice(json.lastIndexOf("\n") + 1);
  return line.replace(/\\./g, "").split('"').length % 2 === 0;
}

/** A chat trims its messages, so a seam inside a string may have lost a space, or gained an indent. */
function spacingsOf(head: string, piece: string): string[] {
  const gap = head.slice(head.trimEnd().length) + piece.slice(0, piece.length - piece.trimStart().length);
  const spaced = `${head.trimEnd()} ${piece.trimStart()}`;
  if (gap !== "") return [head + piece, spaced];
  const before = head.slice(head.lastIndexOf('"'));
  const after = piece.slice(0, piece.indexOf('"') + 1);
  const isAtEdge = (before === '"' && !head.endsWith('\\"')) || after === '"';
  const isKnownKey =
    after !== "" && piece[after.length] === ":" && (head + piece).split(`${before}${after}:`).length > 2;
  return isAtEdge || isKnownKey ? [head + piece] : [head + piece, spaced];
}

/** Every way in which a piece can follow the JSON before it: at once, or after repeating its end. */
function seamsOf(head: string, piece: string): string[] {
  const overlaps = overlapsOf(squeezed(head), squeezed(piece));
  if (overlaps.length > MOST_OVERLAPS) return [];
  if (!endsInString(head))
    return [head + piece, ...overlaps.map((length) => head + piece.slice(endOfFirst(piece, length)))];
  const trimmed = head.trimEnd();
  const repeats = overlaps.flatMap((length) => {
    const end = endOfFirst(piece, length);
    const repeated = piece.slice(0, end).trimStart();
    const rest = piece.slice(end);
    // A repeat may be laid out differently between strings, but not inside one.
    const isExact = trimmed.endsWith(repeated.slice(repeated.lastIndexOf('"') + 1));
    if (rest === "") return isExact ? [head] : [];
    return isExact && (trimmed + rest).startsWith(head) ? [trimmed + rest] : [];
  });
  return [...repeats, ...spacingsOf(head, piece)];
}

/** The different JSON texts that the parser accepts for `head` followed by a block. None, if the block does not fit. */
function joinsOf(head: string, { text, isFenced }: Block): string[] {
  const isInString = isFenced && endsInString(head) && !text.trim().includes("\n");
  const isOnlyChat = !isInString && text.split("\n").every(isChat);
  if (isOnlyChat && stateOf(head) === "whole") return [head];
  const fits = (json: string): boolean => (isOnlyChat ? stateOf(json) === "whole" : stateOf(json) !== "broken");
  const lines = linesOf(text);
  const chat = Math.max(
    0,
    lines.findIndex((line) => !isChat(line)),
  );
  let joins: string[] = [];
  for (let skipped = Math.max(0, chat - MOST_TRIED); skipped <= chat && joins.length === 0; skipped++) {
    if (lines[skipped]?.trim() !== "") joins = seamsOf(head, lines.slice(skipped).join("\n")).filter(fits);
  }
  if (isOnlyChat && joins.length === 0) return [head];
  // Asked to go on, some assistants start again.
  const [again] = partsOf(text);
  const isRestart = squeezed(OPENING.exec(again)?.[0] ?? "") === squeezed(OPENING.exec(head)?.[0] ?? "{");
  if (isRestart && stateOf(again) === "whole") joins.push(again);
  return [...new Map(joins.map((json) => [json.replace(STRING_OR_SPACE, "$1"), json])).values()];
}

/** How one way of joining reads. `seam` is the word or number at the cut, with whatever differs from the other ways. */
export interface SeamOption {
  before: string;
  seam: string;
  after: string;
}

function optionsOf(head: string, joins: string[]): SeamOption[] {
  const [first = ""] = joins;
  const shortest = Math.min(...joins.map(({ length }) => length));
  let start = 0;
  while (start < head.length && joins.every((json) => json[start] === head[start])) start++;
  let shared = 0;
  while (start + shared < shortest && joins.every((json) => json.at(-1 - shared) === first.at(-1 - shared))) shared++;
  start -= /[\p{L}\p{N}.]{0,12}$/u.exec(first.slice(Math.max(0, start - CONTEXT), start))?.[0].length ?? 0;
  shared -= /^[\p{L}\p{N}.]{0,12}/u.exec(first.slice(first.length - shared))?.[0].length ?? 0;
  const oneLine = (text: string): string => text.replace(/\n\s*/g, " ");
  return joins.map((json) => {
    const end = json.length - shared;
    const seam = oneLine(json.slice(start, end));
    return {
      before: oneLine(json.slice(0, start)).slice(-CONTEXT),
      seam: seam.length > 8 * CONTEXT ? `${seam.slice(0, 4 * CONTEXT)}…${seam.slice(-4 * CONTEXT)}` : seam,
      after: oneLine(json.slice(end)).slice(0, CONTEXT),
    };
  });
}

export interface Completion {
  /** The JSON as far as it is certain. It may still be cut off. */
  json: string;
  /** Present if the next seam can be read in several ways. */
  options?: SeamOption[];
}

/**
 * Joins a cut-off reply with what follows it in the same text and then in `continuation`. It stops at the first doubtful
 * seam that `choices` does not settle: they are the indexes of the options chosen, for each such seam in turn.
 * Nothing, if the reply was not cut off or if the rest does not continue it.
 */
export function completeReply(
  reply: string,
  continuation = "",
  choices: readonly number[] = [],
): Completion | undefined {
  const [head, ...rest] = partsOf(reply);
  if (stateOf(head) !== "cut") return undefined;
  let json = head;
  let settled = 0;
  for (const block of [...rest, ...blocksOf(continuation)]) {
    if (block.text.trim() === "") continue;
    const joins = joinsOf(json, block);
    if (joins.length === 0) return undefined;
    const choice = joins.length === 1 ? 0 : choices[settled++];
    const chosen = joins[choice ?? -1];
    if (chosen === undefined) return { json, options: optionsOf(json, joins) };
    json = chosen;
  }
  return json === head && settled === 0 ? undefined : { json };
}

/** The last characters of a reply whose JSON stops before its end, or at a doubtful seam. Nothing for any other text. */
export function cutOffAt(reply: string): string | undefined {
  const json = completeReply(reply)?.json ?? partsOf(reply)[0];
  return stateOf(json) === "cut" ? [...json.slice(-200).replace(/\n\s*/g, " ")].slice(-80).join("") : undefined;
}
