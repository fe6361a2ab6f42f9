import { createReadStream, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename } from "node:path";
import { checkSize } from "../formats/input/decode.ts";
import { carry } from "../formats/input/upload.ts";
import { own } from "../trip/json.ts";
import { message, Refusal } from "../trip/message.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "cause.missing",
  EACCES: "cause.denied",
  EPERM: "cause.denied",
  EROFS: "cause.read-only",
  EISDIR: "cause.folder",
  ENOTDIR: "cause.not-folder",
  EEXIST: "cause.not-folder",
  ENOSPC: "cause.full",
};

/** What the system said about a path, as one sentence. */
export function refusalOfFile(code: string, path: string, error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  const { code: errno = "", message: said } = error as NodeJS.ErrnoException;
  const known = own(CAUSES, errno);
  return new Refusal(message(code, { path, cause: known ? message(known) : said }));
}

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
