import type { Day } from "../trip.ts";

/**
 * Keeps each phase's days together. Of these days in order, a loose one that lies outside its phase, or has none, joins
 * the phase of the day before it, else of the day after. Returns the new phase of each day that changes.
 */
export function joinPhases(days: readonly Day[], isLoose: (day: Day) => boolean): Map<string, string | undefined> {
  const joined = new Map<string, string | undefined>();
  const placed = new Set(days.filter((day) => !isLoose(day)).map((day) => day.phaseId));
  const following: (Day | undefined)[] = [];
  for (let i = days.length - 1; i > 0; i--) {
    const day = days[i];
    following[i - 1] = day && !isLoose(day) ? day : following[i];
  }
  let previous: string | undefined;
  days.forEach((day, i) => {
    let { phaseId } = day;
    if (isLoose(day)) {
      const next = following[i]?.phaseId;
      // When every later day is loose too, a first day without a phase has only those to take one from.
      if (i === 0 && !following[i]) phaseId ??= days.find((later) => later.phaseId !== undefined)?.phaseId;
      const beside = phaseId === previous || phaseId === next;
      const startsOwnRun = !placed.has(phaseId) && (previous === undefined || previous !== next);
      if (phaseId === undefined || !(beside || startsOwnRun)) phaseId = previous ?? next;
      if (phaseId !== day.phaseId) joined.set(day.id, phaseId);
      placed.add(phaseId);
    }
    previous = phaseId;
  });
  return joined;
}
