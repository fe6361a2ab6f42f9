// Parses the often malformed JSON-LD of mail templates, and reads values in any of their allowed shapes.

import { type ParseError, parse, printParseErrorCode } from "jsonc-parser";
import { isObject } from "../../trip/json.ts";
import { printable } from "../../trip/text/stop-text.ts";
import { checkElements } from "../input/limits.ts";
import { readPage } from "./page.ts";

/** Mistakes that leave no doubt about what was meant. */
const HARMLESS = new Set(["CommaExpected", "InvalidEscapeCharacter", "InvalidCharacter", "ValueExpected"]);
/** An unclosed string matches too. Otherwise the search would restart at each of its quotes, in quadratic time. */
const STRING = /"[^"\\]*(?:\\[\s\S]?[^"\\]*)*"?/g;

export type JsonLdNode = Record<string, unknown>;

const withoutEntities = (text: string): string => readPage(text.replaceAll("<", "&lt;")).text;

/** Returns nothing if the block is truncated or ambiguous. */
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
    // Wrapped in a list, so that several objects in a row are read too.
    const value: unknown = parse(`[${text}\n]`, errors, { allowTrailingComma: true });
    return errors.every(({ error }) => HARMLESS.has(printParseErrorCode(error))) ? value : undefined;
  } catch {
    return undefined;
  }
}

/** The values under these keys, in any letter case, the first key's first. */
export function valuesAt(node: JsonLdNode | undefined, ...keys: string[]): unknown[] {
  const entries = Object.entries(node ?? {});
  return keys.flatMap((key) =>
    entries.flatMap(([name, value]) =>
      name.length === key.length && name.toLowerCase() === key.toLowerCase() ? value : [],
    ),
  );
}

/** The first non-blank text under these keys. An object gives its name. */
export function textAt(node: JsonLdNode | undefined, ...keys: string[]): string | undefined {
  for (const value of valuesAt(node, ...keys)) {
    const plain = isObject(value) ? valuesAt(value, "name", "@value", "@id")[0] : value;
    if (typeof plain !== "string" && typeof plain !== "number") continue;
    const text = printable(/&#?\w+;/.test(String(plain)) ? withoutEntities(String(plain)) : String(plain));
    const tidy = text.replace(/\s+/g, " ").trim();
    if (tidy && !/^(null|undefined)$/.test(tidy)) return tidy;
  }
  return undefined;
}

/** The first object under these keys. A string becomes an object with that name. */
export function nodeAt(node: JsonLdNode | undefined, ...keys: string[]): JsonLdNode | undefined {
  const value = valuesAt(node, ...keys).find((one) => isObject(one) || (typeof one === "string" && one.trim() !== ""));
  return typeof value === "string" ? { name: value } : (value as JsonLdNode | undefined);
}

/** `flightreservation`, from `http://schema.org/FlightReservation` and the like. */
export function typeOf(node: JsonLdNode | undefined): string {
  return (textAt(node, "@type", "type") ?? "")
    .replace(/\/$/, "")
    .replace(/^.*[/:#]/, "")
    .toLowerCase();
}
