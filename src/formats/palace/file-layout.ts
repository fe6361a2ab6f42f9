// The layout of a trip folder, and how its numbers and names find the records of a plan.
import { compareText, daysOf } from "../../trip/queries.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import type { Day, Trip } from "../../trip/trip.ts";

/** A folder's files by path. */
export type Files = ReadonlyMap<string, FolderFile>;

/** The id in `log.files` of the folder itself. */
export const FOLDER = ".";

/** In order of precedence, where several files describe one place. */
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
export type Role = (typeof LAYOUT)[number][0];

/** What editors, and programs that save in two steps, leave beside a file; and names that no folder can hold. */
const IGNORED = /(^|\/)[.#~]|\.(tmp|temp|bak)\.json$|[\\\p{Cc}]|^.{400}/iu;

/** What a file is for. One without a role is never read. */
export function roleOf(path: string): Role | undefined {
  return IGNORED.test(path) ? undefined : LAYOUT.find(([, pattern]) => pattern.test(path))?.[0];
}

/** Whether a trip folder keeps files in the subfolder at this path. */
export function isSubfolder(path: string): boolean {
  return /^(places|meals|days|actuals|actuals\/day-\d{1,4})$/.test(path);
}

/** The N of `days/day-N.json`, or of anything under `actuals/day-N/`. */
export function dayNumberIn(path: string): number | undefined {
  return Number(/^(?:days|actuals)\/day[-_ ]?(\d{1,4})(?:\.json$|\/)/i.exec(path)?.[1]) || undefined;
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

/** The days by number, from 1: that of a day's file if it came from a folder, else its position. */
export function numberedDays({ plan, log }: Pick<Trip, "plan" | "log">): Map<number, Day> {
  const numbered = new Map<number, Day>();
  for (const { id: path, ids = [] } of log.files.values()) {
    const [number, day] = [dayNumberIn(path), plan.days.get(ids[0] ?? "")];
    if (number && day && roleOf(path) === "day") numbered.set(number, day);
  }
  const filed = new Set(numbered.values());
  for (const [i, day] of daysOf(plan).entries()) if (!filed.has(day) && !numbered.has(i + 1)) numbered.set(i + 1, day);
  return numbered;
}
