import { findingsJson } from "../../api/errors.ts";
import type { Key } from "../../messages/catalogue.ts";
import { joinWithDots } from "../../messages/formatting.ts";
import type { Words } from "../../messages/words.ts";
import { bookingsOf } from "../../schedule/commitments.ts";
import { tripFindings } from "../../schedule/findings/files.ts";
import type { Finding } from "../../schedule/findings/finding.ts";
import { uncheckedIn, uncheckedNote } from "../../schedule/findings/unchecked.ts";
import type { DaySchedule, LocalTime, TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { isUnknown, type Travel, type TravelSource } from "../../schedule/timing/travel.ts";
import { openTrip, type TripState } from "../../service/revisions/state.ts";
import { readProfile } from "../../service/trips/profiles.ts";
import { byRank, daysOf, entriesOf, hasTime, infoOf, trayOf } from "../../trip/queries.ts";
import { MODES } from "../../trip/records/kinds.ts";
import { stayOn, staysOf } from "../../trip/stays.ts";
import { formatInstant } from "../../trip/time/zone.ts";
import type { Day, Plan } from "../../trip/trip.ts";
import { findingLines, section } from "../reports.ts";
import type { CliSession } from "../session.ts";
import { aligned, type Line, styled } from "../terminal.ts";

/** The label for each source of a travel time. */
const SOURCES: Partial<Record<TravelSource, Key & `cli.travel.${string}`>> = {
  typed: "cli.travel.typed",
  routed: "cli.travel.routed",
  "place-rule": "cli.travel.place-rule",
  "area-rule": "cli.travel.area-rule",
};

/** Each booking's own title and number, by the day of its stop and then as entered. Scripts may rely on this order. */
function listedBookings(plan: Plan): { title: string; day?: Day; confirmation?: string }[] {
  const positions = new Map<unknown, number>(
    [...daysOf(plan), undefined, ...plan.bookings.values()].map((one, i) => [one, i]),
  );
  const position = (record: object | undefined): number => positions.get(record) ?? positions.size;
  return bookingsOf(plan)
    .map(({ booking, reservation, stop, day, title }) => ({
      record: booking ?? reservation,
      title: booking?.title ?? title,
      day: stop || reservation ? day : undefined,
      confirmation: booking?.confirmation,
    }))
    .sort((a, b) => position(a.day) - position(b.day) || position(a.record) - position(b.record));
}

const instantJson = (time?: LocalTime): string | null => (time ? formatInstant(time.instant, time.zone) : null);

function stopJson({ stop, place, ...timed }: TimedStop): object {
  return {
    id: stop.id,
    title: stop.title,
    place: place?.name ?? null,
    start: formatInstant(timed.start, timed.zone),
    end: formatInstant(timed.end, timed.endZone),
    travelMinutes: timed.travel?.minutes ?? null,
    leaveBy: instantJson(timed.leaveBy),
    bufferMinutes: timed.buffer,
    overlapMinutes: timed.overlap,
    booked: timed.booked,
    background: stop.background ?? false,
    allDay: stop.allDay ?? false,
  };
}

function dayJson({ say }: Words, plan: Plan, schedule: DaySchedule): object {
  const { day, stops, backAt } = schedule;
  return {
    date: day.date,
    timeZone: day.zone,
    title: day.title,
    stay: stayOn(plan, day.date)?.name ?? null,
    backAt: instantJson(backAt),
    stops: stops.map(stopJson),
    unchecked: uncheckedIn([schedule]).map(say),
  };
}

function tripJson(words: Words, { slug, revision, trip: { plan } }: TripState, findings: Finding[]): object {
  return {
    slug,
    title: infoOf(plan).title,
    revision,
    stays: staysOf(plan).map(({ name, checkIn, checkOut }) => ({ name, checkIn, checkOut })),
    days: scheduleOf(plan).map((schedule) => dayJson(words, plan, schedule)),
    tray: trayOf(plan).map(({ id, title }) => ({ id, title })),
    places: [...plan.places.values()]
      .sort(byRank)
      .map(({ id, name, latitude = null, longitude = null }) => ({ id, name, latitude, longitude })),
    bookings: listedBookings(plan).map(({ title, confirmation = null }) => ({
      title,
      confirmationNumber: confirmation,
    })),
    findings: findingsJson(words, findings),
  };
}

function travelText({ t, say, duration }: Words, travel: Travel | undefined): string {
  if (travel && isUnknown(travel)) return t("cli.travel.none");
  if (!travel || travel.minutes === null || travel.source === "same-place") return "";
  const { minutes, source, mode, confidence } = travel;
  const by = mode && ((MODES as readonly string[]).includes(mode) ? say({ code: `mode.${mode}` }) : mode);
  const time = confidence === "rough" ? t("day.about", { minutes }) : duration(minutes);
  return joinWithDots(time, by, SOURCES[source] && t(SOURCES[source]));
}

function openingText({ t }: Words, { lastNight, arrival, onBoard }: DaySchedule): string | undefined {
  if (onBoard) return t("cli.show.on-board", { title: onBoard.stop.title });
  if (!arrival) return lastNight && t("cli.show.wake", { name: lastNight.name });
  const { journey, at, ready } = arrival;
  return joinWithDots(
    t("cli.show.arrives", { title: journey.stop.title, at: at.clock }),
    ready.instant > at.instant && t("cli.show.ready", { at: ready.clock }),
  );
}

function closingText(words: Words, { tonight, overnight, onBoard, wayBack, backAt }: DaySchedule): string | undefined {
  const { t } = words;
  if (overnight) return onBoard ? undefined : t("cli.show.night-on-board", { title: overnight.stop.title });
  const way = travelText(words, wayBack);
  return joinWithDots(
    tonight && t("cli.show.night", { name: tonight.name }),
    way,
    way && backAt && t("cli.show.back", { at: backAt.clock }),
  );
}

/** The way to a stop: the travel, when to leave, and the time to spare or the lateness. */
function travelLines(words: Words, timed: TimedStop, indent: string): Line[] {
  const { t } = words;
  const { way, leaveBy, beThereBy, layover, buffer, overlap } = timed;
  const text = joinWithDots(
    travelText(words, way),
    leaveBy && t("cli.show.leave-by", { at: leaveBy.clock }),
    layover === undefined
      ? beThereBy && t("cli.show.be-there", { at: beThereBy.clock })
      : t("cli.show.layover", { minutes: layover }),
    buffer > 0 && t("cli.show.buffer", { minutes: buffer }),
  );
  if (text === "" && overlap === 0) return [];
  const late = overlap > 0 && styled("red", `${text && " · "}${t("cli.show.overlap", { minutes: overlap })}`);
  return [[indent, styled("dim", `↓ ${text}`), late]];
}

function stopLine({ t, zone }: Words, timed: TimedStop, dayZone: string, when: string): Line {
  const { stop, place, booked } = timed;
  const zones = [...new Set([timed.zone, timed.endZone])];
  const facts = joinWithDots(
    place?.name !== stop.title && place?.name,
    zones.some((one) => one !== dayZone) && zones.map(zone).join(" → "),
    stop.background && t("cli.show.background"),
    stop.progress === "skipped" && t("cli.show.skipped"),
  );
  return [
    when,
    stop.title,
    facts && styled("dim", `  ${facts}`),
    booked && styled("green", `  ${t("cli.flag.booked")}`),
  ];
}

function dayLines(words: Words, plan: Plan, schedule: DaySchedule, number: number): Line[] {
  const { t, clock } = words;
  const { day, stops } = schedule;
  const timedStops = new Map(stops.map((timed) => [timed.stop.id, timed]));
  const entries = entriesOf(plan, day.id).map((entry) => {
    const timed = entry.table === "stops" ? timedStops.get(entry.record.id) : undefined;
    const noted = entry.table === "notes" && entry.record.time !== undefined ? clock(entry.record.time) : "";
    const untimed = timed?.stop.allDay ? t("cli.show.all-day") : "";
    const span =
      timed &&
      (hasTime(timed.stop) && timed.stop.progress !== "skipped"
        ? `${clock(timed.startClock)}–${clock(timed.endClock)}`
        : untimed);
    return { title: entry.record.title, timed, when: span ?? noted };
  });
  const [indent = "", ...column] = aligned(["", ...entries.map(({ when }) => when)]).map((text) => `  ${text}  `);
  const lines = entries.flatMap(({ title, timed }, i): Line[] =>
    timed
      ? [...travelLines(words, timed, indent), stopLine(words, timed, day.zone, column[i] ?? "")]
      : [[column[i], styled("dim", t("cli.show.note", { title }))]],
  );
  const unchecked = uncheckedNote([schedule]);
  const quiet = (text: string | undefined): Line[] => (text ? [styled("dim", `  ${text}`)] : []);
  const heading = joinWithDots(t("cli.show.day", { number }), words.day(day.date), day.title);
  return [
    "",
    [styled("bold", heading), styled("dim", `  ${t("cli.show.zone", { zone: day.zone })}`)],
    ...quiet(openingText(words, schedule)),
    ...(lines.length > 0 ? lines : quiet(t("cli.show.empty-day"))),
    ...quiet(closingText(words, schedule)),
    ...quiet(unchecked && words.say(unchecked)),
  ];
}

function tripLines(words: Words, { slug, revision, trip: { plan } }: TripState, findings: Finding[]): Line[] {
  const { t } = words;
  const days = scheduleOf(plan);
  const first = days[0]?.day.date;
  const last = days.at(-1)?.day.date;
  const bookings = listedBookings(plan).map(({ title, day, confirmation }): Line => {
    const facts = joinWithDots(day && words.day(day.date), confirmation);
    return [`  ${title}`, facts && styled("dim", `  ${facts}`)];
  });
  const tray = trayOf(plan).map(({ title }) => `  ${title}`);
  return [
    styled("bold", infoOf(plan).title),
    styled("dim", joinWithDots(slug, first && last && words.span(first, last), t("cli.revision", { revision }))),
    ...days.flatMap((day, i) => dayLines(words, plan, day, i + 1)),
    ...section(t("cli.show.tray"), tray),
    ...section(t("cli.show.bookings"), bookings),
    ...section(t("cli.findings"), findingLines(words, findings, plan)),
  ];
}

export async function show(session: CliSession, slug: string): Promise<void> {
  const context = await session.open();
  const state = await openTrip(context, session.actor, slug);
  const profile = await readProfile(context, session.actor);
  const findings = tripFindings(state.trip, profile);
  session.answer(tripJson(session.words, state, findings), () => tripLines(session.words, state, findings));
}
