// Drafts the changes that imported expenses make, so that importing a file again, or a newer export, doubles nothing.

import { pushTo } from "../../trip/groups.ts";
import { derivedId } from "../../trip/ids.ts";
import { parsePrice } from "../../trip/money/amounts.ts";
import { peopleOf } from "../../trip/money/debts.ts";
import { dateOfExpense, homeCurrency } from "../../trip/money/ledger.ts";
import { infoOf } from "../../trip/queries.ts";
import { fieldUpdates, hashFields, sourceHashesOf, withSourceHashes } from "../../trip/records/source-hashes.ts";
import { nameKey } from "../../trip/text/names.ts";
import { DAY_MINUTES } from "../../trip/time/dates.ts";
import { formatInstant, instantOf } from "../../trip/time/zone.ts";
import type { Expense, Trip } from "../../trip/trip.ts";
import type { ChangeDraft, MergeContext } from "../change.ts";
import { addition, updateDrafts } from "./drafts.ts";
import type { ImportedExpense } from "./items.ts";
import type { TimeResolver } from "./times.ts";

type ExpenseValues = Omit<Expense, "id" | "status">;
type KeyField = "date" | "title" | "amount" | "paidBy";
type Keys = Partial<Record<KeyField, string>>;

const SAME: readonly KeyField[] = ["date", "title", "amount", "paidBy"];
/** A newer version of a file may have corrected any one of these. */
const CORRECTED = SAME.map((changed) => SAME.filter((field) => field !== changed));

/** Converts imported expenses to the trip's own spelling of names, currency and time zones. */
function valuesIn(trip: Trip, times: TimeResolver): (imported: ImportedExpense) => ExpenseValues {
  const people = new Map(peopleOf(trip).map((name) => [nameKey(name), name]));
  const spelled = (name: string): string => {
    if (!people.has(nameKey(name))) people.set(nameKey(name), name);
    return people.get(nameKey(name)) ?? name;
  };
  const home = homeCurrency(trip) ?? "";
  const { travelers = [] } = infoOf(trip.plan);
  return ({ date, minutes = DAY_MINUTES / 2, isSharedByAll, lines, guessed, ...given }) => {
    const zone = date && times.zoneOn(date);
    const sharers = given.sharedBy?.map((sharer) => ({ ...sharer, name: spelled(sharer.name) }));
    const isWholeParty = isSharedByAll && sharers?.every(({ name }) => travelers.includes(name));
    return {
      ...given,
      currency: given.currency && (parsePrice(`${given.currency} 1`, home)?.currency || given.currency),
      at: date && zone && formatInstant(instantOf(date, minutes, zone), zone),
      paidBy: given.paidBy && spelled(given.paidBy),
      sharedBy: isWholeParty ? travelers.map((name) => ({ name })) : sharers,
    };
  };
}

/** Pairs each imported expense with at most one of the trip's, deleted ones included. */
function matchAll(incoming: readonly Keys[], { trip, deletedRecords }: MergeContext): (Expense | undefined)[] {
  const deleted = [...(deletedRecords.get("expenses")?.values() ?? [])] as Expense[];
  const free = new Set([...trip.log.expenses.values(), ...deleted.filter(({ id }) => !trip.log.expenses.has(id))]);
  const matches: (Expense | undefined)[] = incoming.map(() => undefined);
  const pair = (fields: readonly KeyField[], keysOf: (expense: Expense) => Keys): void => {
    const keyOf = (keys: Keys): string => fields.map((field) => keys[field]).join();
    const byKey = new Map<string, Expense[]>();
    for (const expense of free) pushTo(byKey, keyOf(keysOf(expense)), expense);
    for (const [i, keys] of incoming.entries()) {
      const found = matches[i] ?? byKey.get(keyOf(keys))?.shift();
      matches[i] = found;
      if (found) free.delete(found);
    }
  };
  pair(SAME, sourceHashesOf);
  // Only a file that repeats some earlier row is a newer version. Another file's look-alike is another expense.
  if (matches.some(Boolean)) for (const fields of CORRECTED) pair(fields, sourceHashesOf);
  pair(SAME, (expense) => hashFields({ ...expense, date: dateOfExpense(trip.plan, expense) }));
  return matches;
}

export function draftExpenses(
  expenses: readonly ImportedExpense[],
  context: MergeContext,
  times: TimeResolver,
): ChangeDraft[] {
  if (expenses.length === 0) return [];
  const { trip, base, deletedRecords } = context;
  const values = expenses.map(valuesIn(trip, times));
  const hashes = values.map((given, i) => hashFields({ ...given, date: expenses[i]?.date }));
  const matches = matchAll(hashes, context);
  const lastIds = new Map<string, string>();
  return values.flatMap((given, i) => {
    const own = hashes[i] ?? {};
    const match = matches[i];
    if (match && !trip.log.expenses.has(match.id)) return [];
    if (match) {
      const isSameDate = sourceHashesOf(match).date === own.date;
      const incoming = { ...given, at: isSameDate ? undefined : given.at };
      const updates = fieldUpdates(match, base.log.expenses.get(match.id), incoming, true);
      const dated = { hashes: own.date === undefined ? undefined : { date: own.date } };
      return updateDrafts("expenses", match, updates, { plain: dated, disputed: dated });
    }
    const key = derivedId("expense", ...SAME.map((field) => own[field]));
    let id = derivedId(lastIds.get(key) ?? key);
    while (trip.log.expenses.has(id) || deletedRecords.get("expenses")?.has(id)) id = derivedId(id);
    lastIds.set(key, id);
    return addition("expenses", withSourceHashes<Expense>({ ...given, id, status: "paid" }, own));
  });
}
