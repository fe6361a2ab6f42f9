import { withinBounds } from "../../review/items/bounds.ts";
import type { Bringing, Brought, Span } from "../../review/items/items.ts";
import { proposeBrought } from "../../review/items/propose.ts";
import { applyEdit } from "../../trip/engine/apply.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { capped, checkCounts } from "../../trip/problems.ts";
import { daysOf } from "../../trip/queries.ts";
import { tidy } from "../../trip/records/values.ts";
import { emptyTrip, ONLY, planOf, type Trip } from "../../trip/trip.ts";
import type { Reading, ReadOptions } from "../format.ts";

function isEmpty({ places = [], days = [], things = [] }: Brought): boolean {
  return places.length + days.length + things.length === 0;
}

function spanOf({ plan }: Trip): Span | undefined {
  const days = daysOf(plan);
  const [first, last] = [days[0], days.at(-1)];
  return first && last && { first: first.date, last: last.date };
}

function titleOf({ title, things = [], places = [], days = [] }: Brought, fileName = ""): string {
  const stem = fileName
    .replace(/( \(\d+\))?\.\w{1,8}$/, "")
    .replaceAll("_", " ")
    .trim();
  return title?.trim() || stem || (things[0]?.title ?? places[0]?.name ?? days[0]?.title ?? days[0]?.date ?? "");
}

function tripOf(brought: Brought, options: ReadOptions): { trip: Trip; warnings: Problem[]; zone?: string } {
  const blank = emptyTrip("");
  const circumstances = { trip: blank, base: blank, departed: new Map() };
  const { drafts, warnings, zone } = proposeBrought(brought, circumstances, { zone: options.zone, isNew: true });
  const named = {
    ...blank,
    plan: planOf({ info: [tidy({ id: ONLY, title: titleOf(brought, options.fileName), zone })] }),
  };
  const outcome = applyEdit(named, { operations: drafts.flatMap(({ operations }) => operations), confirmed: "all" });
  if (outcome.status !== "applied") throw new Error(`A new trip was ${outcome.status}`);
  return { trip: outcome.trip, warnings, zone };
}

/** A file that fits any trip, or makes one of its own. `identity` is the same for the same file, read in the same way. */
export function readingOf(bringing: Bringing, options: ReadOptions, identity: string): Reading {
  const within = (span?: Span): Brought => {
    const brought = typeof bringing === "function" ? bringing(span) : bringing;
    const { places = [], things = [], cancelled = [], days = [] } = brought;
    checkCounts(places.length + things.length + cancelled.length, days.length);
    return withinBounds(brought);
  };
  const whole = within();
  if (isEmpty(whole) && !whole.cancelled?.length && !whole.sheet?.asks) {
    throw new Refusal(message("error.nothing-usable"), capped(whole.warnings ?? []));
  }
  const reading: Reading = {
    about: { anyTrip: identity },
    title: whole.title ?? options.fileName,
    warnings: [],
    sheet: whole.sheet,
    policy: message("policy.brought"),
    // What is said of a new trip is known only once it has been made, which a file for another trip never needs.
    create: (id) => {
      if (isEmpty(whole)) {
        const named = (whole.cancelled ?? []).map(({ path = "", title }) =>
          problem(path, "warning.cancelled", { title }),
        );
        throw new Refusal(message("error.only-cancels"), capped(named));
      }
      const { trip, warnings, zone } = tripOf(whole, options);
      reading.warnings = capped([...(whole.warnings ?? []), ...warnings]);
      reading.needsZone = zone === undefined;
      return { ...trip, id };
    },
    propose: (context) => {
      const brought = typeof bringing === "function" ? within(spanOf(context.trip)) : whole;
      const { drafts, warnings } = proposeBrought(brought, context, options);
      for (const warning of capped([...(brought.warnings ?? []), ...warnings])) context.warn?.(warning);
      return drafts;
    },
  };
  return reading;
}
