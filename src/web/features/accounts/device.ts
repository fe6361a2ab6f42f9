// What this browser keeps of a person's trips, and when it lets go. All that is not named here as harmless is erased, so
// a feature that stores something new is covered without knowing of this.
import { promisifyRequest } from "idb-keyval";
import { KEEPER, readAccount } from "../../data/account.ts";
import { requests } from "../../data/api/accounts.ts";
import { WAITING_DATABASE } from "../../data/attachments/waiting-files.ts";
import { APP_PREFIX } from "../../data/offline/cache-names.ts";
import { turnPushOff } from "../../data/push.ts";
import { HOME_URL } from "../../data/routes.ts";
import { isPreferenceKey } from "../../data/settings/preferences.ts";
import { QUEUE_DATABASE } from "../../data/sync/queue-storage.ts";

/** Whoever used this browser before there was sign-in is the first owner. */
const FIRST_OWNER = "local";

function keeper(): string {
  try {
    return localStorage.getItem(KEEPER) ?? FIRST_OWNER;
  } catch {
    return "";
  }
}

function setKeeper(id: string): void {
  try {
    localStorage.setItem(KEEPER, id);
  } catch {
    // A browser that stores nothing keeps no trips either.
  }
}

/** Deleting a database would wait for every tab to close it, so it is emptied. */
async function emptyDatabase(name: string): Promise<void> {
  const database = await promisifyRequest(indexedDB.open(name));
  for (const store of database.objectStoreNames) {
    const transaction = database.transaction(store, "readwrite");
    transaction.objectStore(store).clear();
    await promisifyRequest(transaction);
  }
  database.close();
}

async function erase({ keepUnsent }: { keepUnsent: boolean }): Promise<void> {
  const isKept = (name: string): boolean =>
    name.startsWith(APP_PREFIX) || (keepUnsent && [QUEUE_DATABASE, WAITING_DATABASE].includes(name));
  const steps: (() => Promise<unknown>)[] = [
    async () => {
      for (const { name } of await indexedDB.databases()) if (name && !isKept(name)) await emptyDatabase(name);
    },
    async () => {
      for (const name of await caches.keys()) if (!isKept(name)) await caches.delete(name);
    },
    async () => {
      if (keepUnsent) return;
      sessionStorage.clear();
      for (const key of Object.keys(localStorage))
        if (key !== KEEPER && !isPreferenceKey(key)) localStorage.removeItem(key);
    },
    turnPushOff,
  ];
  // Plain HTTP has no caches or push, and a private window may have nothing at all.
  await Promise.allSettled(steps.map((step) => step()));
}

/** The server knows this browser no longer. Work that was never sent waits for its author, unless they signed out. */
export function forgetTrips(): Promise<void> {
  return erase({ keepUnsent: keeper() !== "" });
}

/** Starts the app afresh for whoever has just signed in. Nothing of another person's is sent in their name. */
export async function enter(url?: string): Promise<void> {
  const id = (await readAccount()).person?.id ?? "";
  if (id !== keeper()) await erase({ keepUnsent: false });
  setKeeper(id);
  if (url) location.replace(url);
  else location.reload();
}

export async function signOut(): Promise<void> {
  await turnPushOff().catch(() => undefined);
  await requests.signOut();
  setKeeper("");
  await erase({ keepUnsent: false });
  location.replace(HOME_URL);
}
