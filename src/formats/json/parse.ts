// Parses JSON as people and agents supply it: in a code fence, wrapped in chat, or with comments and trailing commas.
// Truncated or ambiguous JSON is refused, never repaired.
import { type ParseErrorCode, printParseErrorCode, visit } from "jsonc-parser";
import type { Json, JsonObject } from "../../trip/json.ts";
import { measureJson } from "../../trip/json-size.ts";
import { LIMITS } from "../../trip/limits.ts";
import { message, type Params, problem, Refusal } from "../../trip/message.ts";
import { checkElements, checkSize, elementCounter } from "../input/limits.ts";

function countKeys(value: Json): number {
  if (typeof value !== "object" || value === null) return 0;
  const items = Object.values(value);
  let keys = Array.isArray(value) ? 0 : items.length;
  for (const item of items) keys += countKeys(item);
  return keys;
}

/**
 * The value of strict JSON that repeats no key. Most documents are such, and the platform reads them several times
 * faster than the tolerant parser. Anything else is left to that parser, which can say what is wrong.
 */
export function parseExact(text: string, deepest: number = LIMITS.depth): Json | undefined {
  const { values, keys, depth } = measureJson(text);
  if (depth > deepest) return undefined;
  checkElements("json", values);
  try {
    const value: Json = JSON.parse(text);
    return countKeys(value) === keys ? value : undefined;
  } catch {
    return undefined;
  }
}

const STARTS_AS_JSON =
  /^(?:\s|\/\/[^\n]*\n|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?:\{|\[\s*(?:[[{"]|\](?! +\w)|\d+(?![\d:/-]|\.\d+\])))/;
export const FENCE =
  /^[ \t>]*(?:```|~~~){1,4}[\w ]*$|(?:```|~~~){1,4}[ \t]*(?:json\w?)?[ \t]*$|^[ \t]*```(?:json\w?)?(?=[ \t]*\{)/gim;
/** A string that is never closed matches too, or the search would start again at each of its escaped quotes. */
const STRING_OR_ODD_SPACE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|[\u00a0\u2000-\u200b\u202f\u3000\ufeff]/g;

/** A chat's Copy button escapes JSON that is not in a code block, as Markdown. No valid JSON has such a list. */
const MARKDOWN_LIST = /[^\\]": ?\\\[/;
const MARKDOWN_ESCAPE = /(\\\\)|\\([[\]_*])/g;
/** A key, or a line that closes something: text that has one may be more of the document. */
const MORE_JSON = /"\s*:|^[ \t]*[}\]]/m;

/** A `.wendbook` file keeps other formats' unknown fields inside its records, a few levels deeper than they came. */
const OWN_FILE = /^\{\s*"format":\s*"wendbook"/;
const OWN_FILE_WRAPPING = 16;

function positionOf(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split("\n");
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}

function refuseAt(text: string, offset: number, code: string, params?: Params): never {
  const { line, column } = positionOf(text, offset);
  const found = problem(`${line}:${column}`, code, { line, column, ...params });
  throw new Refusal(message("error.not-json"), [found]);
}

const startsAsJson = (text: string): boolean => STARTS_AS_JSON.test(text.slice(0, 10_000));

/** Whether the text is JSON or contains some. JSON in a CSV cell, where quotes are doubled, does not count. */
export function holdsJson(text: string): boolean {
  return startsAsJson(text) || /\{\s*["“][^"”\n]{1,500}["”]\s*:/.test(text);
}

/** Where the JSON starts and ends within whatever surrounds it. */
function locate(text: string): [number, number] {
  if (startsAsJson(text)) return [0, text.length];
  const fences = text.includes("```") || text.includes("~~~") ? [...text.matchAll(FENCE)] : [];
  const blocks = fences
    .map((fence, i): [number, number] => [fence.index + fence[0].length, fences[i + 1]?.index ?? text.length])
    .filter(([start, end], i) => i % 2 === 0 && startsAsJson(text.slice(start, end)));
  const [only, second] = blocks;
  if (second) refuseAt(text, second[0] + 1, "problem.several-blocks");
  if (only) return only;
  const start = text.search(/\{\s*["“]/);
  if (start < 0) throw new Refusal(message(text.trim() === "" ? "error.empty" : "error.unknown-format"));
  return [start, text.length];
}

export function parseJson(input: string): Json {
  checkSize(input.length);
  const deepest = LIMITS.depth + (OWN_FILE.test(input) ? OWN_FILE_WRAPPING : 0);
  const exact = startsAsJson(input) ? parseExact(input, deepest) : undefined;
  if (exact) return exact;
  const unescaped = MARKDOWN_LIST.test(input) ? input.replace(MARKDOWN_ESCAPE, "$1$2") : input;
  const text = unescaped
    .replace(/\r\n?/g, "\n")
    .replace(STRING_OR_ODD_SPACE, (found) => (found[0] === '"' ? found : " "));
  const [start, end] = locate(text);
  const body = text.slice(start, end).trimEnd();
  const root: Json[] = [];
  const open: (Json[] | JsonObject)[] = [root];
  let key = "";
  const count = elementCounter("json");
  const put = (value: Json): void => {
    count();
    const parent = open[open.length - 1] ?? root;
    if (Array.isArray(parent)) parent.push(value);
    else if (key !== "__proto__") parent[key] = value;
    else Object.defineProperty(parent, key, { value, enumerable: true, writable: true, configurable: true });
  };
  const begin = (container: Json[] | JsonObject, offset: number): void => {
    if (open.length > deepest) refuseAt(text, start + offset, "problem.too-deep", { limit: LIMITS.depth });
    put(container);
    open.push(container);
  };
  // Chat on the lines after the JSON may have commas, quotes and brackets of its own.
  let isOnlyChatLeft: boolean | undefined;
  const onError = (code: ParseErrorCode, offset: number, length: number): void => {
    const name = printParseErrorCode(code);
    const rest = body.slice(offset);
    const isFinished = open.length === 1 && root.length === 1;
    if (name === "InvalidCharacter" || isOnlyChatLeft) return;
    if (isFinished && !/^[{}[\],"]/.test(rest)) {
      isOnlyChatLeft ??= /\n\s*$/.test(body.slice(Math.max(0, offset - 100), offset)) && !MORE_JSON.test(rest);
      return;
    }
    if (isFinished) refuseAt(text, start + offset, "problem.more-after-end");
    if (offset + length >= body.length && !/^[}\]]$/.test(rest))
      refuseAt(text, start + body.length, "problem.ends-early");
    const near = rest.slice(0, 30).split("\n")[0] ?? "";
    refuseAt(text, start + offset, /^[“”‘’']/.test(rest) ? "problem.quotes" : "problem.syntax", { near });
  };
  visit(
    body,
    {
      onObjectBegin: (offset) => begin({}, offset),
      onArrayBegin: (offset) => begin([], offset),
      onObjectEnd: (_offset, length) => void (length > 0 && open.pop()),
      onArrayEnd: (_offset, length) => void (length > 0 && open.pop()),
      onObjectProperty: (name, offset) => {
        key = name;
        if (Object.hasOwn(open.at(-1) ?? root, name)) refuseAt(text, start + offset, "problem.key-repeated", { key });
      },
      onLiteralValue: put,
      onError,
    },
    { allowTrailingComma: true },
  );
  if (open.length > 1) refuseAt(text, start + body.length, "problem.ends-early");
  return root[0] ?? null;
}
