import { strToU8, zipSync } from "fflate";
import type { FolderDocument } from "./document.ts";

/** An exported folder's document as a zip that unpacks into that folder. */
export function zipOfFolder(text: string): Uint8Array<ArrayBuffer> {
  const { name, files } = JSON.parse(text) as FolderDocument;
  const entries = Object.entries(files).map(([path, saved]) => [`${name}/${path}`, strToU8(saved as string)]);
  return zipSync(Object.fromEntries(entries)) as Uint8Array<ArrayBuffer>;
}
