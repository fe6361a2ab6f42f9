// Reads and writes a trip folder. Symbolic links inside it are never followed, so nothing outside it is touched.
import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { checkSize } from "../formats/input/limits.ts";
import { decodeFolderFile } from "../formats/palace/decode-files.ts";
import { type FileContent, folderText } from "../formats/palace/document.ts";
import { isSubfolder, roleOf } from "../formats/palace/file-layout.ts";
import { LIMITS } from "../trip/limits.ts";
import { message, Refusal } from "../trip/message.ts";

export interface ListedFile {
  size: number;
  /** Inode, size and timestamps. Changes with every write. */
  stamp: string;
  /** In milliseconds. */
  changedAt: number;
  /** Set if it cannot be read at all. */
  obstacle?: FileContent;
}

export interface Listing {
  files: Map<string, ListedFile>;
  /** Includes the root, as `""`. */
  folders: string[];
}

const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException).code;
const statOf = (path: string): fs.Stats | undefined => fs.lstatSync(path, { throwIfNoEntry: false });
const stampOf = (stats: fs.Stats): string => `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;

/** Lists the files that `roleOf` knows. An unreadable subfolder is listed as an unreadable file. */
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
          if (errorCode(error) !== "ENOENT") listing.files.set(path, { ...listed, obstacle: { unreadable: "denied" } });
        }
      }
    }
    listing.folders.push(folder);
  };
  visit("");
  return listing;
}

/** Returns undefined if the file was deleted after it was listed. */
export function readFolderFile(
  root: string,
  path: string,
  { size, obstacle }: Pick<ListedFile, "size" | "obstacle">,
): FileContent | undefined {
  if (obstacle) return obstacle;
  if (size > LIMITS.bytes) return { unreadable: "too-large" };
  let descriptor: number | undefined;
  try {
    const { O_RDONLY, O_NOFOLLOW = 0, O_NONBLOCK = 0 } = fs.constants;
    descriptor = fs.openSync(join(root, path), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
    return decodeFolderFile(fs.readFileSync(descriptor));
  } catch (error) {
    return errorCode(error) === "ENOENT" ? undefined : { unreadable: errorCode(error) === "ELOOP" ? "link" : "denied" };
  } finally {
    if (descriptor !== undefined) fs.closeSync(descriptor);
  }
}

/** The folder as one document. */
export function readFolder(root: string): string {
  const listed = [...listFolder(root).files];
  // A file over the limit is reported separately and never read, so it does not count towards the total.
  checkSize(listed.reduce((sum, [, { size }]) => sum + (size > LIMITS.bytes ? 0 : size), 0));
  const files = listed
    .map(([path, file]) => [path, readFolderFile(root, path, file)])
    .filter(([, saved]) => saved !== undefined);
  return folderText({ name: basename(resolve(root)), files: Object.fromEntries(files) });
}

/** Creates a file's parent folders. Refuses if one of them is a symbolic link. */
export function makeParentFolders(root: string, path: string): void {
  let folder = root;
  for (const name of path.split("/").slice(0, -1)) {
    folder = join(folder, name);
    if (statOf(folder)?.isSymbolicLink()) {
      throw new Refusal(message("error.unwritable", { path: folder, cause: message("cause.link") }));
    }
    fs.mkdirSync(folder, { recursive: true });
  }
}

/** Moves `temporary` to `target` unless that exists. This is atomic only on file systems with hard links. */
function moveIfAbsent(temporary: string, target: string): boolean {
  try {
    fs.linkSync(temporary, target);
  } catch (error) {
    if (errorCode(error) === "EEXIST" || statOf(target)) return false;
    fs.renameSync(temporary, target);
  }
  return true;
}

/**
 * Writes a file atomically, or deletes it if `text` is undefined. `expected` is the stamp that the file must still
 * have, or `null` if it must not exist. On a mismatch, nothing changes and the result is false.
 */
export function writeWithin(root: string, path: string, text: string | undefined, expected?: string | null): boolean {
  makeParentFolders(root, path);
  const target = join(root, path);
  const temporary = join(dirname(target), `.${randomUUID()}.tmp`);
  try {
    if (text !== undefined) fs.writeFileSync(temporary, text, { flag: "wx" });
    if (expected === null) return text === undefined || moveIfAbsent(temporary, target);
    const stats = statOf(target);
    if (expected !== undefined && (!stats || stampOf(stats) !== expected)) return false;
    if (text === undefined) fs.rmSync(target, { force: true });
    else fs.renameSync(temporary, target);
    return true;
  } finally {
    fs.rmSync(temporary, { force: true });
  }
}

/** Reads a file that the app owns, such as `status.json`. Returns undefined unless it is a regular file. */
export function readAppFile(root: string, path: string): string | undefined {
  const stats = statOf(join(root, path));
  const saved = stats?.isFile() ? readFolderFile(root, path, stats) : undefined;
  return typeof saved === "string" ? saved : undefined;
}
