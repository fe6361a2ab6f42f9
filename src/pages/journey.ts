// The journey page. It works without JavaScript.

import { html } from "hono/html";
import { joinWithDots } from "../messages/formatting.ts";
import { type Chapter, daysIn, type Journey } from "../publish/public-view.ts";
import { accent } from "./colors.ts";
import { dayArticle } from "./journey-day.ts";
import { languageOfJourney, type PageWords, pageWords } from "./language.ts";
import { type Html, page, pills } from "./parts.ts";
import { INDEX } from "./paths.ts";
import { schematic } from "./schematic.ts";

export const colorOf = (journey: Journey): string | undefined => journey.accent ?? journey.chapters[0]?.color;

function rangeOf(words: PageWords, { days }: Chapter): string {
  const [first = 0, last = 0] = [days[0]?.number, days.at(-1)?.number];
  return first === last ? words.day(first) : words.dayRange(first, last);
}

function cover(words: PageWords, journey: Journey, root: string): Html {
  const { title, region, span, chapters, example } = journey;
  const count = daysIn(journey).length;
  const parts = chapters.flatMap((chapter, i) =>
    chapter.label
      ? html`<li style="${accent(chapter.color ?? colorOf(journey))};flex-grow:${chapter.days.length}"><a href="#part-${i + 1}"><b>${chapter.label}</b> <small>${rangeOf(words, chapter)}</small></a></li>`
      : [],
  );
  return html`<header class="cover">
<a class="home" href="${root}${INDEX}">${words.journeys}</a>
<p class="kicker">${joinWithDots(region, span, count > 0 && words.dayCount(count), example && words.sample)}</p>
<h1>${title || words.untitled}</h1>
${parts.length > 0 && chapters.length > 1 && html`<nav aria-label="${words.contents}"><ol class="route">${parts}</ol></nav>`}
${pills(words, journey.keywords)}
</header>`;
}

/** The sticky bar, with a link to each day and the switch between story and itinerary. */
function bar(words: PageWords, journey: Journey): Html {
  const runs = journey.chapters.map(({ color, days }) => {
    const links = days.map(
      ({ number }) => html`<a href="#day-${number}" aria-label="${words.day(number)}">${number}</a>`,
    );
    return html`<div style="${accent(color ?? colorOf(journey))}">${links}</div>`;
  });
  const modes = (["narrative", "itinerary"] as const).map(
    (mode) =>
      html`<label><input type="radio" name="mode" id="${mode}"${mode === journey.mode && " checked"}><span>${words[mode]}</span></label>`,
  );
  return html`<div class="bar"><nav aria-label="${words.days}">${runs}</nav><div class="modes" role="radiogroup" aria-label="${words.detail}">${modes}</div></div>`;
}

function chapterSection(words: PageWords, journey: Journey, chapter: Chapter, number: number): Html {
  const range = rangeOf(words, chapter);
  return html`
<section class="chapter" id="part-${number}" style="${accent(chapter.color ?? colorOf(journey))}">
<header>${chapter.label && html`<p class="kicker">${range}</p>`}<h2>${chapter.label || range}</h2>
${schematic(words, chapter, joinWithDots(chapter.label, range))}
${pills(words, chapter.keywords)}</header>
<div>${chapter.days.map((day) => dayArticle(words, day))}</div>
</section>`;
}

function endNotes(words: PageWords, journey: Journey): Html | false {
  const lists = (["needsReview", "assumptions", "omitted", "compiledFrom"] as const)
    .filter((name) => journey[name].length > 0)
    .map(
      (name) =>
        html`<section class="${name === "needsReview" ? "review" : "note"}"><h2>${words[name]}</h2><ul>${journey[name].map((text) => html`<li>${text}</li>`)}</ul></section>`,
    );
  return lists.length > 0 && html`<div class="endnotes">${lists}</div>`;
}

export function journeyPage(journey: Journey, { root = "../../", scripted = true } = {}): string {
  const words = pageWords(languageOfJourney(journey));
  const { title, region, span, chapters } = journey;
  const opening = daysIn(journey).find(({ description }) => description)?.description;
  const description = joinWithDots(region, span, chapters.flatMap(({ label }) => label || []).join(" → "), opening);
  return page(
    { words, root, scripted, description, kind: "journey", title: title || words.untitled, color: colorOf(journey) },
    html`${cover(words, journey, root)}
${chapters.length > 0 && bar(words, journey)}
${chapters.map((chapter, i) => chapterSection(words, journey, chapter, i + 1))}
${endNotes(words, journey)}`,
  );
}
