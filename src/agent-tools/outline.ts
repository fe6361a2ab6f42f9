// The text of `read_outline`: a compact view of a trip, with the ids of its days and stops.

import { dayClosing, dayOpening, departureNotes } from "../formats/journey-text.ts";
import { shortId } from "../formats/proposal/short-ids.ts";
import { writeClock } from "../formats/proposal/values.ts";
import { findingLine, listed } from "../messages/feedback.ts";
import { profileFacts } from "../messages/handbook.ts";
import type { Words } from "../messages/words.ts";
import { findingsOf } from "../schedule/findings/findings.ts";
import { uncheckedNote } from "../schedule/findings/unchecked.ts";
import type { DaySchedule, TimedStop } from "../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import type { TripState } from "../service/revisions/state.ts";
import { hasTime, infoOf, trayOf } from "../trip/queries.ts";
import type { Profile } from "../trip/records/profile.ts";
import { type Info, ONLY, type Plan } from "../trip/trip.ts";
import { paragraphs, quoted } from "./tool.ts";

/** In characters. Each level of detail is tried until the outline fits. Days are never omitted. */
const BUDGET = 14_500;
const DETAILS = [
  { text: 80, stops: true, journey: true },
  { text: 28, stops: true, journey: true },
  { text: 28, stops: true, journey: false },
  { text: 40, stops: false, journey: false },
];
type DetailLevel = (typeof DETAILS)[number];
const LISTED = 10;
const WAYS = { car: "by car", transit: "by public transport and on foot", bike: "by bicycle" };

export function spanOf({ stop, startClock, endClock }: TimedStop): string {
  if (!hasTime(stop)) return stop.allDay ? "all-day" : "any-time";
  return `${writeClock(startClock)}-${writeClock(endClock)}`;
}

export function marksOf({ stop, booked, overlap }: TimedStop): string[] {
  const marks = [
    stop.pin !== undefined && "pinned",
    booked && "booked",
    stop.background && "background",
    stop.progress === "skipped" && "skipped",
  ];
  return [
    ...marks.filter((mark) => mark !== false && mark !== undefined),
    ...(overlap > 0 ? [`${overlap} min late`] : []),
  ];
}

export function dayLines(
  words: Words,
  plan: Plan,
  schedule: DaySchedule,
  previous: DaySchedule | undefined,
  detail: DetailLevel,
): string[] {
  const { day, stops, tonight } = schedule;
  const quote = (text: string): string => quoted(text, detail.text);
  const phase = day.phaseId === previous?.day.phaseId ? undefined : plan.phases.get(day.phaseId ?? "");
  const head = [
    `${day.date} ${words.weekday(day.date)} [${shortId(plan.days, day.id)}]`,
    day.title && quoted(day.title, detail.text),
    day.zone !== (previous?.day.zone ?? infoOf(plan).zone) && `zone ${day.zone}`,
    tonight && tonight.name !== previous?.tonight?.name && `stay ${quote(tonight.name)}`,
    (!detail.stops || stops.length === 0) && words.t("count.stops", { count: stops.length }),
  ];
  const lines = (detail.stops ? stops : []).map((timed) => {
    const { id, title } = timed.stop;
    // Between visits, the time to leave is plain from their own times.
    const notes = detail.journey && (!timed.from || timed.margin > 0) ? departureNotes(timed) : [];
    const line = [spanOf(timed), `[${shortId(plan.stops, id)}]`, quote(title), ...marksOf(timed)].join(" ");
    return [line, ...notes].join(", ");
  });
  const journey = detail.journey ? [dayOpening(schedule, quote), ...lines, dayClosing(schedule, quote)] : lines;
  const way = phase?.gettingAround ? `, getting around ${WAYS[phase.gettingAround]}` : "";
  const opening = phase ? [`Phase [${shortId(plan.phases, phase.id)}] ${quoted(phase.label, detail.text)}${way}`] : [];
  return [...opening, head.filter(Boolean).join(" "), ...journey.flatMap((line) => (line ? ` ${line}` : []))];
}

export function partyLine({ adults, childAges, gettingAround }: Info): string {
  return [
    adults === undefined ? !childAges && "The party is not stated." : `Adults: ${adults}.`,
    childAges && `Children's ages: ${childAges.join(", ")}.`,
    gettingAround ? `Getting around ${WAYS[gettingAround]}.` : "How it gets around is not stated.",
  ]
    .filter(Boolean)
    .join(" ");
}

function firstOf(items: readonly string[], rest: string): string[] {
  return items.length > LISTED ? [...items.slice(0, LISTED), `${items.length - LISTED} more: ${rest}`] : [...items];
}

function formatOutline(
  words: Words,
  { slug, revision, trip: { plan } }: TripState,
  detail: DetailLevel,
  profile: Profile,
): string {
  const { title, zone = "not set" } = infoOf(plan);
  const days = scheduleOf(plan);
  const unchecked = uncheckedNote(days);
  const brief = plan.brief.get(ONLY);
  const candidates = trayOf(plan).map(({ id, title }) => `[${shortId(plan.stops, id)}] ${quoted(title, detail.text)}`);
  const findings = findingsOf(plan, profile).map((finding) => findingLine(words, plan, finding).slice(0, 200));
  const sizes = (
    ["places", "areas", "rules", "notes", "bookings", "meals", "safety", "packing", "forecasts"] as const
  ).map((table) => `${table} ${plan[table].size}`);
  return paragraphs(
    `${quoted(title, 200)}, trip ${slug}, revision ${revision}, zone ${zone}. Ids are in brackets.\nRecords: ${sizes.join(", ")}.`,
    partyLine(infoOf(plan)),
    brief &&
      `The traveller has a brief for this trip. Read it with read_records before you plan. ${quoted(brief.thesis ?? "", 300)}`,
    listed(
      "The traveller's profile:",
      profileFacts(words, profile).map(({ label, values }) => `${label}: ${quoted(values.join("; "), 400)}`),
    ),
    days.flatMap((day, i) => dayLines(words, plan, day, days[i - 1], detail)).join("\n") || "It has no days yet.",
    !detail.journey && `The ${detail.stops ? "times to leave" : "stops"} are left out for length: use read_days.`,
    listed("Candidates (stops without a day):", firstOf(candidates, 'read_days with "candidates"')),
    listed("Findings:", firstOf(findings, "read_days gives each day's")),
    unchecked && words.say(unchecked),
  );
}

export function outlineOf(words: Words, state: TripState, profile: Profile): string {
  let text = "";
  for (const detail of DETAILS) {
    text = formatOutline(words, state, detail, profile);
    if (text.length <= BUDGET) break;
  }
  return text;
}
