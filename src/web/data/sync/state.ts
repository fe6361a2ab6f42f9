import type { EditReply } from "../../../api/wire.ts";
import type { Outcome } from "../../../trip/engine/apply.ts";
import type { Conflict } from "../../../trip/engine/batch.ts";
import type { Impact } from "../../../trip/engine/impact.ts";
import type { Edit } from "../../../trip/engine/operation.ts";
import type { Message } from "../../../trip/message.ts";
import type { Trip } from "../../../trip/trip.ts";

/** `offline` is no answer from the server, and `failed` an answer that it could not save. Both are retried. */
export type SaveState = "saved" | "saving" | "offline" | "failed";

/** Why the server would not take a request. */
export type Obstacle =
  | { kind: "conflict"; conflicts: Conflict[] }
  | { kind: "unconfirmed"; impact: Impact[] }
  | { kind: "refused"; reasons: (string | Message)[] };

/** A request that waits for the person to decide. Its effect is not in the trip meanwhile. */
export interface Parked {
  requestId: string;
  edit: Edit;
  obstacle: Obstacle;
  /** Another tab of this browser made it, and is the one that asks about it. */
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
  /** Whether closing the tab now would lose an edit, because the browser has not stored it. */
  readonly atRisk: boolean;
  getState(): SessionState;
  subscribe(listener: () => void): () => void;
  /** Applies an edit here at once and queues it. A conflict is parked. Other outcomes change nothing. */
  edit(edit: Edit): Outcome;
  /** Takes back this tab's last step, or the step with this request id. Nothing if there is none. */
  undo(requestId?: string): Outcome | undefined;
  redo(): Outcome | undefined;
  /** Sends the queue now. Resolves once the server has answered all of it, and rejects if it cannot be saved. */
  flush(): Promise<void>;
  /** Takes in a revision that this tab made by another route, such as an import, as a step that can be undone. */
  adopt(reply: EditReply): Promise<void>;
  /** Settles a parked request: sends it again over what stood in its way, or gives up the part that clashed. */
  resolve(requestId: string, keep: "mine" | "theirs"): void;
  close(): void;
}
