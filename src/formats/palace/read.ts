import * as z from "zod";
import { type ChangeDraft, changeId } from "../../review/change.ts";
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
import { UNREADABLE_REASONS } from "./document.ts";
import { type FolderFiles, isSubfolder, roleOf } from "./file-layout.ts";
import { withChangedFiles } from "./identify.ts";
import { asImported } from "./misplaced-drives.ts";
import { itemsOf, type ParsedFile, parseFolderFile } from "./parse.ts";
import * as schemas from "./schema.ts";
import { filesOf } from "./write.ts";

const documentSchema = z.object({
  name: z.string().min(1).max(255),
  files: z.record(z.string(), z.union([z.string(), z.object({ unreadable: z.enum(UNREADABLE_REASONS) })])),
});

const KNOWN_KEYS = new Set([
  ...Object.values(schemas).flatMap((schema) => (schema instanceof z.ZodObject ? Object.keys(schema.shape) : [])),
  ...["start", "end", "item", "price", "note", "amount", "segment", "status"],
]);

/** The values of keys that no schema has. Editing these counts as a change, but reformatting a known value does not. */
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
  const parsedFiles = new Map(wanted.map(([path, saved]) => [path, parseFolderFile(path, saved)]));
  const found = new Map([...parsedFiles].map(([id, parsed]) => [id, { id, ...parsed }]));
  const warnings = [...parsedFiles].flatMap(([file, { faults = [], warnings = [] }]) =>
    [...faults, ...warnings].map((one) => ({ ...one, path: one.path ? `${file}:${one.path}` : file })),
  );
  if (!hasContent(found)) throw new Refusal(message("error.not-a-folder"), warnings);
  checkFolderSize(found.values());

  const create = (id: string): Trip => {
    const trip = tripOf(id, withChangedFiles(new Map(), parsedFiles, { trip: emptyTrip(id) }), { name, zone });
    const isUsed = zone !== undefined && daysOf(trip.plan).every((day) => day.zone === zone);
    return isUsed ? withRecords(trip, "info", [[ONLY, { zone, ...infoOf(trip.plan) }]]) : trip;
  };
  return { kind: "trip", about: { name }, warnings, create, propose: (context) => propose(parsedFiles, context) };
}

function propose(
  parsedFiles: ReadonlyMap<string, ParsedFile>,
  { trip, base, slug: name }: ProposeContext,
): ChangeDraft[] {
  const exported = filesOf(base, name);
  const missing = [...exported.keys()].filter((path) => !parsedFiles.has(path));
  const files = withChangedFiles(
    exported,
    new Map([...parsedFiles, ...missing.map((path) => [path, undefined] as const)]),
    {
      trip,
    },
  );
  const defaults = { name, zone: infoOf(base.plan).zone };
  const drafts = draftsBetween(asImported(exported, defaults, base.plan).view, assemble(files, defaults), trip, name);
  return withStoredFiles(drafts, files, exported, trip);
}

/**
 * Adds operations that store the files in `log.files`, as the template for the next export. They ride along with
 * another change, and form their own only if there is none and a file has a new fault or unknown key.
 */
function withStoredFiles(
  drafts: ChangeDraft[],
  files: FolderFiles,
  exported: FolderFiles,
  { log }: Trip,
): ChangeDraft[] {
  const remember = (path: string): Operation => ({
    op: "patch",
    patch: [entryOf("files", path, log.files.get(path), files.get(path))],
  });
  const paths = [...new Set([...files.keys(), ...log.files.keys()])].filter(
    (path) => roleOf(path) || isSubfolder(path),
  );
  const stale = new Set(paths.filter((path) => !equal(files.get(path), log.files.get(path))));
  const isNotable = (path: string): boolean =>
    !equal(files.get(path)?.faults, log.files.get(path)?.faults) ||
    !equal(unknownIn(files.get(path)?.content), unknownIn(exported.get(path)?.content));
  const withFiles = (draft: ChangeDraft, carried: string[]): ChangeDraft => ({
    ...draft,
    operations: [...draft.operations, ...carried.filter((path) => stale.delete(path)).map(remember)],
  });

  // Store a journal file only with its own change. Otherwise a declined entry would look like one that a person
  // deleted.
  const entryPaths = new Map(
    [...files.values()].filter(({ id }) => roleOf(id) === "entry").map(({ id, ids }) => [ids?.[0], id]),
  );
  const [first, ...rest] = drafts.map((draft) =>
    draft.subject.table === "journal" ? withFiles(draft, [entryPaths.get(draft.subject.id) ?? ""]) : draft,
  );
  if (first) return [withFiles(first, [...stale]), ...rest];
  const notable = [...stale].filter(isNotable);
  if (notable[0] === undefined) return [];
  const subject = { table: "files", id: notable[0] } as const;
  const summary = message("change.files", { files: notable.slice(0, 10) });
  const draft: ChangeDraft = {
    id: changeId("update", subject),
    action: "update",
    subject,
    operations: [],
    summary,
    differences: [],
  };
  return [withFiles(draft, [...stale])];
}
