// A pass is whatever lets its holder in: an invitation, a feed's address, an agent's token. It is found by a hash.
import type { Role } from "../trip/records/roles.ts";
import type { Database, Schema } from "./schema.ts";

/** What each kind of pass carries. */
export interface PassDetails {
  /** Makes the first account. */
  setup: object;
  invitation: { role: Role };
  /** The secret is kept, so that the address can be shown again. */
  feed: { secret: string };
  token: { name: string };
  /** An OAuth client that has registered itself. */
  client: { name: string; redirectUris: string[] };
  code: { name: string; client: string; redirectUri: string; challenge: string };
  /** What a person has allowed an OAuth client. Its secret is the newest refresh token. */
  connection: { name: string; client: string };
  /** An access token of its parent connection. */
  access: object;
  /** A code or refresh token that its parent connection has used up. */
  spent: object;
  /** What session cookies are signed with. */
  signing: { secret: string };
}

export type PassKind = keyof PassDetails;

export interface Pass<Kind extends PassKind = PassKind> {
  id: string;
  kind: Kind;
  hash: string;
  /** Who made it, and whom its holder acts for. */
  person?: string;
  /** The id of the only trip that it is for. */
  trip?: string;
  parent?: string;
  createdAt: string;
  expiresAt?: string;
  usedAt?: string;
  details: PassDetails[Kind];
}

type Match = Partial<Pick<Pass, "id" | "hash" | "person" | "trip">>;

export interface PassStore {
  /** Does nothing if its id or hash is taken. Passes that have expired by the time of its making are erased. */
  add(pass: Pass): Promise<void>;
  /** Those that have not expired, oldest first. */
  find<Kind extends PassKind>(kinds: readonly Kind[], match: Match, now: string): Promise<Pass<Kind>[]>;
  /** Returns false, having changed nothing, if the pass has gone or has another hash by now. */
  update(pass: Pass, to: { hash?: string; usedAt?: string; expiresAt?: string }): Promise<boolean>;
  /** Returns whether there were any. Of two callers that remove the same pass, only one is told so. */
  remove(kinds: readonly PassKind[], match: Match): Promise<boolean>;
}

function passOf<Kind extends PassKind>(row: Schema["passes"]): Pass<Kind> {
  return {
    id: row.id,
    kind: row.kind as Kind,
    hash: row.hash,
    person: row.person ?? undefined,
    trip: row.trip ?? undefined,
    parent: row.parent ?? undefined,
    createdAt: row.created_at,
    expiresAt: row.expires_at ?? undefined,
    usedAt: row.used_at ?? undefined,
    details: JSON.parse(row.json),
  };
}

export function passesIn(db: Database): PassStore {
  return {
    async add({ details, createdAt, expiresAt, usedAt, ...pass }): Promise<void> {
      await db.deleteFrom("passes").where("expires_at", "<=", createdAt).execute();
      await db
        .insertInto("passes")
        .values({
          ...pass,
          created_at: createdAt,
          expires_at: expiresAt,
          used_at: usedAt,
          json: JSON.stringify(details),
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
    async find<Kind extends PassKind>(kinds: readonly Kind[], match: Match, now: string): Promise<Pass<Kind>[]> {
      const rows = await db
        .selectFrom("passes")
        .selectAll()
        .where("kind", "in", kinds as readonly string[])
        .where((eb) => eb.and(match))
        .where((eb) => eb("expires_at", "is", null).or("expires_at", ">", now))
        .orderBy("created_at")
        .orderBy("id")
        .execute();
      return rows.map((row) => passOf<Kind>(row));
    },
    async update({ id, hash }, to): Promise<boolean> {
      const query = db
        .updateTable("passes")
        .set({ hash: to.hash, used_at: to.usedAt, expires_at: to.expiresAt })
        .where("id", "=", id)
        .where("hash", "=", hash);
      return (await query.executeTakeFirstOrThrow()).numUpdatedRows > 0;
    },
    async remove(kinds, match): Promise<boolean> {
      const query = db
        .deleteFrom("passes")
        .where("kind", "in", kinds)
        .where((eb) => eb.and(match));
      return (await query.executeTakeFirstOrThrow()).numDeletedRows > 0;
    },
  };
}
