import type { EditReply } from "../../../api/wire.ts";
import type { Outcome } from "../../../trip/engine/apply.ts";
import type { Conflict } from "../../../trip/engine/batch.ts";
import type { Impact } from "../../../trip/engine/impact.ts";
import type { Edit, Operation } from "../../../trip/engine/operation.ts";
import type { Message } from "../../../trip/message.ts";
import type { Trip } from "../../../trip/trip.ts";

/** `offline`: the server did not reply. `failed`: it replied with an error. Both are retried. */
export type SaveState = "saved" | "saving" | "offline" | "failed";

/** Why an edit was not applied. */
export type Rejection =
  | { kind: "conflict"; conflicts: Conflict[] }
  | { kind: "unconfirmed"; impact: Impact[] }
  | { kind: "refused"; reasons: (string | Message)[] };

/** A rejected edit that waits for the person's decision. The trip is shown without it meanwhile. */
export interface Parked {
  requestId: string;
  edit: Edit;
  rejection: Rejection;
  /** True if another tab made the edit. That tab asks for the decision. */
  fromOtherTab: boolean;
}

export interface SessionState {
  /** The confirmed trip with the queue applied. */
  trip: Trip;
  /** The newest confirmed revision. */
  revision: number;
  save: SaveState;
  /** How many requests wait to be sent. */
  waiting: number;
  parked: Parked[];
  canUndo: boolean;
  canRedo: boolean;
  deleted: boolean;
  /** The journey page is online, as of the newest confirmed revision. */
  hasPage: boolean;
  /** The person is a viewer of this trip. */
  readOnly: boolean;
}

/** One tab's view of one trip. */
export interface TripSession {
  readonly slug: string;
  /** True if closing the tab now would lose an edit, because the browser has not stored it. */
  readonly atRisk: boolean;
  getState(): SessionState;
  subscribe(listener: () => void): () => void;
  /** Applies an edit here at once and queues it. A conflict is parked. Other outcomes change nothing. */
  edit(edit: Edit): Outcome;
  /** Undoes this tab's last step, or the step with this request id. Undefined if there is none. */
  undo(requestId?: string): Outcome | undefined;
  redo(): Outcome | undefined;
  /** Sends the queue now. Resolves once the server has answered all of it, and rejects if it cannot be saved. */
  flush(): Promise<void>;
  /** Adds a revision that this tab made outside the queue, such as an import, as a step that can be undone. */
  adopt(reply: EditReply): Promise<void>;
  /**
   * Resolves a parked edit. "mine" resends it regardless, followed by the operations in `also`. "theirs" sends only the
   * operations that did not conflict.
   */
  resolve(requestId: string, keep: "mine" | "theirs", also?: Operation[]): void;
  close(): void;
}
