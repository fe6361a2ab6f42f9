import { formatDay } from "../src/trip/time/date-style.ts";
import { addDays } from "../src/trip/time/dates.ts";

export const STOPS_PER_DAY = 8;

/** A Travelpages source of this many days, each with its own places, a phase and an area for every week. */
export function sourceOf(dayCount: number): string {
  const days = Array.from({ length: dayCount }, (_, d) => {
    const nodes = Array.from({ length: STOPS_PER_DAY }, (_, s) => ({
      id: `sight-${d + 1}-${s + 1}`,
      label: `Sight ${s + 1} of day ${d + 1}`,
      kind: s === 3 ? "meal" : "activity",
      zone: `week-${Math.floor(d / 7) + 1}`,
      durationMinutes: 30 + 10 * (s % 5),
    }));
    const isoDate = addDays("2027-04-06", d);
    const copy = { loc: "Town", title: `Walk ${d + 1}`, stay: "—", desc: "A full day on foot." };
    return {
      nodes,
      day: { n: d + 1, isoDate, date: formatDay(isoDate), ...copy, pills: nodes.map(({ label }) => label) },
    };
  });
  const nodes = days.flatMap((day) => day.nodes);
  return JSON.stringify({
    schemaVersion: "travelpages-trip-v2",
    slug: `days-${dayCount}`,
    summary: { title: `${dayCount} days` },
    phases: Array.from({ length: Math.ceil(dayCount / 7) }, (_, w) => ({
      id: `week-${w + 1}`,
      label: `Week ${w + 1}`,
      color: w % 2 ? "#0B6E75" : "#3A0CA3",
      days: days.slice(w * 7, w * 7 + 7).map(({ day }) => day),
    })),
    planning: {
      version: 1,
      nodes,
      dayPlans: Object.fromEntries(days.map((day, d) => [d + 1, day.nodes.map(({ id }) => ({ node: id }))])),
      logistics: { withinZone: { minutes: 15, mode: "walk", effort: 1, confidence: "rough" } },
    },
    photoSearchTerms: Object.fromEntries(nodes.map(({ label }) => [label, `${label} OR Town`])),
  });
}
