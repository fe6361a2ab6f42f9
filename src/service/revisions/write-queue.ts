/** The queue is only an optimisation, so the next write starts after this long even if one is stuck. */
const MAX_HOLD_MS = 2_000;

/** Runs this process's writes to a trip one at a time. In parallel, all but one would have to retry. */
export class WriteQueue {
  readonly #last = new Map<string, Promise<void>>();

  async run<T>(key: string, work: () => Promise<T>): Promise<T> {
    const previous = this.#last.get(key);
    let release = (): void => undefined;
    const finished = new Promise<void>((resolve) => {
      release = resolve;
    });
    this.#last.set(key, finished);
    await previous;
    // The timer starts with the write, not on queueing. Otherwise a long queue would time out all at once.
    const timer = setTimeout(release, MAX_HOLD_MS);
    try {
      return await work();
    } finally {
      clearTimeout(timer);
      release();
      if (this.#last.get(key) === finished) this.#last.delete(key);
    }
  }
}
