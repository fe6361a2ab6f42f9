// The handoff's read-only `planningContext`: facts that neither the source nor the draft holds, kept short to save
// tokens.
import { findingMessage } from "../../schedule/findings/finding.ts";
import { findingsOf } from "../../schedule/findings/findings.ts";
import { uncheckedIn } from "../../schedule/findings/unchecked.ts";
import type { DaySchedule, TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { byRank, daysOf, infoOf, isScheduled } from "../../trip/queries.ts";
import type { Written } from "../../trip/records/raw.ts";
import { lookUp } from "../../trip/records/references.ts";
import { changedFields, fieldOf, tidy } from "../../trip/records/values.ts";
import { formatClock } from "../../trip/time/dates.ts";
import { ONLY, type Plan, type Trip } from "../../trip/trip.ts";
import type { WriteContext } from "../format.ts";
import { dayClosing, dayOpening, departureNotes, travelText } from "../journey-text.ts";
import { serializeId } from "../travelpages/serialize.ts";
import { writeLogistics } from "../travelpages/write.ts";

/** Day fields that a draft cannot carry: our name, and the source's key. */
const COPY: Record<string, string> = { description: "desc", pills: "pills", narrative: "narrative", links: "links" };

function lineOf(timed: TimedStop): string {
  const { stop, startClock, endClock, way, buffer, overlap } = timed;
  if (stop.progress === "skipped") return `skipped: ${isScheduled(stop) ? stop.id : stop.title}`;
  const times = `${formatClock(startClock)}-${formatClock(endClock)}`;
  if (!isScheduled(stop)) return `${stop.allDay ? "all day" : `${times} in the background`}: ${stop.title}`;
  const notes = [
    way && travelText(way),
    buffer > 0 && `${buffer} min buffer`,
    overlap > 0 && `${overlap} min OVERLAP`,
    ...departureNotes(timed),
  ].filter(Boolean);
  return `${times} ${stop.id}${notes.length > 0 ? ` (${notes.join(", ")})` : ""}`;
}

function dayOf(plan: Plan, schedule: DaySchedule, say: WriteContext["say"]): Written {
  const { day, stops } = schedule;
  return tidy({
    key: day.id,
    timeZone: day.zone,
    gettingAround: plan.phases.get(day.phaseId ?? "")?.gettingAround,
    begins: dayOpening(schedule, JSON.stringify),
    times: stops.map(lineOf),
    ends: dayClosing(schedule, JSON.stringify),
    unchecked: say && uncheckedIn([schedule]).map(say),
    notes: lookUp(plan.notes, "dayId", day.id).map(({ title, body }) => [title, body].filter(Boolean).join(": ")),
  });
}

function unpublishedCopy(plan: Plan, published: Plan): Written[] {
  const days = daysOf(plan).flatMap((day) => {
    const fields = changedFields(published.days.get(day.id) ?? {}, day).filter((field) => Object.hasOwn(COPY, field));
    const sourceValue = (field: string): unknown =>
      field === "pills" ? (day.pills ?? []).map(({ label }) => label) : (fieldOf(day, field) ?? null);
    return fields.length > 0
      ? { key: day.id, ...Object.fromEntries(fields.map((f) => [COPY[f], sourceValue(f)])) }
      : [];
  });
  const { title } = infoOf(plan);
  return title === infoOf(published).title ? days : [{ summary: { title } }, ...days];
}

/** The trip must be an `agentView`. */
export function planningContext({ plan, published }: Trip, { profile, say }: WriteContext): Written {
  const { id: _, raw: __, ...brief } = plan.brief.get(ONLY) ?? { id: ONLY };
  const { adults, childAges, gettingAround } = infoOf(plan);
  return {
    party: tidy({ adults, childAges, gettingAround }),
    places: [...plan.places.values()].sort(byRank).flatMap((place) => {
      const { name, address, latitude, longitude, hours, cost, notes } = place;
      const label = name === (published?.places.get(place.id) ?? place).name ? undefined : name;
      const facts = tidy({ label, address, latitude, longitude, hours, cost, notes });
      return Object.keys(facts).length > 0 ? { id: serializeId(place.id), ...facts } : [];
    }),
    logistics: writeLogistics(plan),
    schedule: scheduleOf(plan).map((schedule) => dayOf(plan, schedule, say)),
    findings: findingsOf(plan, profile).map((finding) =>
      tidy({
        code: finding.code,
        severity: finding.severity,
        day: finding.dayId,
        message: say?.(findingMessage(finding)),
      }),
    ),
    unpublishedCopy: published ? unpublishedCopy(plan, published) : [],
    brief,
    profile: profile ?? {},
  };
}
