// The dependency graph of a proposal's changes.

import type { Violation } from "../trip/engine/invariants.ts";
import { pushTo } from "../trip/groups.ts";
import { targetsOf } from "../trip/records/references.ts";
import type { Trip } from "../trip/trip.ts";
import type { ChangeDraft } from "./change.ts";
import { keyOf } from "./mentions.ts";
import { closure } from "./selection.ts";
import { type Trial, tryOut } from "./trial.ts";

export class ChangeDependencies {
  readonly #trip: Trip;
  readonly #positions: Map<string, number>;
  readonly #drafts: readonly ChangeDraft[];
  readonly #needs = new Map<string, Set<string>>();
  /** For each record, the changes that write it when the whole proposal applies. */
  readonly #writers = new Map<string, ChangeDraft[]>();

  /** `creators` gives the changes that create the records a change refers to. `whole` is the trial of all changes. */
  constructor(trip: Trip, drafts: readonly ChangeDraft[], creators: (draft: ChangeDraft) => string[], whole: Trial) {
    this.#trip = trip;
    this.#drafts = drafts;
    this.#positions = new Map(drafts.map(({ id }, i) => [id, i]));
    const rescuers = new Map<string, string[]>();
    for (const draft of drafts) {
      for (const write of whole.writes.get(draft.id) ?? []) {
        pushTo(this.#writers, keyOf(write), draft);
        if (!write.before || !write.after || write.published) continue;
        const kept = new Set(targetsOf(write.table, write.after).map(keyOf));
        const left = targetsOf(write.table, write.before).filter((t) => t.field === "dayId" && !kept.has(keyOf(t)));
        for (const day of left) pushTo(rescuers, keyOf(day), draft.id);
      }
    }
    for (const draft of drafts) {
      // Deleting a day depends on the moves that take stops off it, or it would delete them too.
      const rescued = draft.action === "delete" ? (rescuers.get(keyOf(draft.subject)) ?? []) : [];
      for (const id of [...(draft.needs ?? []), ...creators(draft), ...rescued]) this.#add(draft.id, id);
    }
  }

  of(id: string): string[] {
    return [...(this.#needs.get(id) ?? [])];
  }

  /** These changes and all that they need, in the order in which they apply. */
  closure(ids: readonly string[]): ChangeDraft[] {
    const reached = closure(ids, (id) => this.#needs.get(id) ?? []);
    const positions = [...reached].map((id) => this.#positions.get(id) ?? -1).sort((a, b) => a - b);
    return positions.flatMap((position) => this.#drafts[position] ?? []);
  }

  /**
   * For a change that is invalid alone, adds dependencies on a minimal set of changes that make it valid. Changes to
   * the same record, such as a later start and a later end, depend on each other.
   */
  mend(draft: ChangeDraft, violations: readonly Violation[]): void {
    const faults = new Set(violations.map(faultOf));
    const writers = violations.flatMap(({ records }) =>
      records.flatMap((record) => this.#writers.get(keyOf(record)) ?? []),
    );
    let helpers = [...new Set(writers)].filter((other) => other !== draft);
    for (const helper of [...helpers]) {
      const rest = helpers.filter((other) => other !== helper);
      const trial = tryOut(this.#trip, this.closure([draft.id, ...rest.map(({ id }) => id)]));
      if (!trial.violations.some((violation) => faults.has(faultOf(violation)))) helpers = rest;
    }
    for (const helper of helpers) {
      this.#add(draft.id, helper.id);
      if (keyOf(helper.subject) === keyOf(draft.subject)) this.#add(helper.id, draft.id);
    }
  }

  #add(id: string, need: string): void {
    if (need !== id && this.#positions.has(need))
      this.#needs.set(id, (this.#needs.get(id) ?? new Set<string>()).add(need));
  }
}

function faultOf({ code, records: [first] }: Violation): string {
  return `${code} ${code === "problem.phase-split" || !first ? "" : keyOf(first)}`;
}
