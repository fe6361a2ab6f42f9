import type { Store, TripRow } from "../store/store.ts";

/** Is given the trip's row, or nothing once it has been purged. The row may not have changed. */
type Watcher = (row: TripRow | undefined) => void;

/** Who is watching which trip. This process's writes are passed on at once, and other processes' are polled for. */
export class Watchers {
  readonly #store: Store;
  readonly #pollMs: number;
  readonly #trips = new Map<string, { watchers: Set<Watcher>; timer: ReturnType<typeof setInterval> }>();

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
    if (!this.#trips.has(id)) return;
    this.#store.findTrip({ id }).then(
      (row) => {
        for (const watcher of this.#trips.get(id)?.watchers ?? []) watcher(row);
      },
      () => undefined,
    );
  }
}
