// Account administration for the command line. Nothing here is authorised, so no route may call it.
import type { Person } from "../../store/people.ts";
import type { TripRow } from "../../store/store.ts";
import { message, Refusal } from "../../trip/message.ts";
import { compareText } from "../../trip/queries.ts";
import { ROLES } from "../../trip/records/roles.ts";
import type { Context } from "../context.ts";
import { LOCAL_OWNER, roleOf } from "./access.ts";

export async function requirePerson(context: Context, email: string): Promise<Person> {
  const people = await context.store.people.list();
  const person = people.find((one) => one.email === email.trim().toLowerCase());
  if (person) return person;
  const known = people.map((one) => one.email);
  const reason = known.length > 0 ? message("error.no-such-account", { email, known }) : message("error.no-accounts");
  throw new Refusal(reason, [], "missing");
}

/** A trip owned by an account that is being deleted. Without a `newOwner`, it is deleted too. */
export interface TripTransfer {
  trip: TripRow;
  newOwner?: Person;
}

/** Previews deleting an account: each shared trip goes to its member with the highest role. */
export async function transfersOf({ store }: Context, { id }: Person): Promise<TripTransfer[]> {
  if (id === LOCAL_OWNER.id) throw new Refusal(message("error.first-account-stays"), [], "conflict");
  const trips = (await store.lists.all(id)).filter(({ owner }) => owner === id);
  const people = await store.people.find(trips.flatMap(({ members = {} }) => Object.keys(members)));
  return trips.map((trip) => {
    const rank = (person: Person): number => ROLES.indexOf(roleOf(person, trip) ?? "viewer");
    const members = people.filter((person) => person.id !== id && roleOf(person, trip));
    return { trip, newOwner: members.sort((a, b) => rank(b) - rank(a) || compareText(a.email, b.email))[0] };
  });
}

/** Their edits to other people's trips stay. Safe to run again after an interruption. */
export async function deleteAccount(context: Context, person: Person): Promise<TripTransfer[]> {
  const { people } = context.store;
  const transfers = await transfersOf(context, person);
  await people.signOut(person.id);
  for (const { trip, newOwner } of transfers) if (newOwner) await people.transferTrip(trip.id, newOwner.id);
  await people.erase(person.id);
  return transfers;
}
