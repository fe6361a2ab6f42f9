import { checkSize } from "../../../formats/input/limits.ts";
import { encodeUpload } from "../../../formats/input/upload.ts";
import { LIMITS } from "../../../trip/limits.ts";
import { message, type Problem, problem, Refusal } from "../../../trip/message.ts";
import { contentOf } from "../files/dropped-folder.ts";
import type { Source, Upload } from "../files/sources.ts";

/** As many as one request may hold. */
const MAX_FILES = 100;

/** A file or trip folder, encoded for upload. One that is too large is refused before it is read. */
async function readFile(file: File): Promise<string> {
  const content = contentOf(file);
  if (content) return (await import("./read-folder.ts")).readFolder(file.name, content);
  checkSize(file.size);
  const bytes = await file.arrayBuffer().catch(() => {
    throw new Refusal(message("reviewing.unreadable", { name: file.name }));
  });
  return encodeUpload(new Uint8Array(bytes));
}

export function nameOf(source: Source | undefined): string | undefined {
  if (source instanceof File) return source.name;
  return typeof source === "string" ? undefined : source?.fileName;
}

async function uploadOf(source: Source): Promise<Upload> {
  if (source instanceof File) return { text: await readFile(source), fileName: source.name };
  return typeof source === "string" ? { text: source } : source;
}

/** Encodes each source. Those that cannot be read are named in `skipped`. It throws only if none can be. */
export async function readSources(
  sources: readonly Source[],
): Promise<{ first: Upload; more: Upload[]; skipped: Problem[] }> {
  let bytes = 0;
  const withinLimits = async (source: Source, index: number): Promise<Upload> => {
    const size = source instanceof File ? source.size : 0;
    checkSize(size);
    if (index >= MAX_FILES || bytes + size > LIMITS.bytes) throw new Refusal(message("error.too-many-files"));
    bytes += size;
    return uploadOf(source);
  };
  const results = await Promise.allSettled(sources.map(withinLimits));
  const [first, ...more] = results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
  const skipped = results.flatMap((result, i) => {
    if (result.status === "fulfilled") return [];
    if (!first || !(result.reason instanceof Refusal)) throw result.reason;
    return [problem("", "warning.file-skipped", { name: nameOf(sources[i]) ?? "", reason: result.reason.reason })];
  });
  return { first: first ?? { text: "" }, more, skipped };
}

/** The files of a review request, in the order that `Review.later` counts them. */
export function uploadsOf({ text, fileName, more = [] }: Upload & { more?: Upload[] }): Upload[] {
  return [{ text, fileName }, ...more];
}
