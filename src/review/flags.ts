// Why a change starts unticked. Every format's changes are judged here, by what they write.
import type { Impact } from "../trip/engine/impact.ts";
import type { Patch, PatchEntry } from "../trip/engine/patch.ts";
import { isBlank } from "../trip/json.ts";
import { isBooked } from "../trip/queries.ts";
import { fieldOf, sameValue } from "../trip/records/values.ts";
import { type Leg, type Trip, tableOf } from "../trip/trip.ts";
import { type Circumstances, type Draft, FLAGS, type Flag } from "./change.ts";
import { keyOf } from "./mentions.ts";
import { entryKey, meaningfulFields } from "./trial.ts";

/** Fields whose absence is a value too: no day means the candidates, and no start means 09:00. */
const NEVER_ERASED = new Set(["stops.dayId", "days.start", "days.phaseId", "expenses.stopLabel"]);

/** Fields that describe another field's value, and so may go when that is replaced. */
const DESCRIBES: Record<string, string> = { stayPlaceId: "stay", stayTerm: "stay", zone: "pin" };

/** Besides its time, which is an impact, what a booked stop has been booked with. */
const BOOKED_FIELDS = ["booked", "placeId", "endPlaceId"];

/** The fields of an existing record that a write changes, apart from its order and its file's spellings. */
function fieldsOf({ before, after }: PatchEntry): string[] {
  return before && after ? meaningfulFields(before, after).filter((field) => field !== "rank" && field !== "raw") : [];
}

/** Whether the person has changed, since the base, what this write would change. */
function clashes(draft: Draft, write: PatchEntry, circumstances: Circumstances): boolean {
  const { trip, base, departed, departedSince = departed, maybeLater } = circumstances;
  const { table, id, before, after } = write;
  const isMoved = draft.action === "move" && keyOf(write) === keyOf(draft.subject);
  const fields = isMoved ? [...fieldsOf(write), "dayId", "rank", "date"] : fieldsOf(write);
  const edited = maybeLater?.get(entryKey(write));
  if (edited && (!before || fields.some((field) => edited.has(field)))) return true;
  if (write.published) return false;
  const [then, now] = [tableOf(base, table).get(id), tableOf(trip, table).get(id)];
  if (!before) return departedSince.get(table)?.has(id) === true;
  if (!now) return false;
  // Something that the person has added since would go along with what the author meant to delete.
  if (!then && !after) return tableOf(base, draft.subject.table).has(draft.subject.id);
  // A file without ids can be matched to what has been added since, and may then only fill its blanks.
  if (!then) return table !== "files" && fieldsOf(write).some((field) => !isBlank(fieldOf(now, field)));
  if (!after) return meaningfulFields(then, now).some((field) => field !== "rank");
  if (draft.action === "delete") return false;
  return fields.some((field) => !sameValue(fieldOf(then, field), fieldOf(now, field)));
}

/** Whether a write clears a value or shortens a list. Turning a mark off loses nothing. */
function erases(write: PatchEntry): boolean {
  const { table, before, after } = write;
  if (table === "files") return false;
  const fields = fieldsOf(write);
  return fields.some((field) => {
    const [was, now] = [fieldOf(before, field), fieldOf(after, field)];
    if (isBlank(was) || was === true || NEVER_ERASED.has(`${table}.${field}`)) return false;
    if (fields.includes(DESCRIBES[field] ?? "")) return false;
    return isBlank(now) || (field !== "route" && Array.isArray(was) && Array.isArray(now) && now.length < was.length);
  });
}

function changesBooking(write: PatchEntry, { plan }: Trip): boolean {
  const { table, id, before } = write;
  if (table === "bookings") return plan.bookings.has(id) && fieldsOf(write).length > 0;
  if (table !== "stops" && table !== "legs") return false;
  const replaced = fieldsOf(write).filter((field) => !isBlank(fieldOf(before, field)));
  const stop = table === "stops" ? plan.stops.get(id) : undefined;
  if (stop && replaced.includes("confirmation")) return true;
  if (stop) return isBooked(plan, stop) && replaced.some((field) => BOOKED_FIELDS.includes(field));
  return fieldOf(before, "booked") === true && replaced.length > 0;
}

/** A leg goes when its stops are parted. That is a loss if it says more than its mode, or is newer than the base. */
function flagsOfLostLeg(leg: Leg, { base, maybeLater }: Circumstances): Flag[] {
  const then = base.plan.legs.get(leg.id);
  const isTyped = [leg.minutes, leg.meters, leg.costs, leg.effort, leg.route].some((value) => value !== undefined);
  const isNewer =
    !then || meaningfulFields(then, leg).length > 0 || maybeLater?.has(keyOf({ table: "legs", id: leg.id }));
  return isTyped || isNewer ? ["deletes"] : [];
}

/** Why a change should wait to be chosen, given what it writes and disturbs. */
export function flagsOf(draft: Draft, writes: Patch, impact: readonly Impact[], circumstances: Circumstances): Flag[] {
  const { trip } = circumstances;
  const planWrites = writes.filter(({ published }) => !published);
  const lostLegs = impact.flatMap(({ code, record: { table, id } }) =>
    code === "impact.deletes" && table === "legs" ? (trip.plan.legs.get(id) ?? []) : [],
  );
  const flags = new Set([
    ...(draft.flags ?? []),
    ...impact.map(({ concern }) => concern),
    ...lostLegs.flatMap((leg) => flagsOfLostLeg(leg, circumstances)),
  ]);
  // What a deletion clears elsewhere goes with it, and is no change to a booking of its own.
  if (draft.action === "delete") flags.add("deletes");
  else if (planWrites.some((write) => changesBooking(write, trip))) flags.add("booked");
  if (writes.some((write) => erases(write) || (write.published && !write.after))) flags.add("deletes");
  if (writes.some((write) => clashes(draft, write, circumstances))) flags.add("conflict");
  return FLAGS.filter((flag) => flags.has(flag));
}
