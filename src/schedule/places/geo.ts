export interface Point {
  latitude: number;
  longitude: number;
}

const EARTH_RADIUS_METERS = 6_371_009;
const radians = (degrees: number): number => (degrees * Math.PI) / 180;

export function metersBetween(a: Point, b: Point): number {
  const haversine =
    Math.sin(radians(b.latitude - a.latitude) / 2) ** 2 +
    Math.cos(radians(a.latitude)) *
      Math.cos(radians(b.latitude)) *
      Math.sin(radians(b.longitude - a.longitude) / 2) ** 2;
  return 2 * EARTH_RADIUS_METERS * Math.asin(Math.min(1, Math.sqrt(haversine)));
}

/** Groups items, in order. Each joins the first group whose first item is within `meters` of it. */
export function groupNearby<T>(items: readonly T[], pointOf: (item: T) => Point, meters: number): [T, ...T[]][] {
  const groups: [T, ...T[]][] = [];
  for (const item of items) {
    const group = groups.find(([first]) => metersBetween(pointOf(first), pointOf(item)) <= meters);
    if (group) group.push(item);
    else groups.push([item]);
  }
  return groups;
}
