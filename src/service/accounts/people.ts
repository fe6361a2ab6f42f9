// What only the person who runs the server does to an account. These take no actor, and no route leads to them.
import type { Person } from "../../store/people.ts";
import type { TripRow } from "../../store/store.ts";
import { message, Refusal } from "../../trip/message.ts";
import { compareText } from "../../trip/queries.ts";
import { ROLES } from "../../trip/records/roles.ts";
import type { Context } from "../context.ts";
import { LOCAL_OWNER, roleOf } from "./access.ts";

export async function needPerson(context: Context, email: string): Promise<Person> {
  const people = await context.store.people.list();
  const person = people.find((one) => one.email === email.trim().toLowerCase());
  if (person) return person;
  const known = people.map((one) => one.email);
  const reason = known.length > 0 ? message("error.no-such-account", { email, known }) : message("error.no-accounts");
  throw new Refusal(reason, [], "missing");
}

/** A trip that a person made. Without an heir, it goes with their account. */
export interface Bequest {
  trip: TripRow;
  heir?: Person;
}

/** What deleting an account would do: a shared trip passes to its member with the highest role. Nothing is written. */
export async function bequestsOf({ store }: Context, { id }: Person): Promise<Bequest[]> {
  if (id === LOCAL_OWNER.id) throw new Refusal(message("error.first-account-stays"), [], "conflict");
  const trips = (await store.lists.all(id)).filter(({ owner }) => owner === id);
  const people = await store.people.find(trips.flatMap(({ members = {} }) => Object.keys(members)));
  return trips.map((trip) => {
    const rank = (person: Person): number => ROLES.indexOf(roleOf(person, trip) ?? "viewer");
    const members = people.filter((person) => person.id !== id && roleOf(person, trip));
    return { trip, heir: members.sort((a, b) => rank(b) - rank(a) || compareText(a.email, b.email))[0] };
  });
}

/** What they did to other people's trips stays, under their name. If it is cut short, doing it again finishes it. */
export async function deleteAccount(context: Context, person: Person): Promise<Bequest[]> {
  const { people } = context.store;
  const bequests = await bequestsOf(context, person);
  await people.signOut(person.id);
  for (const { trip, heir } of bequests) if (heir) await people.handOn(trip.id, heir.id);
  await people.erase(person.id);
  return bequests;
}
