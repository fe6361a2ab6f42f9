import { readdirSync } from "node:fs";
import { join } from "node:path";
import { readDocument } from "../../formats/input/read-document.ts";
import { refusalOfFile } from "../../messages/file-errors.ts";
import type { Site } from "../../pages/index-page.ts";
import { siteFiles } from "../../pages/site.ts";
import type { PublicPhoto } from "../../publish/page-photos.ts";
import { publicView } from "../../publish/public-view.ts";
import {
  journeysForSite,
  readPagePhoto,
  recommendationsForSite,
  type SkippedTrip,
} from "../../service/publishing/pages.ts";
import { skipRefused } from "../../service/refusals.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { readInput } from "../files.ts";
import type { CliSession } from "../session.ts";
import { writeSite } from "../site-folder.ts";
import { styled } from "../terminal.ts";

/** The packets in a folder's `trips` and `recommendations` or, if it has neither, in the folder itself. */
function packetsIn(folder: string): string[] {
  try {
    const inner = readdirSync(folder).filter((name) => name === "trips" || name === "recommendations");
    const paths = (inner.length > 0 ? inner : [""]).flatMap((name) =>
      readdirSync(join(folder, name))
        .filter((file) => /^[^.].*\.json$/i.test(file))
        .map((file) => join(folder, name, file)),
    );
    // A mistyped folder must not empty the site.
    if (paths.length === 0) throw new Refusal(message("error.no-packets", { path: folder }));
    return paths.sort();
  } catch (error) {
    throw refusalOfFile("error.unreadable", folder, error);
  }
}

/** Refuses if any file is invalid, so that a mistake cannot silently remove a page from the site. */
async function siteIn(folder: string): Promise<Site> {
  const site: Site = { journeys: [], recommendations: [] };
  const problems: Problem[] = [];
  const firsts = new Map<string, string>();
  for (const path of packetsIn(folder)) {
    try {
      const { format, reading } = await readDocument(await readInput(path), { forPage: true });
      const page = reading.kind === "page" ? reading.page : undefined;
      const source = reading.kind === "trip" && format.name === "travelpages" ? reading : undefined;
      const published = source?.create("").published;
      const slug = page?.slug ?? source?.about.slug ?? "";
      const first = firsts.get(`${format.name} ${slug}`);
      firsts.set(`${format.name} ${slug}`, path);
      if (!page && !published) problems.push(problem(path, "problem.not-a-packet"));
      else if (first) problems.push(problem(path, "problem.slug-repeated", { slug, first }));
      else if (page) site.recommendations.push(page);
      else if (published) site.journeys.push({ slug, journey: publicView(published) });
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const inside = error.problems.map((one) => ({ ...one, path: one.path ? `${path}: ${one.path}` : path }));
      problems.push(...(inside.length > 0 ? inside : [{ ...error.reason, path }]));
    }
  }
  if (problems.length > 0) throw new Refusal(message("error.site-sources"), problems);
  return site;
}

async function storedSite(session: CliSession): Promise<Site & { leftOut: SkippedTrip[] }> {
  const context = await session.open();
  const { journeys, leftOut } = await journeysForSite(context, session.actor);
  const others = await recommendationsForSite(context, session.actor);
  return { journeys, recommendations: others.recommendations, leftOut: [...leftOut, ...others.leftOut] };
}

function siteUrl(text: string): string {
  if (!/^https?:\/\/[^?#]+$/i.test(text) || !URL.canParse(text)) throw new Refusal(message("error.site-url", { text }));
  return new URL(text).href.replace(/\/?$/, "/");
}

export async function build(session: CliSession, options: { out: string; from?: string; url?: string }): Promise<void> {
  const { t } = session.words;
  const { out, from } = options;
  const url = options.url === undefined ? undefined : siteUrl(options.url);
  const { leftOut, ...site } =
    from === undefined ? await storedSite(session) : { ...(await siteIn(from)), leftOut: [] };
  const missingPhotos: { slug: string; photo: string }[] = [];
  const readPhoto = async (slug: string, photo: PublicPhoto): Promise<Uint8Array | undefined> => {
    const bytes = await readPagePhoto(await session.open(), slug, photo).catch(skipRefused);
    if (!bytes) missingPhotos.push({ slug, photo: photo.caption ?? photo.source.id });
    return bytes;
  };
  const { removed, kept } = writeSite(out, await siteFiles(site, { url, readPhoto }));
  const journeys = site.journeys.map(({ slug }) => slug);
  const recommendations = site.recommendations.map(({ slug }) => slug);
  session.answer({ path: out, journeys, recommendations, removed, kept, leftOut, missingPhotos }, () => [
    styled("green", t("cli.build.done", { path: out, journeys: journeys.length, others: recommendations.length })),
    ...removed.map((path) => t("cli.build.removed", { path })),
    ...kept.map((path) => styled("yellow", t("cli.build.kept", { path }))),
    ...missingPhotos.map((missing) => styled("yellow", t("cli.build.missing-photo", missing))),
    ...leftOut.map(({ slug, reason }) => styled("yellow", t(`cli.build.${reason}`, { slug }))),
  ]);
}
