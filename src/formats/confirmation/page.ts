// Extracts an HTML page's JSON-LD, microdata and visible text.

import { Parser } from "htmlparser2";
import { checkHtmlDepth, checkMatches, elementCounter } from "../input/limits.ts";

const LONGEST_VALUE = 200;
const HIDDEN_TAGS = new Set(["script", "style", "title"]);
const BLOCKS = /^(br|p|div|tr|li|h\d|table|section)$/;

type MicrodataItem = Record<string, unknown[]>;

interface OpenElement {
  /** The item that properties inside it belong to. */
  scope?: MicrodataItem;
  /** For a property whose value is the element's text: where that text starts. */
  pending?: { names: string[]; of: MicrodataItem; from: number };
  href?: string;
}

export interface HtmlPage {
  /** The text of each JSON-LD block. */
  blocks: string[];
  /** Microdata, in the shape of JSON-LD. */
  items: MicrodataItem[];
  text: string;
}

function addProperty(item: MicrodataItem, names: string[], value: unknown): void {
  for (const name of names) {
    item[name] ??= [];
    item[name].push(value);
  }
}

/** The pages of one email share a `count`. */
export function readPage(html: string, count = elementCounter("html")): HtmlPage {
  const page: HtmlPage = { blocks: [], items: [], text: "" };
  const open: OpenElement[] = [];
  const words: string[] = [];
  let hidden: { isData: boolean; text: string } | undefined;
  const onopentag = (tag: string, attributes: Record<string, string>): void => {
    checkHtmlDepth(open.length);
    const { itemprop = "", itemtype, itemscope, content, datetime, href, src, value, type = "" } = attributes;
    // A block inside a paragraph ends that paragraph, which leaves the properties after it outside their item.
    const parent = open.at(-1)?.scope ?? (itemprop ? page.items.at(-1) : undefined);
    const names = itemprop.split(/\s+/, 8).filter(Boolean);
    const element: OpenElement = {
      scope: open.at(-1)?.scope,
      href: tag === "a" && /^https?:/i.test(href ?? "") ? href : undefined,
    };
    if (itemscope !== undefined || itemtype) {
      element.scope = Object.assign(Object.create(null) as MicrodataItem, { "@type": [itemtype] });
      if (parent && names.length > 0) addProperty(parent, names, element.scope);
      else page.items.push(element.scope);
    } else if (parent && names.length > 0) {
      const stated = content ?? datetime ?? (names.includes("name") ? undefined : href) ?? src ?? value;
      if (stated === undefined) element.pending = { names, of: parent, from: words.length };
      else addProperty(parent, names, stated);
    }
    open.push(element);
    if (HIDDEN_TAGS.has(tag)) hidden = { isData: /ld\+json/i.test(type), text: "" };
    words.push(BLOCKS.test(tag) ? "\n" : tag === "td" ? " " : "");
  };
  const onclosetag = (tag: string): void => {
    const { pending, href } = open.pop() ?? {};
    if (pending)
      addProperty(pending.of, pending.names, words.slice(pending.from, pending.from + LONGEST_VALUE).join(""));
    if (href && href.length < LONGEST_VALUE && words.at(-1) !== href) words.push(` (${href})`);
    if (tag !== "br" && BLOCKS.test(tag)) words.push("\n");
    if (hidden?.isData) page.blocks.push(hidden.text);
    hidden = undefined;
  };
  const ontext = (text: string): void => {
    if (hidden) hidden.text += text;
    else words.push(text.replace(/\s+/g, " "));
  };
  // The parser reports no closing tag that matches nothing, but searches every open element for it.
  checkMatches("html", html, /<\//g);
  new Parser(
    { onopentagname: () => count(), onattribute: () => count(), onopentag, onclosetag, ontext },
    { recognizeSelfClosing: true },
  ).end(html);
  const lines = words
    .join("")
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim());
  return { ...page, text: lines.filter(Boolean).join("\n") };
}
