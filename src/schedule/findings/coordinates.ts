// Finds wrong coordinates. Distance alone is no fault: other places must show where this one belongs.
import { groupsOf } from "../../trip/groups.ts";
import { isLocated, type Located } from "../../trip/queries.ts";
import { modeOf } from "../../trip/records/kinds.ts";
import { metersBetween, type Point } from "../places/geo.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import type { Finding } from "./finding.ts";
import { cachedByPlaces } from "./finding.ts";

const TOGETHER_KM = 100;
const OUTLIER_KM = 500;

const kmBetween = (a: Point, b: Point): number => metersBetween(a, b) / 1000;

function aboutPlace({ id, name }: Located, code: string, params: Finding["params"]): Finding {
  return { code, severity: "warning", params: { label: name, ...params }, records: [{ table: "places", id }] };
}

/** Common typos in coordinates. Each must move a place at least `km`, as real places mirror each other at Greenwich. */
const TYPOS: [context: string, km: number, undo: (point: Point) => Point][] = [
  ["order", 1000, ({ latitude, longitude }) => ({ latitude: longitude, longitude: latitude })],
  ["sign", 3000, ({ latitude, longitude }) => ({ latitude, longitude: -longitude })],
  ["sign", 3000, ({ latitude, longitude }) => ({ latitude: -latitude, longitude })],
];

const cellOf = ({ latitude, longitude }: Point): number => Math.round(latitude) * 1000 + Math.round(longitude);
const AROUND = [-1001, -1000, -999, -1, 0, 1, 999, 1000, 1001];

/** Isolated places that would lie among the trip's other places if a typo were corrected. */
function coordinateTypos(places: Located[]): Finding[] {
  const cells = groupsOf(places, cellOf);
  const near = (point: Point): number =>
    AROUND.reduce((sum, step) => sum + (cells.get(cellOf(point) + step)?.length ?? 0), 0);
  return [...cells.values()]
    .filter((cell) => cell.length * 2 <= places.length)
    .flatMap((cell) => {
      const [first] = cell as [Located];
      const slip = TYPOS.find(
        ([, km, undo]) => near(undo(first)) >= 2 * near(first) && kmBetween(first, undo(first)) > km,
      );
      return slip ? cell.map((place) => aboutPlace(place, "swapped", { context: slip[0], ...slip[2](place) })) : [];
    });
}

/** Places far from the rest of their area. Travel places are exempt: one area may group distant airports. */
function areaOutliers(places: Located[]): Finding[] {
  return [...groupsOf(places, ({ areaId, kind }) => (kind === "travel" ? undefined : areaId)).values()].flatMap(
    (area) => {
      const middle = (key: keyof Point): number =>
        Float64Array.from(area, (place) => place[key]).sort()[area.length >> 1] ?? 0;
      const centre = { latitude: middle("latitude"), longitude: middle("longitude") };
      const apart = area.filter((place) => kmBetween(place, centre) > TOGETHER_KM);
      const other = area.find((place) => !apart.includes(place));
      if (!other || apart.length * 3 > area.length) return [];
      const astray = apart.filter((place) => kmBetween(place, centre) > OUTLIER_KM);
      return astray.map((place) =>
        aboutPlace(place, "far-off", { other: other.name, meters: metersBetween(place, other) }),
      );
    },
  );
}

export const misplaced = cachedByPlaces((all) => {
  const places = all.filter(isLocated);
  // Many programs write 0,0 for an unknown location.
  const blank = places.filter(({ latitude, longitude }) => latitude === 0 && longitude === 0);
  return [
    ...blank.map((place) => aboutPlace(place, "far-off", { context: "zero" })),
    ...coordinateTypos(places),
    ...areaOutliers(places),
  ];
});

/** Stops far from both neighbours, when the neighbours are close together and no journey explains the distance. */
export function detours(schedule: DaySchedule, previous: DaySchedule | undefined): Finding[] {
  const isJourney = ({ stop, travel }: TimedStop): boolean =>
    stop.kind === "travel" || Boolean(travel?.leg && (travel.source === "typed" || modeOf(travel.mode) === "flight"));
  const stops = [...scheduledIn(previous).slice(-1), ...scheduledIn(schedule)].filter(
    (timed) => isJourney(timed) || isLocated(timed.place),
  );
  return stops.flatMap((timed, i) => {
    const before = stops[i - 1];
    const after = stops[i + 1];
    if (!before || !after || before.stop.kind === "travel" || isJourney(timed) || isJourney(after)) return [];
    const from = before.place;
    const place = timed.place;
    const to = after.place;
    if (!isLocated(from) || !isLocated(place) || !isLocated(to)) return [];
    const meters = metersBetween(from, place);
    if (meters < OUTLIER_KM * 1000 || kmBetween(from, to) > TOGETHER_KM) return [];
    return aboutPlace(place, "far-off", { other: from.name, meters });
  });
}
