// Reads an iCalendar file (RFC 5545) as imported events.

import { isOwnUid } from "../../review/items/calendar-uids.ts";
import type { DateRange, ImportedEvent, ImportedItems, ImportedTime, ItemSource } from "../../review/items/items.ts";
import { message, type Params, type Problem, problem, Refusal } from "../../trip/message.ts";
import { checkCounts } from "../../trip/problems.ts";
import { compareText } from "../../trip/queries.ts";
import { addDays, DAY_MINUTES, daysBetween, MINUTE_MS } from "../../trip/time/dates.ts";
import { jsonIn } from "../confirmation/json-ld.ts";
import { reservationsIn } from "../confirmation/reservations.ts";
import { type OpenedFile, requireText } from "../input/open.ts";
import { remindersOf } from "./alarms.ts";
import { zoneOfAddress } from "./country-zones.ts";
import { describeEvent, titleOf, unusedProperties } from "./event.ts";
import { type CalendarComponent, first, parseCalendar, textOf } from "./lines.ts";
import { minutesIn, timesIn, ZoneResolver } from "./read-zones.ts";
import { RuleExpander, wallClockMs } from "./rules.ts";
import { defaultRange, occurrenceKey, repeats, seriesOf } from "./series.ts";
import { checkOutOf, daysCoveredBy } from "./stays.ts";

/** Events more than this many days from the trip are left out. */
const MARGIN = 31;
const MOST_NAMED = 20;
const MOST_REPEATS = 10_000;
/** Default calendar names, which make poor trip titles. */
const NO_NAME = /^(calendar|kalender|calendrier|calendario|行事曆|日曆|カレンダー|\S+@\S+)$/i;

type Warn = (event: CalendarComponent, code: string, params?: Params) => void;

interface CalendarEvent {
  component: CalendarComponent;
  uid?: string;
  start?: ImportedTime;
  isCancelled: boolean;
  /** The occurrence of a series that this event overrides. */
  replaces?: ImportedTime;
  item: ImportedEvent;
  end?: ImportedTime;
}

function timeOf(component: CalendarComponent, name: string): ImportedTime | undefined {
  const property = first(component, name);
  return property && timesIn(property)[0];
}

function durationOf(component: CalendarComponent): number | undefined {
  const minutes = minutesIn(textOf(component, "DURATION") ?? "");
  return minutes !== undefined && minutes >= 0 ? minutes : undefined;
}

function eventOf(
  component: CalendarComponent,
  path: string,
  cancelsAll: boolean,
  warn: Warn,
): CalendarEvent | undefined {
  const isCancelled = cancelsAll || /^CANCELL?ED$/i.test(textOf(component, "STATUS") ?? "");
  let [start, end] = ["DTSTART", "DTEND"].map((name) => timeOf(component, name));
  if (component.isCut || (!start && !isCancelled)) {
    warn(component, component.isCut ? "calendar.cut-off" : "calendar.no-start");
    return undefined;
  }
  for (const line of component.badLines.slice(0, 1)) warn(component, "calendar.bad-line", { line });
  if (first(component, "RECURRENCE-ID")?.params.has("RANGE")) warn(component, "calendar.range");
  if (!end && textOf(component, "DTEND")) warn(component, "calendar.bad-end");
  if (start && end && /^true$/i.test(textOf(component, "X-MICROSOFT-CDO-ALLDAYEVENT") ?? "") && start.minutes === 0) {
    start = { date: start.date };
    end = { date: end.date };
  }
  const uid = textOf(component, "UID");
  const isOwnExport = isOwnUid(uid ?? "");
  const minutes = start && end ? (wallClockMs(end) - wallClockMs(start)) / MINUTE_MS : durationOf(component);
  const isOvernight = start?.minutes === undefined || start.minutes + (minutes ?? 0) >= DAY_MINUTES + 6 * 60;
  const item: ImportedEvent = { ...describeEvent(component, isOvernight), path };
  if (start && start.minutes === undefined) {
    // DTEND is the day after an all-day event's last. For a hotel the last day is the check-out, but in Wendbook's exports it is the last night.
    const days = Math.max(1, Math.ceil((minutes ?? 0) / DAY_MINUTES));
    item.allDay = true;
    const last = addDays(start.date, Math.min(days - 1, 1000));
    const checkOut = item.isStay && (isOwnExport ? addDays(last, 1) : checkOutOf(item, start.date, last));
    end = { date: checkOut || last };
  } else {
    item.duration = end ? undefined : (minutes ?? (isOwnExport ? 0 : undefined));
    item.background = (minutes ?? 0) >= DAY_MINUTES && item.kind !== "travel";
    if (isOwnExport && textOf(component, "TRANSP") === "TRANSPARENT") item.background = true;
  }
  return { component, uid, start, end, isCancelled, replaces: timeOf(component, "RECURRENCE-ID"), item };
}

