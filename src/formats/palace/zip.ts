import { strToU8, unzipSync, zipSync } from "fflate";
import { message, Refusal } from "../../trip/message.ts";
import { type Folder, folderText, locate, savedAs } from "./document.ts";

function unzip(bytes: Uint8Array, wanted: (name: string, size: number) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(bytes, { filter: ({ name, size, originalSize }) => wanted(name, Math.max(size, originalSize)) });
  } catch {
    throw new Refusal(message("error.broken-zip"));
  }
}

/** The document of the trip folder in a zip, if it holds one. Only its files are unpacked, and only up to their stated sizes. */
export function folderInZip(bytes: Uint8Array, fileName: string): string | undefined {
  const listed: { name: string; path: string; size: number }[] = [];
  unzip(bytes, (name, size) => {
    listed.push({ name, size, path: name.replaceAll("\\", "/").replace(/^\.\//, "") });
    return false;
  });
  const found = locate(listed, fileName.replace(/( \(\d+\))?\.zip$/i, ""));
  if (!found) return undefined;
  const names = new Set([...found.files.values()].map(({ name }) => name));
  const unpacked = unzip(bytes, (name) => names.delete(name));
  const files = [...found.files].map(([path, { name }]) => [path, savedAs(unpacked[name] ?? new Uint8Array())]);
  return folderText({ name: found.name, files: Object.fromEntries(files) });
}

/** An exported folder's document as a zip that unpacks into that folder. */
export function zipOfFolder(text: string): Uint8Array<ArrayBuffer> {
  const { name, files } = JSON.parse(text) as Folder;
  const entries = Object.entries(files).map(([path, saved]) => [`${name}/${path}`, strToU8(saved as string)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
