// The app's own searches. Each answers with changes that can be passed to a proposal as they are.

import * as z from "zod";
import type { ProposedChange } from "../formats/proposal/schema.ts";
import { writeClock } from "../formats/proposal/values.ts";
import { changesBetween } from "../formats/proposal/write.ts";
import { type Language, languageFor } from "../messages/catalogue.ts";
import { listed } from "../messages/feedback.ts";
import { wordsFor } from "../messages/words.ts";
import { languageOf } from "../pages/language.ts";
import type { Change } from "../review/change.ts";
import { fixesFor } from "../review/fixes/fixes.ts";
import { comparePlans, type DayComparison } from "../review/preview.ts";
import { findingsOf } from "../schedule/findings/findings.ts";
import { fitterFor } from "../schedule/optimise/fit.ts";
import { LEFT_OUT_REASONS, ownStopTitles, PACES } from "../schedule/optimise/plan/options.ts";
import { type DaySchedule, scheduledIn } from "../schedule/timing/day-schedule.ts";
import { scheduleDay } from "../schedule/timing/schedule.ts";
import { requireTrip } from "../service/accounts/access.ts";
import { searchOrder } from "../service/imports/better-order.ts";
import { planTripDays } from "../service/planning/plan-days.ts";
import { readProfile } from "../service/trips/profiles.ts";
import { create, moveTo, positionAt, stopAt, update } from "../trip/edits/basic.ts";
import { planAfter } from "../trip/edits/consequences.ts";
import { datesAt } from "../trip/edits/places.ts";
import { hoursOf } from "../trip/place-facts.ts";
import { daysOf, infoOf, isBooked, stopsOf } from "../trip/queries.ts";
import type { Day, Place, Plan, Stop, Trip } from "../trip/trip.ts";
import { type Draft, dayNamed, draftInput, openDraft, placeInput, placeNamed, stopNamed } from "./arguments.ts";
import { dayInBrief } from "./days.ts";
import { spanOf } from "./outline.ts";
import { findingLines, verdictOf } from "./proposal-tools.ts";
import { type AgentTool, paragraphs, quoted, type ToolCall, tool } from "./tool.ts";
import { uncheckedText } from "./unchecked.ts";

const MOST_FITS = 4;
/** An option that adds this many more minutes of travel than the best is in another part of the trip. */
const MOST_EXTRA_TRAVEL = 120;
const MOST_FINDINGS = 4;
const MOST_DAYS_SHOWN = 7;
const TROUBLES = {
  far: "it is too far from that day",
  closed: "it is closed then",
  late: "it makes something late, or is too far",
};

/** The reason goes on the first change, where the review shows it. */
function changesText({ trip, names }: Draft, after: Plan, reason?: string): string {
  const changes = changesBetween(trip.plan, after, names);
  return JSON.stringify(changes.map((change, i): ProposedChange => (i === 0 ? { ...change, reason } : change)));
}

/** The last visit's end. Dinner is left out, since it would hide a longer afternoon. */
function lastVisitEnd(schedule: DaySchedule | undefined): number | undefined {
  return scheduledIn(schedule).findLast(({ stop }) => stop.kind !== "meal")?.endClock;
}

function longerDayLine({ date, before, after }: DayComparison): string[] {
  const [was, now] = [lastVisitEnd(before), lastVisitEnd(after)];
  if (was === undefined || now === undefined || now <= was) return [];
  return [`${date}: the last visit ends at ${writeClock(now)} instead of ${writeClock(was)}`];
}

/** The language of what the traveller wrote, for the titles of the stops that a plan adds. */
function languageOfTrip(plan: Plan): Language {
  const prose = daysOf(plan).flatMap(({ title, description }) => [title, description]);
  return languageFor([languageOf([infoOf(plan).title, ...prose], [])]);
}

/** A search's result: its verdict, the days' new times and the changes. */
async function resultText(
  { context, actor, words }: ToolCall,
  draft: Draft,
  changes: Change[],
  reason?: string,
): Promise<string> {
  const before = draft.trip.plan;
  const after = planAfter(
    before,
    changes.flatMap(({ operations }) => operations),
  );
  const compared = comparePlans(before, after).days;
  const days = compared.flatMap((day) => day.after ?? []);
  return paragraphs(
    verdictOf(words, { before, after }, await readProfile(context, actor)),
    listed("These days get longer, so tell the traveller:", compared.flatMap(longerDayLine)),
    ...(days.length > MOST_DAYS_SHOWN ? [] : days.map((day) => dayInBrief(words, before, day, draft.names))),
    `${draft.usage}\n${changesText(draft, after, reason)}`,
  );
}

