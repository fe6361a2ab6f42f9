import * as z from "zod";
import {
  editReply,
  editRequest,
  historyQuery,
  historyReply,
  numeral,
  resetRequest,
  restoreRequest,
  revisionsReply,
  type TripReply,
  tripReply,
} from "../../api/wire.ts";
import { roleOf } from "../../service/accounts/access.ts";
import { hasPage } from "../../service/publishing/page-state.ts";
import { editTrip, restoreTrip } from "../../service/revisions/edits.ts";
import { historyOf, revisionsAfter } from "../../service/revisions/history.ts";
import { resetTrip } from "../../service/revisions/reset.ts";
import { openRevision, openTrip, type TripState } from "../../service/revisions/state.ts";
import { DATA_VERSION } from "../../trip/engine/revision.ts";
import { toData } from "../../trip/records/data.ts";
import type { Role } from "../../trip/records/roles.ts";
import type { Trip } from "../../trip/trip.ts";
import { streamEvents } from "../events.ts";
import { JsonReply } from "../json-reply.ts";
import { type Route, type RouteCall, route } from "../route.ts";

/** Serialised replies, keyed by `Trip` so that they are freed when the trip leaves the cache. */
const replies = new WeakMap<Trip, Map<Role | undefined, JsonReply>>();

async function sendTrip(state: TripState, { context, actor, request }: RouteCall): Promise<Response> {
  const { slug, epoch, revision, updatedAt, trip } = state;
  const role = roleOf(actor, state);
  const head = {
    slug,
    epoch,
    revision,
    updatedAt,
    version: DATA_VERSION,
    role,
    hasPage: await hasPage(context, state),
  };
  const value = (): TripReply => ({ ...head, trip: toData(trip) });
  const byRole = replies.get(trip) ?? new Map<Role | undefined, JsonReply>();
  const reply = byRole.get(role) ?? new JsonReply(value());
  replies.set(trip, byRole.set(role, reply));
  return reply.to(request);
}

export const REVISION_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/trips/{slug}",
    name: "getTrip",
    summary: "A trip at its newest revision",
    reply: tripReply,
    handle: async (call) => sendTrip(await openTrip(call.context, call.actor, call.slug), call),
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/revisions",
    name: "listRevisions",
    summary: "The revisions after one, oldest first, with their patches",
    query: z.object({ after: numeral.optional() }),
    reply: revisionsReply,
    handle: ({ context, actor, slug, query }) => revisionsAfter(context, actor, slug, Number(query.after ?? 0)),
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/revisions/{n}/trip",
    name: "getTripAtRevision",
    summary: "A trip as a revision left it",
    query: z.object({ n: numeral }),
    reply: tripReply,
    handle: async (call) =>
      sendTrip(await openRevision(call.context, call.actor, call.slug, Number(call.query.n)), call),
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/history",
    name: "getHistory",
    summary: "A page of what each revision did, newest first",
    query: historyQuery,
    reply: historyReply,
    handle: ({ context, actor, slug, query: { before = Infinity, limit = 50 } }) =>
      historyOf(context, actor, slug, { before: Number(before), limit: Number(limit) }),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/edits",
    name: "editTrip",
    summary: "Apply operations to the newest revision, whole or not at all",
    body: editRequest,
    reply: editReply,
    conflict: "`conflict` with both values, or `unconfirmed` with the impact to agree to",
    handle: ({ context, actor, slug, body }) => editTrip(context, actor, slug, body),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/restore",
    name: "restoreTrip",
    summary: "Put back the plan of an earlier revision, as a new revision",
    body: restoreRequest,
    reply: editReply,
    handle: ({ context, actor, slug, body }) => restoreTrip(context, actor, slug, body),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/reset",
    name: "resetTrip",
    summary: "Put back the arrangement of the published edition, else of the first revision",
    body: resetRequest,
    reply: editReply,
    conflict: "`unconfirmed` with the impact to agree to",
    handle: ({ context, actor, slug, body }) => resetTrip(context, actor, slug, body),
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/events",
    name: "watchTrip",
    summary:
      "Server-sent events: `revision` with `{epoch, revision}`, at once and on each change; `inbox` with `{waiting}`; `role` when yours changes; `deleted` at the end",
    produces: "text/event-stream",
    handle: streamEvents,
  }),
];
