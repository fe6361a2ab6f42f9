// Computes the flags that make a change start unselected. They depend on what it writes, not on its format.
import type { Impact } from "../trip/engine/impact.ts";
import type { Patch, PatchEntry } from "../trip/engine/patch.ts";
import { isBlank } from "../trip/json.ts";
import { isBooked } from "../trip/queries.ts";
import { fieldOf, sameValue } from "../trip/records/values.ts";
import { NIGHT_FIELDS } from "../trip/stays.ts";
import { type Leg, type Trip, tableOf } from "../trip/trip.ts";
import { type ChangeDraft, FLAGS, type Flag, type MergeContext } from "./change.ts";
import { erasesText } from "./erased-text.ts";
import { keyOf } from "./mentions.ts";
import { entryKey, meaningfulFields } from "./trial.ts";

/** Clearing these loses nothing: a stop without a day is in the tray, and a day without a start begins at 09:00. */
const NEVER_ERASED = new Set(["stops.dayId", "days.start", "days.phaseId", "expenses.stopLabel"]);

/** Maps a field to the field that it describes. Clearing it is no loss when that other field changes too. */
const DESCRIBES: Record<string, string> = { stayPlaceId: "stay", stayTerm: "stay", zone: "pin" };

/** Changing one of these on a booked stop affects the booking. Changes of time are caught by `impactOf`. */
const BOOKED_FIELDS = ["booked", "placeId", "endPlaceId"];

/** The fields of an existing record that a write changes, other than `rank` and `raw`. */
function fieldsOf({ before, after }: PatchEntry): string[] {
  return before && after ? meaningfulFields(before, after).filter((field) => field !== "rank" && field !== "raw") : [];
}

/** Whether the write would overwrite something that the user has changed since the base. */
function clashes(draft: ChangeDraft, write: PatchEntry, circumstances: MergeContext): boolean {
  const { trip, base, deletedRecords, deletedSinceBase = deletedRecords, maybeLater } = circumstances;
  const { table, id, before, after } = write;
  const isMoved = draft.action === "move" && keyOf(write) === keyOf(draft.subject);
  const unedited = (keyOf(write) === keyOf(draft.subject) && draft.uneditedFields) || [];
  const written = fieldsOf(write).filter((field) => !unedited.includes(field));
  const fields = isMoved ? [...written, "dayId", "rank", "date"] : written;
  const edited = maybeLater?.get(entryKey(write));
  if (edited && (!before || fields.some((field) => edited.has(field)))) return true;
  if (write.published) return false;
  const then = tableOf(base, table).get(id);
  const now = tableOf(trip, table).get(id);
  if (!before) return deletedSinceBase.get(table)?.has(id) === true;
  if (!now) return false;
  // The deletion would cascade to a record that the user added since the base.
  if (!then && !after) return tableOf(base, draft.subject.table).has(draft.subject.id);
  // A file without ids can match a record added since the base. It may then only fill in empty fields.
  if (!then) return table !== "files" && written.some((field) => !isBlank(fieldOf(now, field)));
  if (!after) return meaningfulFields(then, now).some((field) => field !== "rank");
  if (draft.action === "delete") return false;
  return fields.some((field) => !sameValue(fieldOf(then, field), fieldOf(now, field)));
}

/** Whether a write clears a value, shortens a list or erases text. Turning off a boolean does not count. */
function erases(write: PatchEntry, { trip, unfixesTimes }: MergeContext): boolean {
  const { table, before, after } = write;
  if (table === "files") return false;
  const fields = fieldsOf(write);
  return fields.some((field) => {
    const was = fieldOf(before, field);
    const now = fieldOf(after, field);
    if (isBlank(was) || was === true || NEVER_ERASED.has(`${table}.${field}`)) return false;
    if (unfixesTimes && field === "pin") return false;
    // A day that takes another date leaves its night to the day that replaces it.
    if (table === "days" && fields.includes("date") && NIGHT_FIELDS.some((name) => name === field)) return false;
    if (fields.includes(DESCRIBES[field] ?? "")) return false;
    if (erasesText(trip, field, was, now)) return true;
    return isBlank(now) || (field !== "route" && Array.isArray(was) && Array.isArray(now) && now.length < was.length);
  });
}

function onlyAddsTickets(write: PatchEntry): boolean {
  const [was = [], now = []] = [write.before, write.after].map(
    (one) => fieldOf(one, "tickets") as unknown[] | undefined,
  );
  return fieldsOf(write).every((field) => field === "tickets") && sameValue(was, now.slice(0, was.length));
}

function changesBooking(write: PatchEntry, { plan }: Trip): boolean {
  const { table, id, before } = write;
  if (table === "bookings") return plan.bookings.has(id) && fieldsOf(write).length > 0 && !onlyAddsTickets(write);
  if (table !== "stops" && table !== "legs") return false;
  const replaced = fieldsOf(write).filter((field) => !isBlank(fieldOf(before, field)));
  const stop = table === "stops" ? plan.stops.get(id) : undefined;
  if (stop && replaced.includes("confirmation")) return true;
  if (stop) return isBooked(plan, stop) && replaced.some((field) => BOOKED_FIELDS.includes(field));
  return fieldOf(before, "booked") === true && replaced.length > 0;
}

/** A leg is deleted when its stops are separated. Flag that if it has more than a mode, or changed since the base. */
function flagsOfLostLeg(leg: Leg, { base, maybeLater }: MergeContext): Flag[] {
  const then = base.plan.legs.get(leg.id);
  const isTyped = [leg.minutes, leg.meters, leg.costs, leg.effort, leg.route].some((value) => value !== undefined);
  const isNewer =
    !then || meaningfulFields(then, leg).length > 0 || maybeLater?.has(keyOf({ table: "legs", id: leg.id }));
  return isTyped || isNewer ? ["deletes"] : [];
}

/** The reasons why a change starts unselected, from its writes and impact. */
export function flagsOf(
  draft: ChangeDraft,
  writes: Patch,
  impact: readonly Impact[],
  circumstances: MergeContext,
): Flag[] {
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
  // A deletion may clear references in bookings. That does not count as changing them.
  if (draft.action === "delete") flags.add("deletes");
  else if (planWrites.some((write) => changesBooking(write, trip))) flags.add("booked");
  if (writes.some((write) => erases(write, circumstances) || (write.published && !write.after))) flags.add("deletes");
  if (writes.some((write) => clashes(draft, write, circumstances))) flags.add("conflict");
  return FLAGS.filter((flag) => flags.has(flag));
}
