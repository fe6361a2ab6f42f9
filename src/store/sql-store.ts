import { type Dialect, Kysely } from "kysely";
import { assistantStore } from "./assistant.ts";
import { attachmentStore } from "./attachments.ts";
import { credentialStore } from "./credentials.ts";
import { addExportMarker, exportMarkers } from "./export-markers.ts";
import { homeNetworkStore } from "./home-network.ts";
import { inboxStore } from "./inbox.ts";
import { listStore } from "./lists.ts";
import { lookupCache } from "./lookup-cache.ts";
import { type Migration, migrate } from "./migrations.ts";
import { peopleStore } from "./people.ts";
import { readProfile, saveProfile } from "./profiles.ts";
import { pushStore } from "./push.ts";
import { recommendationsStore } from "./recommendations.ts";
import { clearDamage, replaceDamaged } from "./repair.ts";
import { append, findRequest, readHeaders, readPageHeaders, readRevisions, readSoundRevisions } from "./revisions.ts";
import { RollbackDetector } from "./rollbacks.ts";
import type { Connection, Database, Schema, SqlTypes } from "./schema.ts";
import { isSnapshotDue, readSnapshot, saveSnapshot } from "./snapshots.ts";
import type { Store } from "./store.ts";
import { createTrip, findTrip, markScanned, purge, setDeleted, setPage, slugsFrom, unscannedTrips } from "./trips.ts";

/** The adapter for one kind of database. It must enforce foreign keys. */
export interface Driver extends SqlTypes {
  dialect: Dialect;
  /** Runs migrations under a cross-process lock, if the database needs one. */
  withMigrationLock?(work: () => Promise<void>): Promise<void>;
  /** Absent if the database has no transactions. */
  transaction?<T>(db: Database, work: (db: Database) => Promise<T>): Promise<T>;
}

/** A database that has transactions. */
export interface BackupDriver extends Driver {
  /** Gives `read` a consistent snapshot of the database. */
  readConsistently<T>(db: Database, read: (db: Database) => Promise<T>): Promise<T>;
  /** Runs `write` in a transaction that locks other writers out of these tables. */
  writeExclusively(db: Database, tables: string[], write: (db: Database) => Promise<void>): Promise<void>;
}

interface OpenOptions {
  migrations?: readonly Migration[];
  beforeMigrating?: () => Promise<unknown>;
}

/** Migrates the database and returns its store. */
export async function openStore(driver: Driver, { migrations, beforeMigrating }: OpenOptions = {}): Promise<Store> {
  const db = new Kysely<Schema>({ dialect: driver.dialect });
  try {
    const work = (): Promise<void> => migrate(db, driver, migrations, beforeMigrating);
    await (driver.withMigrationLock?.(work) ?? work());
  } catch (error) {
    await db.destroy();
    throw error;
  }
  const connection: Connection = { db, atomically: (work) => driver.transaction?.(db, work) ?? work(db) };
  const rollbacks = new RollbackDetector(db);
  return {
    createTrip: (trip, first) => createTrip(connection, trip, first),
    findTrip: (key) => findTrip(db, rollbacks, key),
    slugsFrom: (stem) => slugsFrom(db, stem),
    setDeleted: (id, at) => setDeleted(db, id, at),
    setPage: (id, page) => setPage(db, id, page),
    purge: (id) => purge(db, id),
    async append(revision, epoch, tripAfter): Promise<boolean> {
      const size = await append(connection, revision, epoch);
      if (size === undefined) return false;
      rollbacks.remember({ id: revision.trip, epoch }, { revision: revision.number, updatedAt: revision.at });
      try {
        if (tripAfter && (await isSnapshotDue(db, revision, size))) {
          await saveSnapshot(connection, revision, epoch, tripAfter());
        }
      } catch {
        // A snapshot only saves time, so failing to write one must not fail the revision.
      }
      return true;
    },
    revisions: (trip, range) => readRevisions(db, trip, range),
    headers: (trip, range) => readHeaders(db, trip, range),
    pageHeaders: (trip, upTo) => readPageHeaders(db, trip, upTo),
    findRequest: (trip, requestId) => findRequest(db, trip, requestId),
    snapshot: (trip, upTo) => readSnapshot(db, trip, upTo),
    soundRevisions: (trip, range) => readSoundRevisions(db, trip, range),
    replaceDamaged: (trip, revision) => replaceDamaged(connection, trip, revision),
    clearDamage: (trip) => clearDamage(db, trip),
    unscannedTrips: () => unscannedTrips(db),
    markScanned: (trip) => markScanned(db, trip),
    addExportMarker: (trip, marker) => addExportMarker(db, trip, marker),
    exportMarkers: (trip, format) => exportMarkers(db, trip, format),
    assistant: assistantStore(db),
    homeNetwork: homeNetworkStore(db),
    attachments: attachmentStore(connection),
    lists: listStore(db, rollbacks),
    lookups: lookupCache(db),
    people: peopleStore(db),
    credentials: credentialStore(db),
    inbox: inboxStore(connection),
    push: pushStore(db),
    recommendations: recommendationsStore(db),
    profile: (owner) => readProfile(db, owner),
    saveProfile: (owner, profile) => saveProfile(db, owner, profile),
    close: () => db.destroy(),
  };
}
