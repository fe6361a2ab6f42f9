// Secrets that grant access, such as invitations, feed keys and tokens. They are in the `passes` table, by hash.
import type { Role } from "../trip/records/roles.ts";
import type { Database, Schema } from "./schema.ts";

/** The data stored with each kind of credential. */
export interface CredentialDetails {
  /** The link that creates the first account. */
  setup: object;
  invitation: { role: Role };
  /** The secret is stored so that the feed's URL can be shown again. */
  feed: { secret: string };
  token: { name: string };
  /** An OAuth client that has registered itself. */
  client: { name: string; redirectUris: string[] };
  code: { name: string; client: string; redirectUri: string; challenge: string };
  /** A person's approval of an OAuth client. Its secret is the current refresh token. */
  connection: { name: string; client: string };
  /** An access token of its parent connection. */
  access: object;
  /** A used code or refresh token of its parent connection, kept to detect replays. */
  spent: object;
  /** Derives the successor of a refresh token, for as long as its use may be retried. */
  retry: { salt: string };
  /** The key that signs session cookies. */
  signing: { secret: string };
}

export type CredentialKind = keyof CredentialDetails;

export interface Credential<Kind extends CredentialKind = CredentialKind> {
  id: string;
  kind: Kind;
  hash: string;
  /** The id of the person who issued it. */
  person?: string;
  /** The trip's id, if it is limited to one trip. */
  trip?: string;
  parent?: string;
  createdAt: string;
  expiresAt?: string;
  usedAt?: string;
  details: CredentialDetails[Kind];
}

type CredentialFilter = Partial<Pick<Credential, "id" | "hash" | "person" | "trip">>;

export interface CredentialStore {
  /** Does nothing if the id or hash exists. Also deletes expired credentials. */
  add(credential: Credential): Promise<void>;
  /** Unexpired matches, oldest first. */
  find<Kind extends CredentialKind>(
    kinds: readonly Kind[],
    match: CredentialFilter,
    now: string,
  ): Promise<Credential<Kind>[]>;
  /** Compare-and-swap: returns false if the credential was removed or its hash changed. */
  update(credential: Credential, to: { hash?: string; usedAt?: string; expiresAt?: string }): Promise<boolean>;
  /** Returns whether any was removed. Of two concurrent callers, only one gets true. */
  remove(kinds: readonly CredentialKind[], match: CredentialFilter): Promise<boolean>;
}

function credentialOf<Kind extends CredentialKind>(row: Schema["passes"]): Credential<Kind> {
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

export function credentialStore(db: Database): CredentialStore {
  return {
    async add({ details, createdAt, expiresAt, usedAt, ...credential }): Promise<void> {
      await db.deleteFrom("passes").where("expires_at", "<=", createdAt).execute();
      await db
        .insertInto("passes")
        .values({
          ...credential,
          created_at: createdAt,
          expires_at: expiresAt,
          used_at: usedAt,
          json: JSON.stringify(details),
        })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
    },
    async find<Kind extends CredentialKind>(
      kinds: readonly Kind[],
      match: CredentialFilter,
      now: string,
    ): Promise<Credential<Kind>[]> {
      const rows = await db
        .selectFrom("passes")
        .selectAll()
        .where("kind", "in", kinds as readonly string[])
        .where((eb) => eb.and(match))
        .where((eb) => eb("expires_at", "is", null).or("expires_at", ">", now))
        .orderBy("created_at")
        .orderBy("id")
        .execute();
      return rows.map((row) => credentialOf<Kind>(row));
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
