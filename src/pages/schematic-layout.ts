// Lays out a chapter's days on its schematic map. Units are pixels at the narrowest supported width.
import type { Chapter } from "../publish/public-view.ts";

export const WIDTH = 340;

export interface Pixel {
  x: number;
  y: number;
}

export interface DayMarker extends Pixel {
  /** The side where its label fits. Without one, the label shows only on hover. */
  side?: "below" | "above" | "after" | "before";
}

export interface Layout {
  height: number;
  markers: DayMarker[];
  backdrop: (Pixel & { label: string })[];
}

const MARGIN = { x: 44, top: 52, bottom: 56 };
const PER_ROW = 4;
const ROW = 100;
/** A finger's width: no two days are closer. */
const APART = 44;
const NODE = 15;
const LABEL = { width: 84, line: 15 };
const INNER = WIDTH - 2 * MARGIN.x;

/** Rows that wind to and fro, gently rising and falling. */
function winding(count: number): Pixel[] {
  const perRow = Math.ceil(count / Math.ceil(count / PER_ROW));
  const step = Math.min(INNER / Math.max(1, perRow - 1), INNER / 2);
  return Array.from({ length: count }, (_, i) => {
    const row = Math.floor(i / perRow);
    const column = i % perRow;
    const across = row % 2 ? perRow - 1 - column : column;
    return { x: MARGIN.x + across * step, y: 24 + row * ROW + (across % 2 ? 0 : 18) };
  });
}

/** Returns a function that scales the author's coordinates, in any units, to the drawing. */
function fitting(points: Pixel[], count: number): (point: Pixel) => Pixel {
  const range = (values: number[]): [number, number] => {
    const least = values.reduce((a, b) => Math.min(a, b), Infinity);
    return [least, values.reduce((a, b) => Math.max(a, b), least) - least];
  };
  const [left, across] = range(points.map(({ x }) => x));
  const [top, down] = range(points.map(({ y }) => y));
  // The shape is kept where it can be, but a flat or a crowded one is given room.
  const tall = Math.min(Math.max((down / across) * INNER || 0, Math.min(count, 12) * 26), Math.max(100, count * 40));
  return ({ x, y }) => ({
    x: MARGIN.x + INNER * ((x - left) / across || (across ? 0 : 0.5)),
    y: MARGIN.top + tall * ((y - top) / down || 0),
  });
}

/** Moves each point down until it is clear of those before it. */
function spreadApart(points: Pixel[]): Pixel[] {
  const placed: Pixel[] = [];
  for (const { x, y } of points) {
    const point = { x, y };
    while (placed.some((other) => Math.hypot(other.x - point.x, other.y - point.y) < APART)) point.y += 8;
    placed.push(point);
  }
  return placed;
}

type Box = [left: number, top: number, width: number, height: number];

const overlap = (a: Box, b: Box): boolean =>
  a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

/** Puts each label on the first side where it overlaps nothing, preferring sides that the route does not cross. */
function labelled(points: Pixel[], labels: string[]): DayMarker[] {
  const taken = points.map(({ x, y }): Box => [x - NODE, y - NODE, 2 * NODE, 2 * NODE]);
  return points.map(({ x, y }, i) => {
    const length = [...(labels[i] ?? "")].reduce((sum, letter) => sum + (letter > "\u2e7f" ? 12 : 6.5), 0);
    const width = Math.min(length, LABEL.width - 2);
    const height = LABEL.line * (length > LABEL.width ? 2 : 1);
    const gap = NODE + 4;
    const boxes: [DayMarker["side"], Box][] = [
      ["below", [x - width / 2, y + gap, width, height]],
      ["above", [x - width / 2, y - gap - height, width, height]],
      ["after", [x + gap, y - height / 2, width, height]],
      ["before", [x - gap - width, y - height / 2, width, height]],
    ];
    const free = boxes.filter(
      ([, box]) => box[0] >= 0 && box[1] >= 0 && box[0] + width <= WIDTH && !taken.some((other) => overlap(box, other)),
    );
    const route = [points[i - 1], points[i + 1]].flatMap((to) =>
      to ? [0.2, 0.35, 0.5].map((t): Box => [x + (to.x - x) * t, y + (to.y - y) * t, 0, 0]) : [],
    );
    const [side, box] = free.find(([, one]) => !route.some((dot) => overlap(one, dot))) ?? free[0] ?? [];
    if (box) taken.push(box);
    return { x, y, side };
  });
}

/** The author's points if there is one for every day, else a winding path. */
export function layOut({ mapPoints = [], mapLabels = [] }: Chapter, labels: string[]): Layout {
  const count = labels.length;
  const given = mapPoints.length >= count ? mapPoints.slice(0, count).map(([x, y]) => ({ x, y })) : [];
  const scale = fitting([...given, ...mapLabels], count);
  const headroom = mapLabels.length > 0 ? 60 : 0;
  const points =
    given.length > 0 ? spreadApart(given.map(scale)) : winding(count).map(({ x, y }) => ({ x, y: y + headroom }));
  const backdrop = mapLabels.map((one) => ({ ...scale(one), label: one.label }));
  const lowest = [...points, ...backdrop].reduce((most, { y }) => Math.max(most, y), 0);
  return { height: Math.round(lowest + MARGIN.bottom), markers: labelled(points, labels), backdrop };
}
