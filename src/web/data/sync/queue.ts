import type { Edit } from "../../../trip/engine/operation.ts";
import { DATA_VERSION } from "../../../trip/engine/revision.ts";
import { equal } from "../../../trip/json.ts";
import { compareText } from "../../../trip/queries.ts";
import type { Rejection } from "./state.ts";

/** The version of the shape of `Queued`. */
const FORMAT = 1;

/** An edit that the server has not accepted yet. This shape is stored in IndexedDB, so its keys must not change. */
export interface Queued {
  format: number;
  /** The version of the records in `edit`. */
  version: number;
  requestId: string;
  /** Requests are sent in the order `(order, requestId)`. */
  order: number;
  edit: Edit;
  /** The request that this one undoes and, once the server has committed that, its revision. */
  undoes?: { requestId: string; revision?: number; epoch?: string };
  /** Set when the edit was rejected. It is then parked: not sent again until the person decides. */
  obstacle?: Rejection;
}

/** Persistent storage for one trip's queue, shared by all tabs. */
export interface QueueStorage {
  read(): Promise<Queued[]>;
  /** Without an entry, deletes. */
  write(requestId: string, entry?: Queued): Promise<void>;
  /** Calls the listener whenever another tab has written, until the function that it returns is called. */
  watch(listener: () => void): () => void;
}

const byOrder = (a: Queued, b: Queued): number => a.order - b.order || compareText(a.requestId, b.requestId);

/**
 * A trip's unsent edits. Changes apply in memory at once and are stored asynchronously. Any tab may send any entry, so
 * closing a tab strands nothing, and the request id makes sending twice harmless.
 */
export class Queue {
  entries: readonly Queued[] = [];
  readonly #storage: QueueStorage;
  /** Changes that are not stored yet, or could not be. They are lost when the tab closes. */
  readonly #unstored = new Map<string, Queued | undefined>();
  readonly #own = new Set<string>();
  #lastTask: Promise<unknown> = Promise.resolve();

  constructor(storage: QueueStorage) {
    this.#storage = storage;
  }

  /** The entries that are not parked. */
  get waiting(): Queued[] {
    return this.entries.filter(({ obstacle }) => !obstacle);
  }

  /** True if closing the tab now would lose a request. */
  get atRisk(): boolean {
    return [...this.#unstored.values()].some(Boolean);
  }

  get(requestId: string): Queued | undefined {
    return this.entries.find((entry) => entry.requestId === requestId);
  }

  /** True if this tab made the request, or found it on opening, as after a reload. */
  isOwn(requestId: string): boolean {
    return this.#own.has(requestId);
  }

  /** Loads the requests that earlier tabs left, and treats them as this tab's own. */
  async open(): Promise<void> {
    await this.refresh();
    for (const { requestId } of this.entries) this.#own.add(requestId);
  }

  add(request: Omit<Queued, "format" | "version" | "order">): void {
    this.#own.add(request.requestId);
    const order = Math.max(Date.now(), (this.entries.at(-1)?.order ?? 0) + 1);
    this.put({ ...request, format: FORMAT, version: DATA_VERSION, order });
  }

  put(entry: Queued): void {
    this.#change(entry.requestId, entry);
  }

  remove(requestId: string): void {
    if (this.get(requestId)) this.#change(requestId, undefined);
  }

  /** Reads other tabs' changes from storage. Resolves to true if one of them removed a waiting request. */
  refresh(): Promise<boolean> {
    return this.#serially(async () => {
      const stored = await this.#storage.read().catch(() => this.entries);
      // What a newer release queued is left for that release to send.
      const readable = stored.filter(({ format, version }) => format === FORMAT && version <= DATA_VERSION);
      const fresh = new Map<string, Queued | undefined>(readable.map((entry) => [entry.requestId, entry]));
      for (const [requestId, entry] of this.#unstored) fresh.set(requestId, entry);
      for (const known of this.entries) if (equal(known, fresh.get(known.requestId))) fresh.set(known.requestId, known);
      const removed = this.waiting.some(({ requestId }) => !fresh.get(requestId));
      this.entries = [...fresh.values()].filter((entry) => entry !== undefined).sort(byOrder);
      return removed;
    });
  }

  #change(requestId: string, entry: Queued | undefined): void {
    const others = this.entries.filter((other) => other.requestId !== requestId);
    this.entries = entry ? [...others, entry].sort(byOrder) : others;
    this.#unstored.set(requestId, entry);
    this.#serially(async () => {
      await this.#storage.write(requestId, entry);
      if (this.#unstored.get(requestId) === entry) this.#unstored.delete(requestId);
    });
  }

  #serially<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#lastTask.then(work);
    this.#lastTask = result.catch(() => undefined);
    return result;
  }
}
