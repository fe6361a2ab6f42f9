import { html } from "hono/html";
import { joinWithDots } from "../messages/formatting.ts";
import { itemsOf, type Recommendation, type Recommendations } from "../publish/recommendations.ts";
import { languageOfRecommendations, type PageWords, pageWords } from "./language.ts";
import { doubt, externalLink, type Html, icon, indexLink, page } from "./parts.ts";

interface Options {
  root?: string;
  unlisted?: boolean;
  /** Tells its owner that nobody else can open it. */
  isPrivate?: boolean;
  /** Where an item is added to a trip. A static site has no planner, and so no button. */
  addUrl?: (name: string, number: number) => string;
}

function itemArticle(words: PageWords, item: Recommendation, number: number, addUrl?: string): Html {
  const { name, why, tradeoff, lens, address, lat, lng, evidence = [], uncertainties = [] } = item;
  const map =
    lat !== undefined &&
    html` <a href="https://www.openstreetmap.org/?mlat=${lat}&amp;mlon=${lng}#map=17/${lat}/${lng}" rel="noreferrer">${words.map}</a>`;
  const rows = [
    ...(address || map ? [html`<li>${icon("pin")}<p>${address}${map}</p></li>`] : []),
    ...evidence.map(
      ({ label, url, kind }) => html`<li>${icon("link")}<p><b>${words[kind]}</b> ${externalLink(label, url)}</p></li>`,
    ),
    ...uncertainties.map((text) => doubt(words, text)),
  ];
  return html`
<article class="day" id="item-${number}">
<header><p class="dateline"><a href="#item-${number}">${String(number).padStart(2, "0")}</a>${lens && html`<span>${lens}</span>`}</p><h3>${name}</h3></header>
<div class="story"><p>${why}</p></div>
${tradeoff && html`<p class="tradeoff"><b>${words.tradeoff}</b> ${tradeoff}</p>`}
${rows.length > 0 && html`<ul class="particulars">${rows}</ul>`}
${addUrl && html`<a class="add" href="${addUrl}" aria-label="${joinWithDots(words.addToTrip, name)}">${icon("add")}${words.addToTrip}</a>`}
</article>`;
}

export function recommendationsPage(packet: Recommendations, options: Options = {}): string {
  const { root = "../../", addUrl, unlisted, isPrivate } = options;
  const words = pageWords(languageOfRecommendations(packet));
  const { title, intro, sections } = packet;
  const items = itemsOf(packet);
  let number = 0;
  const article = (item: Recommendation): Html => {
    number += 1;
    return itemArticle(words, item, number, addUrl?.(item.name, number));
  };
  const contents = sections.map(
    (section, i) =>
      html`<li style="flex-grow:${section.items.length}"><a href="#part-${i + 1}"><b>${section.title}</b> <small>${words.placeCount(section.items.length)}</small></a></li>`,
  );
  const chapters = sections.map(
    (section, i) => html`
<section class="chapter" id="part-${i + 1}">
<header><h2>${section.title}</h2>${section.note && html`<p class="standfirst">${section.note}</p>`}</header>
<div>${section.items.map(article)}</div>
</section>`,
  );
  return page(
    {
      words,
      root,
      title,
      unlisted,
      kind: "recommendations",
      description: intro ?? joinWithDots(...items.map(({ name }) => name)),
    },
    html`<header class="cover">
${indexLink({ words, root, unlisted })}
<p class="kicker">${joinWithDots(words.recommendations, words.placeCount(items.length))}</p>
<h1>${title}</h1>
${isPrivate && html`<p class="tradeoff">${words.onlyYou}</p>`}
${intro && html`<p class="intro">${intro}</p>`}
${sections.length > 1 && html`<nav aria-label="${words.contents}"><ol class="route">${contents}</ol></nav>`}
</header>${chapters}`,
  );
}
