import type { Edit } from "../../../trip/engine/operation.ts";
import { invert, type Patch } from "../../../trip/engine/patch.ts";
import type { Revision } from "../../../trip/engine/revision.ts";

/** One of this tab's requests and its patch: predicted at first, then replaced by the server's. */
export interface UndoStep {
  requestId: string;
  patch: Patch;
  revision?: number;
}

export function inverseEdit(patch: Patch): Edit {
  return { operations: [{ op: "patch", patch: invert(patch) }] };
}

/** This tab's undo and redo stacks. A redo is the undo of an undo, so both hold steps. */
export class UndoHistory {
  undo: UndoStep[] = [];
  redo: UndoStep[] = [];

  record(step: UndoStep): void {
    this.undo.push(step);
    this.redo = [];
  }

  committed({ requestId, patch, number }: Revision): void {
    const step = [...this.undo, ...this.redo].find((one) => one.requestId === requestId);
    if (step) Object.assign(step, { patch, revision: number });
  }

  forget(requestId: string): void {
    this.undo = this.undo.filter((step) => step.requestId !== requestId);
    this.redo = this.redo.filter((step) => step.requestId !== requestId);
  }
}
