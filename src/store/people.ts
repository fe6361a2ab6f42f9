// Accounts, trip membership and rate-limit counters.
import type { DBAdapterInstance } from "better-auth/adapters";
import type { Role } from "../trip/records/roles.ts";
import { inBatches } from "./connection.ts";
import type { Database } from "./schema.ts";

export interface Person {
  id: string;
  name: string;
  email: string;
}

export interface PeopleStore {
  /** Unknown ids are skipped. */
  find(ids: readonly string[]): Promise<Person[]>;
  /** The owner of an unexpired session. */
  findBySession(token: string, now: string): Promise<Person | undefined>;
  /** Sorted by email address. */
  list(): Promise<Person[]>;
  /** `undefined` removes the member. */
  setRole(trip: string, person: string, role: Role | undefined): Promise<void>;
  /** `to` must be a member of the trip. */
  transferTrip(trip: string, to: string): Promise<void>;
  /** Deletes a person's sessions and push subscriptions. */
  signOut(id: string): Promise<void>;
  /** Deletes an account and all that it owns. The account goes last, so this can be repeated after a crash. */
  erase(id: string): Promise<void>;
  /** Increments a counter and returns it. The counter resets at its first `expiresAt`. */
  countAttempt(id: string, now: string, expiresAt: string): Promise<{ count: number; expiresAt: string }>;
  uncountAttempt(id: string): Promise<void>;
  resetAttempts(prefix: string): Promise<void>;
  /** better-auth's adapter for the `people`, `sessions` and `credentials` tables. */
  adapter(): Promise<DBAdapterInstance>;
}

export function peopleStore(db: Database): PeopleStore {
  const people = db.selectFrom("people").select(["id", "name", "email"]);
  return {
    find: (ids) => inBatches(ids, (some) => people.where("id", "in", some).execute()),
    findBySession: (token, now) =>
      db
        .selectFrom("sessions")
        .innerJoin("people", "people.id", "sessions.person")
        .select(["people.id", "name", "email"])
        .where("token", "=", token)
        .where("expires_at", ">", now)
        .executeTakeFirst(),
    list: () => people.orderBy("email").execute(),
    async setRole(trip, person, role): Promise<void> {
      const query = role
        ? db
            .insertInto("members")
            .values({ trip, person, role })
            .onConflict((conflict) => conflict.columns(["trip", "person"]).doUpdateSet({ role }))
        : db.deleteFrom("members").where("trip", "=", trip).where("person", "=", person);
      await query.execute();
    },
    async transferTrip(trip, to): Promise<void> {
      await db.updateTable("proposals").set({ owner: to }).where("trip", "=", trip).execute();
      await db.updateTable("trips").set({ owner: to }).where("id", "=", trip).execute();
      await db.deleteFrom("members").where("trip", "=", trip).where("person", "=", to).execute();
    },
    async signOut(id): Promise<void> {
      await db.deleteFrom("sessions").where("person", "=", id).execute();
      await db.deleteFrom("push_devices").where("owner", "=", id).execute();
    },
    async erase(id): Promise<void> {
      for (const table of ["trips", "proposals", "recommendations", "profiles"] as const) {
        await db.deleteFrom(table).where("owner", "=", id).execute();
      }
      await db.deleteFrom("people").where("id", "=", id).execute();
    },
    async countAttempt(id, now, expiresAt): ReturnType<PeopleStore["countAttempt"]> {
      await db.deleteFrom("attempts").where("expires_at", "<=", now).execute();
      return db
        .insertInto("attempts")
        .values({ id, count: 1, expires_at: expiresAt })
        .onConflict((conflict) => conflict.column("id").doUpdateSet((eb) => ({ count: eb("attempts.count", "+", 1) })))
        .returning(["count", "expires_at as expiresAt"])
        .executeTakeFirstOrThrow();
    },
    async uncountAttempt(id): Promise<void> {
      await db
        .updateTable("attempts")
        .set((eb) => ({ count: eb("count", "-", 1) }))
        .where("id", "=", id)
        .execute();
    },
    async resetAttempts(prefix): Promise<void> {
      await db
        .deleteFrom("attempts")
        .where(({ eb, fn, lit }) => eb(fn("substr", ["id", lit(1), lit(prefix.length)]), "=", prefix))
        .execute();
    },
    // In "sqlite" mode it binds only text and numbers, and its SQL also works on PostgreSQL.
    adapter: async () =>
      (await import("@better-auth/kysely-adapter")).kyselyAdapter(db, { type: "sqlite", transaction: false }),
  };
}
