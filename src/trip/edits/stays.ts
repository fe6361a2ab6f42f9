// Edits of a stay. `staysOf` reads them back.

import type { Operation } from "../engine/operation.ts";
import { equal } from "../json.ts";
import { daysOf } from "../queries.ts";
import type { StayValues } from "../stays.ts";
import { addDays } from "../time/dates.ts";
import type { Day, Plan, Stop } from "../trip.ts";
import { create, update } from "./basic.ts";

const DESK_MINUTES = 15;

/** The trip's days whose nights a stay covers. Nights outside the trip are ignored. */
export function nightsOf(plan: Plan, { checkIn, nights }: StayValues): Day[] {
  const checkOut = addDays(checkIn, nights);
  return daysOf(plan).filter(({ date }) => date >= checkIn && date < checkOut);
}

/** Adds, changes or removes a stay. It takes over any nights that belonged to another stay. */
export function setStay(plan: Plan, old: StayValues | undefined, stay: StayValues | undefined): Operation[] {
  if (equal(old, stay)) return [];
  const nights = stay ? nightsOf(plan, stay) : [];
  const vacated = (old ? nightsOf(plan, old) : []).filter((day) => !nights.includes(day));
  const stayTerm = stay?.term ?? daysOf(plan).find((day) => day.stay === stay?.name)?.stayTerm;
  return [
    ...vacated.flatMap((day) => update("days", day, { stay: null, stayPlaceId: null, stayTerm: null })),
    ...nights.flatMap((day) => update("days", day, { stay: stay?.name, stayPlaceId: stay?.placeId, stayTerm })),
  ];
}

/** The names of the other stays that would lose a night to this one. */
export function staysLosingNightsTo(plan: Plan, old: StayValues | undefined, stay: StayValues): string[] {
  const own = new Set(old ? nightsOf(plan, old) : []);
  const taken = nightsOf(plan, stay).filter((day) => !own.has(day) && day.stay !== stay.name);
  return [...new Set(taken.flatMap((day) => day.stay ?? []))];
}

type Named = Pick<Stop, "id" | "title">;

/** Adds a check-in stop at the end of the first day, and a check-out stop at the start of the departure day, if any. */
export function checkInAndOut(plan: Plan, stay: StayValues, checkIn: Named, checkOut: Named): Operation[] {
  const [first] = nightsOf(plan, stay);
  const last = daysOf(plan).find(({ date }) => date === addDays(stay.checkIn, stay.nights));
  const desk = { rank: 0, kind: "stay", duration: DESK_MINUTES, placeId: stay.placeId } as const;
  return [
    ...(first ? [create("stops", { ...desk, ...checkIn, dayId: first.id }, "end")] : []),
    ...(last ? [create("stops", { ...desk, ...checkOut, dayId: last.id }, [])] : []),
  ];
}
