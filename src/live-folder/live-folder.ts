// Keeps one folder and its trip in sync: scan, merge, write back, then update `status.json`. Only one sync runs at a
// time.
import { describeRefusal } from "../api/errors.ts";
import { fileText } from "../formats/palace/document.ts";
import { writeBacks } from "../formats/palace/write-backs.ts";
import { refusalOfFile } from "../messages/file-errors.ts";
import type { Words } from "../messages/words.ts";
import type { Context } from "../service/context.ts";
import type { LastServed } from "../service/imports/folder-history.ts";
import { type FolderState, HistoryReplaced, openFolder, syncFolder } from "../service/imports/folders.ts";
import { watchTrip } from "../service/revisions/watch.ts";
import type { Actor } from "../trip/engine/revision.ts";
import { Refusal } from "../trip/message.ts";
import { readAppFile, writeWithin } from "./disk.ts";
import { GRACE_MS, type Scan, Scanner } from "./scanner.ts";
import { filesJson, lastServed, STATUS, statusOf } from "./status.ts";
import { FolderWatchers } from "./watchers.ts";

/** Files saved within this interval are merged in one revision. */
const DEBOUNCE_MS = 40;
const WRITE_ATTEMPTS = 5;

export interface LiveFolderOptions {
  context: Context;
  owner: Actor;
  words: Words;
  /** Called with an error that stops a folder from syncing. The same error is not reported twice in a row. */
  report(name: string, error: unknown): void;
}

export class LiveFolder {
  readonly #options: LiveFolderOptions;
  readonly #root: string;
  readonly #names: { name: string; slug: string };
  readonly #scanner: Scanner;
  readonly #watchers: FolderWatchers;
  /** Undefined until the folder has been opened. */
  #state?: FolderState;
  /** True if the trip may have changes that are not yet written to the folder. */
  #isBehind = false;
  /** The folder's trip, and the last revision that was completely written back. Saved in `status.json`. */
  #served?: LastServed;
  #lastError?: string;
  #unwatchTrip?: () => void;
  #timer?: ReturnType<typeof setTimeout>;
  #dueAt = Infinity;
  #running = Promise.resolve();
  #queued?: Promise<void>;
  #isClosed = false;

