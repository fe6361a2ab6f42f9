// Most documents are faultless JSON, which the platform reads several times faster than the tolerant parser.
import { isObject, type Json } from "../../trip/json.ts";
import { LIMITS } from "../../trip/limits.ts";

/** How many keys the text spells out, or nothing if it nests too deeply. */
function keysWritten(text: string): number | undefined {
  let [keys, depth, inString] = [0, 0, false];
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === "\\" ? 1 : 0;
    else if (char === ":") keys++;
    else if (char === "}" || char === "]") depth--;
    else if ((char === "{" || char === "[") && ++depth > LIMITS.depth) return undefined;
  }
  return keys;
}

function keysHeld(value: Json): number {
  const items = isObject(value) ? Object.values(value) : Array.isArray(value) ? value : [];
  let keys = isObject(value) ? items.length : 0;
  for (const item of items) if (typeof item === "object") keys += keysHeld(item);
  return keys;
}

/** The value of strict JSON that repeats no key. Anything else is left to the parser that can say what is wrong. */
export function parseExact(text: string): Json | undefined {
  const keys = keysWritten(text);
  if (keys === undefined) return undefined;
  try {
    const value: Json = JSON.parse(text);
    return keysHeld(value) === keys ? value : undefined;
  } catch {
    return undefined;
  }
}
