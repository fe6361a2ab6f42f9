// People, the trips that they share, and how often they have tried to sign in.
import type { DBAdapterInstance } from "better-auth/adapters";
import type { Role } from "../trip/roles.ts";
import type { Database } from "./schema.ts";
import type { PageAccess } from "./store.ts";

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
  /** With `undefined`, the page is private. */
  setPage(trip: string, page: PageAccess | undefined): Promise<void>;
  /** Counts an attempt, and says how many there have been. The count starts again at the first one's `expiresAt`. */
  attempt(id: string, now: string, expiresAt: string): Promise<{ count: number; expiresAt: string }>;
  /** Takes one attempt back. */
  forgive(id: string): Promise<void>;
  /** Forgets the attempts whose ids start with this. */
  pardon(prefix: string): Promise<void>;
  /** How better-auth reaches `people`, `sessions` and `credentials`. */
  adapter(): Promise<DBAdapterInstance>;
}

/** D1 binds at most 100 values to a statement. */
const IDS_AT_ONCE = 90;

export function peopleIn(db: Database): PeopleStore {
  const people = db.selectFrom("people").select(["id", "name", "email"]);
  return {
    async find(ids): Promise<Person[]> {
      const [distinct, found] = [[...new Set(ids)], [] as Person[]];
      for (let i = 0; i < distinct.length; i += IDS_AT_ONCE) {
        found.push(...(await people.where("id", "in", distinct.slice(i, i + IDS_AT_ONCE)).execute()));
      }
      return found;
    },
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
    async setPage(trip, page): Promise<void> {
      const values = { visibility: page?.visibility ?? null, page_key: page?.visibility === "link" ? page.key : null };
      await db.updateTable("trips").set(values).where("id", "=", trip).execute();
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
