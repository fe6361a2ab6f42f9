import type { TripReply } from "../../../api/wire.ts";
import { applyEdit } from "../../../trip/engine/apply.ts";
import { applyPatch, type Patch } from "../../../trip/engine/patch.ts";
import type { Revision } from "../../../trip/engine/revision.ts";
import { equal } from "../../../trip/json.ts";
import { fromData } from "../../../trip/records/data.ts";
import type { Trip } from "../../../trip/trip.ts";
import type { Queued } from "./queue.ts";

/** The trip after one more waiting request. */
interface Layer {
  entry: Queued;
  patch: Patch;
  trip: Trip;
}

/** The trip as the server has confirmed it, and as it will be once the waiting requests have landed. */
export class Replica {
  readonly epoch: string;
  revision: number;
  /** The time of that revision. A copy that the first release kept lacks it. */
  updatedAt: string | undefined;
  confirmed: Trip;
  hasPage: boolean;
  #layers: Layer[] = [];

  constructor({ epoch, revision, updatedAt, trip, hasPage = false }: TripReply) {
    this.hasPage = hasPage;
    this.epoch = epoch;
    this.revision = revision;
    this.updatedAt = updatedAt;
    this.confirmed = fromData(trip);
  }

  /** Folds in the revision, if it is the next one. One that lands as foreseen leaves the view the very same object. */
  advance(revision: Revision): void {
    if (revision.number !== this.revision + 1) return;
    const [first, ...rest] = this.#layers;
    const foreseen = first?.entry.requestId === revision.requestId && equal(first.patch, revision.patch);
    this.confirmed = foreseen ? first.trip : applyPatch(this.confirmed, revision.patch);
    this.#layers = foreseen ? rest : [];
    this.revision = revision.number;
    this.updatedAt = revision.at;
    if (revision.source.page) this.hasPage = revision.source.page === "online";
  }

  /** A request that no longer fits is not shown. It is sent all the same, and the server has the last word. */
  view(waiting: readonly Queued[]): Trip {
    let trip = this.confirmed;
    let intact = true;
    this.#layers = waiting.map((entry, i) => {
      let layer = this.#layers[i];
      intact &&= layer?.entry === entry;
      if (!layer || !intact) {
        const outcome = applyEdit(trip, { operations: entry.edit.operations, confirmed: "all" });
        layer = { entry, ...(outcome.status === "applied" ? outcome : { trip, patch: [] }) };
      }
      trip = layer.trip;
      return layer;
    });
    return trip;
  }
}
