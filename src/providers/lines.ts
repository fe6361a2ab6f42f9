// A route's line, as `[latitude, longitude]` points.

export type Line = [latitude: number, longitude: number][];

/** A line is kept with its trip, so it is thinned until it is no longer than this. */
const MOST_POINTS = 300;
/** About two metres. */
const FINEST_DEGREES = 0.000_02;

/** Reads an encoded polyline: https://developers.google.com/maps/documentation/utilities/polylinealgorithm */
export function decodeLine(text: string, precision: number): Line | undefined {
  // Each number is some characters that say "more follows", and one that does not.
  const numbers = text.match(/[_-~]{0,6}[?-^]/g) ?? [];
  if (numbers.join("") !== text || numbers.length % 2 === 1) return undefined;
  const steps = numbers.map((number) => {
    const folded = [...number].reduceRight((sum, digit) => sum * 32 + ((digit.charCodeAt(0) - 63) % 32), 0);
    return folded % 2 === 1 ? -(folded + 1) / 2 : folded / 2;
  });
  const line: Line = [];
  let [north, east] = [0, 0];
  for (let i = 0; i < steps.length; i += 2) {
    north += steps[i] ?? 0;
    east += steps[i + 1] ?? 0;
    line.push([north / 10 ** precision, east / 10 ** precision]);
  }
  return line.every(([latitude, longitude]) => Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180)
    ? line
    : undefined;
}

function distanceFrom([y, x]: Line[number], [ay, ax]: Line[number], [by, bx]: Line[number]): number {
  const [dy, dx] = [by - ay, bx - ax];
  const along = Math.max(0, Math.min(1, ((y - ay) * dy + (x - ax) * dx) / (dy ** 2 + dx ** 2) || 0));
  return Math.hypot(y - ay - along * dy, x - ax - along * dx);
}

/** Keeps the ends and the points that matter most to the shape: Douglas–Peucker, the worst stretch first. */
export function thinned(line: Line): Line {
  const at = (i: number): Line[number] => line[i] ?? [0, 0];
  const stretch = (start: number, end: number): { start: number; end: number; worst: number; off: number } => {
    let [worst, off] = [start, 0];
    for (let i = start + 1; i < end; i++) {
      const distance = distanceFrom(at(i), at(start), at(end));
      if (distance > off) [worst, off] = [i, distance];
    }
    return { start, end, worst, off };
  };
  if (line.length < 2) return line;
  const stretches = [stretch(0, line.length - 1)];
  while (stretches.length + 1 < MOST_POINTS) {
    const next = stretches.reduce((a, b) => (b.off > a.off ? b : a));
    if (next.off <= FINEST_DEGREES) break;
    stretches.splice(stretches.indexOf(next), 1, stretch(next.start, next.worst), stretch(next.worst, next.end));
  }
  const rounded = (degrees: number): number => Math.round(degrees * 1e5) / 1e5 + 0;
  return [0, ...stretches.map(({ end }) => end)].map(at).map(([north, east]) => [rounded(north), rounded(east)]);
}
