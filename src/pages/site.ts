import type { PublicPhoto } from "../publish/page-photos.ts";
import { type Journey, withoutPhotos } from "../publish/public-view.ts";
import { ASSET_NAMES, assetOf } from "./assets/assets.ts";
import { indexPage, type Site } from "./index-page.ts";
import { journeyPage } from "./journey.ts";
import { ASSETS, INDEX, journeyPath, PREVIEW_IMAGE, photoFile, recommendationsPath } from "./paths.ts";
import { recommendationsPage } from "./recommendations.ts";
import { loadWorld } from "./route-map/world.ts";

/** A copy of the index, for the site's root. */
export const FRONT_PAGE = "index.html";

interface SiteOptions {
  /** The site's address, ending in a slash. A link's picture needs an absolute address, so none is drawn without it. */
  url?: string;
  /** A photo that cannot be read is left off its page. */
  readPhoto?(slug: string, photo: PublicPhoto): Promise<Uint8Array | undefined>;
}

/** Every file of a static site, by its path. */
export async function siteFiles(site: Site, options: SiteOptions = {}): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  for (const name of ASSET_NAMES) files.set(ASSETS + name, (await assetOf(name)) ?? "");
  const world = await loadWorld();

  const addJourney = async (slug: string, whole: Journey): Promise<Journey> => {
    const folder = journeyPath(slug);
    const photos = new Map<string, Uint8Array>();
    for (const photo of whole.photos) {
      const bytes = await options.readPhoto?.(slug, photo);
      if (!bytes) continue;
      photos.set(photo.id, bytes);
      files.set(folder + photoFile(photo), bytes);
    }
    const journey = withoutPhotos(whole, ({ id }) => !photos.has(id));
    if (options.url) {
      const { previewImage } = await import("./preview-image.ts");
      files.set(folder + PREVIEW_IMAGE, await previewImage(journey, photos.get(journey.cover?.id ?? "")));
    }
    files.set(`${folder}index.html`, journeyPage(journey, { world, url: options.url && options.url + folder }));
    return journey;
  };
  const journeys: Site["journeys"] = [];
  for (const { slug, journey } of site.journeys) journeys.push({ slug, journey: await addJourney(slug, journey) });

  for (const packet of site.recommendations) {
    files.set(`${recommendationsPath(packet.slug)}index.html`, recommendationsPage(packet));
  }
  const index = (root: string): string => indexPage({ ...site, journeys }, { root, world });
  return files.set(`${INDEX}index.html`, index("../")).set(FRONT_PAGE, index("./"));
}
