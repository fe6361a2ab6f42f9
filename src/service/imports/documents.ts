// Documents from outside: check one, review it, and accept the chosen changes. Only accepting writes.

import { type Document, readDocument } from "../../formats/formats.ts";
import { applySelection } from "../../review/preview.ts";
import type { Review } from "../../review/review.ts";
import { defaultSelection } from "../../review/selection.ts";
import type { SheetOptions } from "../../review/sheet-columns.ts";
import { tripFindings } from "../../schedule/findings/files.ts";
import type { Finding } from "../../schedule/findings/finding.ts";
import { ownTripId } from "../../trip/edits/duplicate-trip.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { derivedId, isUuid } from "../../trip/ids.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { daysOf, infoOf } from "../../trip/queries.ts";
import { emptyTrip, type Trip } from "../../trip/trip.ts";
import { findTrip, may } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { acceptRecommendations, reviewRecommendations } from "../publishing/recommendations.ts";
import { patchOf } from "../refusals.ts";
import { type Committed, commit, storeTrip } from "../revisions/commit.ts";
import { openTrip, stateOf, type TripState } from "../revisions/state.ts";
import { readProfile } from "../trips/profiles.ts";
import { slugOf } from "../trips/slugs.ts";
import { reviewChanges, reviewNewTrip, tripFrom } from "./document-review.ts";

export interface DocumentRequest extends SheetOptions {
  text: string;
  fileName?: string;
  /** The slug of the trip that the document must be about. */
  trip?: string;
  timeZone?: string;
  /** The revision that the document was made from. */
  base?: number;
  correctWeekdays?: boolean;
  /** Make a separate trip, even if the document's own is here. */
  copy?: boolean;
  /** Refuse a document in any other format. */
  only?: "result";
}

export interface AcceptRequest extends DocumentRequest {
  requestId: string;
  /** The chosen changes, each with the digest of how it was shown. */
  accept: readonly { id: string; seen: string }[];
}

/** Two people on one server may bring the same file, and then each has a trip of their own from it. */
async function asOwn(context: Context, actor: Actor, document: Document): Promise<Document> {
  const { reading } = document;
  const { id } = reading.about;
  if (!reading.create || id === undefined || !isUuid(id)) return document;
  const row = await context.store.findTrip({ id: id.toUpperCase() });
  const own = ownTripId(actor.id, id);
  const isOwn = row ? !may(actor, "edit", row) : await findTrip(context, actor, { id: own });
  return isOwn ? { ...document, reading: { ...reading, about: { ...reading.about, id: own } } } : document;
}

async function read(context: Context, actor: Actor, request: DocumentRequest, mayAsk?: true): Promise<Document> {
  const { text, fileName, timeZone: zone, correctWeekdays, only, startDate, dateOrder, columns, tab } = request;
  const options = { fileName, zone, correctWeekdays, only, startDate, dateOrder, columns, tab, mayAsk };
  const slug = request.copy ? undefined : request.trip;
  const target = slug === undefined ? undefined : await openTrip(context, actor, slug, "edit");
  const tripStart = target && daysOf(target.trip.plan)[0]?.date;
  return asOwn(context, actor, await readDocument(text, { ...options, tripStart }));
}

/** The id of the trip that this actor makes of a file that names none, so that bringing it again finds that trip. */
function madeId(actor: Actor, { reading }: Document, { copy }: DocumentRequest): string | undefined {
  return reading.about.anyTrip === undefined || copy ? undefined : derivedId(actor.id, reading.about.anyTrip);
}

/** The trip that a document is about, if it is here and the actor may edit it. An id outranks a slug. */
async function targetOf(
  context: Context,
  actor: Actor,
  document: Document,
  request: DocumentRequest,
): Promise<TripState | undefined> {
  if (request.copy) return undefined;
  const { about } = document.reading;
  const { id = madeId(actor, document, request), name, slug = name === undefined ? "" : await slugOf(name) } = about;
  if (request.trip !== undefined) {
    const state = await openTrip(context, actor, request.trip, "edit");
    if (about.anyTrip !== undefined) return state;
    if (id === undefined ? slug === state.slug || name !== undefined : id === state.id) return state;
    throw new Refusal(message("error.other-trip", { title: infoOf(state.trip.plan).title }));
  }
  const row = await findTrip(context, actor, id === undefined ? { slug } : { id }, "edit");
  if (row?.deletedAt) throw new Refusal(message("error.trip-in-bin", { slug: row.slug }), [], "conflict");
  return row && stateOf(context, row);
}

