// What the service asks of a database. Nothing here needs a transaction, so that D1 can do all of it.

import type { Revision } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";
import type { TripData } from "../trip/records/data.ts";
import type { Profile } from "../trip/records/profile.ts";
import type { Role } from "../trip/records/roles.ts";
import type { AttachmentStore } from "./attachments.ts";
import type { PassStore } from "./credentials.ts";
import type { InboxStore } from "./inbox.ts";
import type { ListStore } from "./lists.ts";
import type { PeopleStore } from "./people.ts";
import type { PushStore } from "./push.ts";
import type { RecommendationsStore } from "./recommendations.ts";

/** A revision of the trip is missing or garbled. */
export class DamagedTrip extends Refusal {
  constructor(slug: string) {
    super(message("error.damaged-trip", { slug }), [], "unavailable");
  }
}

/** Whether reading failed on a damaged trip, or on a bad page of the database. */
function isDamage(error: unknown): boolean {
  return error instanceof DamagedTrip || (error instanceof Refusal && error.reason.code === "error.damaged-database");
}

/** What a read gives, or nothing if it meets damage. */
export function unlessDamaged<T>(read: Promise<T>): Promise<T | undefined> {
  return read.catch((error) => (isDamage(error) ? undefined : Promise.reject(error)));
}

/** A revision without its patch, which is all that most questions about history need. */
export type RevisionHeader = Omit<Revision, "patch">;

/** Says that a revision left in a format, so that a document made from it can be merged three ways. */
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
  /** Tells this history from any other that has had the same id. */
  epoch: string;
}

export type PageAccess = { visibility: "public" } | { visibility: "link"; key: string };

/** What is known of a trip without reading its history. */
export interface TripRow extends TripIdentity {
  /** The number of its newest revision. */
  revision: number;
  /** The time of that revision. */
  updatedAt: string;
  /** Damage has been found in its history, and has not been repaired. */
  damaged?: true;
  /** When it went to the bin. */
  deletedAt?: string;
  /** The roles of those whom it is shared with, by their ids. */
  members?: Readonly<Record<string, Role>>;
  /** Absent while its journey page is private. */
  page?: PageAccess;
}

export type TripKey = { id: string } | { slug: string };

/** Revisions from `after + 1` to `upTo`. Either end may be open. */
export interface Range {
  after?: number;
  upTo?: number;
}

export interface Snapshot {
  revision: number;
  trip: TripData;
}

/** A write is on disk by the time that its promise resolves. */
export interface Store {
  /** Makes a trip with its first revision. Nobody can find it until both are stored. */
  createTrip(trip: TripIdentity, first: Revision): Promise<"created" | "id-taken" | "slug-taken">;
  /** Finds trips in the bin too. */
  findTrip(key: TripKey): Promise<TripRow | undefined>;
  /** The slugs in use that are `stem`, or start with it and a hyphen. */
  slugsFrom(stem: string): Promise<string[]>;
  /** Puts a trip in the bin or, with `undefined`, takes it out. */
  setDeleted(id: string, at: string | undefined): Promise<void>;
  /** With `undefined`, the journey page is private. */
  setPage(id: string, page: PageAccess | undefined): Promise<void>;
  /** Erases a trip with all that belongs to it, if it is in the bin. Returns whether it was. */
  purge(id: string): Promise<boolean>;

  /**
   * Both the commit and the compare-and-swap. Returns false, having stored nothing, if the number or the request id is
   * taken, or if the trip is in the bin or no longer has this epoch. `tripAfter` is called if a snapshot is due.
   */
  append(revision: Revision, epoch: string, tripAfter?: () => TripData): Promise<boolean>;
  /** In order, upgraded to the current version. This and the next two throw `DamagedTrip`, and mark the trip. */
  revisions(trip: string, range?: Range): Promise<Revision[]>;
  headers(trip: string, range?: Range): Promise<RevisionHeader[]>;
  /** The headers of publications, of undos, and of revisions that turn the journey page on or off. */
  pageHeaders(trip: string, upTo: number): Promise<RevisionHeader[]>;
  findRequest(trip: string, requestId: string): Promise<Revision | undefined>;

  /** The newest snapshot, if it is sound, of the current version and no later than `upTo`. */
  snapshot(trip: string, upTo: number): Promise<Snapshot | undefined>;

  /** The revisions of a range that come before its first gap or garbled row. */
  soundRevisions(trip: string, range: Range): Promise<Revision[]>;
  /**
   * Moves the revisions from this one's number on to `damaged_revisions`, stores this one, and renews the epoch. Returns
   * false, having changed nothing, if the trip no longer has this epoch.
   */
  replaceDamaged(trip: TripIdentity, revision: Revision): Promise<boolean>;
  /** For a trip that is marked as damaged although all its revisions are sound. */
  clearDamage(trip: string): Promise<void>;

  addExportMarker(trip: string, marker: ExportMarker): Promise<void>;
  /** Oldest first. */
  exportMarkers(trip: string, format: string): Promise<ExportMarker[]>;

  attachments: AttachmentStore;
  lists: ListStore;
  people: PeopleStore;
  passes: PassStore;
  inbox: InboxStore;
  push: PushStore;
  recommendations: RecommendationsStore;

  /** Empty for an owner who has saved none. */
  profile(owner: string): Promise<Profile>;
  saveProfile(owner: string, profile: Profile): Promise<void>;

  close(): Promise<void>;
}
