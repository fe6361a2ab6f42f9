import type { Providers } from "../providers/providers.ts";
import type { Store } from "../store/store.ts";
import { RecentRevisions } from "./revisions/recent-revisions.ts";
import { TripCache } from "./revisions/trip-cache.ts";
import { Watchers } from "./revisions/watchers.ts";
import { Turns } from "./revisions/write-queue.ts";

/** All that a use case works with. One context serves any number of trips and people. */
export interface Context {
  store: Store;
  /** In milliseconds. */
  now: () => number;
  /** A fresh upper-case UUID. */
  newId: () => string;
  cache: TripCache;
  recent: RecentRevisions;
  watchers: Watchers;
  turns: Turns;
  /** None, unless the entry point switches them on. */
  providers: Providers;
  /** The live trip folders, if any are served. `fileOf` writes out what is due, and says which file holds a record. */
  folders?: { fileOf(slug: string, id: string): Promise<string | undefined> };
}

interface ContextOptions extends Partial<Pick<Context, "now" | "newId">> {
  /** How often watched trips are checked for what other processes have written. */
  pollMs?: number;
}

export function createContext(store: Store, options: ContextOptions = {}): Context {
  const { now = Date.now, newId = () => crypto.randomUUID().toUpperCase(), pollMs = 500 } = options;
  return {
    store,
    now,
    newId,
    cache: new TripCache(),
    recent: new RecentRevisions(store),
    watchers: new Watchers(store, pollMs),
    turns: new Turns(),
    providers: {},
  };
}

export function timestamp(context: Context): string {
  return new Date(context.now()).toISOString();
}

/** Caches only save time, so failing to write one must not fail a request that has succeeded. */
export async function quietly(saving: Promise<unknown>): Promise<void> {
  await saving.catch(() => undefined);
}
