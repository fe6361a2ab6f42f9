import type { Store, TripRow } from "../../store/store.ts";

/**
 * Is given the trip's row, or nothing once it has been purged. The row may not have changed. `waiting` gives the ids
 * of what waits in its inbox, which is looked up once for all its watchers.
 */
type Watcher = (row: TripRow | undefined, waiting: () => Promise<string[]>) => void;

interface Watched {
  watchers: Set<Watcher>;
  timer: ReturnType<typeof setInterval>;
  revision?: number;
  isChecking?: boolean;
  isWanted?: boolean;
}

const REST_MS_EACH = 20;

export async function waitingFor(store: Store, trip: string): Promise<string[]> {
  return (await store.inbox.list({ trip }, 0)).map(({ id }) => id);
}

/** Who is watching which trip. This process's writes are passed on at once, and other processes' are polled for. */
export class Watchers {
  readonly #store: Store;
  readonly #pollMs: number;
  readonly #trips = new Map<string, Watched>();

  constructor(store: Store, pollMs: number) {
    this.#store = store;
    this.#pollMs = pollMs;
  }

  /** Returns the function that stops watching. */
  add(id: string, watcher: Watcher): () => void {
    const watched = this.#trips.get(id) ?? {
      watchers: new Set(),
      timer: setInterval(() => this.check(id), this.#pollMs),
    };
    this.#trips.set(id, watched);
    watched.watchers.add(watcher);
    return () => {
      if (!watched.watchers.delete(watcher) || watched.watchers.size > 0) return;
      clearInterval(watched.timer);
      this.#trips.delete(id);
    };
  }

  /** Tells a trip's watchers how it stands. If the database cannot say, the next poll asks again. */
  check(id: string): void {
    const watched = this.#trips.get(id);
    if (!watched) return;
    watched.isWanted = watched.isChecking;
    if (watched.isChecking) return;
    watched.isChecking = true;
    const done = (): void => {
      watched.isChecking = false;
      if (watched.isWanted) this.check(id);
    };
    this.#tell(id, watched).then(done, done);
  }

  async #tell(id: string, watched: Watched): Promise<void> {
    const row = await this.#store.findTrip({ id });
    let inbox: Promise<string[]> | undefined;
    const waiting = (): Promise<string[]> => {
      inbox ??= waitingFor(this.#store, id);
      return inbox;
    };
    for (const watcher of watched.watchers) watcher(row, waiting);
    if (row?.revision === watched.revision) return;
    watched.revision = row?.revision;
    // Every watcher now fetches what is new. The more there are, the longer later edits are gathered first.
    const rest = Math.min(this.#pollMs, REST_MS_EACH * watched.watchers.size);
    await new Promise((resolve) => setTimeout(resolve, rest));
  }
}
