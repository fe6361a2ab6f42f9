import type { Words } from "../messages/words.ts";
import { gapOf, uncheckedNote } from "../schedule/findings/unchecked.ts";
import { type DaySchedule, scheduledIn } from "../schedule/timing/day-schedule.ts";
import { isLocated } from "../trip/queries.ts";
import { quoted } from "./tool.ts";

const MOST_NAMED = 12;

function namesLine(label: string, names: readonly string[]): string[] {
  const unique = [...new Set(names)];
  const shown = unique.slice(0, MOST_NAMED).map((name) => quoted(name, 60));
  const rest = unique.length > MOST_NAMED ? ` and ${unique.length - MOST_NAMED} more` : "";
  return unique.length > 0 ? [` ${label}: ${shown.join(", ")}${rest}`] : [];
}

/** What the checks could not tell on these days, naming the stops and places that lack a fact. */
export function uncheckedText(words: Words, days: readonly DaySchedule[]): string | undefined {
  const note = uncheckedNote(days);
  if (!note) return undefined;
  const stops = days.flatMap((one) => scheduledIn(one).map((timed) => ({ ...timed, gap: gapOf(timed, one.day.date) })));
  const names = (...gaps: string[]): string[] =>
    stops.filter(({ gap = "" }) => gaps.includes(gap)).map(({ stop, place }) => place?.name ?? stop.title);
  const stays = days.flatMap(({ lastNight, tonight }) => [lastNight ?? [], tonight ?? []].flat());
  const unlocated = [...stops.flatMap(({ place }) => (place ? { name: place.name, place } : [])), ...stays];
  return [
    words.say(note),
    ...namesLine("Hours unknown", names("hours")),
    ...namesLine("Holiday hours unknown", names("holiday", "holidays")),
    ...namesLine("No place", names("place")),
    ...namesLine(
      "No coordinates",
      unlocated.flatMap(({ name, place }) => (isLocated(place) ? [] : name)),
    ),
  ].join("\n");
}
