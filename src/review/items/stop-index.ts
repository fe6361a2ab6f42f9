import { pushTo } from "../../trip/groups.ts";

/** How many stops with one key are compared with an event, which keeps matching linear. */
const MOST_COMPARED = 50;

/** Finds stops by key, leaving out those that `taken` holds at the time. */
export class StopIndex<T extends { id: string }> {
  readonly #byKey = new Map<string, T[]>();
  readonly #taken: ReadonlySet<string>;

  constructor(stops: readonly T[], keysOf: (stop: T) => string[], taken: ReadonlySet<string>) {
    this.#taken = taken;
    // Each list is reversed, so that its first stops can be removed in constant time.
    for (const stop of stops.toReversed()) for (const key of keysOf(stop)) pushTo(this.#byKey, key, stop);
  }

  find(keys: readonly string[]): T[] {
    return keys.flatMap((key) => {
      const stops = this.#byKey.get(key) ?? [];
      const free: T[] = [];
      while (stops.length > 0 && free.length < MOST_COMPARED) {
        const stop = stops.pop() as T;
        if (!this.#taken.has(stop.id)) free.push(stop);
      }
      stops.push(...free.toReversed());
      return free;
    });
  }
}
