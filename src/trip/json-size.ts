export interface JsonSize {
  /** An empty object or list counts twice. */
  values: number;
  keys: number;
  depth: number;
}

/** The offset of the quote that closes the string at `start`, or the text's length if none does. */
function endOfString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end >= 0; end = text.indexOf('"', end + 1)) {
    let backslashes = 0;
    while (text[end - backslashes - 1] === "\\") backslashes++;
    if (backslashes % 2 === 0) return end;
  }
  return text.length;
}

/** Measures strict JSON without building it, so that a text too large to hold in memory can be refused first. */
export function measureJson(text: string): JsonSize {
  let values = 1;
  let keys = 0;
  let depth = 0;
  let level = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    if (char === " ") continue;
    if (char === '"') at = endOfString(text, at);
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
