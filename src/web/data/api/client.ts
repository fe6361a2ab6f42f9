// Every call resolves with its reply, or rejects with an `ApiError` or `Unreachable`.

import type { ChatRequestInput } from "../../../api/chat-request.ts";
import type { InboxReply } from "../../../api/inbox.ts";
import type {
  LocationReply,
  PlaceSearchReply,
  RatesReply,
  RoutingReply,
  ServicesReply,
  WeatherReply,
} from "../../../api/lookups.ts";
import type { PublishRequest, RecommendationsReply } from "../../../api/publishing.ts";
import type {
  EditReply,
  EditRequest,
  ErrorReply,
  HistoryReply,
  ImportRequest,
  ReviewRequest,
  RevisionsReply,
  TripList,
  TripReply,
  TripSummary,
} from "../../../api/wire.ts";
import type { Review } from "../../../review/review.ts";
import type { NewTrip } from "../../../trip/edits/new-trip.ts";
import { message, Refusal } from "../../../trip/message.ts";
import type { Profile } from "../../../trip/records/profile.ts";
import { createStore } from "../store.ts";
import { ApiError, Unreachable } from "./errors.ts";

export type ExportFormat =
  "wendbook" | "travelpages" | "draft" | "tpnote" | "palace" | "ics" | "gpx" | "kml" | "geojson" | "csv";

/** A request with no reply after this long counts as a lost connection. */
const TIMEOUT_MS = 60_000;
/** An upload's timeout grows with its size, assuming a throttled roaming connection. */
const SLOWEST_BYTES_PER_MS = 8;

/** Set by a 401 reply. Only reloading the page clears it. */
export const signedOut = createStore(false);

function unreachable(cause: unknown): never {
  throw new Unreachable("The server did not answer.", { cause });
}

/** A body that is not a file is sent as JSON. A `signal` replaces the time limit. */
export async function send(method: string, url: string, body?: object, signal?: AbortSignal): Promise<Response> {
  const response = await fetch(url, {
    method,
    headers: {
      "Accept-Language": document.documentElement.lang,
      ...(method !== "GET" && !(body instanceof Blob) && { "Content-Type": "application/json" }),
    },
    body: body instanceof Blob ? body : body && JSON.stringify(body),
    signal:
      signal ??
      AbortSignal.timeout(TIMEOUT_MS + (body instanceof Blob ? Math.ceil(body.size / SLOWEST_BYTES_PER_MS) : 0)),
  }).catch(unreachable);
  if (response.ok) return response;
  // A 413 without a JSON body comes from a proxy's size limit. Any other proxy error counts as unreachable.
  if (response.status === 413 && !response.headers.get("content-type")?.includes("json")) {
    throw new Refusal(message("error.proxy-size"));
  }
  const reply: Partial<ErrorReply> | null = await response.json().catch(unreachable);
  if (typeof reply?.error?.message !== "string") unreachable(response.status);
  if (response.status === 401) signedOut.set(true);
  throw new ApiError(response.status, reply as ErrorReply);
}

export async function ask<Reply>(method: string, url: string, body?: object): Promise<Reply> {
  return (await send(method, url, body)).json().catch(unreachable);
}

export function tripUrl(slug: string, rest = ""): string {
  return `/api/trips/${encodeURIComponent(slug)}${rest}`;
}

/** `file` is a place's `fetched.photo.file`. */
export function photoUrl(slug: string, file: string): string {
  return tripUrl(slug, `/place-photo?${new URLSearchParams({ file })}`);
}

function proposalUrl(id: string, rest: string): string {
  return `/api/inbox/${encodeURIComponent(id)}/${rest}`;
}

async function fileOf(response: Response, unnamed: string): Promise<File> {
  const blob = await response.blob().catch(unreachable);
  const name = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1];
  return new File([blob], name ?? unnamed, { type: blob.type });
}

async function exportTrip(slug: string, format: ExportFormat | "tpnote-agent"): Promise<File> {
  const file = await fileOf(await send("GET", tripUrl(slug, `/export?format=${format}`)), `${slug}.${format}`);
  if (format !== "palace") return file;
  const { zipOfFolder } = await import("../../../formats/palace/zip.ts");
  return new File([zipOfFolder(await file.text())], `${slug}.zip`, { type: "application/zip" });
}