/** The visit as a candidate without a fixed time, in a plan that has it and its place. */
function asCandidate(trip: Trip, given: z.infer<typeof placeInput>, duration?: number): { plan: Plan; stop: Stop } {
  const existing = typeof given === "string" ? stopNamed(trip.plan, given) : undefined;
  if (existing) {
    const values = { pin: null, fold: null, duration: duration ?? existing.duration };
    const plan = planAfter(trip.plan, [...update("stops", existing, values), moveTo(trip.plan, [existing.id], null)]);
    return { plan, stop: plan.stops.get(existing.id) as Stop };
  }
  const place = placeNamed(trip, given, "place");
  const waiting = stopsOf(trip.plan, undefined).find(({ placeId }) => placeId === place.id);
  if (waiting) return asCandidate(trip, waiting.id, duration);
  const visit = stopAt(place, `visit to ${place.name}`);
  const stop = { ...visit, duration: duration ?? visit.duration };
  const added = trip.plan.places.has(place.id) ? [] : [create("places", { ...place, id: `new ${place.name}` })];
  const linked = added.length > 0 ? { ...stop, placeId: `new ${place.name}` } : stop;
  return { plan: planAfter(trip.plan, [...added, create("stops", linked)]), stop: linked };
}

/** What an agent should know before it picks one of a visit's positions. */
function cautionsFor(plan: Plan, place: Place | undefined, stop: Stop): string {
  const known = plan.stops.get(stop.id);
  const dates = place && !known ? datesAt(plan, place.id) : [];
  return [
    known && isBooked(plan, known) && "It is booked: move it only if the traveller asks.",
    dates.length > 0 && `It is already visited on ${dates.join(", ")}. To move that visit, give its stop's id instead.`,
    place && hoursOf(place) === undefined && "Its opening hours are unknown, so judge whether each time is sensible.",
  ]
    .filter(Boolean)
    .join(" ");
}

