// Reads Wikipedia: the articles with a title or near a point, and their opening sentences.
import * as z from "zod";
import type { Point } from "../../schedule/places/geo.ts";
import type { Wikimedia } from "./client.ts";

/** An article about something that has a position. */
export interface LocatedArticle extends Point {
  wikidataId: string;
  /** Its title, then its other names. */
  names: string[];
  /** Roughly how many metres across its subject is. */
  size?: number;
}

export interface ArticleIntro {
  text: string;
  url: string;
  /** The name of a freely licensed picture in the article. */
  file?: string;
}

export const TITLES_AT_ONCE = 50;
export const INTROS_AT_ONCE = 20;
export const NEARBY_METERS = 1000;

const renames = z.array(z.object({ from: z.string(), to: z.string(), tofragment: z.string().optional() })).default([]);

/** A query's reply. It has no `query` if nothing was found. */
export function pagesReply<Page extends { title: string }>(page: z.ZodType<Page>): z.ZodType<PagesReply<Page>> {
  const query = z.object({
    normalized: renames,
    converted: renames,
    redirects: renames,
    pages: z.array(page).optional(),
  });
  return z
    .object({ batchcomplete: z.boolean().optional(), query: query.optional() })
    .refine((reply) => reply.batchcomplete || reply.query)
    .transform(({ query: { normalized = [], converted = [], redirects = [], pages = [] } = {} }) => ({
      pages,
      pageFor(asked): Page | undefined {
        let title = asked;
        for (const { from, to, tofragment } of [...normalized, ...converted, ...redirects]) {
          // A redirect to a section leads to an article about something larger.
          if (from === title && !tofragment) title = to;
        }
        return pages.find((one) => one.title === title);
      },
    }));
}

interface PagesReply<Page> {
  pages: Page[];
  /** The page that a requested title led to. */
  pageFor(title: string): Page | undefined;
}

const locatedPage = z.object({
  title: z.string(),
  coordinates: z.array(z.object({ lat: z.number(), lon: z.number(), dim: z.coerce.number().catch(0) })).optional(),
  pageprops: z.object({ wikibase_item: z.string().optional() }).optional(),
  terms: z.record(z.string(), z.array(z.string())).optional(),
});
const locatedReply = pagesReply(locatedPage);
const LOCATED = {
  prop: "coordinates|pageprops|pageterms",
  coprop: "dim",
  colimit: "max",
  ppprop: "wikibase_item",
  wbptterms: "label|alias",
};

function locatedArticle(page: z.infer<typeof locatedPage> | undefined): LocatedArticle | undefined {
  const [point] = page?.coordinates ?? [];
  const wikidataId = /^Q\d+$/.exec(page?.pageprops?.wikibase_item ?? "")?.[0];
  if (!page || !point || !wikidataId) return undefined;
  const names = [page.title, ...Object.values(page.terms ?? {}).flat()];
  return { wikidataId, names, latitude: point.lat, longitude: point.lon, size: point.dim || undefined };
}

/** Whether MediaWiki allows the text as the title of an article. */
export function isTitle(text: string): boolean {
  return /^[^#<>[\]|{}\p{Cc}]{2,80}$/u.test(text);
}

/** `wiki` is a Wikipedia's language code. The result is in the order of `titles`. */
export async function articlesTitled(
  wikimedia: Wikimedia,
  wiki: string,
  titles: readonly string[],
): Promise<(LocatedArticle | undefined)[]> {
  const params = { ...LOCATED, titles: titles.join("|"), redirects: "1", converttitles: "1" };
  const reply = await wikimedia.queryInBackground(`${wiki}.wikipedia.org`, params, locatedReply);
  return titles.map((title) => locatedArticle(reply.pageFor(title)));
}

/** `point` is `LATITUDE|LONGITUDE`. */
export async function articlesAround(wikimedia: Wikimedia, wiki: string, point: string): Promise<LocatedArticle[]> {
  const params = { ...LOCATED, generator: "geosearch", ggscoord: point, ggsradius: `${NEARBY_METERS}`, ggslimit: "50" };
  const { pages } = await wikimedia.queryInBackground(`${wiki}.wikipedia.org`, params, locatedReply);
  return pages.flatMap((page) => locatedArticle(page) ?? []);
}

const introReply = pagesReply(
  z.object({ title: z.string(), extract: z.string().optional(), pageimage: z.string().optional() }),
);

/** Removes the first brackets if they come early, where an article lists spellings and pronunciations. */
function withoutSpellings(text: string): string {
  return text.replace(/^([^(（.。]{1,80}?) ?[(（](?:[^()（）]|[(（][^()（）]*[)）])*[)）]/, "$1");
}

/** The result is in the order of `titles`. Chinese is converted to Traditional characters. */
export async function introsOf(
  wikimedia: Wikimedia,
  wiki: string,
  titles: readonly string[],
): Promise<(ArticleIntro | undefined)[]> {
  const params = {
    titles: titles.join("|"),
    prop: "extracts|pageimages",
    exintro: "1",
    explaintext: "1",
    exsentences: "2",
    piprop: "name",
    pilicense: "free",
    ...(wiki === "zh" && { variant: "zh-tw" }),
  };
  const reply = await wikimedia.queryInBackground(`${wiki}.wikipedia.org`, params, introReply);
  return titles.map((title) => {
    const { extract = "", pageimage } = reply.pageFor(title) ?? {};
    const text = withoutSpellings(extract.slice(0, 1200).replace(/\s+/g, " ").trim());
    const path = `${wiki === "zh" ? "zh-tw" : "wiki"}/${encodeURIComponent(title.replaceAll(" ", "_"))}`;
    return text ? { text, url: `https://${wiki}.wikipedia.org/${path}`, file: pageimage } : undefined;
  });
}
