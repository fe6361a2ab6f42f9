// Reads the commonest lines of Markdown without the parser, which takes several times as long over them.
import type { Heading, PhrasingContent, RootContent } from "mdast";

/** Code, HTML, deletions and references reach over several lines. */
const SPANS_LINES = /```|~~|<|\]:/;
const BLOCK = /^[ \t]*(?:(#{1,6}) +|([-*+]|\d{1,9}[.)]) +)?(.*)$/;
const BOLD = /\*\*([^*\s](?:[^*]*[^*\s])?)\*\*/;
const LINK = /(?<!!)\[([^[\]]+)\]\((https?:[^\s()\\*]+)\)/;
const OTHER_MARKUP = /[*_#[>`|\\]|&\S|^(?:[-+]|\d+[.)])(?: |$)|^--/;

/** Whether each of these lines can be read without the others. */
export const areIndependent = (text: string): boolean => !SPANS_LINES.test(text);

/** The parser's node for a heading, an item or a paragraph whose only markup is bold and links. Nothing for any other line. */
export function simpleNodeOf(line: string, index: number): RootContent | undefined {
  const [, hashes, bullet, words = ""] = BLOCK.exec(line) ?? [];
  const parts = words.split(BOLD).map((part) => part.split(LINK));
  const visible = parts.flatMap((pieces) => pieces.filter((_, i) => i % 3 < 2)).join("");
  if (!words || /&\w+;/.test(words) || OTHER_MARKUP.test(visible)) return undefined;
  const point = { line: index + 1, column: 1 };
  const position = { start: point, end: point };
  const children = parts.flatMap((pieces, i): PhrasingContent[] => {
    // Each link is two pieces: its words and its address.
    const inner = pieces.flatMap((value, at): PhrasingContent[] => {
      const text = { type: "text", value, position } as const;
      if (at % 3 === 1) return [{ type: "link", url: pieces[at + 1] ?? "", children: [text], position }];
      return at % 3 === 0 ? [text] : [];
    });
    return i % 2 === 0 ? inner : [{ type: "strong", children: inner, position }];
  });
  if (hashes) return { type: "heading", depth: hashes.length as Heading["depth"], children, position };
  const paragraph = { type: "paragraph", children, position } as const;
  return bullet ? { type: "listItem", children: [paragraph], position } : paragraph;
}
