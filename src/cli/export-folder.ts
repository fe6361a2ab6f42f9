import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import type { Folder } from "../formats/palace/document.ts";
import { readFile } from "../formats/palace/parse.ts";
import { zipOfFolder } from "../formats/palace/zip.ts";
import { listFolder, makeWay, readSaved, writeWithin } from "../live-folder/disk.ts";
import { refusalOfFile } from "../messages/file-errors.ts";
import type { Context } from "../service/context.ts";
import { checkExportFolder } from "../service/imports/folder-history.ts";
import type { Actor } from "../trip/engine/revision.ts";

const isZip = (out: string): boolean => /\.zip$/i.test(out);

/** Refuses a folder in which the trip's export would overwrite other work. */
export async function checkDestination(context: Context, actor: Actor, slug: string, out: string): Promise<void> {
  if (isZip(out) || !existsSync(out)) return;
  try {
    // Links are left to `writeFolder`, which never writes through one.
    const listed = [...listFolder(out).files].filter(([, { obstacle }]) => !obstacle);
    const found = new Map(listed.map(([path, file]) => [path, readFile(path, readSaved(out, path, file) ?? "")]));
    await checkExportFolder(context, actor, slug, { path: out, found });
  } catch (error) {
    throw refusalOfFile("error.unwritable", out, error);
  }
}

/**
 * Writes an exported folder's document as that folder, or as a zip if `out` is named like one. Nothing is deleted:
 * it returns the files of a trip that were there already, and are not part of this one.
 */
export function writeFolder(out: string, text: string): string[] {
  try {
    if (isZip(out)) {
      writeFileSync(out, zipOfFolder(text));
      return [];
    }
    const { files } = JSON.parse(text) as Folder;
    mkdirSync(out, { recursive: true });
    for (const path of Object.keys(files)) makeWay(out, path);
    for (const [path, saved] of Object.entries(files)) writeWithin(out, path, saved as string);
    return [...listFolder(out).files.keys()].filter((path) => !Object.hasOwn(files, path));
  } catch (error) {
    throw refusalOfFile("error.unwritable", out, error);
  }
}
