import { type RecordDiff, recordDiffsBetween } from "../review/compare.ts";
import { editionOf, withoutRecords } from "../trip/edition.ts";
import { isCustom } from "../trip/edits/places.ts";
import type { Editions } from "../trip/privacy/masking.ts";
import { daysOf } from "../trip/queries.ts";
import { targetsOf } from "../trip/records/references.ts";
import { tidy, withValues } from "../trip/records/values.ts";
import { type AnyRecord, type Day, PLAN_TABLES, type Place, type Plan } from "../trip/trip.ts";
import { advisePills, type Pill, type PillAdvice } from "./pills.ts";
import { daysIn, publicView } from "./public-view.ts";

/** The pills and the stay's photo search that the traveller chose for a day when publishing. */
export interface DayChoice {
  id: string;
  pills: Pill[];
  stayTerm?: string;
}

/** The plan with these choices. A pill without words is left out. */
export function withChoices(plan: Plan, choices: readonly DayChoice[]): Plan {
  if (choices.length === 0) return plan;
  const days = new Map(plan.days);
  for (const { id, pills, stayTerm } of choices) {
    const day = days.get(id);
    const worded = pills.filter(({ label }) => label.trim()).map(({ label, term }) => tidy({ label, term }));
    if (day) days.set(id, withValues(day, { pills: worded, stayTerm: stayTerm ?? day.stayTerm }));
  }
  return { ...plan, days };
}

/** The plan without its tray, and without the places added since the last edition that nothing uses. */
export function nextEdition(trip: Editions): Plan {
  const edition = editionOf(trip.plan);
  const targets = PLAN_TABLES.filter((table) => table !== "rules").flatMap((table) =>
    [...(edition[table].values() as Iterable<AnyRecord>)].flatMap((record) => targetsOf(table, record)),
  );
  const used = new Set(targets.flatMap(({ table, id }) => (table === "places" ? id : [])));
  const idle = [...edition.places.keys()].filter((id) => isCustom(trip, id) && !used.has(id));
  return withoutRecords(
    edition,
    idle.map((id) => ({ table: "places", id })),
  );
}

export interface ChangedDay extends PillAdvice {
  day: Day;
  number: number;
  contrasts: RecordDiff[];
}

export interface Publication {
  /** The days that the page would show differently: all of them, the first time. */
  days: ChangedDay[];
  /** What else differs from the published edition. */
  others: RecordDiff[];
  /** The custom places that would join the edition. */
  promoted: Place[];
}

export function previewPublication(trip: Editions): Publication {
  const { published } = trip;
  const next = nextEdition(trip);
  const promoted = [...next.places.values()].filter(({ id }) => isCustom(trip, id));
  const contrasts = (published ? recordDiffsBetween(published, next) : []).filter(
    ({ action, noun }) => !(action === "add" && noun.code === "noun.places"),
  );
  const looksOf = (plan: Plan): Map<string, string> => {
    const views = daysIn(publicView(plan, trip.plan));
    return new Map(daysOf(plan).map(({ id }, i) => [id, JSON.stringify({ ...views[i], number: 0 })]));
  };
  const before = published && looksOf(published);
  const after = looksOf(next);
  const days = daysOf(next).flatMap((day, i): ChangedDay[] => {
    if (before?.get(day.id) === after.get(day.id)) return [];
    const own = contrasts.filter((one) => one.day?.id === day.id);
    return [{ day, number: i + 1, contrasts: own, ...advisePills(next, day, published) }];
  });
  const told = new Set(days.flatMap((one) => one.contrasts));
  return { days, others: contrasts.filter((one) => !told.has(one)), promoted };
}

export function suggestedChoices({ days }: Publication): DayChoice[] {
  return days.flatMap(({ day, suggested }) => (suggested ? { id: day.id, pills: suggested } : []));
}
