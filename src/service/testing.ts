// Fixtures for the service, HTTP and MCP tests.
import { onTestFinished } from "vitest";
import type { Review } from "../review/review.ts";
import { openStore } from "../store/sql-store.ts";
import { sqlite } from "../store/sqlite.ts";
import type { Operation } from "../trip/engine/operation.ts";
import { DATA_VERSION } from "../trip/engine/revision.ts";
import type { Stop } from "../trip/trip.ts";
import { LOCAL_OWNER } from "./accounts/access.ts";
import { type Context, createContext } from "./context.ts";
import { acceptDocument, type DocumentOptions, reviewDocument } from "./imports/documents.ts";
import type { CommitResult } from "./revisions/commit.ts";
import type { EditRequest } from "./revisions/edits.ts";
import { createTrip } from "./trips/trips.ts";

/** A context over an empty database. Its clock moves a second each time that it is read. */
export async function emptyContext(): Promise<Context> {
  const store = await openStore(sqlite(":memory:"));
  onTestFinished(() => store.close());
  let seconds = 0;
  return createContext(store, { now: () => Date.UTC(2027, 0, 1, 0, 0, seconds++), pollMs: 5 });
}

/** A context with the trip `kyoto`, whose days `day-1` and `day-2` are empty. */
export async function contextWithTrip(): Promise<Context> {
  const context = await emptyContext();
  const dates = { startDate: "2027-04-06", endDate: "2027-04-07" };
  await createTrip(context, LOCAL_OWNER, { title: "Kyoto", zone: "Asia/Tokyo", ...dates });
  return context;
}

export function addStop(id: string, fields: Partial<Stop> = {}): Operation {
  const record: Stop = { id, rank: 0, dayId: "day-1", title: id, kind: "activity", duration: 60, ...fields };
  return { op: "add", table: "stops", record, position: "end" };
}

export function setStop(id: string, values: Record<string, unknown>, was?: Record<string, unknown>): Operation {
  return { op: "set", table: "stops", id, values, was };
}

export function requestFor(...operations: Operation[]): EditRequest {
  return { requestId: crypto.randomUUID(), version: DATA_VERSION, operations };
}

type TestImportOptions = DocumentOptions & { fileName?: string };

export async function reviewOf(context: Context, document: unknown, options: TestImportOptions = {}): Promise<Review> {
  return (await reviewDocument(context, LOCAL_OWNER, { ...options, text: JSON.stringify(document) })).review;
}

/** Reviews a document and accepts the changes that start selected. */
export async function importInto(
  context: Context,
  document: unknown,
  options: TestImportOptions = {},
): Promise<CommitResult> {
  const accept = (await reviewOf(context, document, options)).changes.filter(({ selected }) => selected);
  const request = { ...options, text: JSON.stringify(document), requestId: crypto.randomUUID(), accept };
  return acceptDocument(context, LOCAL_OWNER, request);
}
