// The one way in for every document: open the file, detect its format, and read it.
import { derivedId } from "../../trip/ids.ts";
import { isObject, type JsonObject } from "../../trip/json.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { isZone } from "../../trip/time/zone.ts";
import type { Format, NewTripResult, PageReading, Reading, ReadOptions } from "../format.ts";
import { FORMATS } from "../formats.ts";
import { holdsJson, parseJson } from "../json/parse.ts";
import { type InputFile, legacyEncodingOf, type OpenedFile, openFile, openText, requireText } from "./open.ts";
import { encodeUpload } from "./upload.ts";

export interface ParsedDocument {
  format: Format;
  reading: Reading | PageReading;
  /** The same for the same content. Revisions store it, and a repeated import is recognised by it. */
  digest: string;
  /** Set if the file is not Unicode. */
  legacyEncoding?: string;
  /** If several files were given: the indexes of those that need a review of their own, and what failed. */
  several?: { later: number[]; warnings: Problem[] };
}

/** Sure signs come first, then JSON, and guesses only for text that holds no JSON. */
function detect(file: OpenedFile): { format: Format; json?: JsonObject } {
  const sniffed =
    FORMATS.find(({ sniff }) => sniff?.(file)) ??
    (holdsJson(file.text) ? undefined : FORMATS.find(({ guess }) => guess?.(file)));
  if (sniffed) return { format: sniffed };
  const json = parseJson(requireText(file)) as JsonObject;
  const format = isObject(json) && FORMATS.find((format) => format.detect?.(json));
  if (!format) throw new Refusal(message("error.unknown-format"));
  return { format, json };
}

/** The digest of a file that is not JSON. Stored digests are of UTF-16 files' text, and of other files' upload form. */
function digestOf(input: InputFile, { text, encoding = "" }: OpenedFile): string {
  if (/^utf-16/i.test(encoding)) return derivedId(text);
  return derivedId("bytes" in input ? encodeUpload(input.bytes) : input.text);
}

/** The same for the same content, read with the same choices. */
export function identityOf(digest: string, options: ReadOptions): string {
  return derivedId(digest, { ...options, mayAsk: undefined, tripStart: undefined });
}

async function read(
  format: Format,
  file: OpenedFile,
  digest: string,
  options: ReadOptions,
): Promise<Reading | PageReading> {
  if (format.importer) {
    if (options.only) throw new Refusal(message("error.wrong-packet"));
    const [importer, { itemsReading }] = await Promise.all([format.importer(), import("./items-reading.ts")]);
    const identity = identityOf(digest, options);
    return itemsReading(await importer(file, options), { identity, fileName: file.fileName, zone: options.zone });
  }
  if (!format.reader || !file.json) throw new Refusal(message("error.unknown-format"));
  const [reader, { readUnmasking }] = await Promise.all([format.reader(), import("../masked-replies.ts")]);
  if (options.only && format.name !== options.only) throw new Refusal(message("error.wrong-packet"));
  return readUnmasking(reader, file.json, options);
}

/** Throws a refusal that lists every problem. */
export async function readDocument(input: InputFile, options: ReadOptions = {}): Promise<ParsedDocument> {
  if (options.zone !== undefined && !isZone(options.zone)) {
    throw new Refusal(message("error.invalid-request"), [problem("timeZone", "problem.zone", { value: options.zone })]);
  }
  let file = await openFile(input);
  const { format, json } = detect(file);
  const digest = json ? derivedId(json) : digestOf(input, file);
  if (format.unfold && file.bytes) file = await openText(format.unfold(file.bytes), file.fileName);
  const reading = await read(format, { ...file, json }, digest, options);
  return { format, reading, digest, legacyEncoding: legacyEncodingOf(file) };
}

/** The document as a trip of its own, if it can be one. */
export function newTripFrom(reading: Reading | PageReading, id: string): NewTripResult | undefined {
  switch (reading.kind) {
    case "trip":
      return { trip: reading.create(id), warnings: reading.warnings, needsZone: reading.needsZone };
    case "items":
      return reading.create(id);
    case "changes":
      return undefined;
    case "page":
      throw new Refusal(message("error.page-not-trip"));
  }
}
