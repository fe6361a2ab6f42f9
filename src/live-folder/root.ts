// The folder given to `serve --palace`. Each of its subfolders is a trip folder, and gets a `LiveFolder` while it
// exists.
import { type Dirent, readdirSync } from "node:fs";
import { join } from "node:path";
import { refusalOfFile } from "../messages/file-errors.ts";
import { slugOf } from "../service/trips/slugs.ts";
import { message, Refusal } from "../trip/message.ts";
import { LiveFolder, type LiveFolderOptions } from "./live-folder.ts";
import { FolderWatchers } from "./watchers.ts";

/** Polling covers file systems that send no change events, such as network shares. */
const POLL_MS = 2_000;

export class LiveFolderRoot {
  readonly #options: LiveFolderOptions;
  readonly #root: string;
  readonly #watchers: FolderWatchers;
  /** By slug. */
  readonly #folders = new Map<string, { name: string; live: LiveFolder }>();
  readonly #reported = new Set<string>();
  #poll?: ReturnType<typeof setInterval>;
  #listing = Promise.resolve();

  /** Refuses a folder that cannot be read. */
  constructor(options: LiveFolderOptions, root: string) {
    this.#options = options;
    this.#root = root;
    this.#watchers = new FolderWatchers(root, () => this.#syncAll());
    this.#entries();
  }

  /** Resolves once every trip folder that is there has been read. */
  start(): Promise<void> {
    this.#poll = setInterval(() => this.#syncAll(), POLL_MS);
    return this.#syncAll();
  }

  async fileOf(slug: string, id: string): Promise<string | undefined> {
    await this.#listing;
    return this.#folders.get(slug)?.live.fileOf(id);
  }

  async close(): Promise<void> {
    clearInterval(this.#poll);
    this.#poll = undefined;
    await this.#listing;
    this.#watchers.watchOnly([]);
    await Promise.all([...this.#folders.values()].map(({ live }) => live.close()));
  }

  #entries(): Dirent[] {
    try {
      return readdirSync(this.#root, { withFileTypes: true }).filter(({ name }) => !name.startsWith("."));
    } catch (error) {
      throw refusalOfFile("error.unreadable", this.#root, error);
    }
  }

  #reportOnce(name: string, error: unknown): void {
    if (!this.#reported.has(name)) this.#options.report(name, error);
    this.#reported.add(name);
  }

  async #syncAll(): Promise<void> {
    this.#listing = this.#listing
      .then(() => this.#updateFolderList())
      .catch((error) => this.#reportOnce(this.#root, error));
    await this.#listing;
    await Promise.all([...this.#folders.values()].map(({ live }) => live.sync()));
  }

  async #updateFolderList(): Promise<void> {
    if (!this.#poll) return;
    this.#watchers.watchOnly([""]);
    const entries = this.#entries();
    for (const { name } of entries.filter((entry) => entry.isSymbolicLink())) {
      this.#reportOnce(name, new Refusal(message("problem.file-link")));
    }
    const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
    for (const [slug, { name, live }] of this.#folders) {
      if (names.includes(name)) continue;
      this.#folders.delete(slug);
      await live.close();
    }
    const named = await Promise.all(names.map(async (name) => ({ name, slug: await slugOf(name) })));
    // If two folders have the same slug, the one whose name is exactly the slug wins.
    for (const { name, slug } of named.sort((a, b) => Number(b.name === b.slug) - Number(a.name === a.slug))) {
      const holder = this.#folders.get(slug);
      if (!holder)
        this.#folders.set(slug, { name, live: new LiveFolder(this.#options, join(this.#root, name), name, slug) });
      else if (holder.name !== name) this.#reportOnce(name, new Refusal(message("error.folder-name-taken", { slug })));
    }
  }
}
