import type { Kysely } from "kysely";
import type { AccountTables } from "./account-tables.ts";

/** JSON that is either in its row or, when it is large, in the blob that the row names. */
export interface Payload {
  json: string | null;
  blob: string | null;
}

/** Both are null in rows from release 0.1.0. */
interface IntegrityColumns {
  /** The bytes that the row added, counting its blobs. */
  size: number | null;
  checksum: string | null;
}

/** The tables after the last migration. Deleting a trip cascades to its rows. */
export interface Schema extends AccountTables {
  migrations: { version: number };
  lookup_cache: { id: string; saved_at: string; size: number; bytes: Uint8Array };
  profiles: { owner: string; version: number; json: string };
  trips: {
    id: string;
    slug: string;
    owner: string;
    epoch: string;
    created_at: string;
    deleted_at: string | null;
    visibility: string | null;
    page_key: string | null;
    changed_at: string;
    words: string | null;
    listing: string | null;
    /** From the listing. Null for a sample, and for a trip without dates. */
    last_date: string | null;
    /** 1 from when damage is found in its history until it is repaired. */
    damaged: number | null;
  };
  revisions: Payload &
    IntegrityColumns & {
      trip: string;
      number: number;
      version: number;
      request_id: string;
      actor: string;
      source: string;
      at: string;
      undoes: number | null;
    };
  /** Revisions that a repair removed, with their old epoch. Kept only for manual recovery. */
  damaged_revisions: Schema["revisions"] & { epoch: string };
  /** Trips from release 0.1.0 whose history has not been searched for former secrets yet. */
  unscanned_trips: { trip: string };
  large_values: { trip: string; hash: string; blob: string };
  blobs: { trip: string; id: string; part: number; bytes: Uint8Array };
  attachments: { trip: string; id: string; type: string; size: number; blob: string };
  snapshots: Payload & IntegrityColumns & { trip: string; revision: number; version: number };
  export_markers: { trip: string; format: string; at: string; revision: number; digest: string };
  recommendations: {
    slug: string;
    owner: string;
    version: number;
    request_id: string;
    json: string;
    visibility: string | null;
    page_key: string | null;
  };
  secrets: { name: string; json: string };
  push_devices: {
    id: string;
    endpoint: string;
    owner: string;
    p256dh: string;
    auth: string;
    locale: string;
    seen_at: string;
  };
  push_claims: {
    trip: string;
    device: string;
    alarm: string;
    turn: number;
    start: string;
    leased_until: string | null;
  };
  proposals: {
    id: string;
    owner: string;
    trip: string | null;
    state: string;
    filed_at: string;
    about: string;
    outcome: string | null;
  };
  proposal_texts: { proposal: string; part: number; bytes: Uint8Array };
  proposal_comments: { proposal: string; id: string; at: string; json: string };
}

export type Database = Kysely<Schema>;

/** Runs `work` in a transaction, if the database has them. `work` must also be safe without one, for D1. */
export type Atomically = <T>(work: (db: Database) => Promise<T>) => Promise<T>;

export interface Connection {
  db: Database;
  atomically: Atomically;
}

/** The column type for bytes is the only SQL difference between the databases. */
export interface SqlTypes {
  binary: "blob" | "bytea";
}
