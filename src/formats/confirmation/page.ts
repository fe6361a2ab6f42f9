// What an HTML page says to programs, in JSON-LD and in microdata, and what it says to people.

import { Parser } from "htmlparser2";
import { checkHtmlDepth, checkMatches, elementCounter } from "../input/limits.ts";

const LONGEST_VALUE = 200;
const UNSEEN = new Set(["script", "style", "title"]);
const BLOCKS = /^(br|p|div|tr|li|h\d|table|section)$/;

type Item = Record<string, unknown[]>;

interface Open {
  /** The item that properties inside it belong to. */
  scope?: Item;
  /** Where its own text starts, for a property whose value that is. */
  pending?: { names: string[]; of: Item; from: number };
  href?: string;
}

export interface Page {
  /** The text of each JSON-LD block. */
  blocks: string[];
  /** Microdata, in the shape of JSON-LD. */
  items: Item[];
  text: string;
}

function give(item: Item, names: string[], value: unknown): void {
  for (const name of names) {
    item[name] ??= [];
    item[name].push(value);
  }
}

/** The pages of one email share a `count`. */
export function readPage(html: string, count = elementCounter("html")): Page {
  const page: Page = { blocks: [], items: [], text: "" };
  const open: Open[] = [];
  const words: string[] = [];
  let unseen: { isData: boolean; text: string } | undefined;
  const onopentag = (tag: string, attributes: Record<string, string>): void => {
    checkHtmlDepth(open.length);
    const { itemprop = "", itemtype, itemscope, content, datetime, href, src, value, type = "" } = attributes;
    const parent = open.at(-1)?.scope;
    const names = itemprop.split(/\s+/, 8).filter(Boolean);
    const element: Open = { scope: parent, href: tag === "a" && /^https?:/i.test(href ?? "") ? href : undefined };
    if (itemscope !== undefined || itemtype) {
      element.scope = Object.assign(Object.create(null) as Item, { "@type": [itemtype] });
      if (parent && names.length > 0) give(parent, names, element.scope);
      else page.items.push(element.scope);
    } else if (parent && names.length > 0) {
      const stated = content ?? datetime ?? (names.includes("name") ? undefined : href) ?? src ?? value;
      if (stated === undefined) element.pending = { names, of: parent, from: words.length };
      else give(parent, names, stated);
    }
    open.push(element);
    if (UNSEEN.has(tag)) unseen = { isData: /ld\+json/i.test(type), text: "" };
    words.push(BLOCKS.test(tag) ? "\n" : tag === "td" ? " " : "");
  };
  const onclosetag = (tag: string): void => {
    const { pending, href } = open.pop() ?? {};
    if (pending) give(pending.of, pending.names, words.slice(pending.from, pending.from + LONGEST_VALUE).join(""));
    if (href && href.length < LONGEST_VALUE && words.at(-1) !== href) words.push(` (${href})`);
    if (tag !== "br" && BLOCKS.test(tag)) words.push("\n");
    if (unseen?.isData) page.blocks.push(unseen.text);
    unseen = undefined;
  };
  const ontext = (text: string): void => {
    if (unseen) unseen.text += text;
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
