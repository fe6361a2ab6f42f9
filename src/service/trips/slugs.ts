import type { Store } from "../../store/store.ts";

const SLUG = /^[a-z0-9]+(-[a-z0-9]+)*$/;
/** The limit for a requested slug. One derived from a title is cut to half of this. */
const LONGEST = 120;
/** Room for a suffix such as `-2`. */
const SUFFIX = 8;

export function isSlug(text: string): boolean {
  return text.length <= LONGEST + SUFFIX && SLUG.test(text);
}

/** The text itself if it is a slug, else the nearest one: `Côte d'Azur` is `cote-dazur`, and `京都` is `jingdou`. */
export async function slugOf(text: string): Promise<string> {
  if (text.length <= LONGEST && isSlug(text)) return text;
  const words = text.slice(0, 4 * LONGEST).replace(/\p{Extended_Pictographic}|\p{Regional_Indicator}/gu, " ");
  const ascii = /^[ -~]*$/.test(words) ? words : (await import("any-ascii")).default(words);
  const slug = ascii
    .toLowerCase()
    .replace(/['`]/g, "")
    .replace(/[^a-z0-9]+/g, "-");
  return slug.slice(0, LONGEST / 2).replace(/^-|-$/g, "") || "trip";
}

/** The first unused slug for a name: `kyoto`, else `kyoto-2`, and so on. */
export async function freeSlug({ store }: { store: Store }, name: string, avoid: string[] = []): Promise<string> {
  const stem = await slugOf(name);
  const taken = new Set([...(await store.slugsFrom(stem)), ...avoid]);
  let slug = stem;
  for (let n = 2; taken.has(slug); n++) slug = `${stem}-${n}`;
  return slug;
}
