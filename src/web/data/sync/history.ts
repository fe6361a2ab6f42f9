import type { Edit } from "../../../trip/engine/operation.ts";
import { invert, type Patch } from "../../../trip/engine/patch.ts";
import type { Revision } from "../../../trip/engine/revision.ts";

/** One of this tab's requests, with what it did: as foreseen at first, and as the server says once it has landed. */
export interface Step {
  requestId: string;
  patch: Patch;
  revision?: number;
}

export function takingBack(patch: Patch): Edit {
  return { operations: [{ op: "patch", patch: invert(patch) }] };
}

/** What this tab can take back. A redo takes back an undo, so both lists hold the same kind of thing. */
export class History {
  undo: Step[] = [];
  redo: Step[] = [];

  record(step: Step): void {
    this.undo.push(step);
    this.redo = [];
  }

  landed({ requestId, patch, number }: Revision): void {
    const step = [...this.undo, ...this.redo].find((one) => one.requestId === requestId);
    if (step) Object.assign(step, { patch, revision: number });
  }

  forget(requestId: string): void {
    this.undo = this.undo.filter((step) => step.requestId !== requestId);
    this.redo = this.redo.filter((step) => step.requestId !== requestId);
  }
}
