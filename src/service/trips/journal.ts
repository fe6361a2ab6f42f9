import { conform } from "../../formats/json/conform.ts";
import { journalFields } from "../../formats/palace/parse.ts";
import { entrySchema } from "../../formats/palace/schema.ts";
import { numberedDays } from "../../schedule/day-numbers.ts";
import { create } from "../../trip/edits/basic.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { derivedId } from "../../trip/ids.ts";
import { LIMITS } from "../../trip/limits.ts";
import { Problems } from "../../trip/problems.ts";
import { daysOf, infoOf } from "../../trip/queries.ts";
import { formatInstant, parseInstant } from "../../trip/time/zone.ts";
import type { Context } from "../context.ts";
import { patchOf } from "../refusals.ts";
import { commit } from "../revisions/commit.ts";

/** In characters of JSON. Every client downloads every entry. */
const LONGEST = 100_000;

interface EntryRequest {
  requestId: string;
  /** From 1. The day need not exist yet. */
  dayNumber: number;
  /** In the format of a trip folder's entry file. */
  entry: unknown;
}

interface AddedEntry {
  id: string;
  revision: number;
  /** The entry's file, if the trip has a live folder. */
  file?: string;
}

/** The only write that an agent may make without review, since it does not change the plan. */
export async function addJournalEntry(
  context: Context,
  actor: Actor,
  slug: string,
  { requestId, dayNumber, entry: given }: EntryRequest,
): Promise<AddedEntry> {
  const problems = new Problems();
  const entry = conform(entrySchema, given, "entry", problems);
  const limit = LIMITS.journalTitle;
  if ([...entry.title].length > limit) problems.add("entry.title", "problem.too-long", { limit });
  if (JSON.stringify(entry).length > LONGEST) problems.add("entry", "problem.too-long", { limit: LONGEST });
  problems.throwIfAny();

  const id = `entry-${derivedId(requestId).slice(-10).toLowerCase()}`;
  const { newest } = await commit(context, actor, { slug, requestId, permission: "journal" }, ({ trip }) => {
    const day = numberedDays(trip).get(dayNumber);
    const zone = (day ?? daysOf(trip.plan).at(-1) ?? infoOf(trip.plan)).zone;
    // Convert a time with an offset to the trip's zone.
    const instant = parseInstant(entry.time);
    const time = instant !== undefined && zone ? formatInstant(instant, zone) : entry.time;
    const record = { id, ...journalFields({ ...entry, time }), dayNumber, dayId: day?.id, dayLabel: day?.title };
    return { patch: patchOf(applyEdit(trip, { operations: [create("journal", record)] })), source: { kind: "edit" } };
  });
  return { id, revision: newest, file: await context.folders?.fileOf(slug, id) };
}
