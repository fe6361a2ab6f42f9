import type { Patch } from "./patch.ts";

/** The version of the records inside a revision, a queued edit or a file. Older ones are upgraded on read. */
export const DATA_VERSION = 1;

export interface Actor {
  id: string;
  kind: "person" | "agent";
  name?: string;
  /** Limits the actor to this trip id. Set for a trip's token or calendar feed. */
  only?: string;
}

/** The stored name of the built-in assistant. Screens translate it. */
export const ASSISTANT_NAME = "Wendbook assistant";

/** How a revision came about. */
type RevisionOrigin =
  | { kind: "create" | "duplicate" | "edit" | "undo" | "reset" | "publish" }
  /** Fetched routes. The actor made no edit, and only had the day open. */
  | { kind: "routing" }
  /** Fetched facts about places. The actor made no edit, and only had the trip open. */
  | { kind: "facts" }
  /** Remembers secrets that an older release forgot. The actor made no edit. */
  | { kind: "upgrade" }
  | { kind: "restore"; revision: number }
  /** Replaces a damaged revision and all later ones, leaving the trip as it was at `revision`. */
  | { kind: "repair"; revision: number }
  | {
      kind: "import";
      format: string;
      /** Identifies the document, so that importing it again is recognised. */
      digest: string;
      /** The revision that the document was compared with. */
      base?: number;
      /** The document's own description of its changes. */
      title?: string;
      /** The ids of the items that the person left out of its reading. They stay out when it is imported again. */
      leftOut?: string[];
    };

export type RevisionSource = RevisionOrigin & {
  /** Set if the revision takes the journey page online or offline. Its patch may then be empty. */
  page?: "online" | "offline";
};

/** Whether a revision only saves an outside service's answers. */
export function isFetched({ kind }: RevisionSource): boolean {
  return kind === "routing" || kind === "facts";
}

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
  /** The number of the revision that this one undoes. */
  undoes?: number;
  patch: Patch;
}

/** The numbers of the revisions that are undone. Undoing an undo reinstates its revision. */
export function undoneIn(revisions: readonly Pick<Revision, "number" | "undoes">[]): Set<number> {
  const undone = new Set<number>();
  for (const { number, undoes } of revisions.toSorted((a, b) => b.number - a.number)) {
    if (undoes !== undefined && !undone.has(number)) undone.add(undoes);
  }
  return undone;
}
