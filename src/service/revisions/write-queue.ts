/** Turns only save work, so a writer that is stuck holds up the next for no longer than this. */
const LONGEST_TURN_MS = 2_000;

/** Lets this process's writers to one trip go one at a time. Racing, all but one would lose and start again. */
export class Turns {
  readonly #last = new Map<string, Promise<void>>();

  async take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const before = this.#last.get(key);
    let end = (): void => undefined;
    const mine = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#last.set(key, mine);
    await before;
    // Timed from its start and not from joining the queue, or a long queue would all start at once.
    const timer = setTimeout(end, LONGEST_TURN_MS);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      end();
      if (this.#last.get(key) === mine) this.#last.delete(key);
    }
  }
}
