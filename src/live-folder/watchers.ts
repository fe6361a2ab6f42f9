import { type FSWatcher, watch } from "node:fs";
import { join } from "node:path";

/** Watches a set of subfolders, not recursively. Changes in one that cannot be watched are found by polling. */
export class FolderWatchers {
  readonly #root: string;
  readonly #onChange: (name: string | null) => void;
  readonly #watchers = new Map<string, FSWatcher>();

  constructor(root: string, onChange: (name: string | null) => void) {
    this.#root = root;
    this.#onChange = onChange;
  }

  /** Watches exactly these folders. Returns true if a watcher was added, since earlier writes there were missed. */
  watchOnly(folders: readonly string[]): boolean {
    for (const folder of this.#watchers.keys()) if (!folders.includes(folder)) this.#drop(folder);
    const { size } = this.#watchers;
    for (const folder of folders.filter((folder) => !this.#watchers.has(folder))) {
      try {
        const watcher = watch(join(this.#root, folder), (event, name) => {
          // A subfolder that is recreated under the same name needs a new watcher.
          if (event === "rename" && name) this.#drop(folder ? `${folder}/${name}` : name);
          this.#onChange(name);
        });
        this.#watchers.set(
          folder,
          watcher.on("error", () => this.#drop(folder)),
        );
      } catch {}
    }
    return this.#watchers.size > size;
  }

  #drop(folder: string): void {
    this.#watchers.get(folder)?.close();
    this.#watchers.delete(folder);
  }
}
