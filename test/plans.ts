// Small trips for tests, and the laws that every edit must keep.
import { expect } from "vitest";
import { wordsFor } from "../src/messages/words.ts";
import { applyGuardedEdit } from "../src/schedule/booked-times.ts";
import { applyEdit } from "../src/trip/engine/apply.ts";
import { checkInvariants } from "../src/trip/engine/invariants.ts";
import type { Operation } from "../src/trip/engine/operation.ts";
import { diffPlans, invert } from "../src/trip/engine/patch.ts";
import { readerOf } from "../src/trip/engine/reader.ts";
import { Refusal } from "../src/trip/message.ts";
import { daysOf, entriesOf } from "../src/trip/queries.ts";
import { checkShapes } from "../src/trip/records/validate.ts";
import { addDays, parseClock } from "../src/trip/time/dates.ts";
import { emptyTrip, type Lists, type Plan, type PlanTable, planOf, type Stop, type Trip } from "../src/trip/trip.ts";

export const words = await wordsFor("en");
export const at = (clock: string) => parseClock(clock) as number;

type Given = string | (Partial<Stop> & { id: string });

/** Days `d1`, `d2`… from 6 April 2027 in Tokyo, each with its hour-long stops, which are titled by their ids. */
export function tripOf(days: Given[][], lists: Lists<PlanTable> = {}, tray: Given[] = []): Trip {
  const stop = (given: Given, rank: number, dayId?: string): Stop => {
    const fields = typeof given === "string" ? { id: given } : given;
    return { rank, ...(dayId && { dayId }), title: fields.id, kind: "activity", duration: 60, ...fields };
  };
  const plan = planOf({
    info: [{ id: "trip", title: "Test", zone: "Asia/Tokyo" }],
    ...lists,
    days: days.map((_, i) => ({
      id: `d${i + 1}`,
      rank: i,
      date: addDays("2027-04-06", i),
      zone: "Asia/Tokyo",
      title: "",
      ...lists.days?.[i],
    })),
    stops: [
      ...days.flatMap((stops, d) => stops.map((s, i) => stop(s, i, `d${d + 1}`))),
      ...tray.map((s, i) => stop(s, i)),
    ],
  });
  return { ...emptyTrip("00000000-0000-4000-8000-000000000001"), plan };
}

export const place = (id: string, fields = {}) => ({ id, rank: 0, name: id, kind: "activity" as const, ...fields });

/** Each day's stops and notes, then the tray: `a b | c || idea`. */
export function layout({ plan }: Trip): string {
  const ids = (dayId?: string) =>
    entriesOf(plan, dayId)
      .map(({ record }) => record.id)
      .join(" ");
  const days = daysOf(plan).map(({ id }) => ids(id));
  return [days.join(" | "), ...(ids() ? [ids()] : [])].join(" || ");
}

export function expectSound(plan: Plan) {
  const all = diffPlans(planOf(), plan);
  expect(checkInvariants(readerOf(plan), all)).toEqual([]);
  expect(checkShapes(all)).toEqual([]);
}

/** Applies operations, checking that they survive JSON, leave a sound plan and undo exactly. */
export function edited(trip: Trip, ...given: (Operation | Operation[])[]): Trip {
  const operations = given.flat();
  const outcome = applyEdit(trip, { operations, confirmed: "all" });
  if (outcome.status !== "applied") throw new Error(JSON.stringify(outcome));
  expect(applyEdit(trip, { operations: JSON.parse(JSON.stringify(operations)), confirmed: "all" })).toEqual(outcome);
  expectSound(outcome.trip.plan);
  const undone = applyEdit(outcome.trip, { operations: [{ op: "patch", patch: invert(outcome.patch) }] });
  expect(undone.status === "applied" && undone.trip).toEqual(trip);
  return outcome.trip;
}

/** What a person would be asked before these operations apply. */
export function asked(trip: Trip, ...operations: (Operation | Operation[])[]): string[] {
  const outcome = applyGuardedEdit(trip, { operations: operations.flat() });
  if (outcome.status === "applied") return [];
  if (outcome.status !== "unconfirmed") throw new Error(JSON.stringify(outcome));
  return outcome.impact.map(words.say);
}

/** The refusal that some work ends in, in words. */
export async function refusalOf(work: () => unknown) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const problems = Object.fromEntries(error.problems.map((problem) => [problem.path, words.say(problem)]));
    return { code: error.reason.code, message: words.say(error.reason), problems };
  }
  throw new Error("It was not refused");
}
