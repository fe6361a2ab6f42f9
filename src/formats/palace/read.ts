import * as z from "zod";
import { changeId, type Draft } from "../../review/change.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { entryOf } from "../../trip/engine/patch.ts";
import { equal, isObject, type Json, type JsonObject } from "../../trip/json.ts";
import { message, Refusal } from "../../trip/message.ts";
import { checkCounts, Problems } from "../../trip/problems.ts";
import { daysOf, infoOf } from "../../trip/queries.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import { emptyTrip, ONLY, type Trip } from "../../trip/trip.ts";
import type { ProposeContext, ReadOptions, TripReading } from "../format.ts";
import { conform } from "../json/conform.ts";
import { assemble, hasContent, tripOf } from "./assemble.ts";
import { draftsBetween, withRecords } from "./compare.ts";
import { OBSTACLES } from "./document.ts";
import { type Files, isSubfolder, roleOf } from "./file-layout.ts";
import { advance } from "./identify.ts";
import { type Arrival, itemsOf, readFile } from "./parse.ts";
import * as schemas from "./schema.ts";
import { filesOf } from "./write.ts";

const documentSchema = z.object({
  name: z.string().min(1).max(255),
  files: z.record(z.string(), z.union([z.string(), z.object({ unreadable: z.enum(OBSTACLES) })])),
});

const KNOWN_KEYS = new Set([
  ...Object.values(schemas).flatMap((schema) => (schema instanceof z.ZodObject ? Object.keys(schema.shape) : [])),
  ...["start", "end", "item", "price", "note", "amount", "segment", "status"],
]);

/** The values under keys that no schema has. A change to these is a change; a new spelling is not. */
function unknownIn(content: Json | undefined): Json[] {
  if (Array.isArray(content)) return content.flatMap(unknownIn);
  return Object.entries(isObject(content) ? content : {}).flatMap(([key, value]) =>
    KNOWN_KEYS.has(key) ? unknownIn(value) : [[key, value]],
  );
}

export function checkFolderSize(files: Iterable<FolderFile>): void {
  const lists = [...files].map(({ id, content }) => itemsOf(id, content));
  const records = lists.reduce((sum, { length }) => sum + length, 0);
  checkCounts(records, lists.filter(([first]) => first?.table === "days").length);
}

export function read(document: JsonObject, { zone }: ReadOptions): TripReading {
  const problems = new Problems();
  const { name, files } = conform(documentSchema, document, "", problems);
  problems.throwIfAny();
  const wanted = Object.entries(files).filter(
    ([path, saved]) => roleOf(path) || (isSubfolder(path) && isObject(saved)),
  );
  checkCounts(wanted.length, 0);
  const arrivals = new Map(wanted.map(([path, saved]) => [path, readFile(path, saved)]));
  const found = new Map([...arrivals].map(([id, arrival]) => [id, { id, ...arrival }]));
  const warnings = [...arrivals].flatMap(([file, { faults = [], warnings = [] }]) =>
    [...faults, ...warnings].map((one) => ({ ...one, path: one.path ? `${file}:${one.path}` : file })),
  );
  if (!hasContent(found)) throw new Refusal(message("error.not-a-folder"), warnings);
  checkFolderSize(found.values());

  const create = (id: string): Trip => {
    const trip = tripOf(id, advance(new Map(), arrivals, { trip: emptyTrip(id) }), { name, zone });
    const isUsed = zone !== undefined && daysOf(trip.plan).every((day) => day.zone === zone);
    return isUsed ? withRecords(trip, "info", [[ONLY, { zone, ...infoOf(trip.plan) }]]) : trip;
  };
  return { kind: "trip", about: { name }, warnings, create, propose: (context) => propose(arrivals, context) };
}

function propose(arrivals: ReadonlyMap<string, Arrival>, { trip, base, slug: name }: ProposeContext): Draft[] {
  const exported = filesOf(base, name);
  const missing = [...exported.keys()].filter((path) => !arrivals.has(path));
  const files = advance(exported, new Map([...arrivals, ...missing.map((path) => [path, undefined] as const)]), {
    trip,
  });
  const setting = { name, zone: infoOf(base.plan).zone };
  const drafts = draftsBetween(assemble(exported, setting), assemble(files, setting), trip, name);
  return withPattern(drafts, files, exported, trip);
}

/**
 * The trip remembers the files, as the pattern for its next export. That comes along with a change to what they hold,
 * and is a change of its own only if nothing else carries a new fault or an unknown key.
 */
function withPattern(drafts: Draft[], files: Files, exported: Files, { log }: Trip): Draft[] {
  const remember = (path: string): Operation => ({
    op: "patch",
    patch: [entryOf("files", path, log.files.get(path), files.get(path))],
  });
  const paths = [...new Set([...files.keys(), ...log.files.keys()])].filter(
    (path) => roleOf(path) || isSubfolder(path),
  );
  const stale = new Set(paths.filter((path) => !equal(files.get(path), log.files.get(path))));
  const isNews = (path: string): boolean =>
    !equal(files.get(path)?.faults, log.files.get(path)?.faults) ||
    !equal(unknownIn(files.get(path)?.content), unknownIn(exported.get(path)?.content));
  const along = (draft: Draft, carried: string[]): Draft => ({
    ...draft,
    operations: [...draft.operations, ...carried.filter((path) => stale.delete(path)).map(remember)],
  });

  // An entry that is declined must not be remembered as one that the traveller deleted.
  const entryPaths = new Map(
    [...files.values()].filter(({ id }) => roleOf(id) === "entry").map(({ id, ids }) => [ids?.[0], id]),
  );
  const [first, ...rest] = drafts.map((draft) =>
    draft.subject.table === "journal" ? along(draft, [entryPaths.get(draft.subject.id) ?? ""]) : draft,
  );
  if (first) return [along(first, [...stale]), ...rest];
  const news = [...stale].filter(isNews);
  if (news[0] === undefined) return [];
  const subject = { table: "files", id: news[0] } as const;
  const summary = message("change.files", { files: news.slice(0, 10) });
  const draft: Draft = {
    id: changeId("update", subject),
    action: "update",
    subject,
    operations: [],
    summary,
    differences: [],
  };
  return [along(draft, [...stale])];
}
