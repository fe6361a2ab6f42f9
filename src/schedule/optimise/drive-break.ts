// Fits a visit in the middle of a drive that was entered as one travel stop, by cutting the drive in two.
import { after, create, stopAt, update } from "../../trip/edits/basic.ts";
import { addPlaceIfNew } from "../../trip/edits/places.ts";
import type { Operation } from "../../trip/engine/operation.ts";
import { journeyMode } from "../../trip/margins.ts";
import { isLocated, isPending } from "../../trip/queries.ts";
import type { Day, Place, Plan, Stop } from "../../trip/trip.ts";
import { metersBetween } from "../places/geo.ts";
import { scheduledIn } from "../timing/day-schedule.ts";
import { estimate } from "../timing/estimate.ts";
import { scheduleDay, timeDay } from "../timing/schedule.ts";
import { endPlaceOf } from "../timing/travel.ts";
import { harmsDay } from "./troubles.ts";

export interface DriveBreak {
  drive: Stop;
  /** What the visit adds to the drive. */
  minutes: number;
  operations: Operation[];
}

/** The break that adds least, if one harms nothing. A drive with a booking, a drawn route or two zones stays whole. */
export function driveBreak(plan: Plan, day: Day, place: Place, newId: () => string): DriveBreak | undefined {
  if (!isLocated(place)) return undefined;
  const schedule = scheduleDay(plan, day);
  const all = schedule.stops.map(({ stop }) => stop);
  const breaks = scheduledIn(schedule).flatMap(({ stop: drive, place: from, booked, zone, endZone }) => {
    const mode = journeyMode(drive);
    const to = endPlaceOf(plan, drive);
    if ((mode !== "car" && mode !== "bike") || !isLocated(from) || !isLocated(to) || from === to) return [];
    if (booked || drive.route || zone !== endZone || !isPending(drive)) return [];
    const [there, onward] = [metersBetween(from, place), metersBetween(place, to)];
    const minutes = Math.max(
      0,
      estimate(there + onward, mode).minutes - estimate(metersBetween(from, to), mode).minutes,
    );
    const duration = Math.round(((drive.duration + minutes) * there) / (there + onward || 1));
    const first = { endPlaceId: place.id, duration };
    const visit = stopAt(place, newId(), day.id);
    const rest: Stop = {
      ...stopAt(place, newId(), day.id),
      title: drive.title,
      kind: "travel",
      mode,
      endPlaceId: to.id,
      duration: drive.duration + minutes - duration,
    };
    const known = { ...plan, places: new Map(plan.places).set(place.id, place) };
    const tried = timeDay(known, day, all.toSpliced(all.indexOf(drive), 1, { ...drive, ...first }, visit, rest));
    if (harmsDay(schedule, tried)) return [];
    const operations = [
      ...addPlaceIfNew(plan, place),
      ...update("stops", drive, first),
      create("stops", visit, after([drive.id])),
      create("stops", rest, after([drive.id, visit.id])),
    ];
    return { drive, minutes, operations };
  });
  return breaks.sort((a, b) => a.minutes - b.minutes)[0];
}
