// Names a route's places, and finds room for the names.
import type { Waypoint } from "../../publish/route.ts";
import { metersBetween } from "../../schedule/places/geo.ts";
import type { Pixel, Size } from "./frame.ts";
import type { Town } from "./world.ts";

const WIDE_LETTER = /[\u2e80-\uffef]/;
const LONGEST_NAME = 26;
const TOWN_METERS = 22_000;

/** The town that a place belongs to. A large one reaches further, so that a city wins over its suburbs. */
function townOf(towns: readonly Town[], place: Waypoint): Town | undefined {
  let best: { town: Town; cost: number } | undefined;
  for (const [rank, town] of towns.entries()) {
    if (Math.abs(town.point.latitude - place.latitude) > 0.3) continue;
    const meters = metersBetween(town.point, place);
    const cost = (meters + 8000) * (rank + 50) ** 0.25;
    if (meters < TOWN_METERS && cost < (best?.cost ?? Infinity)) best = { town, cost };
  }
  return best?.town;
}

/** What to call a place from afar. The table of towns is in Latin letters, so a day's Chinese or Japanese location wins. */
export function townName(towns: readonly Town[], place: Waypoint): string {
  const { location = "", name, role } = place;
  if (role !== "station" && WIDE_LETTER.test(location) && /^\p{L}{1,6}$/u.test(location)) return location;
  return townOf(towns, place)?.name ?? name;
}

export function shortened(name: string): string {
  const letters = [...name];
  const most = WIDE_LETTER.test(name) ? LONGEST_NAME / 2 : LONGEST_NAME;
  return letters.length > most
    ? `${letters
        .slice(0, most - 1)
        .join("")
        .trim()}…`
    : name;
}

export type Box = [left: number, top: number, width: number, height: number];

export const boxAround = ([x, y]: Pixel, radius: number): Box => [x - radius, y - radius, 2 * radius, 2 * radius];

export const overlap = (a: Box, b: Box): boolean =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

export interface Room extends Size {
  /** What labels must not cover. Each label that is placed is added. */
  taken: Box[];
  /** What they avoid if they can. */
  lines: Box[];
}

/** Reserves a box for a label beside its point, if one is free. */
export function placeLabel(room: Room, text: string, [x, y]: Pixel, fontSize: number, gap: number): Box | undefined {
  const width = [...text].reduce((sum, letter) => sum + (WIDE_LETTER.test(letter) ? 1 : 0.57), 0) * fontSize;
  const height = fontSize * 1.25;
  const corners: Pixel[] = [
    [x + gap, y - height / 2],
    [x - gap - width, y - height / 2],
    [x - width / 2, y - gap - height],
    [x - width / 2, y + gap],
    [x, y - gap - height],
    [x - width, y + gap],
    [x, y + gap],
    [x - width, y - gap - height],
  ];
  const free = corners
    .filter(([left, top]) => left > 4 && top > 4 && left + width < room.width - 4 && top + height < room.height - 4)
    .map(([left, top]): Box => [left, top, width, height])
    .filter((box) => !room.taken.some((other) => overlap(box, other)));
  const crossings = (box: Box): number => room.lines.filter((dot) => overlap(box, dot)).length;
  const [box] = free.sort((a, b) => crossings(a) - crossings(b));
  if (box) room.taken.push(box);
  return box;
}
