import { createReadStream, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { checkSize } from "../formats/input/decode.ts";
import { carry } from "../formats/input/upload.ts";
import { refusalOfFile } from "../messages/file-errors.ts";

/** The document of a file, of a trip folder, or of standard input for `-`. Reading stops as soon as it is past the limit. */
export async function readInput(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== "-" && statSync(path).isDirectory()) return (await import("../live-folder/disk.ts")).readFolder(path);
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    throw refusalOfFile("error.unreadable", path, error);
  }
  return carry(Buffer.concat(chunks), basename(path));
}

export async function writeOutput(path: string, text: string): Promise<void> {
  try {
    await writeFile(path, text);
  } catch (error) {
    throw refusalOfFile("error.unwritable", path, error);
  }
}