/** Keeps the newest version of each event. Events with the same UID and sequence but different starts are all kept. */
function newest(events: CalendarEvent[]): CalendarEvent[] {
  const sequenceOf = ({ component }: CalendarEvent): number => Number(textOf(component, "SEQUENCE")) || 0;
  const nameOf = ({ uid, replaces, start, item }: CalendarEvent): string =>
    JSON.stringify([uid ?? [start, item.title], replaces]);
  const highest = new Map<string, number>();
  for (const event of events) highest.set(nameOf(event), Math.max(highest.get(nameOf(event)) ?? 0, sequenceOf(event)));
  const current = events.filter((event) => sequenceOf(event) >= (highest.get(nameOf(event)) ?? 0));
  return [...new Map(current.map((event) => [nameOf(event) + JSON.stringify(event.start), event])).values()];
}

/** The occurrence at `time`, which is the event's own start unless it repeats. */
function occurrenceAt(
  { item, start, end, component }: CalendarEvent,
  time: ImportedTime | undefined,
  key: string | undefined,
  zones: ZoneResolver,
): ImportedEvent {
  const embedded = textOf(component, "X-KDE-KITINERARY-RESERVATION");
  const [reserved] = (embedded && !repeats(component) && reservationsIn([jsonIn(embedded)]).events) || [];
  if (reserved?.start) return { ...reserved, key, path: item.path };
  if (!start || !time) return { ...item, key };
  const shift = time.zone === start.zone ? (time.minutes ?? 0) - (start.minutes ?? 0) : undefined;
  const timed = { ...item, key, start: zones.resolve(time) };
  if (!end) return timed;
  if (shift === undefined) return { ...timed, duration: (wallClockMs(end) - wallClockMs(start)) / MINUTE_MS };
  const date = addDays(end.date, daysBetween(start.date, time.date));
  const minutes = end.minutes === undefined ? undefined : end.minutes + shift;
  return {
    ...timed,
    end: zones.resolve({ date, minutes, zone: end.zone ?? (minutes === undefined ? undefined : start.zone) }),
  };
}

/** The calendar's first and last dates, with each series expanded within its default range. */
function dateRangeOf(events: readonly CalendarEvent[], zones: ZoneResolver): DateRange | undefined {
  const expander = new RuleExpander();
  const dates = events.flatMap(({ component, start, isCancelled }) => {
    if (!start || isCancelled) return [];
    const times = repeats(component)
      ? seriesOf(component, start, defaultRange(component, start), zones, expander).times
      : [start];
    return times.map(({ date }) => date);
  });
  dates.sort(compareText);
  const first = dates[0];
  const last = dates.at(-1);
  return first && last ? { first, last } : undefined;
}

function expand(
  events: readonly CalendarEvent[],
  range: DateRange | undefined,
  zones: ZoneResolver,
  warn: Warn,
): [CalendarEvent, ImportedEvent][] {
  const expander = new RuleExpander();
  const masters = new Map(events.flatMap((event) => (event.replaces ? [] : [[event.uid, event.start] as const])));
  const keyOf = ({ uid }: CalendarEvent, time: ImportedTime): string | undefined =>
    uid && `${uid} ${occurrenceKey(time, masters.get(uid) ?? time, zones)}`;
  const replaced = new Set(events.flatMap((event) => (event.replaces && keyOf(event, event.replaces)) || []));
  let count = 0;
  return events.flatMap((event): [CalendarEvent, ImportedEvent][] => {
    const { component, start, replaces, uid } = event;
    if (!start || replaces || !repeats(component)) {
      return [[event, occurrenceAt(event, start, replaces ? keyOf(event, replaces) : uid, zones)]];
    }
    const within = range ?? defaultRange(component, start);
    const { times, isCut, isBroken } = seriesOf(component, start, within, zones, expander);
    count += times.length;
    if (count > MOST_REPEATS)
      throw new Refusal(message("error.too-many-repeats", { limit: MOST_REPEATS }), [], "too-large");
    if (isBroken) warn(component, "calendar.bad-rule");
    else if (times.length === 0) warn(component, "calendar.repeats-elsewhere");
    else if (isCut)
      warn(component, "calendar.repeats", { first: times[0]?.date ?? "", last: times.at(-1)?.date ?? "" });
    const own = times.filter((time) => !replaced.has(keyOf(event, time) ?? ""));
    return own.map((time) => [event, occurrenceAt(event, time, keyOf(event, time), zones)]);
  });
}