  constructor(options: LiveFolderOptions, root: string, name: string, slug: string) {
    this.#options = options;
    this.#root = root;
    this.#names = { name, slug };
    this.#scanner = new Scanner(root);
    this.#watchers = new FolderWatchers(root, (file) => {
      if (file !== STATUS && !file?.startsWith(".")) this.#syncAfter(DEBOUNCE_MS);
    });
  }

  /** Resolves after a sync that started no earlier than this call. Never rejects. */
  sync(): Promise<void> {
    this.#queued ??= this.#running.then(() => {
      this.#queued = undefined;
      this.#running = this.#isClosed ? Promise.resolve() : this.#syncOnce().catch((error) => this.#fail(error));
      return this.#running;
    });
    return this.#queued;
  }

  /** The file that holds a record, once the trip's newest revision has been written out. */
  async fileOf(id: string): Promise<string | undefined> {
    for (let attempt = 0; attempt < WRITE_ATTEMPTS; attempt++) {
      this.#isBehind = true;
      await this.sync();
      const { files = [], written = [] } = this.#state ?? {};
      for (const [path, file] of [...written, ...files]) if (file?.ids?.[0] === id) return path;
    }
    return undefined;
  }

  async close(): Promise<void> {
    this.#isBehind = true;
    await this.sync();
    this.#isClosed = true;
    await this.sync();
    clearTimeout(this.#timer);
    this.#watchers.watchOnly([]);
    this.#unwatchTrip?.();
  }

  #syncAfter(delay: number): void {
    if (this.#isClosed || performance.now() + delay >= this.#dueAt) return;
    clearTimeout(this.#timer);
    this.#dueAt = performance.now() + delay;
    this.#timer = setTimeout(() => {
      this.#dueAt = Infinity;
      this.sync();
    }, delay);
  }

  async #syncOnce(): Promise<void> {
    const { context, owner, words } = this.#options;
    const scan = await this.#scanner.scan(!this.#state);
    if (this.#watchers.watchOnly(scan.folders)) this.#syncAfter(DEBOUNCE_MS);
    if (scan.needsRescan) this.#syncAfter(GRACE_MS);
    if (this.#state ? scan.arrivals.size === 0 && !this.#isBehind : scan.paths.length === 0) return;

    this.#isBehind = false;
    const changes = { ...this.#names, arrivals: scan.arrivals };
    const state = this.#state ? await syncFolder(context, owner, changes, this.#state) : await this.#open(scan);
    if (!state) {
      const files = new Map([...scan.arrivals].map(([id, arrival]) => [id, { id, ...arrival }]));
      this.#writeStatus({ trip: changes.slug, files: filesJson(words, files) });
      return;
    }
    scan.acknowledge();
    this.#state = state;
    this.#served = { tripId: state.id, writtenUpTo: this.#served?.writtenUpTo ?? 0 };
    let error: object | undefined;
    try {
      this.#writeBack(state, scan);
    } catch (failure) {
      error = this.#report(failure);
    }
    this.#writeStatus({ error, ...statusOf(words, state) });
    if (!error) this.#lastError = undefined;
  }

  async #open({ arrivals }: Scan): Promise<FolderState | undefined> {
    const { context, owner } = this.#options;
    this.#served ??= lastServed(readAppFile(this.#root, STATUS));
    const state = await openFolder(context, owner, { ...this.#names, arrivals }, this.#served);
    this.#unwatchTrip?.();
    this.#unwatchTrip =
      state &&
      (await watchTrip(context, owner, state.slug, (event) => {
        const { epoch, revision } = this.#state ?? {};
        if (event.kind === "revision" && event.epoch === epoch && event.revision === revision) return;
        this.#isBehind = true;
        this.#syncAfter(DEBOUNCE_MS);
      }));
    return state;
  }

  /** Skips a file that another writer has changed since the scan. The next sync merges it and then writes it. */
  #writeBack({ id, trip, files, waiting, written, revision }: FolderState, { stamps, paths }: Scan): void {
    let isComplete = true;
    for (const [path, file] of writeBacks(trip, files, waiting, paths)) {
      const expected = files.has(path) ? (stamps.get(path) ?? "") : null;
      if (writeWithin(this.#root, path, file && fileText(file.content), expected)) {
        written.set(path, file);
        this.#scanner.recordWrite(path, file !== undefined);
      } else isComplete = false;
    }
    if (isComplete) this.#served = { tripId: id, writtenUpTo: revision };
    else {
      this.#isBehind = true;
      this.#syncAfter(GRACE_MS);
    }
  }

  #writeStatus(status: object): void {
    const text = fileText({ ...status, ...this.#served });
    if (readAppFile(this.#root, STATUS) !== text) writeWithin(this.#root, STATUS, text);
  }

  /**
   * Reports an error and returns it as `status.json` shows it. The next sync retries whatever was not merged or
   * written.
   */
  #report(error: unknown): object | undefined {
    const { code = "", path = this.#root } = error as NodeJS.ErrnoException;
    this.#isBehind = true;
    // The folder or a subfolder was just deleted.
    if (code === "ENOENT") return undefined;
    const cause = /^E[A-Z]+$/.test(code) ? refusalOfFile("error.unwritable", path, error) : error;
    if (String(cause) !== this.#lastError) this.#options.report(this.#names.name, cause);
    this.#lastError = String(cause);
    return cause instanceof Refusal ? describeRefusal(this.#options.words, cause) : undefined;
  }

  async #fail(failure: unknown): Promise<void> {
    if (failure instanceof HistoryReplaced) {
      // Reopen the folder. With the old state, journal files that the app wrote would look like entries that a person
      // deleted.
      this.#state = undefined;
      return this.#syncOnce().catch((error) => this.#fail(error));
    }
    if (failure instanceof Refusal && failure.kind === "missing") this.#state = undefined;
    const error = this.#report(failure);
    try {
      if (error) this.#writeStatus({ error, trip: this.#names.slug });
    } catch {
      // The error is already reported, and `status.json` may be the file that cannot be written.
    }
  }
}
