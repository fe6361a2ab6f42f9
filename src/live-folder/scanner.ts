// Tells which files of a trip folder have changed. Events only say when to look: what is there is read off the disk.
import { setTimeout as sleep } from "node:timers/promises";
import type { Arrivals } from "../formats/palace/identify.ts";
import { type Arrival, readFile } from "../formats/palace/parse.ts";
import { listFolder, readSaved } from "./disk.ts";

/** How long a writer gets to finish a file, or to put back one that it has taken away, before that is reported. */
export const GRACE_MS = 250;
/** Two writes this close together may leave the same stamp. */
const CLOCK_TICK_MS = 20;

export interface Scan {
  arrivals: Arrivals;
  /** The stamp of each file whose content is now known. */
  stamps: Map<string, string>;
  /** Every file on disk, and every subfolder. */
  paths: string[];
  folders: string[];
  /** Some file is still being written, so another look is due. */
  isUnsettled: boolean;
  /** Says that the arrivals have been dealt with. Until then, every scan gives them again. */
  acknowledge(): void;
}

export class Scanner {
  readonly #root: string;
  /** Each file's stamp as it was last read. An empty one asks for it to be read again. */
  #known = new Map<string, string>();

  constructor(root: string) {
    this.#root = root;
  }

  /** For a file that the app itself has just written, so that its vanishing is noticed, or removed. */
  note(path: string, exists: boolean): void {
    if (exists) this.#known.set(path, "");
    else this.#known.delete(path);
  }

  /** A `whole` scan gives every file, whether or not it has changed or is finished. */
  async scan(whole: boolean): Promise<Scan> {
    const known = new Map(whole ? [] : this.#known);
    let listing = listFolder(this.#root);
    if ([...known.keys()].some((path) => !listing.files.has(path))) {
      await sleep(GRACE_MS);
      listing = listFolder(this.#root);
    }
    const arrivals = new Map<string, Arrival | undefined>();
    for (const path of known.keys()) if (!listing.files.has(path) && known.delete(path)) arrivals.set(path, undefined);

    const stamps = new Map<string, string>();
    let isUnsettled = false;
    for (const [path, listed] of listing.files) {
      if (known.get(path) !== listed.stamp) {
        const age = Math.abs(Date.now() - listed.changedAt);
        const saved = readSaved(this.#root, path, listed) ?? "";
        const arrival = readFile(path, saved);
        const isUnfinished = arrival.faults !== undefined && (age < GRACE_MS || (saved === "" && listed.size > 0));
        isUnsettled ||= isUnfinished || age < CLOCK_TICK_MS;
        if (isUnfinished && !whole) continue;
        arrivals.set(path, arrival);
        known.set(path, isUnfinished || age < CLOCK_TICK_MS ? "" : listed.stamp);
      }
      stamps.set(path, listed.stamp);
    }
    const acknowledge = (): void => {
      this.#known = known;
    };
    return { arrivals, stamps, paths: [...listing.files.keys()], folders: listing.folders, isUnsettled, acknowledge };
  }
}
