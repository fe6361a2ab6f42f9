// The service's interface to the database. No method needs a transaction, because D1 has none.

import type { Revision } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";
import type { TripData } from "../trip/records/data.ts";
import type { Profile } from "../trip/records/profile.ts";
import type { Role } from "../trip/records/roles.ts";
import type { AssistantStore } from "./assistant.ts";
import type { AttachmentStore } from "./attachments.ts";
import type { CredentialStore } from "./credentials.ts";
import type { HomeNetworkStore } from "./home-network.ts";
import type { InboxStore } from "./inbox.ts";
import type { LookupCache } from "./lookup-cache.ts";
import type { PeopleStore } from "./people.ts";
import type { PushStore } from "./push.ts";
import type { RecommendationsStore } from "./recommendations.ts";

/** A revision of the trip is missing or corrupt. */
export class DamagedTrip extends Refusal {
  constructor(slug: string) {
    super(message("error.damaged-trip", { slug }), [], "unavailable");
  }
}

function isDamage(error: unknown): boolean {
  return error instanceof DamagedTrip || (error instanceof Refusal && error.reason.code === "error.damaged-database");
}

/** Resolves to `undefined` if the read meets a damaged trip or a corrupt database page. */
export function unlessDamaged<T>(read: Promise<T>): Promise<T | undefined> {
  return read.catch((error) => (isDamage(error) ? undefined : Promise.reject(error)));
}

export type RevisionHeader = Omit<Revision, "patch">;

/** Records an export, so that a re-imported file can be merged three ways against its revision. */
export interface ExportMarker {
  format: string;
  revision: number;
  /** In milliseconds, to the whole second. */
  at: number;
  /** Recognises the file if it comes back unchanged. */
  digest: string;
}

export interface TripIdentity {
  /** A permanent upper-case UUID. */
  id: string;
  slug: string;
  /** The id of an actor. */
  owner: string;
  /** Changes when the history is replaced by a restore, repair or rollback, which invalidates caches. */
  epoch: string;
}

export type PageAccess = { visibility: "public" } | { visibility: "link"; key: string };

/** A trip's metadata, which needs no replay of its history. */
export interface TripRow extends TripIdentity {
  /** The number of its newest revision. */
  revision: number;
  /** The time of that revision. */
  updatedAt: string;
  /** Damage has been found in its history, and has not been repaired. */
  damaged?: true;
  /** When it went to the bin. */
  deletedAt?: string;
  /** Members' roles, by person id. */
  members?: Readonly<Record<string, Role>>;
  /** Absent while its journey page is private. */
  page?: PageAccess;
}

export type TripKey = { id: string } | { slug: string };

/** Revisions from `after + 1` to `upTo`. Either end may be open. */
export interface RevisionRange {
  after?: number;
  upTo?: number;
}

export interface Snapshot {
  revision: number;
  trip: TripData;
}

/** A trip's cached summary, and the revision that it describes. */
export interface TripListing {
  revision: number;
  summary: unknown;
}

export interface ListedTrip extends TripRow {
  /** From the last saved listing. Lists sort by this, then by id. */
  changedAt: string;
  listing?: TripListing;
}

interface PageOfTrips {
  /** All of these must be in a trip's `words`. */
  words: readonly string[];
  after?: Pick<ListedTrip, "changedAt" | "id">;
  limit?: number;
}

