import { ASSET_NAMES, assetOf } from "./assets/assets.ts";
import { indexPage, type Site } from "./index-page.ts";
import { journeyPage } from "./journey.ts";
import { ASSETS, INDEX, journeyPath, recommendationsPath } from "./paths.ts";
import { recommendationsPage } from "./recommendations.ts";

/** A copy of the index, for the site's root. */
export const FRONT_PAGE = "index.html";

/** Every file of a static site, by its path. */
export async function siteFiles(site: Site): Promise<Map<string, string | Uint8Array>> {
  const files = new Map<string, string | Uint8Array>();
  for (const name of ASSET_NAMES) files.set(ASSETS + name, (await assetOf(name)) ?? "");
  for (const { slug, journey } of site.journeys) files.set(`${journeyPath(slug)}index.html`, journeyPage(journey));
  for (const packet of site.recommendations) {
    files.set(`${recommendationsPath(packet.slug)}index.html`, recommendationsPage(packet));
  }
  return files.set(`${INDEX}index.html`, indexPage(site, "../")).set(FRONT_PAGE, indexPage(site, "./"));
}
