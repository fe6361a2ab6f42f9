// Checks an imported document, reviews it, and accepts the chosen changes. Only accepting writes.

import type { Amendments } from "../../formats/format.ts";
import type { InputFile } from "../../formats/input/open.ts";
import { type ParsedDocument, readDocument } from "../../formats/input/read-document.ts";
import { applySelection } from "../../review/preview.ts";
import type { Review } from "../../review/review.ts";
import { defaultSelection } from "../../review/selection.ts";
import type { SheetOptions } from "../../review/sheet-columns.ts";
import { tripFindings } from "../../schedule/findings/files.ts";
import type { Finding } from "../../schedule/findings/finding.ts";
import { uncheckedIn } from "../../schedule/findings/unchecked.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { ownTripId } from "../../trip/edits/duplicate-trip.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { derivedId, isUuid } from "../../trip/ids.ts";
import type { Message } from "../../trip/message.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { daysOf, infoOf } from "../../trip/queries.ts";
import { emptyTrip, type Trip } from "../../trip/trip.ts";
import { findTrip, may } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { acceptRecommendations, reviewRecommendations } from "../publishing/recommendations.ts";
import { patchOf } from "../refusals.ts";
import { type CommitResult, commit, storeTrip } from "../revisions/commit.ts";
import { openTrip, stateOf, type TripState } from "../revisions/state.ts";
import { readProfile } from "../trips/profiles.ts";
import { slugOf } from "../trips/slugs.ts";
import { addressOf, reviewChanges, reviewNewTrip, tripFrom } from "./document-review.ts";
import { storeTickets } from "./imported-tickets.ts";

export interface DocumentOptions extends SheetOptions, Amendments {
  /** The slug of the trip that the document must be about. */
  trip?: string;
  timeZone?: string;
  /** The revision that the document was made from. */
  base?: number;
  correctWeekdays?: boolean;
  /** Make a separate trip, even if the document's trip already exists. */
  copy?: boolean;
  /** Compare a TravelPages source with the working plan, instead of the published edition. */
  forPlan?: boolean;
  /** Further files, to read together with it. */
  more?: readonly InputFile[];
  /** Refuse a document in any other format. */
  only?: "result";
}

export type DocumentRequest = InputFile & DocumentOptions;

export type AcceptRequest = DocumentRequest & {
  requestId: string;
  /** The chosen changes, each with the digest of how it was shown. */
  accept: readonly { id: string; seen: string }[];
};

/** Gives the trip a per-actor id if another person's trip has the document's id, so that each can import the same file. */
async function withOwnTripId(context: Context, actor: Actor, document: ParsedDocument): Promise<ParsedDocument> {
  const { reading } = document;
  if (reading.kind !== "trip") return document;
  const { id } = reading.about;
  if (id === undefined || !isUuid(id)) return document;
  const row = await context.store.findTrip({ id: id.toUpperCase() });
  const own = ownTripId(actor.id, id);
  const isOwn = row ? !may(actor, "edit", row) : await findTrip(context, actor, { id: own });
  return isOwn ? { ...document, reading: { ...reading, about: { ...reading.about, id: own } } } : document;
}

async function readAsWritten(
  context: Context,
  actor: Actor,
  request: DocumentRequest,
  mayAsk?: true,
): Promise<ParsedDocument> {
  const { timeZone: zone, correctWeekdays, only, startDate, dateOrder, columns, tab } = request;
  // An import's identity is a hash of these options, so their order must not change.
  const options = { zone, correctWeekdays, only, startDate, dateOrder, columns, tab, mayAsk };
  const slug = request.copy ? undefined : request.trip;
  const target = slug === undefined ? undefined : await openTrip(context, actor, slug, "edit");
  const tripStart = target && daysOf(target.trip.plan)[0]?.date;
  const { more = [], forPlan } = request;
  const all = { ...options, tripStart, ...(forPlan && { forPlan }) };
  if (more.length === 0) return withOwnTripId(context, actor, await readDocument(request, all));
  const { readSeveral } = await import("../../formats/input/read-several.ts");
  return withOwnTripId(context, actor, await readSeveral([request, ...more], all));
}

