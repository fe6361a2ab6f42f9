// JSON-LD as mail templates produce it, and reading its values whatever shape they come in.

import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { isObject } from "../../trip/json.ts";
import { printable } from "../../trip/text/stop-text.ts";
import { checkElements } from "../input/limits.ts";
import { readPage } from "./page.ts";

/** Mistakes that leave no doubt about what was meant. */
const HARMLESS = new Set(["CommaExpected", "InvalidEscapeCharacter", "InvalidCharacter", "ValueExpected"]);
/** One that is never closed matches too, or the search would start again at each of its quotes. */
const STRING = /"[^"\\]*(?:\\[\s\S]?[^"\\]*)*"?/g;

export type Node = Record<string, unknown>;

const withoutEntities = (text: string): string => readPage(text.replaceAll("<", "&lt;")).text;

/** Nothing if it is cut off, or in doubt. */
export function jsonIn(block: string): unknown {
  checkElements("json-ld", block.length);
  const bare = block
    .trim()
    .replace(/^(\/\/|\/\*)?\s*(<!--|<!\[CDATA\[)(\s*\*\/)?/, "")
    .replace(/(-->|\]\]>)(\s?\*\/)?$|;$/, "");
  const text = (bare.includes('"') ? bare : withoutEntities(bare))
    .replaceAll("\u00a0", " ")
    .replace(STRING, (string) => string.replace(/[\n\r\t]+/g, " ").replaceAll("\\'", "'"));
  const errors: ParseError[] = [];
  try {
    // In a list, several objects in a row are read too.
    const value: unknown = parse(`[${text}\n]`, errors, { allowTrailingComma: true });
    return errors.every(({ error }) => HARMLESS.has(printParseErrorCode(error))) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The values under these keys, in any letter case, the first key's first. */
export function valuesAt(node: Node | undefined, ...keys: string[]): unknown[] {
  const entries = Object.entries(node ?? {});
  return keys.flatMap((key) =>
    entries.flatMap(([name, value]) =>
      name.length === key.length && name.toLowerCase() === key.toLowerCase() ? value : [],
    ),
  );
}

/** The first of them that says something. A thing stands for its name. */
export function textAt(node: Node | undefined, ...keys: string[]): string | undefined {
  for (const value of valuesAt(node, ...keys)) {
    const plain = isObject(value) ? valuesAt(value, "name", "@value", "@id")[0] : value;
    if (typeof plain !== "string" && typeof plain !== "number") continue;
    const text = printable(/&#?\w+;/.test(String(plain)) ? withoutEntities(String(plain)) : String(plain));
    const tidy = text.replace(/\s+/g, " ").trim();
    if (tidy && !/^(null|undefined)$/.test(tidy)) return tidy;
  }
  return undefined;
}

/** The first of them as a thing. Text stands for a thing of that name. */
export function nodeAt(node: Node | undefined, ...keys: string[]): Node | undefined {
  const value = valuesAt(node, ...keys).find((one) => isObject(one) || (typeof one === "string" && one.trim() !== ""));
  return typeof value === "string" ? { name: value } : (value as Node | undefined);
}

/** `flightreservation`, from `http://schema.org/FlightReservation` and the like. */
export function typeOf(node: Node | undefined): string {
  return (textAt(node, "@type", "type") ?? "")
    .replace(/\/$/, "")
    .replace(/^.*[/:#]/, "")
    .toLowerCase();
}
