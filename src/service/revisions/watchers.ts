import type { Store, TripRow } from "../../store/store.ts";

/**
 * Called on every check, changed or not. `row` is `undefined` after a purge. `waiting` returns the ids of the waiting
 * proposals, from one query shared by all watchers.
 */
type Watcher = (row: TripRow | undefined, waiting: () => Promise<string[]>) => void;

interface Watched {
  watchers: Set<Watcher>;
  timer: ReturnType<typeof setInterval>;
  revision?: number;
  isChecking?: boolean;
  needsRecheck?: boolean;
}

const THROTTLE_MS_PER_WATCHER = 20;

export async function waitingFor(store: Store, trip: string): Promise<string[]> {
  return (await store.inbox.list({ trip }, 0)).map(({ id }) => id);
}

/** Subscriptions to trips. This process's writes notify at once; other processes' are found by polling. */
export class Watchers {
  readonly #store: Store;
  readonly #pollMs: number;
  readonly #trips = new Map<string, Watched>();

  constructor(store: Store, pollMs: number) {
    this.#store = store;
    this.#pollMs = pollMs;
  }

  /** Returns a function that unsubscribes. */
  add(id: string, watcher: Watcher): () => void {
    const watched = this.#trips.get(id) ?? {
      watchers: new Set(),
      timer: setInterval(() => this.check(id), this.#pollMs),
    };
    this.#trips.set(id, watched);
    watched.watchers.add(watcher);
    return () => {
      const wasWatching = watched.watchers.delete(watcher);
      if (!wasWatching || watched.watchers.size > 0) return;
      clearInterval(watched.timer);
      this.#trips.delete(id);
    };
  }

  /** Reads the trip's row and notifies its watchers. On failure, the next poll retries. */
  check(id: string): void {
    const watched = this.#trips.get(id);
    if (!watched) return;
    if (watched.isChecking) {
      watched.needsRecheck = true;
      return;
    }
    watched.isChecking = true;
    watched.needsRecheck = false;
    const done = (): void => {
      watched.isChecking = false;
      if (watched.needsRecheck) this.check(id);
    };
    this.#notify(id, watched).then(done, done);
  }

  async #notify(id: string, watched: Watched): Promise<void> {
    const row = await this.#store.findTrip({ id });
    let inbox: Promise<string[]> | undefined;
    const waiting = (): Promise<string[]> => {
      inbox ??= waitingFor(this.#store, id);
      return inbox;
    };
    for (const watcher of watched.watchers) watcher(row, waiting);
    if (row?.revision === watched.revision) return;
    watched.revision = row?.revision;
    // Each notification makes every client fetch, so throttle in proportion to their number.
    const delay = Math.min(this.#pollMs, THROTTLE_MS_PER_WATCHER * watched.watchers.size);
    await new Promise((resolve) => setTimeout(resolve, delay));
  }
}
