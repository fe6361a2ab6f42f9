// Most documents are faultless JSON, which the platform reads several times faster than the tolerant parser.

import { isObject, type Json } from "../../trip/json.ts";
import { measureJson } from "../../trip/json-size.ts";
import { LIMITS } from "../../trip/limits.ts";
import { checkElements } from "../input/limits.ts";

function keysHeld(value: Json): number {
  const items = isObject(value) ? Object.values(value) : Array.isArray(value) ? value : [];
  let keys = isObject(value) ? items.length : 0;
  for (const item of items) if (typeof item === "object") keys += keysHeld(item);
  return keys;
}

/** The value of strict JSON that repeats no key. Anything else is left to the parser that can say what is wrong. */
export function parseExact(text: string, deepest: number = LIMITS.depth): Json | undefined {
  const { values, keys, depth } = measureJson(text);
  if (depth > deepest) return undefined;
  checkElements("json", values);
  try {
    const value: Json = JSON.parse(text);
    return keysHeld(value) === keys ? value : undefined;
  } catch {
    return undefined;
  }
}
