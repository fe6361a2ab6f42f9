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

/** The trip as the server has confirmed it, and as it will be once the waiting requests are committed. */
export class Replica {
  readonly epoch: string;
  revision: number;
  /** When `revision` was made. Missing from trips cached by release 0.1.0. */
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

  /**
   * Applies a revision if it is the next one. If its patch is as predicted, `view` keeps returning the same object, so
   * nothing renders again.
   */
  advance(revision: Revision): void {
    if (revision.number !== this.revision + 1) return;
    const [first, ...rest] = this.#layers;
    const isAsPredicted = first?.entry.requestId === revision.requestId && equal(first.patch, revision.patch);
    this.confirmed = isAsPredicted ? first.trip : applyPatch(this.confirmed, revision.patch);
    this.#layers = isAsPredicted ? rest : [];
    this.revision = revision.number;
    this.updatedAt = revision.at;
    if (revision.source.page) this.hasPage = revision.source.page === "online";
  }

  /**
   * The confirmed trip with the waiting requests applied. One that no longer applies is skipped here, but is still
   * sent.
   */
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
