// Who is signed in. A trip never waits for this, so it opens as fast with accounts as without, and opens offline.
import type { AccountReply } from "../../api/accounts.ts";
import { ask, signedOut } from "./api/client.ts";
import { createStore } from "./store.ts";

/** The key that holds the id of the person whose trips this browser keeps. It is empty once they have signed out. */
export const KEEPER = "wendbook-person";

/** Unknown until the server has answered. */
export const account = createStore<AccountReply | undefined>(undefined);

/** Which panel is open over any page. */
export const accountPanel = createStore<"account" | "agents" | "phone" | undefined>(undefined);

export async function readAccount(): Promise<AccountReply> {
  const reply = await ask<AccountReply>("GET", "/api/account");
  account.set(reply);
  if (reply.accounts && !reply.person) signedOut.set(true);
  return reply;
}

export function followAccount(): void {
  const read = (): unknown => readAccount().catch(() => undefined);
  read();
  addEventListener("online", read);
  // Another tab has signed in or out.
  addEventListener("storage", ({ key }) => key === KEEPER && location.reload());
}
