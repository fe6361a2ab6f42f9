// The journey page. It works without JavaScript.

import { html } from "hono/html";
import { joinWithDots } from "../messages/formatting.ts";
import { type Chapter, daysIn, type Journey } from "../publish/public-view.ts";
import { accent } from "./colors.ts";
import { dayArticle } from "./journey-day.ts";
import { languageOfJourney, type PageWords, pageWords, spanOf } from "./language.ts";
import { type Frame, type Html, indexLink, page, pills } from "./parts.ts";
import { PREVIEW_IMAGE, photoFile } from "./paths.ts";
import { gallery, type PhotoUrl, photoFigure, routeFigure } from "./pictures.ts";
import type { World } from "./route-map/world.ts";
import { schematic } from "./schematic.ts";

export const colorOf = (journey: Journey): string | undefined => journey.accent ?? journey.chapters[0]?.color;

function rangeOf(words: PageWords, { days }: Chapter): string {
  const [first = 0, last = 0] = [days[0]?.number, days.at(-1)?.number];
  return first === last ? words.day(first) : words.dayRange(first, last);
}

function cover(frame: Frame, journey: Journey, picture: Html | false): Html {
  const { words } = frame;
  const { title, region, chapters, example } = journey;
  const count = daysIn(journey).length;
  const parts = chapters.flatMap((chapter, i) =>
    chapter.label
      ? html`<li style="${accent(chapter.color ?? colorOf(journey))};flex-grow:${chapter.days.length}"><a href="#part-${i + 1}"><b>${chapter.label}</b> <small>${rangeOf(words, chapter)}</small></a></li>`
      : [],
  );
  return html`<header class="cover">
${indexLink(frame)}
<div class="opening"><div><p class="kicker">${joinWithDots(region, spanOf(words, journey), count > 0 && words.dayCount(count), example && words.sample)}</p>
<h1>${title || words.untitled}</h1>
${parts.length > 0 && chapters.length > 1 && html`<nav aria-label="${words.contents}"><ol class="route">${parts}</ol></nav>`}
${pills(words, journey.keywords)}</div>
${picture}</div>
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

function chapterSection(
  words: PageWords,
  journey: Journey,
  chapter: Chapter,
  number: number,
  photosOn: (day: number) => Html | false,
): Html {
  const range = rangeOf(words, chapter);
  return html`
<section class="chapter" id="part-${number}" style="${accent(chapter.color ?? colorOf(journey))}">
<header>${chapter.label && html`<p class="kicker">${range}</p>`}<h2>${chapter.label || range}</h2>
${schematic(words, chapter, joinWithDots(chapter.label, range))}
${pills(words, chapter.keywords)}</header>
<div>${chapter.days.map((day) => dayArticle(words, day, photosOn(day.number)))}</div>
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

interface Options {
  root?: string;
  scripted?: boolean;
  /** From `loadWorld`. Without it there is no map. */
  world?: World;
  /** The page's own address, without a query. */
  url?: string;
  /** The secret of a link-only page, which its pictures need too. */
  key?: string;
  /** Where a photo is, if not beside the page. */
  photoUrl?: PhotoUrl;
}

export function journeyPage(journey: Journey, options: Options = {}): string {
  const { root = "../../", scripted = true, world, url, key } = options;
  const query = key ? `?${new URLSearchParams({ key })}` : "";
  const photoUrl: PhotoUrl = options.photoUrl ?? ((photo) => photoFile(photo) + query);
  const words = pageWords(languageOfJourney(journey));
  const { title, region, chapters } = journey;
  const opening = daysIn(journey).find(({ description }) => description)?.description;
  const frame: Frame = {
    ...{ words, root, scripted },
    kind: "journey",
    title: title || words.untitled,
    description: joinWithDots(
      region,
      spanOf(words, journey),
      chapters.flatMap(({ label }) => label || []).join(" → "),
      opening,
    ),
    color: colorOf(journey),
    unlisted: Boolean(key),
    image: url && url + PREVIEW_IMAGE + query,
  };
  const map = world !== undefined && journey.route.length > 0 && routeFigure(words, world, journey, !journey.cover);
  const photo = journey.cover && photoFigure(words, journey.cover, photoUrl, true);
  const others = journey.photos.filter(({ id }) => id !== journey.cover?.id);
  const photosOn = (number?: number): Html | false =>
    gallery(
      words,
      others.filter(({ day }) => day === number),
      photoUrl,
    );
  return page(
    frame,
    html`${cover(frame, journey, photo ?? map)}
${photo && map}
${photosOn()}
${chapters.length > 0 && bar(words, journey)}
${chapters.map((chapter, i) => chapterSection(words, journey, chapter, i + 1, photosOn))}
${endNotes(words, journey)}`,
  );
}
