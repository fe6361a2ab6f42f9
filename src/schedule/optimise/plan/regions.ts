// Decides where a day without a stay or a located stop is spent.
import type { Located } from "../../../trip/queries.ts";
import { metersBetween } from "../../places/geo.ts";
import type { Frame } from "./frame.ts";
import type { LocatedWish } from "./wishes.ts";

const REGION_METERS = 60_000;

/** For each day, the centre of its region. Regions get days in proportion to what is saved there, in the order of saving. */
function regionsByDay(wishes: readonly LocatedWish[], count: number): Located[] {
  const regions: { centre: Located; minutes: number; hasMust: boolean; days: number }[] = [];
  for (const { stop, place } of wishes) {
    const known = regions.find(({ centre }) => metersBetween(centre, place) <= REGION_METERS);
    const region = known ?? { centre: place, minutes: 0, hasMust: false, days: 0 };
    if (!known) regions.push(region);
    region.minutes += stop.duration;
    region.hasMust ||= place.priority === "must";
  }
  const claim = ({ minutes, hasMust, days }: (typeof regions)[number]): number =>
    (hasMust && days === 0 ? 1e6 : 0) + minutes / (2 * days + 1);
  for (let day = 0; day < count && regions.length > 0; day++) {
    regions.reduce((best, region) => (claim(region) > claim(best) ? region : best)).days += 1;
  }
  return regions.flatMap(({ centre, days }) => Array<Located>(days).fill(centre));
}

/** Gives a day without anchors the last one before it, else the first one after it, else a region of the wishes. */
export function anchorDays(all: readonly Frame[], chosen: readonly Frame[], wishes: readonly LocatedWish[]): void {
  let last = all.find(({ anchors }) => anchors.length > 0)?.anchors[0];
  if (!last) {
    for (const [i, place] of regionsByDay(wishes, chosen.length).entries()) {
      chosen[i]?.anchors.push({ place, zone: chosen[i].schedule.day.zone });
    }
    return;
  }
  for (const { anchors } of all) {
    last = anchors.at(-1) ?? last;
    if (anchors.length === 0) anchors.push(last);
  }
}
