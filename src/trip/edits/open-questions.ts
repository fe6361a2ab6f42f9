// What is still to be confirmed: the trip's `needsReview` and each day's `uncertainties`.
import type { Operation } from "../engine/operation.ts";
import { daysOf, infoOf } from "../queries.ts";
import type { Day, Plan } from "../trip.ts";
import { update } from "./basic.ts";

export interface OpenQuestion {
  text: string;
  /** Absent for one about the whole trip. */
  day?: Day;
  /** The index in its list, which distinguishes two with the same text. */
  index: number;
}

const listOf = (plan: Plan, day?: Day): string[] => (day ? day.uncertainties : infoOf(plan).needsReview) ?? [];

function rewrite(plan: Plan, day: Day | undefined, list: string[]): Operation[] {
  return day ? update("days", day, { uncertainties: list }) : update("info", infoOf(plan), { needsReview: list });
}

/** The trip's open questions, then each day's in order. */
export function openQuestionsOf(plan: Plan): OpenQuestion[] {
  return [undefined, ...daysOf(plan)]
    .flatMap((day) => listOf(plan, day).map((text, index) => ({ text, day, index })))
    .filter(({ text }) => text.trim() !== "");
}

export function addOpenQuestion(plan: Plan, day: Day | undefined, text: string): Operation[] {
  return rewrite(plan, day, [...listOf(plan, day), text]);
}

export function resolveOpenQuestion(plan: Plan, { day, index }: OpenQuestion): Operation[] {
  return rewrite(plan, day, listOf(plan, day).toSpliced(index, 1));
}