async function read(context: Context, actor: Actor, request: DocumentRequest, mayAsk?: true): Promise<ParsedDocument> {
  const document = await readAsWritten(context, actor, request, mayAsk);
  const { reading } = document;
  if (reading.kind !== "items" || reading.sheet?.asks) return document;
  const corrections = { ...request.corrections };
  const shown = new Set(reading.source?.items.flatMap(({ id, mergedIds = [] }) => [id, ...mergedIds]));
  for (const id of shown.size > 0 ? await leftOutBefore(context, actor, document, request) : []) {
    if (shown.has(id)) corrections[id] = { skip: true, ...corrections[id] };
  }
  if (Object.keys(corrections).length === 0 && !request.answers) return document;
  return { ...document, reading: await reading.amend({ ...request, corrections }) };
}

/** The items that were left out when this document, or a version with the same title, was last imported. */
async function leftOutBefore(
  context: Context,
  actor: Actor,
  document: ParsedDocument,
  request: DocumentRequest,
): Promise<string[]> {
  const target = await targetOf(context, actor, document, request);
  const headers = target ? await context.store.headers(target.id, {}) : [];
  const title = document.reading.kind === "items" && document.reading.title;
  const earlier = headers
    .flatMap(({ source }) => (source.kind === "import" ? source : []))
    .findLast((source) => source.digest === document.digest || (title && source.title === title));
  return earlier?.leftOut ?? [];
}

/** The id of a new trip made from items. It is derived from the file, so that importing it again finds that trip. */
function itemsTripId(actor: Actor, { reading }: ParsedDocument, { copy }: DocumentRequest): string | undefined {
  return reading.kind === "items" && !copy ? derivedId(actor.id, reading.identity) : undefined;
}

/** The trip that a document is about, if it exists and the actor may edit it. An id outranks a slug. */
async function targetOf(
  context: Context,
  actor: Actor,
  document: ParsedDocument,
  request: DocumentRequest,
): Promise<TripState | undefined> {
  if (request.copy) return undefined;
  const about = addressOf(document.reading);
  const {
    id = itemsTripId(actor, document, request),
    name,
    slug = name === undefined ? "" : await slugOf(name),
  } = about;
  if (request.trip !== undefined) {
    const state = await openTrip(context, actor, request.trip, "edit");
    if (document.reading.kind === "items") return state;
    if (id === undefined ? slug === state.slug || name !== undefined : id === state.id) return state;
    throw new Refusal(message("error.other-trip", { title: infoOf(state.trip.plan).title }));
  }
  const row = await findTrip(context, actor, id === undefined ? { slug } : { id }, "edit");
  if (row?.deletedAt) throw new Refusal(message("error.trip-in-bin", { slug: row.slug }), [], "conflict");
  return row && stateOf(context, row);
}

async function reviewParsed(
  context: Context,
  actor: Actor,
  document: ParsedDocument,
  request: DocumentRequest,
): Promise<{ review: Review; trip: Trip }> {
  const { reading } = document;
  if (reading.kind === "page") {
    return { review: await reviewRecommendations(context, actor, reading.page, reading.warnings), trip: emptyTrip("") };
  }
  if (reading.kind === "items" && reading.sheet?.asks) {
    const trip = { id: "", slug: "", title: reading.title ?? "" };
    const review = { format: document.format.name, trip, revision: 0, isBrought: true, changes: [], warnings: [] };
    return { review, trip: emptyTrip("") };
  }
  const state = await targetOf(context, actor, document, request);
  if (state) return { review: await reviewChanges(context, document, state, request.base), trip: state.trip };
  const created = tripFrom(document, context.newId(), request.copy);
  return { review: await reviewNewTrip(context, document, created), trip: emptyTrip(created.trip.id) };
}

/** The review, and the trip that its changes apply to. */
export async function reviewDocument(
  context: Context,
  actor: Actor,
  request: DocumentRequest,
): Promise<{ review: Review; trip: Trip }> {
  const document = await read(context, actor, request, true);
  const { reading, legacyEncoding: encoding } = document;
  const { review, trip } = await reviewParsed(context, actor, document, request);
  if (reading.kind === "items" && reading.sheet) review.sheet = reading.sheet;
  if (reading.kind === "items" && reading.source) review.reading = reading.source;
  if (encoding) review.warnings = [problem("", "warning.encoding", { encoding }), ...review.warnings];
  if (document.several) {
    review.later = document.several.later;
    review.warnings = [...document.several.warnings, ...review.warnings];
  }
  return { review, trip };
}

