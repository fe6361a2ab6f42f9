// A trip folder on disk. No link inside it is ever followed, so nothing outside it is read or written.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { checkSize } from "../formats/input/decode.ts";
import { folderText, type Saved, savedAs } from "../formats/palace/document.ts";
import { isSubfolder, roleOf } from "../formats/palace/file-layout.ts";
import { LIMITS } from "../trip/limits.ts";
import { message, Refusal } from "../trip/message.ts";

export interface Listed {
  size: number;
  /** Differs after any write. */
  stamp: string;
  /** In milliseconds. */
  changedAt: number;
  /** Set if it cannot be read at all. */
  obstacle?: Saved;
}

export interface Listing {
  files: Map<string, Listed>;
  /** The root, which is `""`, among them. */
  folders: string[];
}

const codeOf = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;
const statOf = (path: string): fs.Stats | undefined => fs.lstatSync(path, { throwIfNoEntry: false });
const stampOf = (stats: fs.Stats): string => `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;

/** The files that have a role. A subfolder that cannot be looked into is listed as a file that cannot be read. */
export function listFolder(root: string): Listing {
  const listing: Listing = { files: new Map(), folders: [] };
  const visit = (folder: string): void => {
    for (const name of fs.readdirSync(join(root, folder))) {
      const path = folder ? `${folder}/${name}` : name;
      const stats = roleOf(path) || isSubfolder(path) ? statOf(join(root, path)) : undefined;
      if (!stats) continue;
      const listed = { size: stats.size, stamp: stampOf(stats), changedAt: stats.ctimeMs };
      if (stats.isSymbolicLink()) listing.files.set(path, { ...listed, obstacle: { unreadable: "link" } });
      else if (stats.isFile() && roleOf(path)) listing.files.set(path, listed);
      else if (roleOf(path)) listing.files.set(path, { ...listed, obstacle: { unreadable: "special" } });
      else if (stats.isDirectory()) {
        try {
          visit(path);
        } catch (error) {
          if (codeOf(error) !== "ENOENT") listing.files.set(path, { ...listed, obstacle: { unreadable: "denied" } });
        }
      }
    }
    listing.folders.push(folder);
  };
  visit("");
  return listing;
}

/** Nothing, if it has gone since it was listed. */
export function readSaved(
  root: string,
  path: string,
  { size, obstacle }: Pick<Listed, "size" | "obstacle">,
): Saved | undefined {
  if (obstacle) return obstacle;
  if (size > LIMITS.bytes) return { unreadable: "too-large" };
  let descriptor: number | undefined;
  try {
    const { O_RDONLY, O_NOFOLLOW = 0, O_NONBLOCK = 0 } = fs.constants;
    descriptor = fs.openSync(join(root, path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    return savedAs(fs.readFileSync(descriptor));
  } catch (error) {
    return codeOf(error) === "ENOENT" ? undefined : { unreadable: codeOf(error) === "ELOOP" ? "link" : "denied" };
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** The folder as one document. */
export function readFolder(root: string): string {
  const listed = [...listFolder(root).files];
  // One file that is too large is a fault of its own, and is not read.
  checkSize(listed.reduce((sum, [, { size }]) => sum + (size > LIMITS.bytes ? 0 : size), 0));
  const files = listed
    .map(([path, file]) => [path, readSaved(root, path, file)])
    .filter(([, saved]) => saved !== undefined);
  return folderText({ name: basename(resolve(root)), files: Object.fromEntries(files) });
}

/** Makes the subfolders on the way to a file, and refuses if one of them is a link. */
export function makeWay(root: string, path: string): void {
  let folder = root;
  for (const name of path.split("/").slice(0, -1)) {
    folder = join(folder, name);
    if (statOf(folder)?.isSymbolicLink()) {
      throw new Refusal(message("error.unwritable", { path: folder, cause: message("cause.link") }));
    }
    fs.mkdirSync(folder, { recursive: true });
  }
}

/** Gives a file a name that nothing has yet. Without hard links, looking first is the best that can be done. */
function claim(temporary: string, target: string): boolean {
  try {
    fs.linkSync(temporary, target);
  } catch (error) {
    if (codeOf(error) === "EEXIST" || statOf(target)) return false;
    fs.renameSync(temporary, target);
  }
  return true;
}

/**
 * Writes a file in one step or, without text, removes it. With `expected`, which is the file's stamp or `null` for one
 * that must not exist, it does neither and returns false if another writer has got there first.
 */
export function writeWithin(root: string, path: string, text: string | undefined, expected?: string | null): boolean {
  makeWay(root, path);
  const target = join(root, path);
  const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    if (text !== undefined) fs.writeFileSync(temporary, text, { flag: "wx" });
    if (expected === null) return text === undefined || claim(temporary, target);
    const stats = statOf(target);
    if (expected !== undefined && (!stats || stampOf(stats) !== expected)) return false;
    if (text === undefined) fs.rmSync(target, { force: true });
    else fs.renameSync(temporary, target);
    return true;
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** The text of a file that the app keeps in the folder, if it is an ordinary file. */
export function readOwn(root: string, path: string): string | undefined {
  const stats = statOf(join(root, path));
  const saved = stats?.isFile() ? readSaved(root, path, stats) : undefined;
  return typeof saved === "string" ? saved : undefined;
}
