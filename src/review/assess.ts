import { SHIFTS_BOOKED } from "../schedule/booked-times.ts";
import type { Impact } from "../trip/engine/impact.ts";
import { derivedId } from "../trip/ids.ts";
import { type Message, message, Refusal } from "../trip/message.ts";
import { stopsOf } from "../trip/queries.ts";
import { nounOf } from "../trip/text/labels.ts";
import { type RecordRef, type Trip, tableOf } from "../trip/trip.ts";
import type { Change, ChangeDraft, MergeContext } from "./change.ts";
import { ChangeDependencies } from "./dependencies.ts";
import { describe } from "./describe.ts";
import { flagsOf } from "./flags.ts";
import { keyOf, requiredRecords } from "./mentions.ts";
import { pairsAmong } from "./pairs.ts";
import { selectWhere } from "./selection.ts";
import { entryKey, isMeaningful, type Trial, tryOut } from "./trial.ts";

/**
 * Turns an importer's proposed changes into reviewable ones, by applying them all together and each with only its
 * dependencies. If together they break an invariant, a `strict` proposal is refused; otherwise the culprits are
 * blocked.
 */
export function assess(
  drafts: readonly ChangeDraft[],
  circumstances: MergeContext,
  { strict }: { strict: boolean },
): Change[] {
  const { trip } = circumstances;
  const { creators, missing } = resolveMentions(trip, drafts);
  const { whole, blocked } = tryWhole(trip, drafts, creators, missing, strict);

  const changed = new Set(whole.patch.filter(isMeaningful).map(entryKey));
  const hasEffect = (draft: ChangeDraft): boolean =>
    blocked.has(draft.id) ||
    (draft.action === "delete" && exists(trip, draft.subject)) ||
    (whole.writes.get(draft.id) ?? []).some((write) => isMeaningful(write) && changed.has(entryKey(write)));
  const effective = drafts.filter(hasEffect);
  const needs = new ChangeDependencies(trip, effective, creators, whole);

  const changes = effective.map((draft) => {
    const alone = tryOut(trip, blocked.has(draft.id) ? [] : needs.closure([draft.id]));
    if (alone.violations.length > 0) needs.mend(draft, alone.violations);
    // A change may write nothing alone, such as a time that only differs once its day has a new date.
    const trial = alone.writes.get(draft.id)?.length || blocked.has(draft.id) ? alone : whole;
    const writes = blocked.has(draft.id) ? [] : (trial.writes.get(draft.id) ?? []);
    const impact = ownImpact(trip, draft, alone, effective, needs);
    const flags = blocked.has(draft.id) ? ["conflict" as const] : flagsOf(draft, writes, impact, circumstances);
    return {
      id: draft.id,
      action: draft.action,
      subject: draft.subject,
      operations: draft.operations,
      ...describe(draft, writes, trial.batch, circumstances),
      ...(draft.reason && { reason: draft.reason }),
      impact: impact.filter(({ code, record }) => code !== "impact.deletes" || keyOf(record) !== keyOf(draft.subject)),
      flags,
      ...(blocked.has(draft.id) && { blocked: blocked.get(draft.id) }),
    };
  });

  const linked = changes.map((change) => ({ ...change, needs: needs.of(change.id) }));
  const { selected, partners } = safeSelection(trip, linked, whole, pairsAmong(effective, whole.writes));
  return linked.map((unpaired) => {
    const partner = partners.get(unpaired.id);
    const change = partner ? withPartner(unpaired, partner) : unpaired;
    return { ...change, selected: selected.has(change.id), seen: derivedId(change) };
  });
}

/** Assesses changes that the app itself proposes for the current trip, such as a better order. */
export function assessOwn(
  drafts: readonly ChangeDraft[],
  trip: Trip,
  asked?: Pick<MergeContext, "unfixesTimes">,
): Change[] {
  return assess(drafts, { trip, base: trip, deletedRecords: new Map(), ...asked }, { strict: false });
}

type Assessed = Omit<Change, "selected" | "seen">;

function withPartner(change: Assessed, { id, subject, summary }: Assessed): Assessed {
  const impact = { key: `impact.paired:${id}`, code: "impact.paired", params: { change: summary }, record: subject };
  return { ...change, flags: ["paired"], impact: [...change.impact, impact] };
}

/**
 * The default selection: the unflagged changes. They may be unsafe without the flagged ones, so the selection is tried
 * and changes are removed until it breaks no invariant, splits no pair and disturbs no booking. `partners` maps each
 * change that was removed because of its pair to the other half.
 */
function safeSelection(
  trip: Trip,
  changes: readonly Assessed[],
  whole: Trial,
  pairs: readonly string[][],
): { selected: Set<string>; partners: Map<string, Assessed> } {
  const byId = new Map(changes.map((change) => [change.id, change]));
  const held = new Set<string>();
  const partners = new Map<string, Assessed>();
  for (;;) {
    const selected = selectWhere(changes, ({ id, flags }) => flags.length === 0 && !held.has(id) && !partners.has(id));
    const paired = partners.size;
    for (const pair of pairs) {
      const waiting = byId.get(pair.find((id) => !selected.has(id)) ?? "");
      if (!waiting) continue;
      for (const id of pair) if (selected.delete(id)) partners.set(id, waiting);
    }
    if (partners.size > paired) continue;
    const chosen = changes.filter(({ id }) => selected.has(id));
    const trial = chosen.length === whole.writes.size ? whole : tryOut(trip, chosen);
    const disturbed = trial.impact.filter(({ concern }) => concern).map((impact) => surroundingsOf(trip, impact));
    const faults = [...trial.violations.map(({ records }) => records), ...disturbed];
    if (faults.length === 0) return { selected, partners };
    for (const records of faults) held.add((lastToTouch(chosen, trial, records) ?? chosen.at(-1))?.id ?? "");
  }
}

