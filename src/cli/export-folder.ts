import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { checkSize } from "../formats/input/limits.ts";
import { listZip } from "../formats/input/zip.ts";
import { folderInZip } from "../formats/palace/decode-files.ts";
import type { FolderDocument } from "../formats/palace/document.ts";
import type { ChangedFiles } from "../formats/palace/identify.ts";
import { parseFolderFile } from "../formats/palace/parse.ts";
import { zipOfFolder } from "../formats/palace/zip.ts";
import { listFolder, makeParentFolders, readFolderFile, writeWithin } from "../live-folder/disk.ts";
import { refusalOfFile } from "../messages/file-errors.ts";
import type { Context } from "../service/context.ts";
import { checkExportFolder } from "../service/imports/folder-history.ts";
import type { Actor } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";

const isZip = (out: string): boolean => /\.zip$/i.test(out);

function filesInFolder(out: string): ChangedFiles {
  // Links are left to `writeFolder`, which never writes through one.
  const listed = [...listFolder(out).files].filter(([, { obstacle }]) => !obstacle);
  return new Map(listed.map(([path, file]) => [path, parseFolderFile(path, readFolderFile(out, path, file) ?? "")]));
}

/** Refuses a file that is not a zip of one trip's files and nothing else, since replacing it would lose the rest. */
function filesInZip(out: string): ChangedFiles {
  const { size } = statSync(out);
  if (size === 0) return new Map();
  try {
    checkSize(size);
    const bytes = readFileSync(out);
    const entries = listZip(bytes);
    const text = folderInZip(bytes, entries, out);
    const files = text ? Object.entries((JSON.parse(text) as FolderDocument).files) : [];
    if (files.length === entries.filter(({ path }) => !path.endsWith("/")).length)
      return new Map(files.map(([path, saved]) => [path, parseFolderFile(path, saved)]));
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
  }
  throw new Refusal(message("error.zip-in-the-way", { path: out }));
}

/** Refuses a folder or a zip in which the trip's export would overwrite other work. */
export async function checkDestination(context: Context, actor: Actor, slug: string, out: string): Promise<void> {
  if (!existsSync(out)) return;
  try {
    const found = isZip(out) ? filesInZip(out) : filesInFolder(out);
    await checkExportFolder(context, actor, slug, { path: out, found, isZip: isZip(out) });
  } catch (error) {
    throw refusalOfFile("error.unwritable", out, error);
  }
}

/**
 * Writes a folder document to disk as a folder, or as a zip if `out` ends in `.zip`. Deletes nothing, and returns the
 * trip files that were already in the folder and are not part of this export.
 */
export function writeFolder(out: string, text: string): string[] {
  try {
    if (isZip(out)) {
      writeFileSync(out, zipOfFolder(text));
      return [];
    }
    const { files } = JSON.parse(text) as FolderDocument;
    mkdirSync(out, { recursive: true });
    for (const path of Object.keys(files)) makeParentFolders(out, path);
    for (const [path, saved] of Object.entries(files)) writeWithin(out, path, saved as string);
    return [...listFolder(out).files.keys()].filter((path) => !Object.hasOwn(files, path));
  } catch (error) {
    throw refusalOfFile("error.unwritable", out, error);
  }
}
