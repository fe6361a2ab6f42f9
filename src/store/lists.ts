// Trip lists. Each trip's row caches its summary, sort key and search words, so listing reads no history.
import { type Expression, expressionBuilder, type SqlBool } from "kysely";
import { groupsOf } from "../trip/groups.ts";
import { inBatches } from "./connection.ts";
import { NEWEST } from "./history-rows.ts";
import { checksumOf } from "./payloads.ts";
import type { RollbackDetector } from "./rollbacks.ts";
import type { Database, Schema } from "./schema.ts";
import type { ListedTrip, ListStore, TripListing } from "./store.ts";
import { findTrip, selectTrips, type TripMemberRow, tripOf } from "./trips.ts";

type Condition = Expression<SqlBool>;

const eb = expressionBuilder<Schema, "trips">();

/** A substring test. D1 limits LIKE patterns to 50 bytes, and PostgreSQL has no `instr`. */
const contains = (word: string): Condition =>
  eb(eb.fn("replace", ["words", eb.val(word), eb.val("")]), "!=", eb.ref("words"));

/** Returns `undefined` if the checksum is missing or wrong, so that the listing is rebuilt. */
function listingOf(stored: string | null): TripListing | undefined {
  const [, checksum, json = ""] = /^(\w+) (.*)$/s.exec(stored ?? "") ?? [];
  return checksum === checksumOf(json) ? JSON.parse(json) : undefined;
}

async function readListed(db: Database, rollbacks: RollbackDetector, test: Condition): Promise<ListedTrip[]> {
  const newestFirst = await selectTrips(db).where(test).orderBy("changed_at", "desc").orderBy("id", "desc").execute();
  const trips: ListedTrip[] = [];
  for (const [id, found] of groupsOf(newestFirst, (row) => row.id)) {
    const { changed_at: changedAt, listing } = found[0] as TripMemberRow;
    const read = tripOf(found);
    const trip = read && (await rollbacks.isRolledBack(read)) ? await findTrip(db, rollbacks, { id }) : read;
    if (trip) trips.push({ ...trip, changedAt, listing: listingOf(listing) });
  }
  return trips;
}

/** Owned and shared trips are separate subqueries, so that each can use an index with its limit. */
function ofPerson(db: Database, person: string, tests: Condition[], limit?: number): Condition {
  const ids = db.selectFrom("trips").select("id").where(eb.and(tests));
  const first = limit === undefined ? ids : ids.orderBy("changed_at", "desc").orderBy("id", "desc").limit(limit);
  const owned = first.where("owner", "=", person).as("owned");
  const shared = first.innerJoin("members", "members.trip", "id").where("person", "=", person).as("shared");
  return eb("id", "in", db.selectFrom(owned).select("owned.id").unionAll(db.selectFrom(shared).select("shared.id")));
}

export function listStore(db: Database, rollbacks: RollbackDetector): ListStore {
  const listed = (test: Condition): Promise<ListedTrip[]> => readListed(db, rollbacks, test);
  return {
    all(person, { andPublic } = { andPublic: false }): Promise<ListedTrip[]> {
      return listed(eb.or([ofPerson(db, person, []), ...(andPublic ? [eb("visibility", "=", "public")] : [])]));
    },
    withIds: (ids) => inBatches(ids, (some) => listed(eb("id", "in", some))),
    async page(person, { words, after, limit }): Promise<ListedTrip[]> {
      const later = after ? [eb(eb.refTuple("changed_at", "id"), "<", eb.tuple(after.changedAt, after.id))] : [];
      const tests = [eb("deleted_at", "is", null), eb(NEWEST, "is not", null), ...later, ...words.map(contains)];
      return (await listed(ofPerson(db, person, tests, limit))).slice(0, limit);
    },
    async endingFrom(person, date, limit): Promise<ListedTrip[]> {
      const ahead = ofPerson(db, person, [eb("deleted_at", "is", null), eb("last_date", ">=", date)]);
      const soonest = db.selectFrom("trips").select("id").where(ahead).orderBy("last_date").orderBy("id").limit(limit);
      return listed(eb("id", "in", soonest));
    },
    binned: (person, words) => listed(ofPerson(db, person, [eb("deleted_at", "is not", null), ...words.map(contains)])),
    unlisted: (person) => listed(ofPerson(db, person, [eb("listing", "is", null)])),
    async save({ id, epoch }, { changedAt, words, lastDate = null, ...listing }): Promise<void> {
      const json = JSON.stringify(listing);
      await db
        .updateTable("trips")
        .set({ changed_at: changedAt, words, last_date: lastDate, listing: `${checksumOf(json)} ${json}` })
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
