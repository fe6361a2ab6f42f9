// Formats days as text for agents: in full for `read_days`, and briefly for a proposal's result.
import { dayClosing, dayOpening, departureNotes } from "../formats/journey-text.ts";
import { shortId } from "../formats/proposal/short-ids.ts";
import type { TypeName } from "../formats/proposal/types.ts";
import { writeRecord } from "../formats/proposal/values.ts";
import type { NewNames } from "../formats/proposal/write.ts";
import { findingLine, listed } from "../messages/feedback.ts";
import type { Words } from "../messages/words.ts";
import { findingsOf, type Traveller } from "../schedule/findings/findings.ts";
import type { DaySchedule, TimedStop } from "../schedule/timing/day-schedule.ts";
import { scheduleDay } from "../schedule/timing/schedule.ts";
import type { Travel, TravelSource } from "../schedule/timing/travel.ts";
import { entriesOf } from "../trip/queries.ts";
import { lookUp } from "../trip/records/references.ts";
import type { AnyRecord, Day, Plan } from "../trip/trip.ts";
import { marksOf, spanOf } from "./outline.ts";
import { quoted } from "./tool.ts";
import { uncheckedText } from "./unchecked.ts";

const SOURCES: Record<TravelSource, string> = {
  typed: "set on its leg",
  routed: "routed",
  "same-place": "same place",
  "place-rule": "by a rule for the places",
  "area-rule": "by a rule for the areas",
  estimate: "rough estimate",
  drives: "by the drives before it",
  "on-the-way": "it has no place, so it happens on the way",
  included: "a travel stop covers it",
  "no-place": "a stop has no place",
  skipped: "a rule skips it",
  "no-rule": "no rule for the areas",
  unlocated: "a place has no coordinates",
};

export function wayText({ minutes, mode, source }: Travel): string {
  const length = minutes === null ? "not counted" : `${minutes} min`;
  return ["travel", length, mode && quoted(mode), `(${SOURCES[source]})`].filter(Boolean).join(" ");
}

function travelLines(timed: TimedStop): string[] {
  const { way: travel, buffer } = timed;
  const notes = departureNotes(timed);
  if (!travel) return notes.length > 0 ? [`  ${notes.join(", ")}`] : [];
  return [`  ${[wayText(travel), ...(buffer > 0 ? [`then ${buffer} min free`] : []), ...notes].join(", ")}`];
}

/** A record on one line, without the `omitted` fields, which its position implies. */
export function recordLine(plan: Plan, type: TypeName, record: AnyRecord, ...omitted: string[]): string {
  const fields = Object.entries(writeRecord(plan, type, record)).filter(([name]) => !omitted.includes(name));
  return `${type} ${JSON.stringify(Object.fromEntries(fields))}`;
}

function stopLines(plan: Plan, timed: TimedStop): string[] {
  const { stop, travel, place } = timed;
  const booked = timed.booked && !stop.booked && "booked";
  const late = timed.overlap > 0 && `${timed.overlap} min late`;
  const skipped = stop.progress === "skipped" && "skipped";
  const at = place && place.name !== stop.title && `at ${quoted(place.name)}`;
  return [
    ...travelLines(timed),
    ...(travel?.leg ? [`  ${recordLine(plan, "leg", travel.leg)}`] : []),
    [spanOf(timed), recordLine(plan, "stop", stop, "day"), at, booked, skipped, late].filter(Boolean).join(" "),
    ...lookUp(plan.bookings, "stopId", stop.id).map((one) => `  ${recordLine(plan, "booking", one, "stop")}`),
    ...lookUp(plan.details, "stopId", stop.id).map((one) => `  ${recordLine(plan, "detail", one, "stop")}`),
    ...lookUp(plan.reminders, "stopId", stop.id).map((one) => `  ${recordLine(plan, "reminder", one, "stop")}`),
  ];
}

/** Formats a day or, without `day`, the candidates. */
export function dayInFull(words: Words, plan: Plan, day: Day | undefined, traveller: Traveller): string {
  const schedule = day && scheduleDay(plan, day);
  const times = new Map(schedule?.stops.map((timed) => [timed.stop.id, timed]));
  const unchecked = schedule && uncheckedText(words, [schedule]);
  const entries = entriesOf(plan, day?.id).flatMap(({ table, record }) => {
    const timed = table === "stops" && times.get(record.id);
    return timed ? stopLines(plan, timed) : recordLine(plan, table === "stops" ? "stop" : "note", record, "day");
  });
  const findings = day ? findingsOf(plan, traveller).filter(({ dayId }) => dayId === day.id) : [];
  return [
    day ? `${words.weekday(day.date)} ${recordLine(plan, "day", day)}` : "Candidates",
    schedule && dayOpening(schedule, quoted),
    ...(entries.length > 0 ? entries : ["Nothing is here yet."]),
    schedule && dayClosing(schedule, quoted),
    listed(
      "Findings:",
      findings.map((finding) => findingLine(words, plan, finding)),
    ),
    unchecked,
  ]
    .filter(Boolean)
    .join("\n");
}

/** Formats a day after a proposal. New stops have no id until they are accepted. */
export function dayInBrief(words: Words, before: Plan, schedule: DaySchedule, names?: NewNames): string {
  const { day, stops } = schedule;
  const lines = stops.flatMap((timed) => {
    const { id, title } = timed.stop;
    const name = before.stops.has(id) ? `[${names?.get(id) ?? shortId(before.stops, id)}]` : "(new)";
    return [...travelLines(timed), ` ${[spanOf(timed), name, quoted(title), ...marksOf(timed)].join(" ")}`];
  });
  const head = `${day.date} ${words.weekday(day.date)}${lines.length > 0 ? "" : ": no stops"}`;
  return [head, dayOpening(schedule, quoted), ...lines, dayClosing(schedule, quoted)].filter(Boolean).join("\n");
}
