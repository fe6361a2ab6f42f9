import { isPending } from "../../trip/queries.ts";
import { daylightAt } from "../places/daylight.ts";
import { type DaySchedule, scheduledIn, type TimedStop } from "../timing/day-schedule.ts";
import { type Finding, stopFinding } from "./finding.ts";

const TRAIL = /\b(?:trails?|trailhead|hikes?|hiking|trek(?:king)?)\b|步道|登山|健行|ハイキング|トレッキング/i;
/** Titles of activities that are meant to happen in the dark. */
const BY_NIGHT =
  /\b(?:night|sunrise|sunset|stargazing|moonlight|aurora|fireflies)\b|夜|日の?出|夕陽|觀星|螢火蟲|ご来光/i;

export function isTrail({ stop, place }: Pick<TimedStop, "stop" | "place">): boolean {
  if (stop.kind !== "activity" && stop.kind !== "flex") return false;
  // The category wins over the title, so that a "Trail Museum" is not taken for a trail.
  const words = [place?.category ?? stop.title, ...(place?.tags ?? [])];
  return words.some((word) => TRAIL.test(word)) && !BY_NIGHT.test(stop.title);
}

/** Hikes that start before dawn or end after dusk. */
export function afterDark(schedule: DaySchedule): Finding[] {
  return scheduledIn(schedule).flatMap((timed) => {
    const { stop, place, zone, startClock: start, endClock: end } = timed;
    const light = place && isPending(stop) && isTrail(timed) && daylightAt(place, schedule.day.date, zone);
    if (!light) return [];
    const { dawn = -Infinity, dusk = Infinity, polarNight } = light;
    if (polarNight) return stopFinding(stop, "dark", { context: "polar" });
    if (end > dusk) return stopFinding(stop, "dark", { end, dusk, minutes: end - dusk });
    return start < dawn
      ? stopFinding(stop, "dark", { context: "early", start, open: dawn, minutes: dawn - start })
      : [];
  });
}
