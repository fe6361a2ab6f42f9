// Undoes what copying, quoting and mailing do to a text's lines.

export const LONGEST_LINE = 4000;
export const FENCE = /^ {0,3}(?:```|~~~)/;

/** Blanks front matter, except its title, and the fence around a whole answer, so that lines keep their numbers. */
function unwrapped(source: string[]): string[] {
  const end = source[0] === "---" ? source.indexOf("---", 1) : -1;
  if (end > 0 && /^[\w-]+:/.test(source[1] ?? "")) {
    return source.map((line, i) =>
      i > end ? line : line.startsWith("title:") ? `# ${line.slice(6).replace(/["']/g, "").trim()}` : "",
    );
  }
  const fences = source.flatMap((line, i) => (FENCE.test(line) ? i : []));
  const [open = 0, close = 0] = fences;
  const isWrapped =
    fences.length === 2 &&
    /^\W+(?:markdown|md|text|txt)?$/.test(source[open] ?? "") &&
    close - open > source.length / 2;
  return isWrapped ? source.map((line, i) => (fences.includes(i) ? "" : line)) : source;
}

const DEEPEST_QUOTE = 5;

/** Removes the marks of quotation from a text that is mostly quoted, as a reply or a forward is. */
function unquoted(lines: string[], depth = 0): string[] {
  const isQuoted = lines.filter((line) => line.startsWith(">")).length > lines.filter(Boolean).length * 0.7;
  if (!isQuoted || depth === DEEPEST_QUOTE) return lines;
  return unquoted(
    lines.map((line) => line.replace(/^> ?/, "")),
    depth + 1,
  );
}

/** Removes the indentation that every line has. */
function withoutMargin(lines: string[]): string[] {
  const filled = lines.filter(Boolean);
  const margin = /^\s+/.exec(filled[0] ?? "")?.[0] ?? "";
  return filled.every((line) => line.startsWith(margin)) ? lines.map((line) => line.slice(margin.length)) : lines;
}

/** Removes a blank line that was added after every line. Gaps between paragraphs alone are kept. */
function singleSpaced(lines: string[]): string[] {
  const first = lines.findIndex(Boolean);
  if (lines.some((line, i) => line && (i - first) % 2 === 1)) return lines;
  const kept = lines.filter((_, i) => i >= first && (i - first) % 2 === 0);
  const hasGaps = kept.slice(0, kept.findLastIndex(Boolean)).includes("");
  return hasGaps || kept.some((line) => /^(?:\||[-*•] )/.test(line)) ? kept : lines;
}

const SHORTEST_WRAPPED = 50;

/** Joins the lines of a sentence that a mail program or a page's width has wrapped. */
function withWholeSentences(source: readonly string[]): string[] {
  const joined: string[] = [];
  for (const [i, line] of source.entries()) {
    const previous = source[i - 1] ?? "";
    const last = joined.at(-1) ?? "";
    const isCut = previous.length >= SHORTEST_WRAPPED && /[\p{L},]$/u.test(previous) && !previous.startsWith("#");
    const goesOn =
      /^\s*\p{Ll}+(?![\p{L}:])/u.test(line) ||
      (/ (?:the|an?|of|to|at|in|and)$/.test(previous) && /^\s*\p{L}/u.test(line));
    if (isCut && goesOn && last.length + line.length < LONGEST_LINE)
      joined[joined.length - 1] = `${last} ${line.trim()}`;
    else joined.push(line);
  }
  return joined;
}

/** A line of only such tags would start a block of HTML, which swallows the Markdown after it. */
const INLINE_TAGS = /^\s*(?:<\/?(?:br|a|img)\b[^<>]*>\s*)+$/i;

export function cleanedLines(given: readonly string[]): string[] {
  const lines = singleSpaced(withoutMargin(unquoted(given.map((line) => line.normalize().trimEnd()))));
  return withWholeSentences(unwrapped(lines.map((line) => (INLINE_TAGS.test(line) ? "" : line))));
}
