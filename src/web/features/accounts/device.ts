// Erases a person's data from this browser when the account changes. Everything is erased unless it is exempted here,
// so new stored data is covered by default.
import { promisifyRequest } from "idb-keyval";
import { CACHE_OWNER_KEY, readAccount } from "../../data/account.ts";
import { requests } from "../../data/api/accounts.ts";
import { WAITING_DATABASE } from "../../data/attachments/waiting-files.ts";
import { APP_PREFIX } from "../../data/offline/cache-names.ts";
import { turnPushOff } from "../../data/push.ts";
import { HOME_URL } from "../../data/routes.ts";
import { isPreferenceKey } from "../../data/settings/preferences.ts";
import { QUEUE_DATABASE } from "../../data/sync/queue-storage.ts";

/** Data cached before accounts were turned on belongs to the first owner, who has this id. */
const FIRST_OWNER = "local";

function cacheOwner(): string {
  try {
    return localStorage.getItem(CACHE_OWNER_KEY) ?? FIRST_OWNER;
  } catch {
    return "";
  }
}

function setCacheOwner(id: string): void {
  try {
    localStorage.setItem(CACHE_OWNER_KEY, id);
  } catch {
    // If storage is blocked, there is no cached data to protect.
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
        if (key !== CACHE_OWNER_KEY && !isPreferenceKey(key)) localStorage.removeItem(key);
    },
    turnPushOff,
  ];
  // Plain HTTP has no caches or push, and a private window may have nothing at all.
  await Promise.allSettled(steps.map((step) => step()));
}

/**
 * Erases cached trips after the session has ended. Unsent edits stay for their author, unless they signed out
 * themselves.
 */
export function eraseCachedTrips(): Promise<void> {
  return erase({ keepUnsent: cacheOwner() !== "" });
}

/**
 * Reloads the app after signing in. If the person has changed, first erases the previous person's data and unsent
 * edits.
 */
export async function reloadSignedIn(url?: string): Promise<void> {
  const id = (await readAccount()).person?.id ?? "";
  if (id !== cacheOwner()) await erase({ keepUnsent: false });
  setCacheOwner(id);
  if (url) location.replace(url);
  else location.reload();
}

export async function signOut(): Promise<void> {
  await turnPushOff().catch(() => undefined);
  await requests.signOut();
  setCacheOwner("");
  await erase({ keepUnsent: false });
  location.replace(HOME_URL);
}
