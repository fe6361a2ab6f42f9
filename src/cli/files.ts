import { createReadStream, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { checkSize } from "../formats/input/limits.ts";
import type { InputFile } from "../formats/input/open.ts";
import { refusalOfFile } from "../messages/file-errors.ts";

/** Reads a file, a trip folder, or standard input for `-`. It stops as soon as the size limit is passed. */
export async function readInput(path: string): Promise<InputFile> {
  const fileName = path === "-" ? undefined : basename(path);
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    if (path !== "-" && statSync(path).isDirectory()) {
      const { readFolder } = await import("../live-folder/disk.ts");
      return { fileName, text: readFolder(path) };
    }
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      checkSize(size);
      chunks.push(chunk);
    }
  } catch (error) {
    throw refusalOfFile("error.unreadable", path, error);
  }
  return { fileName, bytes: Buffer.concat(chunks) };
}

export async function writeOutput(path: string, text: string): Promise<void> {
  try {
    await writeFile(path, text);
  } catch (error) {
    throw refusalOfFile("error.unwritable", path, error);
  }
}
