// Finds the files of a trip folder that have changed. Watcher events only trigger a scan; the disk is the source of
// truth.
import { setTimeout as sleep } from "node:timers/promises";
import type { ChangedFiles } from "../formats/palace/identify.ts";
import { type ParsedFile, parseFolderFile } from "../formats/palace/parse.ts";
import { listFolder, readFolderFile } from "./disk.ts";

/** How long a writer has to finish or replace a file before it is reported as invalid or deleted. */
export const GRACE_MS = 250;
/** Two writes this close together may have the same timestamp. */
const CLOCK_TICK_MS = 20;

export interface Scan {
  arrivals: ChangedFiles;
  /** The stamp (see `ListedFile`) of each file whose content is now known. */
  stamps: Map<string, string>;
  /** Every file on disk, and every subfolder. */
  paths: string[];
  folders: string[];
  /** A file is still being written, so another scan is needed. */
  needsRescan: boolean;
  /** Marks the changed files as handled. Until this is called, later scans report them again. */
  acknowledge(): void;
}

export class Scanner {
  readonly #root: string;
  /** Each file's stamp when it was last read. An empty stamp forces another read. */
  #known = new Map<string, string>();

  constructor(root: string) {
    this.#root = root;
  }

  /** Records a file that the app wrote or deleted, so that the next scan notices only what others did to it. */
  recordWrite(path: string, exists: boolean): void {
    if (exists) this.#known.set(path, "");
    else this.#known.delete(path);
  }

  /** A `full` scan reports every file, even if it is unchanged or unfinished. */
  async scan(full: boolean): Promise<Scan> {
    const known = new Map(full ? [] : this.#known);
    let listing = listFolder(this.#root);
    if ([...known.keys()].some((path) => !listing.files.has(path))) {
      await sleep(GRACE_MS);
      listing = listFolder(this.#root);
    }
    const arrivals = new Map<string, ParsedFile | undefined>();
    for (const path of known.keys()) {
      if (listing.files.has(path)) continue;
      known.delete(path);
      arrivals.set(path, undefined);
    }

    const stamps = new Map<string, string>();
    let needsRescan = false;
    for (const [path, listed] of listing.files) {
      if (known.get(path) !== listed.stamp) {
        const age = Math.abs(Date.now() - listed.changedAt);
        const saved = readFolderFile(this.#root, path, listed) ?? "";
        const arrival = parseFolderFile(path, saved);
        const isUnfinished = arrival.faults !== undefined && (age < GRACE_MS || (saved === "" && listed.size > 0));
        needsRescan ||= isUnfinished || age < CLOCK_TICK_MS;
        if (isUnfinished && !full) continue;
        arrivals.set(path, arrival);
        known.set(path, isUnfinished || age < CLOCK_TICK_MS ? "" : listed.stamp);
      }
      stamps.set(path, listed.stamp);
    }
    const acknowledge = (): void => {
      this.#known = known;
    };
    return { arrivals, stamps, paths: [...listing.files.keys()], folders: listing.folders, needsRescan, acknowledge };
  }
}
