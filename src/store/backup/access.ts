// A restore keeps the current access rights, so that anything revoked since the backup stays revoked.
import type { Database } from "../schema.ts";
import { BATCH_ROWS } from "./tables.ts";

type AccessTable = "sessions" | "passes" | "push_devices" | "members" | "credentials";

async function insertRows(db: Database, table: AccessTable, rows: object[]): Promise<void> {
  for (let at = 0; at < rows.length; at += BATCH_ROWS) {
    await db
      .insertInto(table)
      .values(rows.slice(at, at + BATCH_ROWS))
      .execute();
  }
}

/** Removes a staged backup's sessions, tokens, feed addresses, invitations, connections and accounts' devices. */
export async function endAccess(staged: Database): Promise<void> {
  await staged.deleteFrom("sessions").execute();
  await staged.deleteFrom("passes").execute();
  await staged.deleteFrom("push_devices").where("owner", "in", staged.selectFrom("people").select("id")).execute();
}

/**
 * Copies the live database's access rights to the staged backup, for the people and trips in both. Returns false, and
 * changes nothing, if the live database has no accounts.
 */
export async function copyAccess(live: Database, staged: Database): Promise<boolean> {
  const peopleOf = (db: Database): Promise<{ id: string; email: string }[]> =>
    db.selectFrom("people").select(["id", "email"]).execute();
  const emails = new Map((await peopleOf(live)).map(({ id, email }) => [id, email]));
  if (emails.size === 0) return false;
  // Match by email too, because the first account has the same id in every installation.
  const people = new Set((await peopleOf(staged)).flatMap(({ id, email }) => (emails.get(id) === email ? id : [])));
  const owners = new Map(
    (await staged.selectFrom("trips").select(["id", "owner"]).execute()).map(({ id, owner }) => [id, owner]),
  );

  await endAccess(staged);
  const sessions = await live.selectFrom("sessions").selectAll().execute();
  await insertRows(
    staged,
    "sessions",
    sessions.filter(({ person }) => people.has(person)),
  );
  const devices = await live.selectFrom("push_devices").selectAll().execute();
  await insertRows(
    staged,
    "push_devices",
    devices.filter(({ owner }) => people.has(owner)),
  );
  const passes = await live.selectFrom("passes").selectAll().execute();
  await insertRows(
    staged,
    "passes",
    passes.filter(({ person, trip }) => (!person || people.has(person)) && (!trip || owners.has(trip))),
  );

  for (const { person, password } of await live.selectFrom("credentials").select(["person", "password"]).execute()) {
    if (people.has(person))
      await staged.updateTable("credentials").set({ password }).where("person", "=", person).execute();
  }
  for (const { id, owner } of await live.selectFrom("trips").select(["id", "owner"]).execute()) {
    if (!owners.has(id)) continue;
    await staged.deleteFrom("members").where("trip", "=", id).execute();
    const members = await live.selectFrom("members").selectAll().where("trip", "=", id).execute();
    // A transferred trip returns to its owner in the backup. The current owner stays, with the owner role.
    const present = [...members, { trip: id, person: owner, role: "owner" }];
    await insertRows(
      staged,
      "members",
      present.filter(({ person }) => people.has(person) && person !== owners.get(id)),
    );
  }
  return true;
}