/** Keeps only the events near the trip's dates. If none is near, all are kept. */
function nearTrip(items: ImportedEvent[], range: DateRange | undefined, warnings: Problem[]): ImportedEvent[] {
  if (!range) return items;
  const from = addDays(range.first, -MARGIN);
  const to = addDays(range.last, MARGIN);
  const isNear = ({ start, end = start }: ImportedEvent): boolean =>
    (end?.date ?? "") >= from && (start?.date ?? "") <= to;
  const far = items.filter((item) => !isNear(item));
  if (far.length === 0 || far.length === items.length) return items;
  const names = far.slice(0, MOST_NAMED).map(({ title }) => title);
  warnings.push(problem("", "calendar.far", { count: far.length, days: MARGIN, names }));
  return items.filter(isNear);
}

function addReminders(
  items: readonly ImportedEvent[],
  events: ReadonlyMap<ImportedEvent, CalendarComponent>,
  warnings: Problem[],
): void {
  const short = new Set<string>();
  for (const item of items) {
    const { reminders, hasDropped } = remindersOf(events.get(item) as CalendarComponent, item);
    item.reminders = reminders;
    if (hasDropped) short.add(item.title);
  }
  if (short.size > 0) warnings.push(problem("", "calendar.alarms", { names: [...short].slice(0, MOST_NAMED) }));
}

/** A calendar app writes its owner's zone, or UTC, on events anywhere. Only a journey's zones are chosen with care. */
function localise(item: ImportedEvent, home: string | undefined): ImportedEvent {
  const { start, place, kind, key = "" } = item;
  if (start?.minutes === undefined || start.zone === undefined || isOwnUid(key)) return item;
  const isLocated = place?.latitude !== undefined;
  const isInHomeZone = start.zone !== "UTC" && kind !== "travel" && (start.zone === home || isLocated);
  const isVague = !isLocated && (isInHomeZone || start.zone === "UTC");
  const zone = place && isVague ? zoneOfAddress(`${place.name},${place.address ?? ""}`, start.date) : undefined;
  return { ...item, isInHomeZone, ...(place && zone && { place: { ...place, zone }, guessed: ["zone"] }) };
}

export function readCalendar(text: string, fileName?: string): (range?: DateRange) => ImportedItems {
  const { calendar, components } = parseCalendar(text);
  checkCounts(components.length, 0);
  const pathOf = (line: number): string => [fileName, line].filter(Boolean).join(":");
  const warnInto =
    (warnings: Problem[]): Warn =>
    (event, code, params) => {
      warnings.push(problem(pathOf(event.line), code, { title: titleOf(event), ...params }));
    };
  const faults: Problem[] = calendar.badLines.slice(0, 1).map((line) => problem(pathOf(line), "calendar.stray-line"));
  const zones = new ZoneResolver(
    components.filter(({ name }) => name === "VTIMEZONE"),
    new RuleExpander(),
  );
  const cancelsAll = textOf(calendar, "METHOD")?.toUpperCase() === "CANCEL";
  const events = newest(
    components.flatMap((component) => {
      if (component.name === "VEVENT")
        return eventOf(component, pathOf(component.line), cancelsAll, warnInto(faults)) ?? [];
      if (component.name !== "VTIMEZONE") warnInto(faults)(component, "calendar.no-event");
      return [];
    }),
  );
  for (const [name, titles] of unusedProperties(events.map(({ component }) => component))) {
    faults.push(problem("", "calendar.unused", { name, names: [...new Set(titles)].slice(0, MOST_NAMED) }));
  }
  if (events.length + faults.length === 0) throw new Refusal(message("error.no-events"));
  const name = textOf(calendar, "X-WR-CALNAME") ?? textOf(calendar, "NAME");
  const zone = zones.named(textOf(calendar, "X-WR-TIMEZONE") ?? "");

  return (range) => {
    const warnings = [...faults];
    const all = expand(events, range ?? dateRangeOf(events, zones), zones, warnInto(warnings));
    const itemsWhere = (areCancelled: boolean): ImportedEvent[] =>
      all.flatMap(([{ isCancelled }, item]) => (isCancelled === areCancelled ? item : []));
    const items = nearTrip(itemsWhere(false), range, warnings);
    addReminders(items, new Map(all.map(([{ component }, item]) => [item, component])), warnings);
    for (const value of zones.unknown) warnings.push(problem("", "calendar.zone", { value }));
    const title = name && !NO_NAME.test(name) ? name : undefined;
    const days = items.flatMap((item) => (isOwnUid(item.key ?? "") ? [] : daysCoveredBy(item, !range)));
    return {
      title,
      zone: zone === "UTC" ? undefined : zone,
      // Where events overlap, the day that has a lodging counts.
      days: [...new Map([...days, ...days.filter(({ stay }) => stay)].map((day) => [day.date, day])).values()],
      events: items.map((item) => localise(item, zone)),
      cancelled: itemsWhere(true),
      warnings,
    };
  };
}

export function read(file: OpenedFile): ItemSource {
  return readCalendar(requireText(file), file.fileName);
}
