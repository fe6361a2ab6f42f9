import type { Day } from "../trip.ts";

/**
 * Keeps each phase's days contiguous. A loose (moved or new) day that is outside its phase, or has none, joins the
 * phase of the day before it, else of the day after. Returns the new phase id of each day that changes.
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
      // If every day is loose, the first can take a phase only from a later loose day.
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
