import { strToU8, zipSync } from "fflate";
import { listZip, unpack } from "../input/zip.ts";
import { type Folder, folderText, locate, savedAs } from "./document.ts";

/** The document of the trip folder in a zip, if it holds one. Only its files are unpacked. */
export function folderInZip(bytes: Uint8Array, fileName: string): string | undefined {
  const found = locate(listZip(bytes), fileName.replace(/( \(\d+\))?\.zip$/i, ""));
  if (!found) return undefined;
  const unpacked = unpack(bytes, [...found.files.values()]);
  const files = [...found.files].map(([path, entry]) => [path, savedAs(unpacked.get(entry.path) ?? new Uint8Array())]);
  return folderText({ name: found.name, files: Object.fromEntries(files) });
}

/** An exported folder's document as a zip that unpacks into that folder. */
export function zipOfFolder(text: string): Uint8Array<ArrayBuffer> {
  const { name, files } = JSON.parse(text) as Folder;
  const entries = Object.entries(files).map(([path, saved]) => [`${name}/${path}`, strToU8(saved as string)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
