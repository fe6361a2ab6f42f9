// The data that public pages get. Each value is copied by name, so a new field is private until it is added here.

import type { DaySchedule, TimedStop } from "../schedule/timing/day-schedule.ts";
import { type CarHandover, carHandoversOn } from "../schedule/timing/hired-cars.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import { isPublicTransport } from "../trip/margins.ts";
import { MAP_COVER } from "../trip/photos.ts";
import { publicName, publicTitle, withheldAddresses } from "../trip/privacy/addresses.ts";
import { HIDDEN, withoutSecrets } from "../trip/privacy/masking.ts";
import { hasTime, infoOf } from "../trip/queries.ts";
import { respell } from "../trip/records/raw.ts";
import { stayOn } from "../trip/stays.ts";
import { isHiredCar } from "../trip/text/journey-titles.ts";
import { formatDay, formatSpan } from "../trip/time/date-style.ts";
import { daysBetween } from "../trip/time/dates.ts";
import type { AnyRecord, Day, Info, Phase, Plan, Trip } from "../trip/trip.ts";
import { type PublicPhoto, publicPhotos } from "./page-photos.ts";
import { type Pill, pillFor } from "./pills.ts";
import { looksPrivate } from "./private-text.ts";
import { routeOf, type Waypoint } from "./route.ts";

/** Whether publishing again would change the page. Changes that no page shows, such as to the tray, do not count. */
export function hasUnpublishedChanges({ plan, published }: Pick<Trip, "plan" | "published">): boolean {
  if (!published) return false;
  return JSON.stringify(publicView(plan, published)) !== JSON.stringify(publicView(published, plan));
}

export interface PublicStop {
  title: string;
  /** The name of its place, unless the title says it. */
  place?: string;
  isTravel: boolean;
  /** Minutes after the day's midnight. A stop that takes no time and is not pinned has none. */
  start?: number;
  /** The zone of `start`, where it is not the day's or the stop ends in another. */
  zone?: string;
  minutes?: number;
  /** In place of `minutes`, for a stop that spans a stay. */
  nights?: number;
  /** When a flight, train, bus or ferry arrives. */
  arrives?: PublicTime;
  /** A hired car is listed twice, each time on its own day. */
  car?: CarHandover["kind"];
  allDay: boolean;
}

interface PublicTime {
  /** Minutes after the day's midnight. */
  clock: number;
  /** Given where the reader would assume another. */
  zone?: string;
}

export interface PublicDay extends Required<Pick<Day, "narrative" | "links" | "reservations" | "uncertainties">> {
  number: number;
  date: string;
  /** The date in the traveller's own style, if the trip has one. */
  dateLabel?: string;
  title: string;
  location?: string;
  description?: string;
  mapLabel?: string;
  /** The journey from an earlier day that ends on this one. */
  arrival?: PublicTime & { title: string };
  stay?: Pill;
  pills: Pill[];
  stops: PublicStop[];
}

/** A phase, or a run of days outside any, which has no label. */
export interface Chapter extends Pick<Phase, "label" | "color" | "mapLabels" | "mapPoints"> {
  keywords: Pill[];
  days: PublicDay[];
}

export interface Journey extends Required<Pick<Info, "needsReview" | "assumptions" | "omitted" | "compiledFrom">> {
  title: string;
  region?: string;
  accent?: string;
  example: boolean;
  startDate?: string;
  /** The dates as the traveller writes them. */
  span?: string;
  /** The first and last date, unless the traveller has a label of their own for them. */
  dates?: [first: string, last: string];
  mode: "narrative" | "itinerary";
  /** The photo searches that belong to no phase. */
  keywords: Pill[];
  chapters: Chapter[];
  route: Waypoint[];
  photos: PublicPhoto[];
  /** One of `photos`. Without it, the route is the cover. */
  cover?: PublicPhoto;
}

/** The journey without some photos, such as erased ones. */
export function withoutPhotos(journey: Journey, isGone: (photo: PublicPhoto) => boolean): Journey {
  const photos = journey.photos.filter((photo) => !isGone(photo));
  return photos.length === journey.photos.length ? journey : { ...journey, photos, cover: journey.cover && photos[0] };
}

/** The date label as an imported trip source spelled it, if that differs from what the date style gives. */
function ownLabel(record: AnyRecord, path: string[], written: string): string | undefined {
  const kept = record.raw?.travelpages?.filter((one) => one.path.join() === path.join()) ?? [];
  const raw = { travelpages: kept.map((one) => ({ ...one, path: ["label"] })) };
  const { label } = respell({ label: written }, { ...record, raw }, "travelpages");
  return typeof label === "string" && label.trim() !== "" && label !== written ? label : undefined;
}

function stopView(plan: Plan, { stop, place, startClock, endClock, zone, endZone }: TimedStop, day: Day): PublicStop {
  const isTimed = hasTime(stop);
  const title = publicTitle(plan, stop.title);
  const name = publicName(place);
  const stay = stayOn(plan, day.date);
  const nights = stay?.spanStops.some(({ id }) => id === stop.id) ? daysBetween(day.date, stay.checkOut) : undefined;
  return {
    title: title ?? name ?? (stop.title.trim() || place ? HIDDEN : ""),
    place: title && name && !title.includes(name) && stop.kind !== "travel" ? name : undefined,
    isTravel: stop.kind === "travel",
    start: isTimed ? startClock : undefined,
    // A journey's start names its zone whenever its end is in another.
    zone: isTimed && (zone !== day.zone || endZone !== zone) ? zone : undefined,
    minutes: stop.allDay || nights ? undefined : stop.duration,
    nights,
    arrives:
      isTimed && isPublicTransport(stop) && stop.duration > 0
        ? { clock: endClock, zone: endZone === zone ? undefined : endZone }
        : undefined,
    allDay: stop.allDay === true,
  };
}

