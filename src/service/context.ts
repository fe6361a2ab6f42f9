import type { Providers } from "../providers/providers.ts";
import type { OrderJob, OrderProposal } from "../review/better-order.ts";
import type { DaysProposal, PlanJob } from "../review/days-plan.ts";
import type { Store } from "../store/store.ts";
import { RecentRevisions } from "./revisions/recent-revisions.ts";
import { TripCache } from "./revisions/trip-cache.ts";
import { Watchers } from "./revisions/watchers.ts";
import { WriteQueue } from "./revisions/write-queue.ts";

/** The dependencies of every use case. One context serves all trips and people. */
export interface Context {
  store: Store;
  /** In milliseconds. */
  now: () => number;
  /** A fresh upper-case UUID. */
  newId: () => string;
  cache: TripCache;
  recent: RecentRevisions;
  watchers: Watchers;
  writeQueue: WriteQueue;
  /** Empty unless the entry point configures them. */
  providers: Providers;
  /** Plans days off the event loop. Without it they are planned in the calling thread. */
  planElsewhere?: (job: PlanJob, signal?: AbortSignal) => Promise<DaysProposal>;
  /** The same for the best order of a long day. */
  orderElsewhere?: (job: OrderJob, signal?: AbortSignal) => Promise<OrderProposal>;
  /** Set when trip folders are served. `fileOf` flushes pending writes and returns the file that holds a record. */
  folders?: { fileOf(slug: string, id: string): Promise<string | undefined> };
  /**
   * Set when the owner can switch on home-network access. `refresh` starts or stops listening to match the stored
   * setting, and returns an error for each address that it could not listen on.
   */
  homeNetwork?: { origins(): string[]; refresh(): Promise<unknown[]> };
}

interface ContextOptions extends Partial<Pick<Context, "now" | "newId">> {
  /** How often watched trips are polled for other processes' writes. */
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
    writeQueue: new WriteQueue(),
    providers: {},
  };
}

export function timestamp(context: Context): string {
  return new Date(context.now()).toISOString();
}

/** For cache and bookkeeping writes, whose failure must not fail the request. */
export async function ignoreFailure(saving: Promise<unknown>): Promise<void> {
  await saving.catch(() => undefined);
}
