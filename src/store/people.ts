// People, the trips that they share, and how often they have tried to sign in.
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
  /** Those of these ids that have an account. */
  find(ids: readonly string[]): Promise<Person[]>;
  /** Whose session this is, unless it has ended. */
  inSession(token: string, now: string): Promise<Person | undefined>;
  /** By email address. */
  list(): Promise<Person[]>;
  /** Gives a person a role in a trip or, with `undefined`, takes it away. */
  setRole(trip: string, person: string, role: Role | undefined): Promise<void>;
  /** Makes one of a trip's members the person whose trip it is. */
  handOn(trip: string, to: string): Promise<void>;
  /** Ends a person's sessions, and the reminders to their devices. */
  signOut(id: string): Promise<void>;
  /** Erases an account with all that it owns. The account goes last, so that this can be run again after a crash. */
  erase(id: string): Promise<void>;
  /** Counts an attempt, and says how many there have been. The count starts again at the first one's `expiresAt`. */
  attempt(id: string, now: string, expiresAt: string): Promise<{ count: number; expiresAt: string }>;
  /** Takes one attempt back. */
  forgive(id: string): Promise<void>;
  /** Forgets the attempts whose ids start with this. */
  pardon(prefix: string): Promise<void>;
  /** How better-auth reaches `people`, `sessions` and `credentials`. */
  adapter(): Promise<DBAdapterInstance>;
}

export function peopleIn(db: Database): PeopleStore {
  const people = db.selectFrom("people").select(["id", "name", "email"]);
  return {
    find: (ids) => inBatches(ids, (some) => people.where("id", "in", some).execute()),
    inSession: (token, now) =>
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
    async handOn(trip, to): Promise<void> {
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
    async attempt(id, now, expiresAt): ReturnType<PeopleStore["attempt"]> {
      await db.deleteFrom("attempts").where("expires_at", "<=", now).execute();
      return db
        .insertInto("attempts")
        .values({ id, count: 1, expires_at: expiresAt })
        .onConflict((conflict) => conflict.column("id").doUpdateSet((eb) => ({ count: eb("attempts.count", "+", 1) })))
        .returning(["count", "expires_at as expiresAt"])
        .executeTakeFirstOrThrow();
    },
    async forgive(id): Promise<void> {
      await db
        .updateTable("attempts")
        .set((eb) => ({ count: eb("count", "-", 1) }))
        .where("id", "=", id)
        .execute();
    },
    async pardon(prefix): Promise<void> {
      await db
        .deleteFrom("attempts")
        .where(({ eb, fn, lit }) => eb(fn("substr", ["id", lit(1), lit(prefix.length)]), "=", prefix))
        .execute();
    },
    // As "sqlite", it sends only text and numbers, in SQL that PostgreSQL reads too.
    adapter: async () =>
      (await import("@better-auth/kysely-adapter")).kyselyAdapter(db, { type: "sqlite", transaction: false }),
  };
}
