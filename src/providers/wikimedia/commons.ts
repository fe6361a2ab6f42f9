// Reads a picture's address and credit from Wikimedia Commons: https://www.mediawiki.org/wiki/API:Imageinfo
import * as z from "zod";
import { htmlText } from "../../formats/input/html-text.ts";
import { pagesReply } from "./articles.ts";
import type { Wikimedia } from "./client.ts";

export interface CommonsPicture {
  thumbnailUrl: string;
  /** The file's page. */
  url: string;
  author?: string;
  license: string;
  licenseUrl?: string;
}

export const PICTURES_AT_ONCE = 20;
/** Wikimedia serves only a few standard widths. */
const WIDTH = "500";
const MAX_TEXT = 200;

const imageInfo = z.object({
  thumburl: z.string().optional(),
  descriptionurl: z.string(),
  extmetadata: z.record(z.string(), z.object({ value: z.coerce.string() })).catch({}),
});
const reply = pagesReply(z.object({ title: z.string(), imageinfo: z.array(imageInfo).optional() }));

/** Undefined for a picture that is not free, or that cannot be credited as its licence requires. */
function pictureOf({ thumburl, descriptionurl, extmetadata }: z.infer<typeof imageInfo>): CommonsPicture | undefined {
  const text = (name: string): string | undefined => {
    const html = extmetadata[name]?.value.slice(0, 5000) ?? "";
    return htmlText(html).replace(/\s+/g, " ").trim().slice(0, MAX_TEXT) || undefined;
  };
  const author = text("Attribution") ?? text("Artist");
  const license = text("LicenseShortName");
  const lacksAuthor = !author && text("AttributionRequired") !== "false";
  if (!thumburl || !license || lacksAuthor || text("NonFree") === "true") return undefined;
  return { thumbnailUrl: thumburl, url: descriptionurl, author, license, licenseUrl: text("LicenseUrl") };
}

/** The result is in the order of `files`. */
export async function picturesOf(
  wikimedia: Wikimedia,
  files: readonly string[],
): Promise<(CommonsPicture | undefined)[]> {
  const titles = files.map((file) => `File:${file}`);
  const params = {
    titles: titles.join("|"),
    redirects: "1",
    prop: "imageinfo",
    iiprop: "url|extmetadata",
    iiurlwidth: WIDTH,
    iiextmetadatafilter: "Artist|Attribution|AttributionRequired|LicenseShortName|LicenseUrl|NonFree",
  };
  const found = await wikimedia.queryInBackground("commons.wikimedia.org", params, reply);
  return titles.map((title) => {
    const [info] = found.pageFor(title)?.imageinfo ?? [];
    return info && pictureOf(info);
  });
}
