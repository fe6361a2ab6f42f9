// Models write Markdown even when they are asked not to, and a reply is only ever shown as text.
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";

/** Drops the marks of emphasis, headings and code, and spells out a link's address. The rest stays as it was written. */
export function withoutMarkdown(source: string): string {
  const textOf = (node: Nodes): string => {
    const { start, end } = node.position ?? {};
    if (node.type === "text" || node.type === "inlineCode" || node.type === "code") return node.value;
    if (!("children" in node)) return source.slice(start?.offset, end?.offset);
    if (["strong", "emphasis", "heading", "link"].includes(node.type)) {
      const text = node.children.map(textOf).join("");
      return node.type === "link" && text !== node.url ? `${text} (${node.url})` : text;
    }
    let text = "";
    let copied = start?.offset;
    for (const child of node.children) {
      text += source.slice(copied, child.position?.start.offset) + textOf(child);
      copied = child.position?.end.offset;
    }
    return text;
  };
  // Markdown does not see bold that touches Chinese punctuation, but models write it all the same.
  return textOf(fromMarkdown(source)).replace(/\*\*([^*\n]+)\*\*/g, "$1");
}