/** The chosen ids. Refuses if a change differs from what was shown, is blocked, or lacks a prerequisite. */
function selectionOf({ changes }: Review, accept: AcceptRequest["accept"]): Set<string> {
  const byId = new Map(changes.map((change) => [change.id, change]));
  if (accept.some(({ id, seen }) => byId.get(id)?.seen !== seen)) {
    throw new Refusal(message("error.review-changed"), [], "conflict");
  }
  const selected = new Set(accept.map(({ id }) => id));
  const problems = changes
    .filter(({ id }) => selected.has(id))
    .flatMap(({ id, needs, blocked }) => [
      ...(blocked ? [problem(id, blocked.code, blocked.params)] : []),
      ...needs.filter((need) => !selected.has(need)).map((need) => problem(id, "problem.needs-unlisted", { id, need })),
    ]);
  if (problems.length > 0) throw new Refusal(message("error.selection"), problems);
  return selected;
}

/** Commits the chosen changes as one revision, after recomputing the review against the newest revision. */
export async function acceptDocument(context: Context, actor: Actor, request: AcceptRequest): Promise<CommitResult> {
  const document = await read(context, actor, request);
  const { format, reading, digest } = document;
  const { requestId, accept } = request;
  if (reading.kind === "page") {
    return acceptRecommendations(context, actor, { page: reading.page, requestId }, (review) =>
      selectionOf(review, accept),
    );
  }
  const leftOut = (reading.kind === "items" && reading.source?.items.filter(({ skipped }) => skipped)) || [];
  const source = {
    kind: "import",
    format: format.name,
    digest,
    ...(reading.title && { title: reading.title }),
    ...(leftOut.length > 0 && { leftOut: leftOut.map(({ id }) => id) }),
  } as const;
  const target = await targetOf(context, actor, document, request);
  if (target) {
    return commit(context, actor, { slug: target.slug, requestId }, async (state) => {
      const review = await reviewChanges(context, document, state, request.base);
      const outcome = applySelection(state.trip, review.changes, selectionOf(review, accept));
      const patch = patchOf(outcome);
      // Stored first, so that no tab learns of a ticket that it cannot fetch yet.
      await storeTickets(context, document, state.id, patch);
      return { patch, source: { ...source, base: review.base?.revision } };
    });
  }
  // The id is derived from the request, so that a retry finds the trip that it made.
  const id = itemsTripId(actor, document, request) ?? derivedId(actor.id, requestId, digest);
  const created = tripFrom(document, id, request.copy);
  const review = await reviewNewTrip(context, document, created);
  if (selectionOf(review, accept).size === 0) throw new Refusal(message("error.nothing-chosen"));
  const { slug, name } = addressOf(reading);
  const stored = await storeTrip(context, actor, created.trip, { slug: slug ?? name, requestId, source });
  await storeTickets(context, document, created.trip.id, stored.revision?.patch ?? []);
  return stored;
}

export interface CheckResult {
  format: string;
  warnings: Problem[];
  findings: Finding[];
  /** What the findings could not take into account. */
  unchecked: Message[];
}

/** A whole trip is checked by itself. Changes are checked on their trip, with the default selection applied. */
export async function checkDocument(context: Context, actor: Actor, request: DocumentRequest): Promise<CheckResult> {
  const document = await read(context, actor, request);
  const { format, reading } = document;
  const profile = await readProfile(context, actor);
  const result = (trip: Trip, warnings: Problem[]): CheckResult => ({
    format: format.name,
    warnings,
    findings: tripFindings(trip, profile),
    unchecked: uncheckedIn(scheduleOf(trip.plan)),
  });
  if (reading.kind === "page") return { format: format.name, warnings: reading.warnings, findings: [], unchecked: [] };
  if (reading.kind === "trip" || (reading.kind === "items" && !request.trip)) {
    const { trip, warnings } = tripFrom(document, context.newId());
    return result(trip, warnings);
  }
  const { review, trip } = await reviewParsed(context, actor, document, request);
  const outcome = applySelection(trip, review.changes, defaultSelection(review.changes));
  const { warnings } = reading.kind === "items" ? review : reading;
  return result(outcome.status === "applied" ? outcome.trip : trip, warnings);
}
