/** Turns only save work, so nobody waits long behind a writer that is stuck. */
const LONGEST_WAIT_MS = 2_000;

/** Lets this process's writers to one trip go one at a time. Racing, all but one would lose and start again. */
export class Turns {
  readonly #last = new Map<string, Promise<unknown>>();

  async take<T>(key: string, work: () => Promise<T>): Promise<T> {
    const before = this.#last.get(key);
    const mine = before ? waitFor(before).then(work) : work();
    this.#last.set(key, mine);
    try {
      return await mine;
    } finally {
      if (this.#last.get(key) === mine) this.#last.delete(key);
    }
  }
}

function waitFor(turn: Promise<unknown>): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      clearTimeout(timer);
      resolve();
    };
    const timer = setTimeout(end, LONGEST_WAIT_MS);
    turn.then(end, end);
  });
}
