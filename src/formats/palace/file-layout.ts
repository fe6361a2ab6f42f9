// Which paths in a trip folder are read, and in what order.
import { compareText } from "../../trip/queries.ts";
import type { FolderFile } from "../../trip/records/log.ts";

/** A folder's files by path. */
export type FolderFiles = ReadonlyMap<string, FolderFile>;

/** The id in `log.files` of the folder itself. */
export const FOLDER_ID = ".";

/** When several files describe the same place, the role listed first wins. */
const LAYOUT = [
  ["meta", /^meta\.json$/],
  ["places", /^places\/(?!safety\.json$)[^/]+\.json$/i],
  ["safety", /^places\/safety\.json$/i],
  ["meal", /^meals\/[^/]+\.json$/i],
  ["weather", /^weather\.json$/],
  ["pack", /^pack\.json$/],
  ["ticks", /^pack-state\.json$/],
  ["day", /^days\/[^/]+\.json$/i],
  ["heading", /^actuals\/day-\d{1,4}\/meta\.json$/],
  ["entry", /^actuals\/day-\d{1,4}\/[^/]+\.json$/i],
] as const;
export type FileRole = (typeof LAYOUT)[number][0];

/** Temporary files from editors and atomic saves, and names that a file system may reject. */
const IGNORED = /(^|\/)[.#~]|\.(tmp|temp|bak)\.json$|[\\\p{Cc}]|^.{400}/iu;

/** Returns undefined for a path that is never read. */
export function roleOf(path: string): FileRole | undefined {
  return IGNORED.test(path) ? undefined : LAYOUT.find(([, pattern]) => pattern.test(path))?.[0];
}

/** Whether a trip folder keeps files in the subfolder at this path. */
export function isSubfolder(path: string): boolean {
  return /^(places|meals|days|actuals|actuals\/day-\d{1,4})$/.test(path);
}

/** By role, then by name, with `day-10` after `day-9`. */
export function inFolderOrder(paths: Iterable<string>): string[] {
  const keyed = [...paths].map((path) => {
    const role = roleOf(path);
    const position = String(LAYOUT.findIndex(([name]) => name === role) + 10);
    return { path, key: position + path.replace(/\d+/g, (digits) => digits.padStart(9, "0")) };
  });
  return keyed.sort((a, b) => compareText(a.key, b.key)).map(({ path }) => path);
}