export const PLANNING_TOOLS: AgentTool[] = [
  tool({
    name: "where_it_fits",
    title: "Where it fits",
    description:
      "The best days and positions for a visit, by added travel, hours and lateness. Give a place as for read_place; a stop's id moves that stop.",
    input: z.object({
      ...draftInput,
      place: placeInput,
      duration: z.int().min(1).max(1440).optional(),
      day: z.string().optional().describe("Omit to try all"),
    }),
    async run(call, { place, duration, day: only, ...input }) {
      const { words, context, actor } = call;
      const draft = await openDraft(call, input);
      const { plan, stop } = asCandidate(draft.trip, place, duration);
      const days = only === undefined ? daysOf(plan) : [dayNamed(draft.trip, only)];
      const fits = days
        .map(({ id }) => plan.days.get(id) as Day)
        .map((day) => ({ day, ...fitterFor(plan, day)(stop) }))
        .sort((a, b) => Number(!!a.trouble) - Number(!!b.trouble) || (a.minutes ?? 1e9) - (b.minutes ?? 1e9));
      const profile = await readProfile(context, actor);
      const limit = (fits[0]?.minutes ?? Infinity) + MOST_EXTRA_TRAVEL;
      const near = fits.filter(({ minutes }) => (minutes ?? 0) <= limit);
      const tried = near.slice(0, 2 * MOST_FITS).map((fit) => {
        const position = positionAt(plan, fit.day.id, fit.index);
        const time = fit.pin === undefined ? [] : update("stops", stop, { pin: fit.pin });
        const after = planAfter(plan, [{ op: "move", ids: [stop.id], dayId: fit.day.id, position }, ...time]);
        return { ...fit, plan: after, introduced: comparePlans(draft.trip.plan, after, profile).introduced };
      });
      const harmOf = (fit: (typeof tried)[number]): number => (fit.trouble ? 100 : 0) + fit.introduced.length;
      const best = tried.sort((a, b) => harmOf(a) - harmOf(b)).slice(0, MOST_FITS);
      const options = best.map(({ day, plan: after, after: previous, minutes, trouble, introduced }) => {
        const timed = scheduleDay(after, day).stops.find((one) => one.stop.id === stop.id);
        const parts = [
          `${day.date} ${words.weekday(day.date)} ${timed ? spanOf(timed) : ""}`,
          previous ? `after ${quoted(previous.title)}` : "first",
          minutes === null ? "added travel unknown" : `adds ${minutes} min of travel`,
          trouble && `but ${TROUBLES[trouble]}`,
        ];
        const changes = changesText(draft, after);
        const causes = findingLines(words, after, introduced).map((line) => `Causes ${line}`);
        return [parts.filter(Boolean).join(", "), ...causes, changes === "[]" ? "It is there now." : changes].join(
          "\n",
        );
      });
      if (options.length === 0) return "The trip has no days yet.";
      return paragraphs(
        cautionsFor(draft.trip.plan, plan.places.get(stop.placeId ?? ""), stop),
        `Options for ${quoted(stop.title)}, best first. Choose one. ${draft.usage}`,
        ...options,
      );
    },
  }),
  tool({
    name: "best_order",
    title: "Best order",
    description: "Reorders a day for the least travel, within opening hours and fixed times.",
    input: z.object({
      ...draftInput,
      day: z.string(),
      movePins: z.boolean().optional().describe("Unbooked fixed times may move"),
    }),
    async run(call, { day, movePins, ...input }) {
      const { say } = call.words;
      const draft = await openDraft(call, input);
      const job = { trip: draft.trip, dayId: dayNamed(draft.trip, day).id, movePins };
      const { changes, policy } = await searchOrder(call.context, job, call.signal);
      const [summary] = changes.map((change) => say(change.summary));
      const hasPins = !movePins && stopsOf(draft.trip.plan, job.dayId).some(({ pin }) => pin !== undefined);
      if (!summary)
        return paragraphs(
          `No better order was found. ${say(policy)}`,
          hasPins && "Fixed times were kept: see movePins.",
        );
      return paragraphs(`${summary}. ${say(policy)}`, await resultText(call, draft, changes, summary));
    },
  }),
  tool({
    name: "plan_days",
    title: "Plan my days",
    description:
      "Spreads unplanned places and candidates over the days, by distance, hours and pace, with meals. For a whole new trip: give newTrip, and changes that add a stay and places with coordinates, duration and hours.",
    input: z.object({
      ...draftInput,
      from: z.string().optional().describe("First date"),
      to: z.string().optional(),
      pace: z.enum(PACES).optional(),
      replan: z.boolean().optional().describe("Instead, move or drop these days' unbooked stops"),
    }),
    external: true,
    async run(call, { from, to, pace, replan, ...input }) {
      const { context, actor, words } = call;
      if (input.trip !== undefined) await requireTrip(context, actor, input.trip, "propose");
      const draft = await openDraft(call, input);
      const titles = ownStopTitles((await wordsFor(languageOfTrip(draft.trip.plan))).t);
      const found = await planTripDays(
        context,
        actor,
        draft.trip,
        { from, to, pace, freesAll: replan, onlyFreed: replan, titles },
        call.signal,
      );
      const leftOut = LEFT_OUT_REASONS.flatMap((why) => {
        const names = found.leftOut.filter(({ reason }) => reason === why).map(({ name }) => quoted(name));
        return names.length > 0 ? `${names.join(", ")}: ${words.t(`left-out.${why}`)}` : [];
      });
      const isEmpty = found.changes.length === 0;
      return paragraphs(
        isEmpty
          ? "Nothing was planned. Add places with coordinates in `changes`, or set replan."
          : `Planned at a ${found.pace} pace.`,
        listed("Left out:", leftOut),
        replan &&
          !isEmpty &&
          leftOut.length === 0 &&
          "Every stop fits this pace, so none was dropped. For a lighter day, move or shorten a stop yourself.",
        !isEmpty && (await resultText(call, draft, found.changes)),
      );
    },
  }),
  tool({
    name: "suggest_fixes",
    title: "Suggest fixes",
    description: "Tested ways to fix the findings of a trip or one day, each with its drawback and its changes.",
    input: z.object({ ...draftInput, day: z.string().optional() }),
    async run(call, { day, ...input }) {
      const { context, actor, words } = call;
      const draft = await openDraft(call, input);
      const { trip } = draft;
      const only = day === undefined ? undefined : dayNamed(trip, day);
      const profile = await readProfile(context, actor);
      const findings = findingsOf(trip.plan, profile)
        .filter(({ dayId }) => !only || dayId === only.id)
        .sort((a, b) => Number(b.severity === "error") - Number(a.severity === "error"));
      if (findings.length === 0) {
        const days = (only ? [only] : daysOf(trip.plan)).map((one) => scheduleDay(trip.plan, one));
        return paragraphs("There are no findings.", uncheckedText(words, days));
      }
      const sections = findings.slice(0, MOST_FINDINGS).map((finding) => {
        const fixes = fixesFor(trip, finding, profile).map(({ summary, cost, after, introduced }) => {
          const causes = findingLines(words, after, introduced).map((line) => ` Causes ${line}`);
          return `${words.say(summary)}. ${words.say(cost)}${causes.join("")}\n  ${changesText(draft, after)}`;
        });
        const [line = ""] = findingLines(words, trip.plan, [finding]);
        return listed(line, fixes) || `${line}\nNo ready fix was found.`;
      });
      return paragraphs(
        `Each fix was tried alone: choose one for a finding, then check them together. ${draft.usage}`,
        ...sections,
        findings.length > MOST_FINDINGS &&
          `${findings.length - MOST_FINDINGS} more: give a day, or pass your fixes as changes.`,
      );
    },
  }),
];
