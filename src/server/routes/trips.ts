import { conditionReply, repairReply, repairRequest } from "../../api/repair.ts";
import { duplicateRequest, newTripRequest, tripList, tripListQuery, tripSummary } from "../../api/wire.ts";
import { inspectTrip, repairTrip } from "../../service/revisions/repair.ts";
import { listTrips } from "../../service/trips/trip-list.ts";
import { createTrip, deleteTrip, duplicateTrip, purgeTrip, recoverTrip } from "../../service/trips/trips.ts";
import { type Route, route } from "../route.ts";

export const TRIP_ROUTES: Route[] = [
  route({
    method: "get",
    path: "/api/trips",
    name: "listTrips",
    summary: "A page of the trips, and those in the bin",
    query: tripListQuery,
    reply: tripList,
    handle: ({ context, actor, query: { q, after, limit = 24 } }) =>
      listTrips(context, actor, { query: q, after, limit: limit === "all" ? undefined : Number(limit) }),
  }),
  route({
    method: "post",
    path: "/api/trips",
    name: "createTrip",
    summary: "Start a trip with an empty day for each date",
    body: newTripRequest,
    status: 201,
    reply: tripSummary,
    handle: ({ context, actor, body }) => createTrip(context, actor, body),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/duplicate",
    name: "duplicateTrip",
    summary: "Copy a trip, without its history",
    body: duplicateRequest,
    status: 201,
    reply: tripSummary,
    handle: ({ context, actor, slug, body }) => duplicateTrip(context, actor, slug, body.title),
  }),
  route({
    method: "get",
    path: "/api/trips/{slug}/repair",
    name: "inspectTrip",
    summary: "Check a trip's whole history for damage, and find its last sound revision",
    reply: conditionReply,
    handle: ({ context, actor, slug }) => inspectTrip(context, actor, slug),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/repair",
    name: "repairTrip",
    summary: "Take a damaged trip back to its last sound revision",
    body: repairRequest,
    reply: repairReply,
    conflict: "`nothing-sound`, or `repair-stale` if more would be lost than was agreed to",
    handle: ({ context, actor, slug, body }) => repairTrip(context, actor, slug, body.revision),
  }),
  route({
    method: "delete",
    path: "/api/trips/{slug}",
    name: "deleteTrip",
    summary: "Put a trip in the bin",
    status: 204,
    handle: ({ context, actor, slug }) => deleteTrip(context, actor, slug),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/recover",
    name: "recoverTrip",
    summary: "Take a trip out of the bin",
    reply: tripSummary,
    handle: ({ context, actor, slug }) => recoverTrip(context, actor, slug),
  }),
  route({
    method: "post",
    path: "/api/trips/{slug}/purge",
    name: "purgeTrip",
    summary: "Erase a trip that is in the bin",
    status: 204,
    conflict: "`not-in-bin`",
    handle: ({ context, actor, slug }) => purgeTrip(context, actor, slug),
  }),
];
