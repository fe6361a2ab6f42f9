import { derivedId } from "../trip/ids.ts";
import { isObject, type JsonObject } from "../trip/json.ts";
import { LIMITS } from "../trip/limits.ts";
import { message, problem, Refusal } from "../trip/message.ts";
import { isZone } from "../trip/time/zone.ts";
import type { Trip } from "../trip/trip.ts";
import { calendar } from "./calendar/format.ts";
import { CONFIRMATION_FORMATS } from "./confirmation/format.ts";
import type { Format, Given, Reading, ReadOptions, WriteContext } from "./format.ts";
import { openGiven, soundText } from "./input/input-file.ts";
import { holdsJson, parseJson } from "./json/parse.ts";
import { MAP_FORMATS } from "./maps/format.ts";
import { PALACE_FORMATS } from "./palace/format.ts";
import { PLANNER_FORMATS } from "./planner/formats.ts";
import { proposal } from "./proposal/format.ts";
import { recommendations } from "./recommendations/format.ts";
import { SHEET_FORMATS } from "./sheet/format.ts";
import { tpnote, tpnoteForAgent } from "./tpnote/format.ts";
import { tpnoteChanges } from "./tpnote-changes/format.ts";
import { travelpages } from "./travelpages/format.ts";
import { wendbook } from "./wendbook/format.ts";

const FORMATS: readonly Format[] = [
  wendbook,
  proposal,
  travelpages,
  ...PLANNER_FORMATS,
  tpnote,
  tpnoteForAgent,
  tpnoteChanges,
  recommendations,
  ...CONFIRMATION_FORMATS,
  calendar,
  ...MAP_FORMATS,
  ...SHEET_FORMATS,
  ...PALACE_FORMATS,
];

export const EXPORT_FORMATS: readonly string[] = FORMATS.filter(({ writer }) => writer).map(({ name }) => name);

/** The name under which a format's exports are recorded. */
export function markerFormatOf(name: string): string {
  return FORMATS.find((format) => format.name === name)?.partOf ?? name;
}

export interface Document {
  format: Format;
  reading: Reading;
  /** The same for the same content, however it was saved. */
  digest: string;
}

async function bring(format: Format, file: Given, options: ReadOptions, digest: string): Promise<Document> {
  if (!format.bringer) throw new Refusal(message("error.unknown-format"));
  if (options.only) throw new Refusal(message("error.wrong-packet"));
  const [read, { readingOf }] = await Promise.all([format.bringer(), import("./input/items-reading.ts")]);
  const identity = derivedId(digest, { ...options, fileName: undefined, mayAsk: undefined, tripStart: undefined });
  return { format, reading: readingOf(await read(file, options), options, identity), digest };
}

/** Reads a document in whichever format its content shows it to be. */
export async function readDocument(text: string, options: ReadOptions = {}): Promise<Document> {
  if (options.zone !== undefined && !isZone(options.zone)) {
    throw new Refusal(message("error.invalid-request"), [problem("timeZone", "problem.zone", { value: options.zone })]);
  }
  const file = await openGiven(text);
  const sniffed =
    FORMATS.find(({ sniff }) => sniff?.(file)) ??
    (holdsJson(file.text) ? undefined : FORMATS.find(({ guess }) => guess?.(file)));
  if (sniffed) return bring(sniffed, file, options, derivedId(text));
  const json = parseJson(soundText(file));
  const format = isObject(json) ? FORMATS.find(({ detect }) => detect?.(json as JsonObject)) : undefined;
  if (format?.bringer) return bring(format, { ...file, json: json as JsonObject }, options, derivedId(json));
  if (!format?.reader) throw new Refusal(message("error.unknown-format"));
  const [read, { readUnmasking }] = await Promise.all([format.reader(), import("./masked-replies.ts")]);
  if (options.only && format.name !== options.only) throw new Refusal(message("error.wrong-packet"));
  return { format, reading: readUnmasking(read, json as JsonObject, options), digest: derivedId(json) };
}

/** Indented, unless that would make it too large to import. */
function jsonText(json: unknown): string {
  const indented = `${JSON.stringify(json, null, 2)}\n`;
  const fits = indented.length <= LIMITS.bytes && new TextEncoder().encode(indented).length <= LIMITS.bytes;
  return fits ? indented : `${JSON.stringify(json)}\n`;
}

export async function writeDocument(
  trip: Trip,
  name: string,
  context: WriteContext,
): Promise<{ text: string; format: Format; digest: string }> {
  const format = FORMATS.find((format) => format.name === name);
  if (!format?.writer)
    throw new Refusal(message("error.no-such-format", { format: name, options: [...EXPORT_FORMATS] }));
  const write = await format.writer();
  const json = write(trip, context);
  return {
    text: typeof json === "string" ? json : jsonText(json),
    format,
    digest: derivedId(json),
  };
}
