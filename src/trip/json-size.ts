export interface JsonSize {
  /** An empty object or list counts twice. */
  values: number;
  keys: number;
  depth: number;
}

/** Measures strict JSON without building it, so that a text too large to hold in memory can be refused first. */
export function measureJson(text: string): JsonSize {
  let values = 1;
  let keys = 0;
  let depth = 0;
  let level = 0;
  let inString = false;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === '"') inString = !inString;
    else if (inString) at += char === "\\" ? 1 : 0;
    else if (char === ":") keys++;
    else if (char === ",") values++;
    else if (char === "}" || char === "]") level--;
    else if (char === "{" || char === "[") {
      values++;
      depth = Math.max(depth, ++level);
    }
  }
  return { values, keys, depth };
}
