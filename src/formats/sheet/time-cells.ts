// Reads the cells of time, duration and zone columns, which may hold more than the value or depend on their column.
import { parseOffset } from "../../review/items/parse-time.ts";
import { isZone } from "../../trip/time/zone.ts";
import { timesIn } from "../input/prose-dates.ts";
import { unitOf } from "./headers.ts";
import { minutesOf, type TimeRange, timesOf } from "./times.ts";

/** Abbreviations with one meaning. People write `EST` in summer too, so it stands for the region. CST and IST have several. */
const ABBREVIATIONS: [RegExp, string][] = [
  [/^E[SD]?T$/, "America/New_York"],
  [/^CD?T$/, "America/Chicago"],
  [/^MD?T$/, "America/Denver"],
  [/^P[SD]?T$/, "America/Los_Angeles"],
  [/^AK[SD]T$/, "America/Anchorage"],
  [/^HST$/, "Pacific/Honolulu"],
  [/^JST$/, "Asia/Tokyo"],
  [/^KST$/, "Asia/Seoul"],
  [/^HKT$/, "Asia/Hong_Kong"],
  [/^SGT$/, "Asia/Singapore"],
  [/^NZ[SD]T$/, "Pacific/Auckland"],
  [/^MST$/, "-07:00"],
  [/^CEST$/, "+02:00"],
  [/^EEST$/, "+03:00"],
  [/^AEST$/, "+10:00"],
  [/^AEDT$/, "+11:00"],
  [/^(?:UTC|GMT)$/, "UTC"],
];

export const isZoneName = (text: string): boolean => /^[A-Z]\w+\/[\w/+-]+$/i.test(text) && isZone(text);

export function zoneOf(text: string): string | undefined {
  return parseOffset(text) ?? (isZoneName(text) ? text : ABBREVIATIONS.find(([name]) => name.test(text))?.[1]);
}

export interface TimeCell extends TimeRange {
  endZone?: string;
  /** The cell says more than its times, as in `18:15 (sunset)`. */
  hasWords?: boolean;
  /** Its words may change the meaning, as in `before 10:00`. */
  isDoubtful?: boolean;
  hasUnknownZone?: boolean;
}

const ZONE_WORD = /(?<=[\dmM.]) ?\(?\b((?:UTC|GMT)(?:[+-]\d\d?(?::\d\d)?)?|[A-Z]{1,3}T)\b\)?/g;
const LONGEST_CELL = 120;

/** Reads a time or range that may have zones or words beside it. */
export function timeCellOf(cell: string): TimeCell | undefined {
  const exact = timesOf(cell);
  if (exact || cell.length > LONGEST_CELL) return exact;
  const zones = [...cell.matchAll(ZONE_WORD)].map(([, name = ""]) => zoneOf(name));
  const hasUnknownZone = zones.includes(undefined);
  const zoned = { zone: zones[0], endZone: zones.at(-1), hasUnknownZone };
  const bare = cell.replace(ZONE_WORD, "");
  const times = timesOf(bare);
  if (times) return { ...times, ...zoned, hasWords: hasUnknownZone };
  const unbracketed = timesOf(bare.replace(/[(（][^)）]*[)）]/g, ""));
  if (unbracketed) return { ...unbracketed, ...zoned, hasWords: true };
  const [found, ...others] = timesIn(bare);
  if (!found || others.length > 0) return undefined;
  return { start: found.start, end: found.end, ...zoned, hasWords: true, isDoubtful: true };
}

/** Whether a column shows the 24-hour clock or marks its afternoons, so that a bare `8:30` is in the morning. */
export function marksAfternoons(cells: readonly string[]): boolean {
  return cells.some((cell) => /^(?:0\d|1[3-9]|2\d)|\p{L}/u.test(cell) && timesOf(cell));
}

/** No visit is given as more hours than this. */
const MOST_HOURS = 12;

/** Makes the reader of a duration column. Without a unit in the header, its other cells say what a bare `2` means. */
export function durationReader(
  header: string,
  cells: readonly string[],
): (cell: string) => { minutes: number; isGuess: boolean } | undefined {
  const unit = unitOf(header);
  const bare = cells.filter((cell) => /^\d+$/.test(cell)).map(Number);
  const hasFractions = cells.some((cell) => /^\d*[.,]\d+$/.test(cell));
  const countsHours = hasFractions || bare.some((value) => value > 0 && value < 5);
  return (cell) => {
    if (unit === "days" && /^[\d.,]+$/.test(cell)) return undefined;
    const isGuess = !unit && countsHours && /^\d+$/.test(cell) && Number(cell) <= MOST_HOURS;
    const minutes = minutesOf(cell, unit === "hours" || isGuess);
    return minutes === undefined ? undefined : { minutes, isGuess };
  };
}
