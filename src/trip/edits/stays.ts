// A stay is a run of days that name the same place to sleep.
import { addDays, daysBetween } from "../calendar.ts";
import type { Operation } from "../operations/operation.ts";
import { daysOf } from "../queries.ts";
import type { Day, Plan } from "../trip.ts";
import { update } from "./basic.ts";

export interface Stay {
  name: string;
  placeId?: string;
  /** The date of the first night. */
  checkIn: string;
  nights: number;
}

function nightsOf(plan: Plan, { checkIn, nights }: Stay): Day[] {
  const checkOut = addDays(checkIn, nights);
  return daysOf(plan).filter(({ date }) => date >= checkIn && date < checkOut);
}

export function staysOf(plan: Plan): Stay[] {
  const stays: Stay[] = [];
  let open: Stay | undefined;
  for (const { stay: name, stayPlaceId: placeId, date } of daysOf(plan)) {
    if (name === undefined) open = undefined;
    else if (open?.name === name) open.nights = daysBetween(open.checkIn, date) + 1;
    else {
      open = { name, placeId, checkIn: date, nights: 1 };
      stays.push(open);
    }
  }
  return stays;
}

/** The stay that a day's night is part of. */
export function stayOn(plan: Plan, day: Day): Stay | undefined {
  return staysOf(plan).findLast(({ name, checkIn }) => name === day.stay && checkIn <= day.date);
}

/** Replaces one stay, or none, with another, or none. A night that another stay had goes to this one. */
export function setStay(plan: Plan, old: Stay | undefined, stay: Stay | undefined): Operation[] {
  const nights = stay ? nightsOf(plan, stay) : [];
  const vacated = (old ? nightsOf(plan, old) : []).filter((day) => !nights.includes(day));
  const stayTerm = daysOf(plan).find((day) => day.stay === stay?.name)?.stayTerm;
  return [
    ...vacated.flatMap((day) => update("days", day, { stay: null, stayPlaceId: null, stayTerm: null })),
    ...nights.flatMap((day) => update("days", day, { stay: stay?.name, stayPlaceId: stay?.placeId, stayTerm })),
  ];
}
