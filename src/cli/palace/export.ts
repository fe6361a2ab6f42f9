import { mkdirSync, writeFileSync } from "node:fs";
import type { Folder } from "../../formats/palace/document.ts";
import { zipOfFolder } from "../../formats/palace/zip.ts";
import { refusalOfFile } from "../files.ts";
import { listFolder, makeWay, writeWithin } from "./disk.ts";

/**
 * Writes an exported folder's document as that folder, or as a zip if `out` is named like one. Nothing is deleted:
 * it returns the files of a trip that were there already, and are not part of this one.
 */
export function writeFolder(out: string, text: string): string[] {
  try {
    if (/\.zip$/i.test(out)) {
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
