import { derivedId } from "../trip/ids.ts";
import { LIMITS } from "../trip/limits.ts";
import { message, Refusal } from "../trip/message.ts";
import type { Trip } from "../trip/trip.ts";
import { agentItems } from "./agent-items/format.ts";
import { calendar } from "./calendar/format.ts";
import { CONFIRMATION_FORMATS } from "./confirmation/format.ts";
import type { Format, WriteContext } from "./format.ts";
import { MAP_FORMATS } from "./maps/format.ts";
import { PALACE_FORMATS } from "./palace/format.ts";
import { proposal } from "./proposal/format.ts";
import { recommendations } from "./recommendations/format.ts";
import { SHEET_FORMATS } from "./sheet/format.ts";
import { text } from "./text/format.ts";
import { TICKET_FORMATS } from "./ticket/format.ts";
import { tpnote, tpnoteForAgent } from "./tpnote/format.ts";
import { tpnoteChanges } from "./tpnote-changes/format.ts";
import { travelpages } from "./travelpages/format.ts";
import { PLANNER_FORMATS } from "./travelpages-planner/format.ts";
import { wendbook } from "./wendbook/format.ts";

/** Detection tries the formats in this order. */
export const FORMATS: readonly Format[] = [
  ...TICKET_FORMATS,
  wendbook,
  proposal,
  agentItems,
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
  text,
];

export const EXPORT_FORMATS: readonly string[] = FORMATS.filter(({ writer }) => writer).map(({ name }) => name);

/** The name under which a format's exports are recorded. */
export function markerFormatOf(name: string): string {
  return FORMATS.find((format) => format.name === name)?.partOf ?? name;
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
