// The journeys by year, the latest first, and then the recommendations.

import { html } from "hono/html";
import { joinWithDots } from "../messages/formatting.ts";
import type { Journey } from "../publish/public-view.ts";
import { itemsOf, type Recommendations } from "../publish/recommendations.ts";
import { compareText } from "../trip/queries.ts";
import { accent } from "./colors.ts";
import { colorOf } from "./journey.ts";
import { languageOfJourney, languageOfRecommendations, type PageLanguage, pageWords, spanOf } from "./language.ts";
import { type Html, page } from "./parts.ts";
import { journeyPath, photoFile, recommendationsPath } from "./paths.ts";
import { photoCredit, routeMap } from "./pictures.ts";
import type { World } from "./route-map/world.ts";

export interface Site {
  journeys: { slug: string; journey: Journey }[];
  recommendations: Recommendations[];
}

interface Card {
  shelf: string | undefined;
  language: PageLanguage;
  title: string;
  draw(root: string): Html;
}

function journeyCard({ slug, journey }: Site["journeys"][number], world?: World): Card {
  const language = languageOfJourney(journey);
  const words = pageWords(language);
  const { region, chapters, startDate } = journey;
  const title = journey.title || words.untitled;
  const count = chapters.reduce((sum, { days }) => sum + days.length, 0);
  const styleOf = (color?: string): string => accent(color ?? colorOf(journey));
  const bands = chapters.map(({ color, days }) => html`<i style="${styleOf(color)};flex-grow:${days.length}"></i>`);
  const names = chapters.flatMap(({ label, color }) =>
    label ? html`<li style="${styleOf(color)}">${label}</li>` : [],
  );
  const { cover } = journey;
  const picture = (root: string): Html | undefined =>
    cover
      ? html`<div class="photo"><img src="${root}${journeyPath(slug)}${photoFile(cover)}" alt="" loading="lazy">${photoCredit(cover)}</div>`
      : world && routeMap(world, journey, "card");
  const draw = (root: string): Html => html`
<li class="card" lang="${language}" style="${styleOf()}"><div class="card-cover">${picture(root)}<div class="bands">${bands}</div></div>
<p class="kicker">${joinWithDots(region, spanOf(words, journey))}</p><h3><a href="${root}${journeyPath(slug)}">${title}</a></h3>
${names.length > 0 && html`<ul>${names}</ul>`}${count > 0 && html`<small>${words.dayCount(count)}</small>`}</li>`;
  return { shelf: startDate?.slice(0, 4), language, title, draw };
}

function recommendationsCard(packet: Recommendations): Card {
  const language = languageOfRecommendations(packet);
  const { slug, title, sections } = packet;
  const draw = (root: string): Html => html`
<li class="card" lang="${language}"><h3><a href="${root}${recommendationsPath(slug)}">${title}</a></h3>
<p>${joinWithDots(...sections.map((section) => section.title))}</p><small>${pageWords(language).placeCount(itemsOf(packet).length)}</small></li>`;
  return { shelf: undefined, language, title, draw };
}

interface Options {
  root: string;
  /** From `loadWorld`, for the covers that are maps. */
  world?: World;
  fallback?: PageLanguage;
}

/** The page is in the most common language of the pages that it lists, or in `fallback` if there are none. */
export function indexPage(site: Site, { root, world, fallback = "en" }: Options): string {
  const latest = site.journeys.toSorted(
    (a, b) => compareText(b.journey.startDate ?? "", a.journey.startDate ?? "") || compareText(a.slug, b.slug),
  );
  const journeys = latest.map((listed) => journeyCard(listed, world));
  const others = site.recommendations.map(recommendationsCard);
  const cards = [...journeys, ...others];
  const uses = (language: PageLanguage): number => cards.filter((card) => card.language === language).length;
  const [language = fallback] = [...new Set(cards.map((card) => card.language))].sort((a, b) => uses(b) - uses(a));
  const words = pageWords(language);
  const shelf = (name: string, own: Card[]): Html | false =>
    own.length > 0 &&
    html`<section class="shelf"><h2>${name}</h2><ul>${own.map(({ draw }) => draw(root))}</ul></section>`;
  const years = [...new Set(journeys.map((card) => card.shelf))].map((year) =>
    shelf(
      year ?? words.undated,
      journeys.filter((card) => card.shelf === year),
    ),
  );
  return page(
    {
      words,
      root,
      kind: "index",
      title: words.journeys,
      description: joinWithDots(...cards.map(({ title }) => title)),
    },
    html`<header class="cover"><h1>${words.journeys}</h1>${cards.length === 0 && html`<p class="intro">${words.nothingYet}</p>`}</header>
${years}${shelf(words.recommendations, others)}`,
  );
}

/** It is the same whether the page is private or does not exist. `signInUrl` is for a visitor who could sign in. */
export function missingPage(language: PageLanguage, signInUrl?: string): string {
  const words = pageWords(language);
  return page(
    { words, root: "/", kind: "journey", title: words.missing },
    html`<header class="cover"><h1>${words.missing}</h1><p class="intro">${words.missingHint}</p>
${signInUrl && html`<p class="intro">${words.signInHint}</p><a class="sign-in" href="${signInUrl}">${words.signIn}</a>`}</header>`,
  );
}
