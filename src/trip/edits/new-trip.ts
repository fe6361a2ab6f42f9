import { LIMITS } from "../limits.ts";
import { message, type Problem, problem, Refusal } from "../message.ts";
import { tidy } from "../records/values.ts";
import { addDays, daysBetween, isDate } from "../time/dates.ts";
import { isZone } from "../time/zone.ts";
import { emptyTrip, type Info, ONLY, planOf, type Trip } from "../trip.ts";

export interface NewTrip extends Pick<Info, "region" | "adults" | "childAges" | "gettingAround"> {
  title: string;
  zone: string;
  /** Without dates, the trip starts with no days. */
  startDate?: string;
  endDate?: string;
}

/** Validates the new-trip form. Each problem's path is the name of its field. */
export function checkNewTrip({ title, zone, startDate, endDate = startDate }: NewTrip): Problem[] {
  const problems: Problem[] = [];
  if (title.trim() === "") problems.push(problem("title", "problem.blank"));
  if (!isZone(zone)) problems.push(problem("zone", "problem.zone", { value: zone }));
  if (endDate === undefined) return problems;
  if (!isDate(startDate ?? "")) problems.push(problem("startDate", "problem.date", { value: startDate ?? "" }));
  else if (!isDate(endDate)) problems.push(problem("endDate", "problem.date", { value: endDate }));
  else {
    const nights = daysBetween(startDate ?? "", endDate);
    if (nights < 0) problems.push(problem("endDate", "problem.dates-reversed"));
    if (nights >= LIMITS.days) problems.push(problem("endDate", "problem.too-many-days", { limit: LIMITS.days }));
  }
  return problems;
}

/** A trip with an empty day for each date. */
export function newTrip(id: string, answers: NewTrip): Trip {
  const problems = checkNewTrip(answers);
  if (problems.length > 0) throw new Refusal(message("error.invalid-request"), problems);
  const { title, zone, startDate = "", endDate = startDate, region, adults, childAges, gettingAround } = answers;
  const days = Array.from({ length: startDate ? daysBetween(startDate, endDate) + 1 : 0 }, (_, i) => ({
    id: `day-${i + 1}`,
    rank: i,
    date: addDays(startDate, i),
    zone,
    title: "",
  }));
  const info = { id: ONLY, title, zone, ...tidy({ region, adults, childAges, gettingAround }) };
  return { ...emptyTrip(id), plan: planOf({ info: [info], days }) };
}