function carView(plan: Plan, { kind, stop, at, place }: CarHandover, day: Day): PublicStop {
  const title = publicTitle(plan, stop.title) ?? HIDDEN;
  const name = publicName(place);
  return {
    title,
    place: name && !title.includes(name) ? name : undefined,
    isTravel: true,
    start: at?.clock,
    zone: at?.zone === day.zone ? undefined : at?.zone,
    car: kind,
    allDay: false,
  };
}

function stopViews(plan: Plan, day: Day, stops: readonly TimedStop[]): PublicStop[] {
  const cars = carHandoversOn(plan, day.id);
  const carsBefore = (id?: string): PublicStop[] =>
    cars.filter(({ before }) => before?.id === id).map((car) => carView(plan, car, day));
  const others = stops.filter(({ stop }) => !isHiredCar(stop));
  return [...others.flatMap((timed) => [...carsBefore(timed.stop.id), stopView(plan, timed, day)]), ...carsBefore()];
}

/** A stay that its days do not name is named after its place, which may be a private address. */
function stayView(plan: Plan, { day, tonight }: DaySchedule): Pill | undefined {
  const { name = "", place } = tonight ?? {};
  const label =
    day.stay === undefined && name === place?.name ? publicName(place) : publicTitle(plan, day.stay ?? name);
  return label ? { label, term: day.stayTerm } : undefined;
}

function dayView(plan: Plan, schedule: DaySchedule, number: number): PublicDay {
  const { day, arrival } = schedule;
  const stops = schedule.stops.filter(({ stop }) => stop.progress !== "skipped");
  const { dayStyle } = infoOf(plan);
  const written = formatDay(day.date, dayStyle);
  return {
    number,
    date: day.date,
    dateLabel: ownLabel(day, ["date"], written) ?? (dayStyle && written),
    title: day.title,
    location: day.location,
    description: day.description,
    mapLabel: day.mapLabel,
    arrival: arrival && {
      title: stopView(plan, arrival.journey, day).title,
      clock: arrival.at.clock,
      zone: arrival.at.zone === day.zone ? undefined : arrival.at.zone,
    },
    stay: stayView(plan, schedule),
    pills:
      day.pills?.map(({ label, term }) => ({ label, term })) ?? stops.flatMap(({ stop }) => pillFor(plan, stop) ?? []),
    narrative: day.narrative ?? [],
    links: (day.links ?? []).map(({ label, url }) => ({ label, url })),
    reservations: (day.reservations ?? []).map(({ label, date, time, status, notes }) => ({
      ...{ label, date, time, status },
      notes: notes === undefined || looksPrivate(notes) ? undefined : notes,
    })),
    uncertainties: day.uncertainties ?? [],
    stops: stopViews(plan, day, stops),
  };
}

function viewOf(plan: Plan, working: Plan): Journey {
  const info = infoOf(plan);
  const schedule = scheduleOf(plan);
  const aliases = new Map(info.sectionAliases?.map(({ section, phaseId }) => [section, phaseId]));
  const shown = new Set(schedule.map(({ day }) => day.phaseId));
  const keywordsOf = (phaseId: string | undefined): Pill[] =>
    (info.keywords ?? []).flatMap(({ label, section = "", term }) => {
      const id = aliases.get(section) ?? section;
      return (shown.has(id) ? id : undefined) === phaseId ? { label, term } : [];
    });

  const chapters: Chapter[] = [];
  for (const [i, timed] of schedule.entries()) {
    const { phaseId } = timed.day;
    if (i === 0 || schedule[i - 1]?.day.phaseId !== phaseId) {
      const { label = "", color, mapLabels, mapPoints } = plan.phases.get(phaseId ?? "") ?? {};
      chapters.push({ label, color, mapLabels, mapPoints, keywords: phaseId ? keywordsOf(phaseId) : [], days: [] });
    }
    chapters.at(-1)?.days.push(dayView(plan, timed, i + 1));
  }

  const first = schedule[0]?.day.date ?? info.startDate;
  const last = schedule.at(-1)?.day.date ?? info.endDate;
  const span = first && last && formatSpan(first, last, info.spanStyle);
  const ownSpan = span && ownLabel(info, ["summary", "dates"], span);
  const photos = publicPhotos(plan, working);
  const told = schedule.filter(({ day }) => day.narrative).length;
  const { title, region, accent, needsReview = [], assumptions = [], omitted = [], compiledFrom = [] } = info;
  return {
    ...{ title, region, accent, needsReview, assumptions, omitted, compiledFrom, chapters },
    example: info.example === true,
    startDate: first,
    span: ownSpan ?? span,
    dates: first && last && !ownSpan ? [first, last] : undefined,
    mode: info.detailMode ?? (told * 2 > schedule.length ? "narrative" : "itinerary"),
    keywords: keywordsOf(undefined),
    route: routeOf(plan, working),
    photos,
    cover: info.cover === MAP_COVER ? undefined : photos[0],
  };
}

const views = new WeakMap<Plan, { working: Plan; view: Journey }>();

/**
 * The public data of an edition, with secrets masked. `working` supplies the secrets that the edition lacks: those of
 * tray stops, later bookings and deleted ones. Omit it only for an edition read from a file.
 */
export function publicView(edition: Plan, working: Plan = edition): Journey {
  const known = views.get(edition);
  if (known?.working === working) return known.view;
  const plans = [...new Set([edition, working])];
  const view = withoutSecrets(plans, viewOf(edition, working), plans.flatMap(withheldAddresses));
  views.set(edition, { working, view });
  return view;
}

export function daysIn({ chapters }: Journey): PublicDay[] {
  return chapters.flatMap(({ days }) => days);
}
