// A route's line, as `[latitude, longitude]` points.

export type Polyline = [latitude: number, longitude: number][];

/** Routes are stored in the trip, so they are simplified to at most this many points. */
const MOST_POINTS = 300;
/** About two metres. */
const FINEST_DEGREES = 0.000_02;

/** Reads an encoded polyline: https://developers.google.com/maps/documentation/utilities/polylinealgorithm */
export function decodeLine(text: string, precision: number): Polyline | undefined {
  // Each number is up to six continuation characters and one final character.
  const numbers = text.match(/[_-~]{0,6}[?-^]/g) ?? [];
  if (numbers.join("") !== text || numbers.length % 2 === 1) return undefined;
  const steps = numbers.map((number) => {
    const zigzag = [...number].reduceRight((sum, digit) => sum * 32 + ((digit.charCodeAt(0) - 63) % 32), 0);
    return zigzag % 2 === 1 ? -(zigzag + 1) / 2 : zigzag / 2;
  });
  const line: Polyline = [];
  let north = 0;
  let east = 0;
  for (let i = 0; i < steps.length; i += 2) {
    north += steps[i] ?? 0;
    east += steps[i + 1] ?? 0;
    line.push([north / 10 ** precision, east / 10 ** precision]);
  }
  return line.every(([latitude, longitude]) => Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)
    ? line
    : undefined;
}

function distanceFrom([y, x]: Polyline[number], [ay, ax]: Polyline[number], [by, bx]: Polyline[number]): number {
  const dy = by - ay;
  const dx = bx - ax;
  const along = Math.max(0, Math.min(1, ((y - ay) * dy + (x - ax) * dx) / (dy ** 2 + dx ** 2) || 0));
  return Math.hypot(y - ay - along * dy, x - ax - along * dx);
}

/** Douglas–Peucker simplification, splitting the segment with the largest error first. */
export function simplifyLine(line: Polyline): Polyline {
  const at = (i: number): Polyline[number] => line[i] ?? [0, 0];
  const segment = (start: number, end: number): { start: number; end: number; worst: number; error: number } => {
    let worst = start;
    let error = 0;
    for (let i = start + 1; i < end; i++) {
      const distance = distanceFrom(at(i), at(start), at(end));
      if (distance > error) {
        worst = i;
        error = distance;
      }
    }
    return { start, end, worst, error };
  };
  if (line.length < 2) return line;
  const segments = [segment(0, line.length - 1)];
  while (segments.length + 1 < MOST_POINTS) {
    const next = segments.reduce((a, b) => (b.error > a.error ? b : a));
    if (next.error <= FINEST_DEGREES) break;
    segments.splice(segments.indexOf(next), 1, segment(next.start, next.worst), segment(next.worst, next.end));
  }
  const rounded = (degrees: number): number => Math.round(degrees * 1e5) / 1e5 + 0;
  return [0, ...segments.map(({ end }) => end)].map(at).map(([north, east]) => [rounded(north), rounded(east)]);
}
