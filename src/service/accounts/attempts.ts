// Rate limits. Attempts are counted in the database, so limits hold across restarts and servers.
import { message, Refusal } from "../../trip/message.ts";
import { type Context, timestamp } from "../context.ts";
import { hashOf, timestampIn } from "./credentials.ts";

const WINDOW_MS = 15 * 60_000;
/** One IP address reaches its own limit before the account's, so it cannot lock a person out. */
const MAX_ATTEMPTS = { accountFromAddress: 5, address: 30, account: 50 };

async function count(context: Context, id: string, max: number): Promise<void> {
  const counted = await context.store.people.countAttempt(id, timestamp(context), timestampIn(context, WINDOW_MS));
  if (counted.count <= max) return;
  const minutes = Math.max(1, Math.ceil((Date.parse(counted.expiresAt) - context.now()) / 60_000));
  throw new Refusal(message("error.too-many-attempts", { count: minutes }), [], "too-many");
}

/** Rate-limits an anonymous action by IP address. */
export async function limitAddress(context: Context, purpose: string, address: string): Promise<void> {
  await count(context, `${purpose} ${await hashOf(address)}`, MAX_ATTEMPTS.address);
}

/** Rate-limits a password check. The attempt is counted first, so parallel guesses are limited too. */
export async function limitPasswordAttempts<T>(
  context: Context,
  { email, address }: { email: string; address: string },
  check: () => Promise<T>,
): Promise<T> {
  const { people } = context.store;
  const account = await hashOf(email);
  const from = await hashOf(address);
  await count(context, `password ${from}`, MAX_ATTEMPTS.address);
  await count(context, `${account} ${from}`, MAX_ATTEMPTS.accountFromAddress);
  await count(context, account, MAX_ATTEMPTS.account);
  const result = await check();
  await people.resetAttempts(`${account} ${from}`);
  for (const id of [`password ${from}`, account]) await people.uncountAttempt(id);
  return result;
}

export async function resetPasswordAttempts(context: Context, email: string): Promise<void> {
  await context.store.people.resetAttempts(await hashOf(email));
}
