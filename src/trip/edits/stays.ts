// A stay is a run of days that name the same place to sleep.

import type { Operation } from "../engine/operation.ts";
import { equal } from "../json.ts";
import { daysOf } from "../queries.ts";
import { addDays, daysBetween } from "../time/dates.ts";
import type { Day, Plan, Stop } from "../trip.ts";
import { create, update } from "./basic.ts";

const DESK_MINUTES = 15;

export interface Stay {
  name: string;
  placeId?: string;
  /** The search term for its photos. */
  term?: string;
  /** The date of the first night. */
  checkIn: string;
  nights: number;
}

/** The trip's days whose nights a stay covers. Nights outside the trip are ignored. */
export function nightsOf(plan: Plan, { checkIn, nights }: Stay): Day[] {
  const checkOut = addDays(checkIn, nights);
  return daysOf(plan).filter(({ date }) => date >= checkIn && date < checkOut);
}

export function staysOf(plan: Plan): Stay[] {
  const stays: Stay[] = [];
  let open: Stay | undefined;
  for (const { stay: name, stayPlaceId: placeId, stayTerm: term, date } of daysOf(plan)) {
    if (name === undefined) open = undefined;
    else if (open?.name === name) open.nights = daysBetween(open.checkIn, date) + 1;
    else {
      open = { name, placeId, term, checkIn: date, nights: 1 };
      stays.push(open);
    }
  }
  return stays;
}

/** The stay that a day's night is part of. */
export function stayOn(plan: Plan, day: Day): Stay | undefined {
  return staysOf(plan).findLast(({ name, checkIn }) => name === day.stay && checkIn <= day.date);
}

/** Adds, changes or removes a stay. It takes over any nights that belonged to another stay. */
export function setStay(plan: Plan, old: Stay | undefined, stay: Stay | undefined): Operation[] {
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
export function staysLosingNightsTo(plan: Plan, old: Stay | undefined, stay: Stay): string[] {
  const own = new Set(old ? nightsOf(plan, old) : []);
  const taken = nightsOf(plan, stay).filter((day) => !own.has(day) && day.stay !== stay.name);
  return [...new Set(taken.flatMap((day) => day.stay ?? []))];
}

type Named = Pick<Stop, "id" | "title">;

/** Adds a check-in stop at the end of the first day, and a check-out stop at the start of the departure day, if any. */
export function checkInAndOut(plan: Plan, stay: Stay, checkIn: Named, checkOut: Named): Operation[] {
  const [first] = nightsOf(plan, stay);
  const last = daysOf(plan).find(({ date }) => date === addDays(stay.checkIn, stay.nights));
  const desk = { rank: 0, kind: "stay", duration: DESK_MINUTES, placeId: stay.placeId } as const;
  return [
    ...(first ? [create("stops", { ...desk, ...checkIn, dayId: first.id }, "end")] : []),
    ...(last ? [create("stops", { ...desk, ...checkOut, dayId: last.id }, [])] : []),
  ];
}
