// The part of the world that a drawing shows, in the Mercator projection, and outlines as SVG paths within it.
import { boundsOf, type MapPosition, unwrapLongitude } from "../../schedule/places/day-shape.ts";
import type { Outline } from "./world.ts";

export type Pixel = [x: number, y: number];

export interface Size {
  width: number;
  height: number;
}

export interface Frame extends Size {
  /** The longitude of its middle. */
  middle: number;
  kmPerPixel: number;
  project: (position: MapPosition) => Pixel;
}

const RADIANS = Math.PI / 180;
const KM_PER_DEGREE = 111.2;

function northing(latitude: number): number {
  return Math.asinh(Math.tan(Math.max(-84, Math.min(84, latitude)) * RADIANS)) / RADIANS;
}

/** Fits the positions with room for labels. Its shorter side spans at least `leastKm`. */
export function frameAround(positions: readonly MapPosition[], { width, height }: Size, leastKm: number): Frame {
  const [[west, south], [east, north]] = boundsOf(positions) ?? [
    [-110, -35],
    [130, 62],
  ];
  const kmPerDegree = KM_PER_DEGREE * Math.cos(((south + north) / 2) * RADIANS);
  const [top, bottom] = [northing(north), northing(south)];
  const scale = Math.min(
    (width * 0.7) / (east - west),
    (height * 0.72) / (top - bottom),
    (Math.min(width, height) * kmPerDegree) / leastKm,
  );
  const middle = (west + east) / 2;
  return {
    ...{ width, height, middle },
    kmPerPixel: kmPerDegree / scale,
    project: ([longitude, latitude]) => [
      width / 2 + (longitude - middle) * scale,
      height / 2 - (northing(latitude) - (top + bottom) / 2) * scale,
    ],
  };
}

/** Where a position is drawn, on the turn of the globe that is nearest the frame. */
export function pixelOf(frame: Frame, position: MapPosition): Pixel {
  return frame.project(unwrapLongitude(frame.middle, position));
}

export function isInside({ width, height }: Size, [x, y]: Pixel): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}

export const pixelsApart = (a: Pixel, b: Pixel): number => Math.hypot(a[0] - b[0], a[1] - b[1]);

export const pair = ([x, y]: Pixel): string => `${Math.round(x * 10) / 10} ${Math.round(y * 10) / 10}`;

/** Points beyond the frame are moved to this far outside it, which keeps a ring's inside the same. */
const BLEED = 80;
const FINEST_PIXELS = 2.5;

function visiblePoints(frame: Frame, points: readonly MapPosition[], turn: number): Pixel[] {
  const clamp = (value: number, most: number): number => Math.max(-BLEED, Math.min(most + BLEED, value));
  const kept: Pixel[] = [];
  for (const [longitude, latitude] of points) {
    const [x, y] = frame.project([longitude + turn, latitude]);
    const point: Pixel = [clamp(x, frame.width), clamp(y, frame.height)];
    const [before, last] = [kept.at(-2), kept.at(-1)];
    if (last && pixelsApart(last, point) < FINEST_PIXELS) continue;
    const isInLine = before && last && [0, 1].some((axis) => before[axis] === last[axis] && last[axis] === point[axis]);
    if (isInLine) kept.pop();
    kept.push(point);
  }
  return kept;
}

/** Rounds the corners, which would otherwise show how coarse the data is. */
function rounded(points: Pixel[]): string {
  const steps = points.map((point, i) => {
    const [before, next] = [points[i - 1], points[i + 1]];
    if (!before) return `M${pair(point)}`;
    if (!next || pixelsApart(before, next) < 12) return `L${pair(point)}`;
    const towards = (other: Pixel): string => {
      const share = Math.min(0.5, 14 / pixelsApart(point, other));
      return pair([point[0] + (other[0] - point[0]) * share, point[1] + (other[1] - point[1]) * share]);
    };
    return `L${towards(before)}Q${pair(point)} ${towards(next)}`;
  });
  return steps.join("");
}

/** The parts of the outlines that the frame shows, as the data of one path. */
export function pathOf(frame: Frame, outlines: readonly Outline[]): string {
  const nearest = 360 * Math.round(frame.middle / 360);
  const paths = [nearest - 360, nearest, nearest + 360].flatMap((turn) =>
    outlines.flatMap(({ points, bounds: [[west, south], [east, north]] }) => {
      const [left, top] = frame.project([west + turn, north]);
      const [right, bottom] = frame.project([east + turn, south]);
      if (right < 0 || bottom < 0 || left > frame.width || top > frame.height) return [];
      const visible = visiblePoints(frame, points, turn);
      return visible.length > 1 ? rounded(visible) : [];
    }),
  );
  return paths.join("");
}
