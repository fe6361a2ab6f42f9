// Parses Markdown, with any HTML in it, into lines of plain words. Plain text is Markdown without marks.
import type { Nodes, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { htmlText } from "../input/html-text.ts";
import { cleanedLines, FENCE, LONGEST_LINE } from "./pasted.ts";
import { areIndependent, simpleNodeOf } from "./simple-lines.ts";

export interface TextLine {
  /** Its index in the source's lines. */
  index: number;
  kind: "heading" | "item" | "text" | "quote" | "row" | "code" | "rule";
  /** Without markup or emoji. */
  text: string;
  /** 1 to 6 for a heading, `BOLD_LEVEL` for a line that is all bold, and otherwise `NO_LEVEL`. */
  level: number;
  indent: number;
  /** A blank line comes before it. */
  followsGap: boolean;
  /** A numbered item's marker, which may really be part of a date, as in `3. April`. */
  marker?: string;
  hasEmojiBullet?: boolean;
  /** It starts with a picture of a hotel or a bed. */
  hasBedEmoji?: boolean;
  /** All of it is in italics, as a subtitle is. */
  isItalic?: boolean;
  /** The words that link to a file beside the text, such as a receipt, or to one of its own headings. */
  fileLinks?: string[];
  bold: string[];
  links: string[];
  cells?: string[];
}

export interface ParsedText {
  source: string[];
  lines: TextLine[];
}

export const BOLD_LEVEL = 7;
export const NO_LEVEL = 8;

/** The parser is slower than linear in the size of a list, table or paragraph, so it is given this much at a time. */
const CHUNK = 4000;
const MOST_MARKS = 200;
/** People indent, underline and quote freely in plain text, and a bare address needs no link. */
const LENIENT = {
  disable: { null: ["codeIndented", "setextUnderline", "emailAutolink", "wwwAutolink", "protocolAutolink"] },
};
/** Tables, struck-out words and footnotes. Looking for them doubles the parser's time. */
const GFM_MARKS = /\||~|\[\^/;
const GFM = {
  extensions: [gfm(), LENIENT],
  mdastExtensions: gfmFromMarkdown().map((extension) => ({ ...extension, transforms: [] })),
};
const EMOJI =
  /(?![↔➡©®™])\p{Extended_Pictographic}|[\p{Regional_Indicator}\p{Emoji_Modifier}\u200b\u200e\u200f]|\u200d|\d?\ufe0f?\u20e3|\ufe0f/gu;
const BULLET = /^\s*(?:[•◦▪▫●○■□◆◇▶►▸‣・·※★☆✓✔☐☑→➤①-⑳]|[-–—*](?=[\s\p{L}]|$)|\d\d?[、）]|\(\d\d?\))\s*/u;
const STARTS_WITH_EMOJI = /^\s*(?![©®™])\p{Extended_Pictographic}/u;

/** Chat apps and note tools write a picture as `:hotel:`. */
const SHORTCODE = /(?<!\S):([a-z][a-z_]{1,30}):(?!\S)/g;
const withPictures = (text: string): string =>
  text.replace(SHORTCODE, (_, name) => (/^(?:hotel|bed|sleeping_bed)$/.test(name) ? "🏨" : "🔹"));

const tidy = (text: string): string =>
  text
    .replace(EMOJI, "")
    .replace(/\*\*|\[\d{1,2}\]|【\d[^】]{0,30}†[^】]{0,30}】/g, "")
    .replace(/[^\S\n]+/g, " ")
    .trim();

/** Where each chunk starts. Chunks end outside code, and before an unindented line if one comes soon. */
function chunkStarts(source: readonly string[]): number[] {
  const starts = [0];
  let size = 0;
  let isCode = false;
  for (const [i, line] of source.entries()) {
    const isBoundary = source[i - 1] === "" && /^[^\s<]/.test(line);
    if (!isCode && size > (isBoundary ? CHUNK : CHUNK * 4)) {
      starts.push(i);
      size = 0;
    }
    if (FENCE.test(line)) isCode = !isCode;
    size += line.length + 1;
  }
  return starts;
}

/** No one writes such a line by hand, and its marks would take the parser seconds. It stays in the source, unread. */
const isUnreadable = (line: string): boolean =>
  (line.length > LONGEST_LINE && !line.includes("<")) ||
  /^(?:\s{0,8}(?:>|[-+*] |\d+[.)] )){12}/.test(line) ||
  (line.length > MOST_MARKS && line.split(/[*_[\]~]/).length > MOST_MARKS);

function blocksOf(source: readonly string[]): { offset: number; nodes: RootContent[] }[] {
  return chunkStarts(source).map((offset, i, starts) => {
    const chunk = source.slice(offset, starts[i + 1]).map((line) => (isUnreadable(line) ? "" : line));
    const simple = areIndependent(chunk.join("\n")) ? chunk.map(simpleNodeOf) : [];
    const text = chunk
      .map((line, at) => (simple[at] ? "" : line))
      .join("\n")
      .trimEnd();
    const parsed = text ? fromMarkdown(text, GFM_MARKS.test(text) ? GFM : { extensions: [LENIENT] }).children : [];
    return { offset, nodes: [...simple.flatMap((node) => node ?? []), ...parsed] };
  });
}

function wordsOf(node: Nodes): string {
  if (node.type === "html") return /^<br/i.test(node.value) ? "\n" : "";
  if (node.type === "delete") return "";
  if ("children" in node) return node.children.map(wordsOf).join("");
  return "value" in node ? node.value : "";
}

function linesOf(source: readonly string[], blocks: ReturnType<typeof blocksOf>): TextLine[] {
  const lines = new Map<number, TextLine>();
  const lineAt = (index: number, kind: TextLine["kind"]): TextLine => {
    const indent = /^\s*/.exec(source[index] ?? "")?.[0].replace(/[\t\u3000]/g, "    ").length ?? 0;
    const followsGap = !source[index - 1]?.trim();
    const line = lines.get(index) ?? {
      index,
      kind,
      text: "",
      level: NO_LEVEL,
      indent,
      followsGap,
      bold: [],
      links: [],
    };
    lines.set(index, line);
    return line;
  };
  const visit = (node: Nodes, offset: number, outer: "text" | "quote"): void => {
    const first = offset + (node.position?.start.line ?? 1) - 1;
    const last = offset + (node.position?.end.line ?? 1) - 1;
    const kindAt = (index: number): TextLine["kind"] => (/^\s*>/.test(source[index] ?? "") ? outer : "text");
    const line = (): TextLine => lineAt(first, kindAt(first));
    switch (node.type) {
      case "code":
        for (let i = first; i <= last; i++) lineAt(i, "code");
        return;
      case "thematicBreak":
        lineAt(first, "rule");
        return;
      case "tableRow":
        lineAt(first, "row").cells = node.children.map((cell) => tidy(wordsOf(cell)));
        return;
      case "delete":
        return;
      case "heading":
        Object.assign(line(), { kind: "heading", level: node.depth });
        break;
      case "listItem":
        lineAt(first, outer === "quote" ? outer : "item").marker = /^\s*(\d+\.) /.exec(source[first] ?? "")?.[1];
        break;
      case "strong":
        line().bold.push(tidy(wordsOf(node)));
        break;
      case "emphasis":
        line().isItalic = /^\W*([*_])[^*_]+\1\W*$/.test(source[first] ?? "") && !/\*\*/.test(source[first] ?? "");
        break;
      case "link":
        if (/^https?:/.test(node.url) && node.url !== wordsOf(node)) line().links.push(node.url);
        else if (/^#.|^[^:#]*\.[a-z]{2,4}$/i.test(node.url))
          line().fileLinks = [...(line().fileLinks ?? []), tidy(wordsOf(node))];
        break;
      case "html":
        line().text += /^<br/i.test(node.value) ? " " : "";
        return;
    }
    if ("children" in node) {
      for (const child of node.children) visit(child, offset, node.type === "blockquote" ? "quote" : outer);
    } else if ("value" in node) {
      for (const [i, part] of node.value.split("\n").entries()) {
        const index = Math.min(first + i, last);
        lineAt(index, kindAt(index)).text += withPictures(part);
      }
    }
  };
  for (const { offset, nodes } of blocks) for (const node of nodes) visit(node, offset, "text");
  return withoutStruckSections(
    source,
    [...lines.values()].map(withPlainMarks).sort((a, b) => a.index - b.index),
  );
}

/** Recognises the bullets, rules, rows and headings that people type without Markdown. */
function withPlainMarks(line: TextLine): TextLine {
  if (line.cells) return { ...line, text: line.cells.filter(Boolean).join(" · ") };
  const isText = line.kind === "text";
  if (isText && /^(?:[-=_~*─━—═|:+ ]{3,}|⸻|Page \d+(?: of \d+)?)$/.test(line.text))
    return { ...line, kind: "rule", text: "" };
  if (isText && /^\|.*\|$/.test(line.text.trim())) {
    return withPlainMarks({ ...line, kind: "row", cells: line.text.trim().slice(1, -1).split("|").map(tidy) });
  }
  const [marker, words] = (isText && /^(\d\d?\.)(\p{Lu}.* .* .*)/u.exec(line.text)?.slice(1)) || [];
  if (words) return withPlainMarks({ ...line, kind: "item", marker, text: words });
  const text = tidy(
    tidy(line.text)
      .replace(BULLET, "")
      .replace(/^\[[ xX]?\] |^[=#]+|(?<!=)={2,9}$/g, ""),
  );
  const isBold = line.bold[0]?.replace(/[:：]$/, "") === text.replace(/[:：]$/, "");
  if (isText && isBold) return { ...line, text, level: BOLD_LEVEL };
  const hasEmojiBullet = isText && STARTS_WITH_EMOJI.test(line.text);
  const isItem = hasEmojiBullet || (isText && BULLET.test(line.text));
  const hasBedEmoji = /^[\s•-]*[🏨🛏🛌]/u.test(line.text);
  // A bed alone labels the lines under it.
  return {
    ...line,
    text: text || (hasBedEmoji ? "Stay:" : ""),
    hasEmojiBullet,
    hasBedEmoji,
    kind: isItem ? "item" : line.kind,
  };
}

/** The lines that only draw, such as a picture or the line under a table's header. */
export function ruleLinesOf(source: readonly string[]): number[] {
  return source.flatMap((line, i) =>
    /^[-=_*|:>+ ]+$|^[-*\s]*(?:!\[[^\]]*\]\([^)]*\)|:[a-z_]+:)$/.test(line) ? i : [],
  );
}

/** A heading that is struck out cancels everything under it. */
function withoutStruckSections(source: readonly string[], lines: TextLine[]): TextLine[] {
  let struck = 0;
  return lines.filter(({ kind, level, index }) => {
    if (kind === "heading" && (!struck || level <= struck))
      struck = /^#+ \W*~~(?!.*~~.*\d)/.test(source[index] ?? "") ? level : 0;
    return !struck;
  });
}

/** Blocks of HTML are replaced by their text, in the source too. */
export function parseText(given: string[]): ParsedText {
  const source = cleanedLines(given);
  const blocks = blocksOf(source);
  const converted = [...source] as (string | undefined)[];
  let hasHtml = false;
  for (const { offset, nodes } of blocks) {
    for (const node of nodes) {
      if (node.type !== "html" || !node.position) continue;
      const first = offset + node.position.start.line - 1;
      converted.fill(undefined, first, offset + node.position.end.line)[first] = htmlText(node.value);
      hasHtml = true;
    }
  }
  if (!hasHtml) return { source, lines: linesOf(source, blocks) };
  const plain = converted.flatMap((text) => text?.split("\n") ?? []);
  return { source: plain, lines: linesOf(plain, blocksOf(plain)) };
}
