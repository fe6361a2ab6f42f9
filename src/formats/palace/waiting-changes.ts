// Changes from a live folder that wait for review are stored in a revision, with the folder's files. Their inbox
// document only points at that revision.
import * as z from "zod";
import { ACTIONS, type ChangeDraft, FLAGS } from "../../review/change.ts";
import { operationSchema } from "../../trip/engine/operation-schema.ts";
import type { JsonObject } from "../../trip/json.ts";
import { message } from "../../trip/message.ts";
import { Problems } from "../../trip/problems.ts";
import type { FolderFile } from "../../trip/records/log.ts";
import { TABLES } from "../../trip/trip.ts";
import type { ChangesReading } from "../format.ts";
import { conform, uuidText } from "../json/conform.ts";
import { PALACE_WAITING } from "../names.ts";
import { FOLDER_ID, type FolderFiles } from "./file-layout.ts";

export type WaitingChanges = NonNullable<FolderFile["held"]>;

const documentSchema = z.object({ trip: uuidText, revision: z.int().min(1), title: z.string() });

const draftSchema = z.looseObject({
  id: z.string(),
  action: z.enum(ACTIONS),
  subject: z.object({ table: z.enum(TABLES), id: z.string() }),
  operations: z.array(operationSchema),
  needs: z.array(z.string()).optional(),
  flags: z.array(z.enum(FLAGS)).optional(),
});

export function waitingDrafts(files: FolderFiles): ChangeDraft[] {
  const changes: unknown[] = files.get(FOLDER_ID)?.held?.changes ?? [];
  return changes.filter((change): change is ChangeDraft => draftSchema.safeParse(change).success);
}

export function waitingDocument(trip: string, { revision, files }: WaitingChanges): string {
  return JSON.stringify({ format: PALACE_WAITING, trip, revision, title: titleForFiles(files) });
}

const MAX_NAMED = 12;

/** The title of a revision or proposal that comes from these files. */
export function titleForFiles(paths: readonly string[]): string {
  return [...paths.slice(0, MAX_NAMED), ...(paths.length > MAX_NAMED ? ["…"] : [])].join(", ");
}

export function read(document: JsonObject): ChangesReading {
  const problems = new Problems();
  const { trip, revision, title } = conform(documentSchema, document, "", problems);
  problems.throwIfAny();
  return {
    kind: "changes",
    about: { id: trip.toUpperCase() },
    title,
    warnings: [],
    baseRevision: revision,
    policy: message("policy.held"),
    propose: ({ base }) => waitingDrafts(base.log.files),
  };
}
