import { Unzip, UnzipInflate, unzipSync } from "fflate";
import { message, Refusal } from "../../trip/message.ts";
import { joinBytes } from "./bytes.ts";
import { checkElements, checkSize } from "./limits.ts";

/** The bytes to inflate at a time. Deflate expands at most about 1000 times, so one step cannot pass the size limit by much. */
const STEP = 8192;

export interface ZipEntry {
  /** With forward slashes. */
  path: string;
  /** The unpacked size that the zip declares, which may be false. */
  size: number;
}

const pathOf = (name: string): string => name.replaceAll("\\", "/").replace(/^\.?\//, "");

function refusingDamage<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(message("error.broken-zip"));
  }
}

export function listZip(bytes: Uint8Array): ZipEntry[] {
  const entries: ZipEntry[] = [];
  const filter = ({ name, size, originalSize }: { name: string; size: number; originalSize: number }): boolean => {
    entries.push({ path: pathOf(name), size: Math.max(size, originalSize) });
    checkElements("zip", entries.length);
    return false;
  };
  refusingDamage(() => unzipSync(bytes, { filter }));
  return entries;
}

/** The entries' contents by path. The size limit applies to the bytes actually unpacked, not only to the declared sizes. */
export function unpack(bytes: Uint8Array, entries: readonly ZipEntry[]): Map<string, Uint8Array> {
  checkSize(entries.reduce((sum, { size }) => sum + size, 0));
  const wanted = new Set(entries.map(({ path }) => path));
  const count = wanted.size;
  const files = new Map<string, Uint8Array>();
  let total = 0;
  let seen = 0;
  const stream = new Unzip((file) => {
    checkElements("zip", ++seen);
    if (!wanted.delete(pathOf(file.name))) return;
    const chunks: Uint8Array[] = [];
    file.ondata = (error, chunk, isLast) => {
      if (error) throw error;
      total += chunk.length;
      checkSize(total);
      chunks.push(chunk);
      if (isLast) files.set(pathOf(file.name), joinBytes(chunks));
    };
    file.start();
  });
  stream.register(UnzipInflate);
  refusingDamage(() => {
    for (let at = 0; at < bytes.length && files.size < count; at += STEP) {
      stream.push(bytes.subarray(at, at + STEP), at + STEP >= bytes.length);
    }
  });
  if (files.size < count) throw new Refusal(message("error.broken-zip"));
  return files;
}
