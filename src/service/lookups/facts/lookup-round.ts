import { derivedId } from "../../../trip/ids.ts";
import { type Message, Refusal } from "../../../trip/message.ts";
import { type Context, timestamp } from "../../context.ts";

/** Rounds build on earlier answers, so with a shorter cache they might never finish. */
const MIN_CACHE_MS = 24 * 3600_000;

/** One kind of question that a service answers in batches. */
export interface Lookup<Value> {
  /** Keeps its keys apart from other lookups' in the cache. */
  name: string;
  service: { cacheMs: number; backgroundWaitMs(): number };
  batchSize: number;
  /** In the order of `keys`, with `undefined` where the service has nothing. */
  fetch(keys: string[]): Promise<(Value | undefined)[]>;
}

/** Without a value, the service had nothing. */
export interface Answer<Value> {
  value?: Value;
  date: string;
}

/** By key. A key that is absent has not been answered yet. */
export type Answers<Value> = Map<string, Answer<Value>>;

/** Servers refuse a URL of over 8 kB, and a Chinese character takes 9 bytes of one. */
const MAX_KEY_BYTES = 6000;

/** Never empty. */
function firstBatch(keys: readonly string[], size: number): string[] {
  let bytes = 0;
  return keys.slice(0, size).filter((key, i) => {
    bytes += `${new URLSearchParams({ key })}`.length;
    return i === 0 || bytes <= MAX_KEY_BYTES;
  });
}

/**
 * A short spell of lookups. Answers and misses are saved in the database, so work that a rate limit or a failure cuts
 * short resumes in the next round, even after a restart.
 */
export class LookupRound {
  readonly failures: Message[] = [];
  readonly #context: Context;
  readonly #failed = new Set<Lookup<unknown>["service"]>();
  readonly #unfinished = new Set<Lookup<unknown>["service"]>();

  constructor(context: Context) {
    this.#context = context;
  }

  /** Reads the cache, and fetches up to `batches` of what it lacks. An expired answer serves until it is replaced. */
  async ask<Value>(lookup: Lookup<Value>, keys: Iterable<string | undefined>, batches = 1): Promise<Answers<Value>> {
    const { service, name, batchSize } = lookup;
    const { store, now } = this.#context;
    const keysById = new Map([...keys].flatMap((key) => (key === undefined ? [] : [[derivedId(name, key), key]])));
    const cached = new Map((await store.lookups.read([...keysById.keys()])).map((entry) => [entry.id, entry]));
    const answers: Answers<Value> = new Map();
    const due: string[] = [];
    for (const [id, key] of keysById) {
      const entry = cached.get(id);
      if (entry) answers.set(key, JSON.parse(new TextDecoder().decode(entry.bytes)));
      if (!entry || Date.parse(entry.savedAt) + Math.max(service.cacheMs, MIN_CACHE_MS) < now()) due.push(key);
    }
    for (let sent = 0; sent < batches && due.length > 0; sent++) {
      if (this.#failed.has(service) || service.backgroundWaitMs() > 0) break;
      const batch = firstBatch(due, batchSize);
      if (await this.#fetchInto(answers, lookup, batch)) due.splice(0, batch.length);
    }
    if (due.length > 0 && batches > 0) this.#unfinished.add(service);
    return answers;
  }

  /** Whether the service has questions left from this round. */
  isBehind(service: Lookup<unknown>["service"]): boolean {
    return this.#unfinished.has(service);
  }

  /** How long until another round can get further. Undefined if all is done, or has failed with no time to retry. */
  retryAfterMs(): number | undefined {
    const waits = [...this.#unfinished].flatMap((service) => {
      const wait = service.backgroundWaitMs();
      return this.#failed.has(service) && wait === 0 ? [] : wait;
    });
    return waits.length > 0 ? Math.min(...waits) : undefined;
  }

  async #fetchInto<Value>(answers: Answers<Value>, lookup: Lookup<Value>, keys: string[]): Promise<boolean> {
    let values: (Value | undefined)[];
    try {
      values = await lookup.fetch(keys);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.#failed.add(lookup.service);
      this.failures.push(error.reason);
      return false;
    }
    const savedAt = timestamp(this.#context);
    const entries = keys.map((key, i) => {
      const json = JSON.stringify({ value: values[i], date: savedAt.slice(0, 10) });
      answers.set(key, JSON.parse(json));
      return { id: derivedId(lookup.name, key), savedAt, bytes: new TextEncoder().encode(json) };
    });
    await this.#context.store.lookups.save(entries);
    return true;
  }
}
