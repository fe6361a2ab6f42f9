import type { Impact } from "../trip/engine/impact.ts";
import { derivedId } from "../trip/ids.ts";
import { type Message, message, Refusal } from "../trip/message.ts";
import { stopsOf } from "../trip/queries.ts";
import { nounOf } from "../trip/text/labels.ts";
import { type RecordRef, type Trip, tableOf } from "../trip/trip.ts";
import type { Change, Circumstances, Draft } from "./change.ts";
import { describe } from "./describe.ts";
import { flagsOf } from "./flags.ts";
import { keyOf, mentionsOf } from "./mentions.ts";
import { Needs } from "./needs.ts";
import { pairsAmong } from "./pairs.ts";
import { selectWhere } from "./selection.ts";
import { SHIFTS_BOOKED } from "./shifted-bookings.ts";
import { entryKey, isMeaningful, type Trial, tryOut } from "./trial.ts";

/**
 * Turns a format's drafts into changes to review, by trying them all together and each with only what it needs.
 * If together they break an invariant, a strict proposal is refused; any other has the offending changes blocked.
 */
export function assess(
  drafts: readonly Draft[],
  circumstances: Circumstances,
  { strict }: { strict: boolean },
): Change[] {
  const { trip } = circumstances;
  const { creators, missing } = resolveMentions(trip, drafts);
  const { whole, blocked } = tryWhole(trip, drafts, creators, missing, strict);

  const changed = new Set(whole.patch.filter(isMeaningful).map(entryKey));
  const isNews = (draft: Draft): boolean =>
    blocked.has(draft.id) ||
    (draft.action === "delete" && exists(trip, draft.subject)) ||
    (whole.writes.get(draft.id) ?? []).some((write) => isMeaningful(write) && changed.has(entryKey(write)));
  const news = drafts.filter(isNews);
  const needs = new Needs(trip, news, creators, whole);

  const changes = news.map((draft) => {
    const alone = tryOut(trip, blocked.has(draft.id) ? [] : needs.closure([draft.id]));
    if (alone.violations.length > 0) needs.mend(draft, alone.violations);
    // A change may matter only after others, as a time that undoes what its day's new date did.
    const trial = alone.writes.get(draft.id)?.length || blocked.has(draft.id) ? alone : whole;
    const writes = blocked.has(draft.id) ? [] : (trial.writes.get(draft.id) ?? []);
    const impact = ownImpact(trip, draft, alone, news, needs);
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
  const { selected, partners } = safeSelection(trip, linked, whole, pairsAmong(news, whole.writes));
  return linked.map((unpaired) => {
    const partner = partners.get(unpaired.id);
    const change = partner ? withPartner(unpaired, partner) : unpaired;
    return { ...change, selected: selected.has(change.id), seen: derivedId(change) };
  });
}

/** The changes of a proposal that the program itself has made for the trip as it is now. */
export function assessOwn(drafts: readonly Draft[], trip: Trip): Change[] {
  return assess(drafts, { trip, base: trip, departed: new Map() }, { strict: false });
}

type Assessed = Omit<Change, "selected" | "seen">;

function withPartner(change: Assessed, { id, subject, summary }: Assessed): Assessed {
  const impact = { key: `impact.paired:${id}`, code: "impact.paired", params: { change: summary }, record: subject };
  return { ...change, flags: ["paired"], impact: [...change.impact, impact] };
}

/**
 * The unflagged changes. Some can be harmless each alone, and all together, yet not without the flagged ones; so the
 * selection is tried as it stands, and changes are held back until it is sound, splits no pair and disturbs nothing
 * booked. `partners` has each change that waits only for the other half of its pair, with that half.
 */
function safeSelection(
  trip: Trip,
  changes: readonly Assessed[],
  whole: Trial,
  pairs: readonly string[][],
): { selected: Set<string>; partners: Map<string, Assessed> } {
  const byId = new Map(changes.map((change) => [change.id, change]));
  const [held, partners] = [new Set<string>(), new Map<string, Assessed>()];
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

/** A disturbed record and, for a parted leg or a shifted stop, the stops of its day. */
function surroundingsOf({ plan }: Trip, { code, record }: Impact): RecordRef[] {
  const leg = record.table === "legs" ? plan.legs.get(record.id) : undefined;
  const stopId = code === SHIFTS_BOOKED ? record.id : leg?.fromId;
  const stops = stopId === undefined ? [] : stopsOf(plan, plan.stops.get(stopId)?.dayId);
  return [record, ...stops.map(({ id }): RecordRef => ({ table: "stops", id }))];
}

function exists(trip: Trip, { table, id }: RecordRef): boolean {
  return tableOf(trip, table).has(id);
}

/** For each change, the other changes that create what it mentions, and what it mentions that nothing provides. */
function resolveMentions(
  trip: Trip,
  drafts: readonly Draft[],
): { creators: (draft: Draft) => string[]; missing: Map<string, Message> } {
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
    const absent = live.flatMap((operation) => mentionsOf(operation, isNote)).filter((ref) => !exists(trip, ref));
    const gone = absent.find((ref) => !creatorOf.has(keyOf(ref)));
    if (gone) missing.set(draft.id, message("problem.record-gone", { noun: nounOf(gone.table) }));
    creators.set(
      draft.id,
      absent.flatMap((ref) => creatorOf.get(keyOf(ref)) ?? []),
    );
  }
  return { creators: ({ id }) => creators.get(id) ?? [], missing };
}

/** Tries all that can apply, blocking changes until what is left is sound. */
function tryWhole(
  trip: Trip,
  drafts: readonly Draft[],
  creators: (draft: Draft) => string[],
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

/** The last change to touch any of these records, or their leg if that is among them and a change touches it. */
function lastToTouch(drafts: readonly Draft[], trial: Trial, records: readonly RecordRef[]): Draft | undefined {
  const last =
    lastWriters.get(trial) ??
    new Map(drafts.flatMap(({ id }, i) => (trial.writes.get(id) ?? []).map((write) => [keyOf(write), i] as const)));
  lastWriters.set(trial, last);
  const positions = records.flatMap((record) => last.get(keyOf(record)) ?? []);
  const leg = records.find(({ table }) => table === "legs");
  return drafts[(leg && last.get(keyOf(leg))) ?? Math.max(-1, ...positions)];
}

/** What a change disturbs beyond what the changes that it needs already do. */
function ownImpact(trip: Trip, draft: Draft, alone: Trial, drafts: readonly Draft[], needs: Needs): Impact[] {
  if (alone.impact.length === 0 || alone.writes.size <= 1) return alone.impact;
  if (needs.of(draft.id).some((id) => needs.of(id).includes(draft.id))) return alone.impact;
  const others = drafts.filter(({ id }) => id !== draft.id && alone.writes.has(id));
  const theirs = new Set(tryOut(trip, others).impact.map(({ key }) => key));
  return alone.impact.filter(({ key }) => !theirs.has(key));
}
