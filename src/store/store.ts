// What the service asks of a database. Nothing here needs a transaction, so that D1 can do all of it.

import type { TripData } from "../trip/data.ts";
import type { Profile } from "../trip/profile.ts";
import type { Revision } from "../trip/revision.ts";
import type { Role } from "../trip/roles.ts";
import type { AttachmentStore } from "./attachments.ts";
import type { InboxStore } from "./inbox.ts";
import type { ListStore } from "./lists.ts";
import type { PassStore } from "./passes.ts";
import type { PeopleStore } from "./people.ts";
import type { PushStore } from "./push.ts";
import type { RecommendationsStore } from "./recommendations.ts";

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
   * taken, or if the trip is in the bin or no longer has this epoch.
   */
  append(revision: Revision, epoch: string): Promise<boolean>;
  /** In order, upgraded to the current version. */
  revisions(trip: string, range?: Range): Promise<Revision[]>;
  headers(trip: string, range?: Range): Promise<RevisionHeader[]>;
  /** The headers of publications, of undos, and of revisions that turn the journey page on or off. */
  pageHeaders(trip: string, upTo: number): Promise<RevisionHeader[]>;
  findRequest(trip: string, requestId: string): Promise<Revision | undefined>;

  /** The newest snapshot, if it is of the current version and no later than `upTo`. */
  snapshot(trip: string, upTo: number): Promise<Snapshot | undefined>;
  saveSnapshot(trip: TripIdentity, snapshot: Snapshot): Promise<void>;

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
