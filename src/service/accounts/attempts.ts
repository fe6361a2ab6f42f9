// Limits on guessing. They are counted in the database, so they hold across restarts and across servers.
import { message, Refusal } from "../../trip/message.ts";
import { type Context, timestamp } from "../context.ts";
import { after, hashOf } from "./credentials.ts";

const WINDOW_MS = 15 * 60_000;
/** One address cannot lock a person out: it meets its own limit long before the account's. */
const MOST = { accountFromAddress: 5, address: 30, account: 50 };

async function count(context: Context, id: string, most: number): Promise<void> {
  const counted = await context.store.people.attempt(id, timestamp(context), after(context, WINDOW_MS));
  if (counted.count <= most) return;
  const minutes = Math.max(1, Math.ceil((Date.parse(counted.expiresAt) - context.now()) / 60_000));
  throw new Refusal(message("error.too-many-attempts", { count: minutes }), [], "too-many");
}

/** Counts something that anyone may ask for, and refuses an address that asks too often. */
export async function limitAddress(context: Context, purpose: string, address: string): Promise<void> {
  await count(context, `${purpose} ${await hashOf(address)}`, MOST.address);
}

/** Runs a check of a password. It is counted beforehand, so that guesses sent at once are limited too. */
export async function limitGuesses<T>(
  context: Context,
  { email, address }: { email: string; address: string },
  check: () => Promise<T>,
): Promise<T> {
  const { people } = context.store;
  const [account, from] = [await hashOf(email), await hashOf(address)];
  await count(context, `password ${from}`, MOST.address);
  await count(context, `${account} ${from}`, MOST.accountFromAddress);
  await count(context, account, MOST.account);
  const result = await check();
  await people.pardon(`${account} ${from}`);
  for (const id of [`password ${from}`, account]) await people.forgive(id);
  return result;
}

export async function forgetGuesses(context: Context, email: string): Promise<void> {
  await context.store.people.pardon(await hashOf(email));
}