/** The records that may have caused an impact: its own and, for a lost leg or a shifted stop, the stops of that day. */
function surroundingsOf({ plan }: Trip, { code, record }: Impact): RecordRef[] {
  const leg = record.table === "legs" ? plan.legs.get(record.id) : undefined;
  const stopId = code === SHIFTS_BOOKED ? record.id : leg?.fromId;
  const stops = stopId === undefined ? [] : stopsOf(plan, plan.stops.get(stopId)?.dayId);
  return [record, ...stops.map(({ id }): RecordRef => ({ table: "stops", id }))];
}

function exists(trip: Trip, { table, id }: RecordRef): boolean {
  return tableOf(trip, table).has(id);
}

/** For each change, the changes that create the records it refers to, and an error if such a record is missing. */
function resolveMentions(
  trip: Trip,
  drafts: readonly ChangeDraft[],
): { creators: (draft: ChangeDraft) => string[]; missing: Map<string, Message> } {
  const creatorOf = new Map<string, string>();
  for (const { id, operations } of drafts) {
    for (const operation of operations) {
      if (operation.op === "add") creatorOf.set(keyOf({ table: operation.table, id: operation.record.id }), id);
    }
  }
  const isNote = (id: string): boolean =>
    !trip.plan.stops.has(id) && (trip.plan.notes.has(id) || creatorOf.has(keyOf({ table: "notes", id })));
  const creators = new Map<string, string[]>();
  const missing = new Map<string, Message>();
  for (const draft of drafts) {
    const live = draft.operations.filter((o) => o.op !== "add" || !exists(trip, { table: o.table, id: o.record.id }));
    const absent = live.flatMap((operation) => requiredRecords(operation, isNote)).filter((ref) => !exists(trip, ref));
    const gone = absent.find((ref) => !creatorOf.has(keyOf(ref)));
    if (gone) missing.set(draft.id, message("problem.record-gone", { noun: nounOf(gone.table) }));
    creators.set(
      draft.id,
      absent.flatMap((ref) => creatorOf.get(keyOf(ref)) ?? []),
    );
  }
  return { creators: ({ id }) => creators.get(id) ?? [], missing };
}

/** Applies all changes together, blocking those that fail or break an invariant until the rest are valid. */
function tryWhole(
  trip: Trip,
  drafts: readonly ChangeDraft[],
  creators: (draft: ChangeDraft) => string[],
  missing: ReadonlyMap<string, Message>,
  strict: boolean,
): { whole: Trial; blocked: Map<string, Message> } {
  const blocked = new Map(missing);
  for (;;) {
    const size = blocked.size;
    for (const draft of drafts) {
      if (!blocked.has(draft.id) && creators(draft).some((id) => blocked.has(id))) {
        blocked.set(draft.id, message("problem.needs-blocked"));
      }
    }
    if (blocked.size > size) continue;
    const open = drafts.filter(({ id }) => !blocked.has(id));
    const whole = tryOut(trip, open);
    for (const [id, reason] of whole.failed) blocked.set(id, reason);
    if (whole.failed.size > 0) continue;
    if (whole.violations.length === 0) return { whole, blocked };

    const culprits = whole.violations.map((violation) => ({
      violation,
      draft: lastToTouch(open, whole, violation.records),
    }));
    if (strict || culprits.some(({ draft }) => !draft)) {
      const all = culprits.map(({ violation: { code, params }, draft }) => ({ path: draft?.path ?? "", code, params }));
      const problems = [...new Map(all.map((found) => [`${found.path} ${found.code}`, found])).values()];
      throw new Refusal(message("error.invalid-document", { count: problems.length }), problems);
    }
    for (const { violation, draft } of culprits)
      if (draft) blocked.set(draft.id, message(violation.code, violation.params));
  }
}

const lastWriters = new WeakMap<Trial, Map<string, number>>();

/** The last change that wrote any of these records. A change that wrote a leg among them takes priority. */
function lastToTouch(
  drafts: readonly ChangeDraft[],
  trial: Trial,
  records: readonly RecordRef[],
): ChangeDraft | undefined {
  const last =
    lastWriters.get(trial) ??
    new Map(drafts.flatMap(({ id }, i) => (trial.writes.get(id) ?? []).map((write) => [keyOf(write), i] as const)));
  lastWriters.set(trial, last);
  const positions = records.flatMap((record) => last.get(keyOf(record)) ?? []);
  const leg = records.find(({ table }) => table === "legs");
  return drafts[(leg && last.get(keyOf(leg))) ?? Math.max(-1, ...positions)];
}

/** A change's impact, less the impact of its dependencies. */
function ownImpact(
  trip: Trip,
  draft: ChangeDraft,
  alone: Trial,
  drafts: readonly ChangeDraft[],
  needs: ChangeDependencies,
): Impact[] {
  if (alone.impact.length === 0 || alone.writes.size <= 1) return alone.impact;
  if (needs.of(draft.id).some((id) => needs.of(id).includes(draft.id))) return alone.impact;
  const others = drafts.filter(({ id }) => id !== draft.id && alone.writes.has(id));
  const theirs = new Set(tryOut(trip, others).impact.map(({ key }) => key));
  return alone.impact.filter(({ key }) => !theirs.has(key));
}
