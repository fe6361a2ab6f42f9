import { type Lists, type LogTable, listsOf, logOf, type PlanTable, planOf, type Trip } from "../trip.ts";

/** A trip as JSON. */
export interface TripData {
  id: string;
  plan: Lists<PlanTable>;
  published: Lists<PlanTable> | null;
  log: Lists<LogTable>;
}

export function toData({ id, plan, published, log }: Trip): TripData {
  return { id, plan: listsOf(plan), published: published && listsOf(published), log: listsOf(log) };
}

export function fromData({ id, plan, published, log }: TripData): Trip {
  return { id, plan: planOf(plan), published: published && planOf(published), log: logOf(log) };
}
