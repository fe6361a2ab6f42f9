// The public library API. Everything exported here must stay backward compatible.
import { describeRefusal } from "./api/errors.ts";
import { writeDocument } from "./formats/formats.ts";
import { newTripFrom, readDocument } from "./formats/input/read-document.ts";
import type { Finding } from "./schedule/findings/finding.ts";
import { findingsOf as findingsFor } from "./schedule/findings/findings.ts";
import { slugOf } from "./service/trips/slugs.ts";
import { derivedId } from "./trip/ids.ts";
import { message, type Problem, Refusal } from "./trip/message.ts";
import { infoOf } from "./trip/queries.ts";
import type { Plan, Trip } from "./trip/trip.ts";

export type { Finding } from "./schedule/findings/finding.ts";
export type { DaysSolution } from "./schedule/optimise/days/problem.ts";
export { type BestOrder, findBestOrder } from "./schedule/optimise/find-best-order.ts";
export type { OrderProblem } from "./schedule/optimise/library-problem.ts";
export { type PlanProblem, planDays } from "./schedule/optimise/plan-days.ts";
export type { DaySchedule, TimedStop } from "./schedule/timing/day-schedule.ts";
export { scheduleOf } from "./schedule/timing/schedule.ts";
export { type Message, type Problem, Refusal } from "./trip/message.ts";
export type { Day, Place, Plan, Stop, Trip } from "./trip/trip.ts";

const WRITTEN = ["wendbook", "travelpages", "tpnote"] as const;

/** A plan's findings, except those that the traveller has dismissed. */
export function findingsOf(plan: Plan): Finding[] {
  return findingsFor(plan);
}

/** Gives a refusal a `message` in English, with a line for each of its problems. */
async function explaining<T>(work: () => Promise<T>): Promise<T> {
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    const { wordsFor } = await import("./messages/words.ts");
    const described = describeRefusal(await wordsFor("en"), error);
    const lines = described.problems.map(({ path, message }) => (path ? `${path}: ${message}` : message));
    error.message = [described.message, ...lines].join("\n");
    throw error;
  }
}

/**
 * Reads a whole trip from a file's text or bytes, in any format that holds one. `timeZone` is for a file that has none.
 * Throws a `Refusal` that lists every problem.
 */
export function readTrip(
  content: string | Uint8Array,
  options: { timeZone?: string } = {},
): Promise<{ trip: Trip; slug: string; format: string; warnings: Problem[] }> {
  return explaining(async () => {
    const file = typeof content === "string" ? { text: content } : { bytes: content };
    const { format, reading, digest } = await readDocument(file, { zone: options.timeZone });
    const about = reading.kind === "trip" ? reading.about : {};
    const created = newTripFrom(reading, about.id ?? derivedId(digest));
    if (!created) throw new Refusal(message("error.not-a-trip"));
    const { trip, warnings } = created;
    const slug = about.slug ?? (await slugOf(infoOf(trip.plan).title));
    return { trip, slug, format: format.name, warnings };
  });
}

/** The text of a `wendbook`, `travelpages` or `tpnote` file. Without a `slug`, one is made from the title. */
export function writeTrip(
  trip: Trip,
  format: (typeof WRITTEN)[number],
  options: { slug?: string } = {},
): Promise<string> {
  return explaining(async () => {
    if (!WRITTEN.includes(format))
      throw new Refusal(message("error.no-such-format", { format, options: [...WRITTEN] }));
    const slug = options.slug ?? (await slugOf(infoOf(trip.plan).title));
    return (await writeDocument(trip, format, { slug, revision: 1, now: Date.now() })).text;
  });
}