/** Lists are sorted most recently changed first. A person's trips are those that they own or are a member of. */
export interface ListStore {
  /** Includes the bin. `andPublic` adds everyone's trips that have a public page. */
  all(person: string, options?: { andPublic: boolean }): Promise<ListedTrip[]>;
  withIds(ids: readonly string[]): Promise<ListedTrip[]>;
  /** Excludes the bin. */
  page(person: string, page: PageOfTrips): Promise<ListedTrip[]>;
  /** The trips that end soonest, on `date` or later. Excludes the bin. */
  endingFrom(person: string, date: string, limit: number): Promise<ListedTrip[]>;
  binned(person: string, words: readonly string[]): Promise<ListedTrip[]>;
  /** Trips without a cached listing. Their sort key and search words are stale until one is saved. */
  unlisted(person: string): Promise<ListedTrip[]>;
  /** Does nothing if the trip has a later revision. */
  save(
    trip: TripIdentity,
    listing: TripListing & { changedAt: string; words: string; lastDate?: string },
  ): Promise<void>;
  /** Clears the cached listing. Writes nothing if it is already clear. */
  drop(id: string): Promise<void>;
}

/** Writes are durable when their promise resolves. */
export interface Store {
  /** Creates a trip with its first revision. It is not visible until both are stored. */
  createTrip(trip: TripIdentity, first: Revision): Promise<"created" | "id-taken" | "slug-taken">;
  /** Finds trips in the bin too. */
  findTrip(key: TripKey): Promise<TripRow | undefined>;
  /** The slugs in use that are `stem`, or start with it and a hyphen. */
  slugsFrom(stem: string): Promise<string[]>;
  /** Puts a trip in the bin or, with `undefined`, takes it out. */
  setDeleted(id: string, at: string | undefined): Promise<void>;
  /** With `undefined`, the journey page is private. */
  setPage(id: string, page: PageAccess | undefined): Promise<void>;
  /** Deletes a trip and its rows, if it is in the bin. Returns whether it was. */
  purge(id: string): Promise<boolean>;

  /**
   * Commits a revision by compare-and-swap. Returns false, and stores nothing, if its number or request id exists, the
   * trip is in the bin, or the epoch is stale. `tripAfter` is called if a snapshot is due.
   */
  append(revision: Revision, epoch: string, tripAfter?: () => TripData): Promise<boolean>;
  /** In order, upgraded to the current version. This and the next two throw `DamagedTrip`, and mark the trip. */
  revisions(trip: string, range?: RevisionRange): Promise<Revision[]>;
  headers(trip: string, range?: RevisionRange): Promise<RevisionHeader[]>;
  /** The headers of publications, of undos, and of revisions that turn the journey page on or off. */
  pageHeaders(trip: string, upTo: number): Promise<RevisionHeader[]>;
  findRequest(trip: string, requestId: string): Promise<Revision | undefined>;

  /** The newest undamaged snapshot of the current data version, at or before `upTo`. */
  snapshot(trip: string, upTo: number): Promise<Snapshot | undefined>;

  /** The revisions of a range, up to its first gap or corrupt row. */
  soundRevisions(trip: string, range: RevisionRange): Promise<Revision[]>;
  /**
   * Moves the revisions from this one's number on to `damaged_revisions`, stores this one, and renews the epoch. Returns
   * false, having changed nothing, if the trip no longer has this epoch.
   */
  replaceDamaged(trip: TripIdentity, revision: Revision): Promise<boolean>;
  /** The ids of the trips whose history has not been searched for former secrets yet. */
  unscannedTrips(): Promise<string[]>;
  markScanned(trip: string): Promise<void>;
  /** For a trip that is marked as damaged although all its revisions are sound. */
  clearDamage(trip: string): Promise<void>;

  addExportMarker(trip: string, marker: ExportMarker): Promise<void>;
  /** Oldest first. */
  exportMarkers(trip: string, format: string): Promise<ExportMarker[]>;

  assistant: AssistantStore;
  homeNetwork: HomeNetworkStore;
  attachments: AttachmentStore;
  lists: ListStore;
  lookups: LookupCache;
  people: PeopleStore;
  credentials: CredentialStore;
  inbox: InboxStore;
  push: PushStore;
  recommendations: RecommendationsStore;

  /** Empty for an owner who has saved none. */
  profile(owner: string): Promise<Profile>;
  saveProfile(owner: string, profile: Profile): Promise<void>;

  close(): Promise<void>;
}
