// Finds the Wikipedia article about a place. Both the name and the position must agree: nothing beats the wrong place.
import {
  articlesAround,
  articlesTitled,
  isTitle,
  type LocatedArticle,
  NEARBY_METERS,
  TITLES_AT_ONCE,
} from "../../../providers/wikimedia/articles.ts";
import type { Wikimedia } from "../../../providers/wikimedia/client.ts";
import { metersBetween, type Point } from "../../../schedule/places/geo.ts";
import { groupsOf } from "../../../trip/groups.ts";
import { bareName } from "../../../trip/text/names.ts";
import type { Place } from "../../../trip/trip.ts";
import type { Lookup, LookupRound } from "./lookup-round.ts";

export type LocatedPlace = Place & Point;

/** A restaurant or a hotel is one building, and is often named after a sight or a district nearby. */
const BUILDING_METERS = 100;
const LARGEST_METERS = 10_000;

/** The Wikipedias that may know a name, by its script. */
const WIKIS: [RegExp, string[]][] = [
  [/[\p{sc=Hiragana}\p{sc=Katakana}]/u, ["ja"]],
  [/\p{sc=Han}/u, ["zh", "ja"]],
  [/\p{sc=Hangul}/u, ["ko"]],
  [/\p{sc=Thai}/u, ["th"]],
  [/\p{sc=Greek}/u, ["el"]],
  [/\p{sc=Cyrillic}/u, ["ru", "uk"]],
  [/\p{sc=Arabic}/u, ["ar"]],
  [/\p{sc=Hebrew}/u, ["he"]],
];

const withoutBrackets = (name: string): string => name.replace(/[(（][^)）]*[)）]/g, "").trim();
const titleOf = ({ name }: Place): string => withoutBrackets(name).replace(/\s+/g, " ");
const wikisOf = (place: Place): string[] => WIKIS.find(([script]) => script.test(titleOf(place)))?.[1] ?? ["en"];
const isBuilding = ({ kind }: Place): boolean => kind === "meal" || kind === "stay";

/** Ignores accents, punctuation and the order of words: "Tower of Belem" is "Belém Tower". */
function isSameName(a: string, b: string): boolean {
  const words = (name: string): string =>
    withoutBrackets(name)
      .split(/\s+/)
      .map(bareName)
      .filter((word) => !/^(the|of|)$/.test(word))
      .sort()
      .join();
  return words(a) !== "" && (words(a) === words(b) || bareName(withoutBrackets(a)) === bareName(withoutBrackets(b)));
}

/** A title may end in its town, as in "St Paul's Church, Bedford". */
function hasName({ names }: LocatedArticle, place: Place): boolean {
  return names.some((name) => isSameName(name, place.name) || isSameName(name.replace(/,.*/, ""), place.name));
}

function isAt(article: LocatedArticle, place: LocatedPlace): boolean {
  const { size = 0 } = article;
  if (isBuilding(place)) return size <= NEARBY_METERS && metersBetween(article, place) <= BUILDING_METERS;
  return metersBetween(article, place) <= Math.min(Math.max(NEARBY_METERS, size / 2), LARGEST_METERS);
}

/** To about 100 metres. */
const pointOf = ({ latitude, longitude }: Point): string => `${latitude.toFixed(3)}|${longitude.toFixed(3)}`;

/**
 * Wikidata ids by place id, with `null` for a place that has no article. A place that is absent is still undecided.
 * Titles are tried first, since one request covers 50. Searching around a place takes a request each, so at most
 * `searches` are made on each Wikipedia.
 */
export async function matchArticles(
  round: LookupRound,
  service: Wikimedia,
  places: readonly LocatedPlace[],
  searches: number,
): Promise<Map<string, string | null>> {
  const matches = new Map<string, string | null>(places.map(({ id }) => [id, null]));
  const undecided = new Set<string>();
  const pairs = places.flatMap((place) => wikisOf(place).map((wiki) => ({ wiki, place })));
  const byWiki = [...groupsOf(pairs, ({ wiki }) => wiki)];
  const unmatched = (group: typeof pairs): LocatedPlace[] =>
    group.map(({ place }) => place).filter(({ id }) => !matches.get(id) && !undecided.has(id));

  for (const [wiki, group] of byWiki) {
    const lookup: Lookup<LocatedArticle> = {
      name: `title ${wiki}`,
      service,
      batchSize: TITLES_AT_ONCE,
      fetch: (titles) => articlesTitled(service, wiki, titles),
    };
    const titled = unmatched(group).filter((place) => isTitle(titleOf(place)));
    const answers = await round.ask(lookup, titled.map(titleOf));
    for (const place of titled) {
      const answer = answers.get(titleOf(place));
      const article = answer?.value;
      if (!answer) undecided.add(place.id);
      // A hotel's name may redirect to the tower or the station that it is in.
      else if (article && isAt(article, place) && (!isBuilding(place) || hasName(article, place))) {
        matches.set(place.id, article.wikidataId);
      }
    }
  }

  for (const [wiki, group] of byWiki) {
    const lookup: Lookup<LocatedArticle[]> = {
      name: `around ${wiki}`,
      service,
      batchSize: 1,
      fetch: async ([point = ""]) => [await articlesAround(service, wiki, point)],
    };
    const sights = unmatched(group).filter((place) => !isBuilding(place));
    const answers = await round.ask(lookup, sights.map(pointOf), searches);
    for (const place of sights) {
      const articles = answers.get(pointOf(place))?.value;
      const [only, rival] = articles?.filter((article) => hasName(article, place) && isAt(article, place)) ?? [];
      if (!articles) undecided.add(place.id);
      else if (only && !rival) matches.set(place.id, only.wikidataId);
    }
  }
  for (const id of undecided) matches.delete(id);
  return matches;
}
