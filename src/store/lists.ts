// Lists of trips. A trip's row keeps what a list shows, sorts by and searches, so that a page costs the same among any number.
import { type Expression, expressionBuilder, type SqlBool } from "kysely";
import { groupsOf } from "../trip/groups.ts";
import { checksumOf } from "./checksum.ts";
import { inBatches } from "./connection.ts";
import { NEWEST } from "./history-rows.ts";
import type { RollbackDetector } from "./rollbacks.ts";
import type { Database, Schema } from "./schema.ts";
import type { TripIdentity, TripRow } from "./store.ts";
import { type Found, findTrip, rows, tripOf } from "./trips.ts";

/** Whatever the service keeps for the list, and the revision that it describes. */
export interface Listing {
  revision: number;
  summary: unknown;
}

export interface ListedTrip extends TripRow {
  /** As its last listing said. With its id, it is the trip's place in the order. */
  changedAt: string;
  listing?: Listing;
}

interface PageOfTrips {
  /** All of these must be in a trip's `words`. */
  words: readonly string[];
  after?: Pick<ListedTrip, "changedAt" | "id">;
  limit?: number;
}

/** Each list has the last changed first. A person's trips are those that they own or are a member of. */
export interface ListStore {
  /** A person's, in the bin or not, and with `andPublic` all whose page is public. */
  all(person: string, options?: { andPublic: boolean }): Promise<ListedTrip[]>;
  withIds(ids: readonly string[]): Promise<ListedTrip[]>;
  /** Of a person's that are not in the bin. */
  page(person: string, page: PageOfTrips): Promise<ListedTrip[]>;
  binned(person: string, words: readonly string[]): Promise<ListedTrip[]>;
  /** A person's that have no listing. Until they get one, their order and their words are those of the last. */
  unlisted(person: string): Promise<ListedTrip[]>;
  /** Does nothing if the trip has a later revision. */
  save(trip: TripIdentity, listing: Listing & { changedAt: string; words: string }): Promise<void>;
  /** Drops a trip's listing. It writes nothing if there is none, so a run of edits pays for it once. */
  drop(id: string): Promise<void>;
}

type Test = Expression<SqlBool>;

const eb = expressionBuilder<Schema, "trips">();

/** Not LIKE, whose patterns D1 limits to 50 bytes; and the databases spell `instr` differently. */
const holds = (word: string): Test => eb(eb.fn("replace", ["words", eb.val(word), eb.val("")]), "!=", eb.ref("words"));

/** Nothing if the listing is garbled or has no checksum. It is then made again, as a dropped one is. */
function listingOf(stored: string | null): Listing | undefined {
  const [, checksum, json = ""] = /^(\w+) (.*)$/s.exec(stored ?? "") ?? [];
  return checksum === checksumOf(json) ? JSON.parse(json) : undefined;
}

async function readListed(db: Database, rollbacks: RollbackDetector, test: Test): Promise<ListedTrip[]> {
  const newestFirst = await rows(db).where(test).orderBy("changed_at", "desc").orderBy("id", "desc").execute();
  const trips: ListedTrip[] = [];
  for (const [id, found] of groupsOf(newestFirst, (row) => row.id)) {
    const { changed_at: changedAt, listing } = found[0] as Found;
    const read = tripOf(found);
    const trip = read && (await rollbacks.isRolledBack(read)) ? await findTrip(db, rollbacks, { id }) : read;
    if (trip) trips.push({ ...trip, changedAt, listing: listingOf(listing) });
  }
  return trips;
}

/** Owned and shared trips are asked for apart, because only then can an index give the first few of each. */
function ofPerson(db: Database, person: string, tests: Test[], limit?: number): Test {
  const ids = db.selectFrom("trips").select("id").where(eb.and(tests));
  const first = limit === undefined ? ids : ids.orderBy("changed_at", "desc").orderBy("id", "desc").limit(limit);
  const owned = first.where("owner", "=", person).as("owned");
  const shared = first.innerJoin("members", "members.trip", "id").where("person", "=", person).as("shared");
  return eb("id", "in", db.selectFrom(owned).select("owned.id").unionAll(db.selectFrom(shared).select("shared.id")));
}

export function listsIn(db: Database, rollbacks: RollbackDetector): ListStore {
  const listed = (test: Test): Promise<ListedTrip[]> => readListed(db, rollbacks, test);
  return {
    all(person, { andPublic } = { andPublic: false }): Promise<ListedTrip[]> {
      return listed(eb.or([ofPerson(db, person, []), ...(andPublic ? [eb("visibility", "=", "public")] : [])]));
    },
    withIds: (ids) => inBatches(ids, (some) => listed(eb("id", "in", some))),
    async page(person, { words, after, limit }): Promise<ListedTrip[]> {
      const later = after ? [eb(eb.refTuple("changed_at", "id"), "<", eb.tuple(after.changedAt, after.id))] : [];
      const tests = [eb("deleted_at", "is", null), eb(NEWEST, "is not", null), ...later, ...words.map(holds)];
      return (await listed(ofPerson(db, person, tests, limit))).slice(0, limit);
    },
    binned: (person, words) => listed(ofPerson(db, person, [eb("deleted_at", "is not", null), ...words.map(holds)])),
    unlisted: (person) => listed(ofPerson(db, person, [eb("listing", "is", null)])),
    async save({ id, epoch }, { changedAt, words, ...listing }): Promise<void> {
      const json = JSON.stringify(listing);
      await db
        .updateTable("trips")
        .set({ changed_at: changedAt, words, listing: `${checksumOf(json)} ${json}` })
        .where("id", "=", id)
        .where("epoch", "=", epoch)
        .where(NEWEST, "=", listing.revision)
        .execute();
    },
    async drop(id): Promise<void> {
      await db
        .updateTable("trips")
        .set({ listing: null })
        .where("id", "=", id)
        .where("listing", "is not", null)
        .execute();
    },
  };
}
