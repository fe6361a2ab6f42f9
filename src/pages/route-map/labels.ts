// Names a route's places, and finds room for the names.
import type { Waypoint } from "../../publish/route.ts";
import { metersBetween } from "../../schedule/places/geo.ts";
import type { Pixel, Size } from "./frame.ts";
import type { Town } from "./world.ts";

const WIDE_LETTER = /[\u2e80-\uffef]/;
const LONGEST_NAME = 26;
/** The towns of this rank or better are cities, whose names reach over their suburbs. */
const CITY_RANK = 1500;
const CITY_METERS = 14_000;
const TOWN_METERS = 7000;

/**
 * What to call a place from afar: its city, else where its day is spent, else its town, else its own name. A city's name
 * does not reach over a border, nor from afar over a town that the day names. The table of towns is in Latin letters, so
 * a day's Chinese or Japanese location comes first.
 */
export function townName(towns: readonly Town[], place: Waypoint): string {
  const location = /^[\p{L}\p{M} '’-]{1,20}$/u.test(place.location ?? "") ? place.location : undefined;
  if (location && WIDE_LETTER.test(location)) return location;
  const within = (meters: number, some: readonly Town[]): Town[] =>
    some.filter(({ point }) => Math.abs(point.latitude - place.latitude) < 0.2 && metersBetween(point, place) < meters);
  const near = within(TOWN_METERS, towns);
  const [nearest] = near.toSorted((a, b) => metersBetween(a.point, place) - metersBetween(b.point, place));
  const isSameCountry = (town: Town): boolean => !nearest || town.country === nearest.country;
  const isNamed = near.some(({ name }) => name === location);
  const city = within(isNamed ? TOWN_METERS : CITY_METERS, towns.slice(0, CITY_RANK)).find(isSameCountry);
  return city?.name ?? location ?? near.find(isSameCountry)?.name ?? place.name;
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
  /** The centres of the markers. A label keeps away from all but its own. */
  points: Pixel[];
}

/** Whether a reader could take the label for the name of `other`. A label is read with what is on its own line first. */
function seemsToName([left, top, width, height]: Box, own: Pixel, other: Pixel, gap: number): boolean {
  const across = Math.max(0, left - other[0], other[0] - left - width);
  const down = Math.max(0, top - other[1], other[1] - top - height);
  const isBesideOwn = own[1] > top && own[1] < top + height;
  return Math.hypot(across, down) < gap || (!isBesideOwn && down < gap / 2 && across < 2 * gap);
}

/** Reserves a box for a label beside its point, if one is free and clearly belongs to that point. */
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
  const others = room.points.filter((point) => point[0] !== x || point[1] !== y);
  const free = corners
    .filter(([left, top]) => left > 4 && top > 4 && left + width < room.width - 4 && top + height < room.height - 4)
    .map(([left, top]): Box => [left, top, width, height])
    .filter((box) => !room.taken.some((other) => overlap(box, other)))
    .filter((box) => !others.some((other) => seemsToName(box, [x, y], other, gap)));
  const crossings = (box: Box): number => room.lines.filter((dot) => overlap(box, dot)).length;
  const [box] = free.sort((a, b) => crossings(a) - crossings(b));
  if (box) room.taken.push(box);
  return box;
}
