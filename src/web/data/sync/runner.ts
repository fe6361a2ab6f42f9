const FIRST_RETRY_MS = 500;
const LONGEST_RETRY_MS = 15_000;

/**
 * Runs a job, never twice at once. Reruns it if `run` was called meanwhile, and retries failures with exponential
 * backoff.
 */
export class Runner {
  /** What the last run threw, until one succeeds. */
  failure: unknown;
  readonly #job: () => Promise<void>;
  readonly #onIdle?: () => void;
  #running: Promise<void> | undefined;
  #again = false;
  #pause = FIRST_RETRY_MS;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #stopped = false;

  constructor(job: () => Promise<void>, onIdle?: () => void) {
    this.#job = job;
    this.#onIdle = onIdle;
  }

  /** Resolves, and never rejects, once a run that began after this call has ended. */
  run(): Promise<void> {
    this.#again = true;
    this.#running ??= this.#loop();
    return this.#running;
  }

  stop(): void {
    this.#stopped = true;
    clearTimeout(this.#timer);
  }

  async #loop(): Promise<void> {
    clearTimeout(this.#timer);
    do {
      this.#again = false;
      this.failure = await this.#job().catch((error: unknown) => error);
    } while (this.#again && !this.#stopped);
    if (this.failure && !this.#stopped) this.#timer = setTimeout(() => this.run(), this.#pause);
    this.#pause = this.failure ? Math.min(this.#pause * 2, LONGEST_RETRY_MS) : FIRST_RETRY_MS;
    this.#running = undefined;
    this.#onIdle?.();
  }
}
