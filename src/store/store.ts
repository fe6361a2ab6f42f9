// What the service asks of a database. Nothing here needs a transaction, so that D1 can do all of it.
import type { Revision } from "../trip/revision.ts";

/** A revision without its patch, which is all that most questions about history need. */
export type RevisionHeader = Omit<Revision, "patch">;

/** Says that a revision left in a format, so that a document made from it can be merged three ways. */
export interface ExportMarker {
  format: string;
  revision: number;
  /** In milliseconds, to the whole second. */
  at: number;
}
