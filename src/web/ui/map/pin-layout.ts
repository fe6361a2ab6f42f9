// Decides which pins merge into clusters, and where each marker and name goes so that none covers another.
import type { Pixel } from "../../../pages/route-map/frame.ts";
import { type Box, boxAround, overlap, placeLabel, type Room } from "../../../pages/route-map/labels.ts";

export interface Cluster<T> {
  /** The first one gives the cluster its position. */
  pins: [T, ...T[]];
  pixel: Pixel;
}

/** Each pin joins the first earlier cluster within `radius` pixels. The time is linear in the number of pins. */
export function clusterPins<T>(singles: readonly Cluster<T>[], radius: number): Cluster<T>[] {
  const clusters: Cluster<T>[] = [];
  const cells = new Map<number, Cluster<T>[]>();
  const cellAt = (x: number, y: number): number => Math.floor(x / radius) * 2 ** 26 + Math.floor(y / radius);
  const nearby = ([x, y]: Pixel): Cluster<T> | undefined => {
    for (const dx of [0, -radius, radius])
      for (const dy of [0, -radius, radius])
        for (const cluster of cells.get(cellAt(x + dx, y + dy)) ?? [])
          if (Math.hypot(cluster.pixel[0] - x, cluster.pixel[1] - y) < radius) return cluster;
    return undefined;
  };
  for (const { pins, pixel } of singles) {
    const found = nearby(pixel);
    if (found) {
      found.pins.push(...pins);
      continue;
    }
    const cluster: Cluster<T> = { pins: [...pins], pixel };
    const cell = cellAt(...pixel);
    clusters.push(cluster);
    cells.set(cell, [...(cells.get(cell) ?? []), cluster]);
  }
  return clusters;
}

const NAME_SIZE = 12;

export interface Marker {
  pixel: Pixel;
  /** Half of its width. */
  radius: number;
  name: string;
}

export interface Placement {
  /** How far the marker steps aside from its point. */
  offset: Pixel;
  /** Absent if the name has no room. */
  nameBox?: Box;
}

/** Rings of offsets around a point, the nearest first. */
const OFFSETS = [0, 8, 16, 24, 30, 36, 46, 64].flatMap((distance) =>
  Array.from({ length: distance ? 12 : 1 }, (_, step): Pixel => {
    const angle = (step * Math.PI) / 6 - Math.PI / 2;
    return [Math.round(distance * Math.cos(angle)), Math.round(distance * Math.sin(angle))];
  }),
);

/** A marker with a long text grows wider, but no taller than this. */
const MOST_HEIGHT = 30;

function discAt([x, y]: Pixel, radius: number): Box {
  const height = Math.min(2 * radius, MOST_HEIGHT);
  return [x - radius, y - height / 2, 2 * radius, height];
}

/** Earlier markers have first choice. One that finds no room near its point is left out, and one under a control has no name. */
export function placeMarkers<T extends Marker>(markers: readonly T[], room: Room): (T & Placement)[] {
  const discs: Box[] = [];
  const placed = markers.flatMap((marker) => {
    const centre = ([dx, dy]: Pixel): Pixel => [marker.pixel[0] + dx, marker.pixel[1] + dy];
    const offset = OFFSETS.find((one) => {
      const box = discAt(centre(one), marker.radius);
      return !discs.some((disc) => overlap(disc, box));
    });
    if (!offset) return [];
    discs.push(discAt(centre(offset), marker.radius));
    return { ...marker, offset, pixel: centre(offset) };
  });
  const controls = [...room.taken];
  const isNamed = ({ name, pixel }: Marker): boolean =>
    name !== "" && !controls.some((control) => overlap(control, boxAround(pixel, 1)));
  room.taken.push(...discs);
  room.points.push(...placed.map(({ pixel }) => pixel));
  return placed.map((marker) => ({
    ...marker,
    nameBox: isNamed(marker) ? placeLabel(room, marker.name, marker.pixel, NAME_SIZE, marker.radius + 4) : undefined,
  }));
}

/** Writes 1, 2, 3, 5 as "1–3, 5". More than two runs become "1…9", to fit in a marker. */
export function numberRanges(numbers: readonly number[]): string {
  const sorted = [...new Set(numbers)].sort((a, b) => a - b);
  const firsts = sorted.filter((number, i) => sorted[i - 1] !== number - 1);
  const lasts = sorted.filter((number, i) => sorted[i + 1] !== number + 1);
  if (firsts.length > 2) return `${sorted[0]}…${sorted.at(-1)}`;
  return firsts.map((first, i) => (first === lasts[i] ? first : `${first}–${lasts[i]}`)).join(", ");
}