export const api = {
  listTrips: (): Promise<TripList> => ask("GET", "/api/trips?limit=all"),
  pageOfTrips: (q: string, after?: string): Promise<TripList> =>
    ask("GET", `/api/trips?${new URLSearchParams({ q, ...(after && { after }) })}`),
  createTrip: (trip: NewTrip): Promise<TripSummary> => ask("POST", "/api/trips", trip),
  duplicateTrip: (slug: string, title: string): Promise<TripSummary> =>
    ask("POST", tripUrl(slug, "/duplicate"), { title }),
  deleteTrip: (slug: string): Promise<unknown> => send("DELETE", tripUrl(slug)),
  recoverTrip: (slug: string): Promise<unknown> => send("POST", tripUrl(slug, "/recover")),
  purgeTrip: (slug: string): Promise<unknown> => send("POST", tripUrl(slug, "/purge")),
  openTrip: (slug: string): Promise<TripReply> => ask("GET", tripUrl(slug)),
  revisionsAfter: (slug: string, after: number): Promise<RevisionsReply> =>
    ask("GET", tripUrl(slug, `/revisions?after=${after}`)),
  edit: (slug: string, request: EditRequest): Promise<EditReply> => ask("POST", tripUrl(slug, "/edits"), request),
  history: (slug: string, before?: number): Promise<HistoryReply> =>
    ask("GET", tripUrl(slug, before === undefined ? "/history" : `/history?before=${before}`)),
  tripAt: (slug: string, revision: number): Promise<TripReply> =>
    ask("GET", tripUrl(slug, `/revisions/${revision}/trip`)),
  restore: (slug: string, request: { requestId: string; revision: number }): Promise<EditReply> =>
    ask("POST", tripUrl(slug, "/restore"), request),
  reset: (slug: string, request: { requestId: string; confirmed: string[] }): Promise<EditReply> =>
    ask("POST", tripUrl(slug, "/reset"), request),
  review: (request: ReviewRequest): Promise<Review> => ask("POST", "/api/reviews", request),
  confirmationRequest: (request: ReviewRequest): Promise<{ request: string }> =>
    ask("POST", "/api/confirmation-requests", request),
  import: (request: ImportRequest): Promise<EditReply> => ask("POST", "/api/imports", request),
  publish: (slug: string, request: PublishRequest): Promise<EditReply> =>
    ask("POST", tripUrl(slug, "/publish"), request),
  unpublish: (slug: string, requestId: string): Promise<EditReply> =>
    ask("POST", tripUrl(slug, "/unpublish"), { requestId }),
  recommendations: (): Promise<RecommendationsReply> => ask("GET", "/api/recommendations"),
  removeRecommendations: (slug: string): Promise<unknown> => send("DELETE", `/api/recommendations/${slug}`),
  recommendationsGuide: async (): Promise<string> =>
    (await send("GET", "/handoff/recommendations.md")).text().catch(unreachable),
  exportTrip,
  rates: (base: string, quotes: string, date?: string): Promise<RatesReply> =>
    ask("GET", `/api/rates?${new URLSearchParams({ base, quotes, ...(date && { date }) })}`),
  exportHandoff: async (slug: string, request: string): Promise<File> =>
    fileOf(await send("POST", tripUrl(slug, "/handoffs"), { request }), `${slug}.handoff.json`),
  chatRequest: (trip: string, input: ChatRequestInput): Promise<{ text: string }> =>
    ask("POST", "/api/chat-requests", { trip, ...input }),
  profile: (): Promise<Profile> => ask("GET", "/api/profile"),
  saveProfile: (profile: Profile): Promise<Profile> => ask("PUT", "/api/profile", profile),
  inbox: (trip?: string): Promise<InboxReply> =>
    ask("GET", trip === undefined ? "/api/inbox" : `/api/inbox?${new URLSearchParams({ trip })}`),
  reviewProposal: (id: string, request: Pick<ReviewRequest, "timeZone">): Promise<Review> =>
    ask("POST", proposalUrl(id, "review"), request),
  acceptProposal: (id: string, request: Pick<ImportRequest, "timeZone" | "requestId" | "accept">): Promise<EditReply> =>
    ask("POST", proposalUrl(id, "accept"), request),
  declineProposal: (id: string): Promise<unknown> => send("POST", proposalUrl(id, "decline")),
  reopenProposal: (id: string): Promise<unknown> => send("POST", proposalUrl(id, "reopen")),
  commentOn: (id: string, comment: { requestId: string; text: string }): Promise<unknown> =>
    send("POST", proposalUrl(id, "comments"), comment),
  services: (): Promise<ServicesReply> => ask("GET", "/api/services"),
  routeDay: (slug: string, day: string): Promise<RoutingReply> => ask("POST", tripUrl(slug, "/routing"), { day }),
  weather: (slug: string, day?: string): Promise<WeatherReply> =>
    ask("GET", tripUrl(slug, `/weather?${new URLSearchParams(day ? { day } : {})}`)),
  locatePlace: (slug: string, place: string, town?: string): Promise<LocationReply> =>
    ask("GET", tripUrl(slug, `/location?${new URLSearchParams({ place, ...(town && { town }) })}`)),
  searchPlaces: (slug: string, q: string, day?: string): Promise<PlaceSearchReply> =>
    ask("GET", tripUrl(slug, `/place-search?${new URLSearchParams({ q, ...(day && { day }) })}`)),
};