async function reviewRead(
  context: Context,
  actor: Actor,
  document: Document,
  request: DocumentRequest,
): Promise<{ review: Review; trip: Trip }> {
  const { page, warnings } = document.reading;
  if (page) return { review: await reviewRecommendations(context, actor, page, warnings), trip: emptyTrip("") };
  const state = await targetOf(context, actor, document, request);
  if (state) return { review: await reviewChanges(context, document, state, request.base), trip: state.trip };
  const trip = tripFrom(document, context.newId(), request.copy);
  return { review: await reviewNewTrip(context, document, trip), trip: emptyTrip(trip.id) };
}

/** The review, and the trip that its changes apply to. */
export async function reviewDocument(
  context: Context,
  actor: Actor,
  request: DocumentRequest,
): Promise<{ review: Review; trip: Trip }> {
  const document = await read(context, actor, request, true);
  const { sheet, title = "" } = document.reading;
  if (sheet?.asks) {
    const unread = { format: document.format.name, trip: { id: "", slug: "", title }, revision: 0 };
    return { review: { ...unread, isBrought: true, sheet, changes: [], warnings: [] }, trip: emptyTrip("") };
  }
  const { review, trip } = await reviewRead(context, actor, document, request);
  return { review: sheet ? { ...review, sheet } : review, trip };
}

/** The chosen ids, if each change is still as it was shown and has what it needs. */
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

/** Lands the chosen changes as one revision, after working the review out again against the newest one. */
export async function acceptDocument(context: Context, actor: Actor, request: AcceptRequest): Promise<Committed> {
  const document = await read(context, actor, request);
  const { format, reading, digest } = document;
  const { requestId, accept } = request;
  const { page } = reading;
  if (page) return acceptRecommendations(context, actor, { page, requestId }, (review) => selectionOf(review, accept));
  const source = {
    kind: "import",
    format: format.name,
    digest,
    ...(reading.title && { title: reading.title }),
  } as const;
  const target = await targetOf(context, actor, document, request);
  if (target) {
    return commit(context, actor, { slug: target.slug, requestId }, async (state) => {
      const review = await reviewChanges(context, document, state, request.base);
      const outcome = applySelection(state.trip, review.changes, selectionOf(review, accept));
      return { patch: patchOf(outcome), source: { ...source, base: review.base?.revision } };
    });
  }
  // The id follows from the request, so that sending it again finds the trip that it made.
  const id = madeId(actor, document, request) ?? derivedId(actor.id, requestId, digest);
  const trip = tripFrom(document, id, request.copy);
  const review = await reviewNewTrip(context, document, trip);
  if (selectionOf(review, accept).size === 0) throw new Refusal(message("error.nothing-chosen"));
  return storeTrip(context, actor, trip, { slug: reading.about.slug ?? reading.about.name, requestId, source });
}

export interface Checked {
  format: string;
  warnings: Problem[];
  findings: Finding[];
}

/** A whole trip is judged by itself. Changes are judged with their trip, as they would leave it by default. */
export async function checkDocument(context: Context, actor: Actor, request: DocumentRequest): Promise<Checked> {
  const document = await read(context, actor, request);
  const { format, reading } = document;
  const profile = await readProfile(context, actor);
  const checked = (trip: Trip, warnings = reading.warnings): Checked => ({
    format: format.name,
    warnings,
    findings: tripFindings(trip, profile),
  });
  if (reading.page) return { format: format.name, warnings: reading.warnings, findings: [] };
  if (reading.create && !(reading.about.anyTrip && request.trip)) return checked(tripFrom(document, context.newId()));
  const { review, trip } = await reviewRead(context, actor, document, request);
  const outcome = applySelection(trip, review.changes, defaultSelection(review.changes));
  return checked(
    outcome.status === "applied" ? outcome.trip : trip,
    reading.about.anyTrip ? review.warnings : undefined,
  );
}
