// The signed-in account. Opening a trip never waits for it, so trips open offline and as fast as without accounts.
import type { AccountReply } from "../../api/accounts.ts";
import { ask, signedOut } from "./api/client.ts";
import { createStore } from "./store.ts";

/**
 * The localStorage key for the id of the person whose trips this browser caches. Its value is empty after signing out.
 */
export const CACHE_OWNER_KEY = "wendbook-person";

/** Undefined until the server has replied. */
export const account = createStore<AccountReply | undefined>(undefined);

/** In the address, it opens the phone panel when the page loads. */
export const PHONE_HASH = "#phone";

/** The account panel that is open, on any page. */
export const accountPanel = createStore<"account" | "agents" | "assistant" | "phone" | undefined>(undefined);

export async function readAccount(): Promise<AccountReply> {
  const reply = await ask<AccountReply>("GET", "/api/account");
  account.set(reply);
  if (reply.accounts && !reply.person) signedOut.set(true);
  return reply;
}

export function followAccount(): void {
  const read = (): unknown => readAccount().catch(() => undefined);
  read();
  if (location.hash === PHONE_HASH) {
    history.replaceState(history.state, "", location.pathname + location.search);
    accountPanel.set("phone");
  }
  addEventListener("online", read);
  // Another tab has signed in or out.
  addEventListener("storage", ({ key }) => key === CACHE_OWNER_KEY && location.reload());
}
