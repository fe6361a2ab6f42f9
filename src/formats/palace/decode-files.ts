// Turns the bytes of a trip folder's files into text. The browser must not import it, because the decoder is large.
import { decodeText } from "../input/decode.ts";
import { unpack, type ZipEntry } from "../input/zip.ts";
import { type FileContent, findTripFolder, folderText } from "./document.ts";

export function decodeFolderFile(bytes: Uint8Array): FileContent {
  return decodeText(bytes)?.text ?? { unreadable: "encoding" };
}

/** The document of the trip folder in a zip, if it holds one. Only that folder's files are unpacked. */
export function folderInZip(bytes: Uint8Array, entries: readonly ZipEntry[], fileName = ""): string | undefined {
  const found = findTripFolder(entries, fileName.replace(/( \(\d+\))?\.zip$/i, ""));
  if (!found) return undefined;
  const unpacked = unpack(bytes, [...found.files.values()]);
  const files = [...found.files].map(([path, entry]) => [
    path,
    decodeFolderFile(unpacked.get(entry.path) ?? new Uint8Array()),
  ]);
  return folderText({ name: found.name, files: Object.fromEntries(files) });
}
