// Gathers a Wikidata item's description, photo, website and phone.
import { type ArticleIntro, INTROS_AT_ONCE, introsOf } from "../../../providers/wikimedia/articles.ts";
import type { Wikimedia } from "../../../providers/wikimedia/client.ts";
import { type CommonsPicture, PICTURES_AT_ONCE, picturesOf } from "../../../providers/wikimedia/commons.ts";
import { ITEMS_AT_ONCE, itemsOf, type WikidataItem } from "../../../providers/wikimedia/wikidata.ts";
import type { FetchedFact, FetchedPhoto } from "../../../trip/records/fetched-facts.ts";
import type { Answer, Answers, Lookup, LookupRound } from "./lookup-round.ts";

export interface WikimediaFacts {
  summary?: FetchedFact;
  photo?: FetchedPhoto;
  website?: FetchedFact;
  phone?: FetchedFact;
  osmId?: string;
}

export function pictureLookup(service: Wikimedia): Lookup<CommonsPicture> {
  return { name: "picture", service, batchSize: PICTURES_AT_ONCE, fetch: (files) => picturesOf(service, files) };
}

/** By Wikidata id. An item is left out until all its lookups are answered. `language` is a BCP 47 tag. */
export async function wikimediaFacts(
  round: LookupRound,
  service: Wikimedia,
  ids: readonly string[],
  language: string,
): Promise<Map<string, WikimediaFacts>> {
  const [ownWiki = "en"] = language.split("-");
  const itemLookup: Lookup<WikidataItem> = {
    name: "item",
    service,
    batchSize: ITEMS_AT_ONCE,
    fetch: (some) => itemsOf(service, some),
  };
  const itemAnswers = await round.ask(itemLookup, ids);
  const items = [...itemAnswers.values()].flatMap(({ value }) => value ?? []);

  const wikiOf = ({ titles }: WikidataItem): string | undefined => [ownWiki, "en"].find((wiki) => titles[wiki]);
  const intros = new Map<string | undefined, Answers<ArticleIntro>>();
  for (const wiki of new Set([ownWiki, "en"])) {
    const lookup: Lookup<ArticleIntro> = {
      name: `intro ${wiki}`,
      service,
      batchSize: INTROS_AT_ONCE,
      fetch: (some) => introsOf(service, wiki, some),
    };
    const titles = items.filter((item) => wikiOf(item) === wiki).map((item) => item.titles[wiki]);
    intros.set(wiki, await round.ask(lookup, titles));
  }
  const introOf = (item: WikidataItem): Answer<ArticleIntro> | undefined =>
    intros.get(wikiOf(item))?.get(item.titles[wikiOf(item) ?? ""] ?? "");
  const fileOf = (item: WikidataItem): string | undefined => item.file ?? introOf(item)?.value?.file;
  const pictures = await round.ask(pictureLookup(service), items.map(fileOf));

  const facts = new Map<string, WikimediaFacts>();
  for (const [id, { value: item = { titles: {}, descriptions: {} }, date }] of itemAnswers) {
    const intro = introOf(item);
    const file = fileOf(item);
    const picture = pictures.get(file ?? "");
    if ((wikiOf(item) && !intro) || (file && !picture)) continue;
    const stated = (text: string | undefined): FetchedFact | undefined =>
      text ? { text, source: "Wikidata", url: `https://www.wikidata.org/wiki/${id}`, date } : undefined;
    const found: WikimediaFacts = { website: stated(item.website), phone: stated(item.phone), osmId: item.osmId };
    found.summary = intro?.value
      ? { text: intro.value.text, source: "Wikipedia", url: intro.value.url, date: intro.date }
      : stated(item.descriptions[ownWiki] ?? item.descriptions.en);
    if (file && picture?.value) {
      const { thumbnailUrl: _, ...credit } = picture.value;
      found.photo = { file, ...credit, date: picture.date };
    }
    facts.set(id, found);
  }
  return facts;
}
