import type { Patch } from "./patch.ts";

/** The version of the records inside a revision, a queued edit or a file. Older ones are upgraded on read. */
export const DATA_VERSION = 1;

/** Who did something. */
export interface Actor {
  id: string;
  kind: "person" | "agent";
  name?: string;
  /** The id of the one trip that a token or a feed reaches. */
  only?: string;
}

/** How a revision came about. */
type Origin =
  | { kind: "create" | "duplicate" | "edit" | "undo" | "reset" | "publish" }
  /** Routers' answers. Its actor only had the day open. */
  | { kind: "routing" }
  | { kind: "restore"; revision: number }
  /** It stands in for the damaged revision of its number and those after it, and leaves the trip as `revision` did. */
  | { kind: "repair"; revision: number }
  | {
      kind: "import";
      format: string;
      /** Identifies the document, so that importing it again is recognised. */
      digest: string;
      /** The revision that the document was compared with. */
      base?: number;
      /** The document's own words for what it does. */
      title?: string;
    };

export type RevisionSource = Origin & {
  /** Set where the revision decides whether the journey page is online. Its patch may then be empty. */
  page?: "online" | "offline";
};

export interface Revision {
  trip: string;
  /** From 1, without gaps. */
  number: number;
  version: number;
  /** Unique within the trip: a request that is sent again gets its first result. */
  requestId: string;
  actor: Actor;
  source: RevisionSource;
  /** An ISO 8601 instant. */
  at: string;
  /** The number of the revision that this one takes back. */
  undoes?: number;
  patch: Patch;
}

/** The revisions that are taken back. Undoing an undo brings its revision back. */
export function undoneIn(revisions: readonly Pick<Revision, "number" | "undoes">[]): Set<number> {
  const undone = new Set<number>();
  for (const { number, undoes } of revisions.toSorted((a, b) => b.number - a.number)) {
    if (undoes !== undefined && !undone.has(number)) undone.add(undoes);
  }
  return undone;
}
