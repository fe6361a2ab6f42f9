// What the pages have in common. `html` escapes every value that is not itself made by `html`.
import { html, raw } from "hono/html";
import type { Pill } from "../publish/pills.ts";
import { HIDDEN } from "../trip/privacy/masking.ts";
import { safeLink } from "../trip/text/safe-link.ts";
import { accent } from "./colors.ts";
import type { PageWords } from "./language.ts";
import { ASSETS, INDEX } from "./paths.ts";

export type Html = ReturnType<typeof html>;

const ICONS = {
  photo: '<path d="M3 8h4l2-3h6l2 3h4v11H3z"/><circle cx="12" cy="13" r="3"/>',
  night: '<path d="M3 5v15m0-4h18m0 4v-8a3 3 0 0 0-3-3h-8v7"/>',
  doubt: '<circle cx="12" cy="12" r="9"/><path d="M9.5 9.5a2.5 2.5 0 1 1 3.5 2.3q-1 .5-1 1.7m0 3v.1"/>',
  ticket: '<path d="M3 6h18v4a2 2 0 0 0 0 4v4H3v-4a2 2 0 0 0 0-4zm11 1v1m0 3v2m0 3v1"/>',
  link: '<path d="M7 17 17 7M8 7h9v9"/>',
  pin: '<path d="M12 21s7-6 7-11a7 7 0 0 0-14 0c0 5 7 11 7 11z"/><circle cx="12" cy="10" r="2.5"/>',
  add: '<path d="M12 5v14M5 12h14"/>',
};

const SPRITE = Object.entries(ICONS)
  .map(([name, shape]) => `<symbol id="icon-${name}" viewBox="0 0 24 24">${shape}</symbol>`)
  .join("");

export function icon(name: keyof typeof ICONS): Html {
  return html`<svg class="icon" aria-hidden="true"><use href="#icon-${name}"/></svg>`;
}

/** Encodes text for a URL. Lone surrogates, which `encodeURIComponent` rejects, are replaced. */
function encoded(text: string): string {
  return encodeURIComponent(text.replace(/\p{Cs}/gu, "\ufffd"));
}

/** An external link, or plain text if the address is unsafe or contains a masked secret. */
export function externalLink(label: string, url: string): Html {
  const href = url.includes(HIDDEN) ? undefined : safeLink(url);
  if (!href) return html`<span>${label || url}</span>`;
  return html`<a ${label ? raw('class="cited" ') : ""}href="${href}" rel="noreferrer">${label || url}</a>`;
}

/** The search runs in the reader's own Google Photos library, so it shows nobody else's pictures. */
export function photoSearch({ label, term }: Pill, date?: string): string {
  const query = [term?.trim() || label, date].filter(Boolean).join(" ");
  return `https://photos.google.com/search/${encoded(query)}`;
}

export function photoLink(words: PageWords, pill: Pill, date?: string, label = pill.label): Html {
  return html`<a href="${photoSearch(pill, date)}" rel="noreferrer" title="${words.photos}">${icon("photo")}${label}</a>`;
}

/** A pill that is `listed` among the day's stops is not shown again beside them. */
export function pills(words: PageWords, list: Pill[], date?: string, listed: readonly unknown[] = []): Html | false {
  const item = (pill: Pill): Html =>
    html`<li${listed.includes(pill) && raw(' class="listed"')}>${photoLink(words, pill, date)}</li>`;
  return list.length > 0 && html`<ul class="pills">${list.map(item)}</ul>`;
}

export function doubt(words: PageWords, text: string): Html {
  return html`<li class="doubt">${icon("doubt")}<p><b>${words.toConfirm}</b> ${text}</p></li>`;
}

export interface Frame {
  words: PageWords;
  /** The relative path to the site's root, such as `../../`. No link is absolute, so any base path works. */
  root: string;
  title: string;
  description?: string;
  color?: string;
  kind: "journey" | "recommendations" | "index";
  scripted?: boolean;
  /** It was opened by its secret link, so the index would not list it and is not offered. */
  unlisted?: boolean;
  /** The address of the picture for link previews. */
  image?: string;
}

const LONGEST_DESCRIPTION = 200;

export function indexLink({ words, root, unlisted }: Pick<Frame, "words" | "root" | "unlisted">): Html | false {
  return !unlisted && html`<a class="home" href="${root}${INDEX}">${words.journeys}</a>`;
}

export function page(frame: Frame, main: Html): string {
  const { words, root, title, description = "", color, kind, scripted, unlisted, image } = frame;
  const letters = [...description.replace(/\s+/g, " ").trim()];
  const summary = letters.slice(0, LONGEST_DESCRIPTION).join("") + (letters.length > LONGEST_DESCRIPTION ? "…" : "");
  const home = kind !== "index" && !unlisted && html`<a href="${root}${INDEX}">${words.journeys}</a>`;
  return String(html`<!doctype html>
<html lang="${words.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<meta name="description" content="${summary}">
<meta property="og:type" content="${kind === "index" ? "website" : "article"}">
<meta property="og:title" content="${title}">
<meta property="og:description" content="${summary}">
<meta property="og:locale" content="${words.locale.replace("-", "_")}">
${image && html`<meta property="og:image" content="${image}">`}
<meta name="twitter:card" content="${image ? "summary_large_image" : "summary"}">
<meta name="format-detection" content="telephone=no">
<meta name="theme-color" content="#f7f5f0" media="(prefers-color-scheme: light)">
<meta name="theme-color" content="#171614" media="(prefers-color-scheme: dark)">
<link rel="icon" href="${root}${ASSETS}icon.svg">
<link rel="stylesheet" href="${root}${ASSETS}pages.css">
${scripted && html`<script defer src="${root}${ASSETS}journey.js"></script>`}
</head>
<body class="${kind}" style="${accent(color)}">
<svg class="sprite" aria-hidden="true">${raw(SPRITE)}</svg>
<main>${main}</main>
<footer class="foot">${home}<span>${words.madeWith}</span></footer>
</body>
</html>
`);
}
