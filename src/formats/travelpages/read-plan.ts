// Converts a valid Travelpages source to a plan.
import { pointOf } from "../../review/items/places.ts";
import { withSmallHours } from "../../schedule/timing/small-hours.ts";
import { isBookedReservation } from "../../trip/bookings.ts";
import { own } from "../../trip/json.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { tidy } from "../../trip/records/values.ts";
import { DEFAULT_DAY_STYLE, DEFAULT_SPAN_STYLE } from "../../trip/time/date-style.ts";
import { addDays, clockOf, dayOffsetOf, parseClock } from "../../trip/time/dates.ts";
import {
  type Day,
  type Info,
  ONLY,
  type Phase,
  type Place,
  type Plan,
  planOf,
  type Rule,
  type Stop,
} from "../../trip/trip.ts";
import { dayStyleOf, spanStyleOf } from "./date-labels.ts";
import { reservationTime } from "./reservations.ts";
import {
  isStay,
  NO_AREA,
  type Source,
  type SourceBlock,
  type SourceDay,
  type SourceNode,
  sourceDays,
} from "./schema.ts";

function readInfo(source: Source, zone: string | undefined): Info {
  const { summary = {}, exportNotes = {} } = source;
  const days = sourceDays(source).map(({ day }) => ({ label: day.date ?? "", date: day.isoDate }));
  const first = days[0]?.date;
  const last = days.at(-1)?.date;
  const dayStyle = dayStyleOf(days);
  const spanStyle = first && last && spanStyleOf(summary.dates ?? "", first, last);
  const { compiledFrom, sourceDescription, assumptions, needsReview, omitted } = exportNotes;
  return tidy({
    id: ONLY,
    title: summary.title?.trim() ? summary.title : source.slug,
    region: summary.region,
    // An accent that is just the first phase's colour follows that phase.
    accent: summary.accent === source.phases[0]?.color ? undefined : summary.accent,
    zone,
    example: source.planning?.example,
    dayStyle: dayStyle === DEFAULT_DAY_STYLE ? undefined : dayStyle,
    spanStyle: spanStyle === DEFAULT_SPAN_STYLE ? undefined : spanStyle,
    detailMode: source.defaultDetailMode,
    keywords: source.tripPhotoKeywords?.map(({ label, section, term = label }) => ({
      ...tidy({ label, section }),
      term,
    })),
    sectionAliases: Object.entries(source.keywordSectionAliases ?? {}).map(([section, phaseId]) => ({
      section,
      phaseId,
    })),
    compiledFrom: compiledFrom ?? (sourceDescription ? [sourceDescription] : undefined),
    assumptions,
    needsReview,
    omitted,
  });
}

function readPhases({ phases, phaseMajorLabels = {}, phaseNodePoints = {} }: Source): Phase[] {
  return phases.map(({ id, label = id, color }, rank) =>
    tidy({ id, rank, label, color, mapLabels: own(phaseMajorLabels, id), mapPoints: own(phaseNodePoints, id) }),
  );
}

export function readReservations(given: SourceDay["reservations"]): Day["reservations"] {
  return given?.map(({ label = "", ...rest }) => tidy({ label, ...rest }));
}

function readDays(source: Source, zone: string): Day[] {
  const { photoSearchTerms = {}, staySearchTerms = {}, mapDayLabels = {} } = source;
  // A search term defaults to the label, so one that equals the label is not stored.
  const termFor = (terms: Record<string, string>, text: string): string | undefined =>
    own(terms, text) === text ? undefined : own(terms, text);
  return sourceDays(source).map(({ day, phaseId }, i) =>
    tidy({
      id: `day-${i + 1}`,
      rank: i,
      date: day.isoDate,
      zone,
      phaseId,
      title: day.title ?? "",
      location: day.loc,
      description: day.desc,
      ...(isStay(day.stay) && { stay: day.stay, stayTerm: termFor(staySearchTerms, day.stay) }),
      pills: day.pills?.map((label) => tidy({ label, term: termFor(photoSearchTerms, label) })),
      narrative: day.narrative,
      links: day.links?.map(({ label = "", url }) => ({ label, url })),
      reservations: readReservations(day.reservations),
      uncertainties: day.uncertainties,
      mapLabel: own(mapDayLabels, String(i + 1)),
    }),
  );
}

export function readPlace(
  { id, label, kind = "activity", zone, durationMinutes = DEFAULT_DURATION, latitude, longitude, hours }: SourceNode,
  rank: number,
): Place {
  const areaId = zone === NO_AREA ? undefined : zone;
  const point = typeof latitude === "number" && typeof longitude === "number" && pointOf({ latitude, longitude });
  const known = { ...point, hours: typeof hours === "string" ? hours : undefined };
  return tidy({ id, rank, name: label, kind, areaId, duration: durationMinutes, ...known });
}

function readStop(block: SourceBlock, place: Place | undefined): Omit<Stop, "id" | "rank"> {
  return {
    title: (block.title || place?.name) ?? "",
    kind: block.type ?? place?.kind ?? "activity",
    duration: block.durationMinutes ?? place?.duration ?? DEFAULT_DURATION,
    placeId: place?.id,
    pin: parseClock(block.fixedTime ?? ""),
  };
}

/** Returns a test for stops pinned at the time of a booked reservation. Any day may list the reservation. */
function bookedAt(days: readonly Day[]): (day: Day, stop: Stop) => boolean {
  const times = new Set(
    days.flatMap((day) =>
      (day.reservations ?? []).filter(isBookedReservation).flatMap((reservation) => {
        const time = reservationTime(reservation, day.date);
        return time ? `${time.date} ${time.clock}` : [];
      }),
    ),
  );
  return ({ date }, { pin }) =>
    pin !== undefined && [date, addDays(date, dayOffsetOf(pin))].some((on) => times.has(`${on} ${clockOf(pin)}`));
}

/** Days get the ids `day-N` and stops `dN-pK`. Nodes, zones and phases keep their own. */
export function readPlan(source: Source, rules: Rule[], zone: string | undefined): Plan {
  const { nodes = [], dayPlans = {} } = source.planning ?? {};
  const places = nodes.map(readPlace);
  const ruled = rules.flatMap(({ scope, a = "", b = "" }) => (scope === "areas" ? [a, b] : []));
  const areas = [...new Set([...places.flatMap(({ areaId }) => areaId ?? []), ...ruled])].map((id) => ({
    id,
    name: id,
  }));
  const days = readDays(source, zone ?? "UTC");
  const lists = { info: [readInfo(source, zone)], phases: readPhases(source), areas, places, rules, days };
  const planWithoutStops = planOf(lists);
  const isBooked = bookedAt(days);
  const stops = days.flatMap((day, d) => {
    const given = (own(dayPlans, String(d + 1)) ?? []).map((block, rank): Stop => {
      const place = planWithoutStops.places.get(block.node ?? "");
      return { id: `d${d + 1}-p${rank + 1}`, rank, dayId: day.id, ...readStop(block, place) };
    });
    return withSmallHours(planWithoutStops, day, given).map((stop) =>
      tidy(isBooked(day, stop) ? { ...stop, booked: true } : stop),
    );
  });
  return planOf({ ...lists, stops });
}
