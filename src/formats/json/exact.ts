// Most documents are faultless JSON, which the platform reads several times faster than the tolerant parser.

import type { Json } from "../../trip/json.ts";
import { measureJson } from "../../trip/json-size.ts";
import { LIMITS } from "../../trip/limits.ts";
import { checkElements } from "../input/limits.ts";

function countKeys(value: Json): number {
  if (typeof value !== "object" || value === null) return 0;
  const items = Object.values(value);
  let keys = Array.isArray(value) ? 0 : items.length;
  for (const item of items) keys += countKeys(item);
  return keys;
}

/** The value of strict JSON that repeats no key. Anything else is left to the parser that can say what is wrong. */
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
