// Release 0.1.0 placed a drive only by the names of stops. A trip that it imported still has such drives out of place.

import { daysOf, stopsOf } from "../../trip/queries.ts";
import type { Day, Plan } from "../../trip/trip.ts";
import { assemble, type FolderDefaults, type FolderView, join } from "./assemble.ts";
import { withRecords } from "./compare.ts";
import type { FolderFiles } from "./file-layout.ts";

/** The order of a day's stops that are also in `known`, and the times of its drives. */
function layoutOf(plan: Plan, { id: dayId }: Day, known: Plan): string {
  const stops = stopsOf(plan, dayId).filter(({ id }) => known.stops.has(id));
  return JSON.stringify(stops.map(({ id, background, pin }) => [id, background && pin]));
}

/**
 * The folder as the trip received it. On a day where nobody has moved the misplaced drives, they are out of place here
 * too, so that a comparison with `assemble` moves them. `dayIds` names those days.
 */
export function asImported(
  files: FolderFiles,
  defaults: FolderDefaults,
  plan: Plan,
): { view: FolderView; dayIds: string[] } {
  const view = assemble(files, defaults);
  const isLaidOutAs = (other: Plan, day: Day): boolean =>
    layoutOf(other, day, view.plan) === layoutOf(plan, day, view.plan);
  const differing = daysOf(view.plan).filter(
    (day) => stopsOf(view.plan, day.id).some(({ background }) => background) && !isLaidOutAs(view.plan, day),
  );
  if (differing.length === 0) return { view, dayIds: [] };
  const old = join(files, defaults, "by-name").plan;
  const days = differing.filter((day) => isLaidOutAs(old, day)).flatMap(({ id }) => old.days.get(id) ?? []);
  const stops = days.flatMap(({ id }) => stopsOf(old, id));
  const withDays = withRecords(
    view,
    "days",
    days.map((day) => [day.id, day]),
  );
  return {
    view: withRecords(
      withDays,
      "stops",
      stops.map((stop) => [stop.id, stop]),
    ),
    dayIds: days.map(({ id }) => id),
  };
}
