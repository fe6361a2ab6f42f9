// A calendar (RFC 5545) as things to do.

import { isOwnUid } from "../../review/items/calendar-uids.ts";
import type { DateRange, ImportedEvent, ImportedItems, ImportedTime, ItemSource } from "../../review/items/items.ts";
import { message, type Params, type Problem, problem, Refusal } from "../../trip/message.ts";
import { checkCounts } from "../../trip/problems.ts";
import { compareText } from "../../trip/queries.ts";
import { addDays, DAY_MINUTES, daysBetween, MINUTE_MS } from "../../trip/time/dates.ts";
import { jsonIn } from "../confirmation/json-ld.ts";
import { reservationsIn } from "../confirmation/reservations.ts";
import type { OpenedFile } from "../input/open.ts";
import { requireText } from "../input/open.ts";
import { remindersOf } from "./alarms.ts";
import { describeEvent, titleOf } from "./event.ts";
import { type Component, first, parseCalendar, textOf } from "./lines.ts";
import { Clocks, minutesIn, writtenIn } from "./read-zones.ts";
import { Repeater, wallOf } from "./rules.ts";
import { occurrenceKey, ownSpan, repeats, seriesOf } from "./series.ts";

/** An event this many days from a trip belongs to the rest of the calendar's life. */
const MARGIN = 31;
const MOST_NAMED = 20;
const MOST_REPEATS = 10_000;
/** What calendars are called until somebody names them. */
const NO_NAME = /^(calendar|kalender|calendrier|calendario|行事曆|日曆|カレンダー|\S+@\S+)$/i;

type Warn = (event: Component, code: string, params?: Params) => void;

interface Event {
  component: Component;
  uid?: string;
  start?: ImportedTime;
  isCancelled: boolean;
  /** The occurrence of a series that it takes the place of. */
  replaces?: ImportedTime;
  thing: ImportedEvent;
  end?: ImportedTime;
}

function momentOf(component: Component, name: string): ImportedTime | undefined {
  const property = first(component, name);
  return property && writtenIn(property)[0];
}

function durationOf(component: Component): number | undefined {
  const minutes = minutesIn(textOf(component, "DURATION") ?? "");
  return minutes !== undefined && minutes >= 0 ? minutes : undefined;
}

function eventOf(component: Component, path: string, cancelsAll: boolean, warn: Warn): Event | undefined {
  const isCancelled = cancelsAll || /^CANCELL?ED$/i.test(textOf(component, "STATUS") ?? "");
  let [start, end] = ["DTSTART", "DTEND"].map((name) => momentOf(component, name));
  if (component.isCut) return void warn(component, "calendar.cut-off");
  if (!start && !isCancelled) return void warn(component, "calendar.no-start");
  for (const line of component.badLines.slice(0, 1)) warn(component, "calendar.bad-line", { line });
  if (first(component, "RECURRENCE-ID")?.params.has("RANGE")) warn(component, "calendar.range");
  if (!end && textOf(component, "DTEND")) warn(component, "calendar.bad-end");
  if (start && end && /^true$/i.test(textOf(component, "X-MICROSOFT-CDO-ALLDAYEVENT") ?? "") && start.minutes === 0) {
    [start, end] = [{ date: start.date }, { date: end.date }];
  }
  const uid = textOf(component, "UID");
  const isOurs = isOwnUid(uid ?? "");
  const minutes = start && end ? (wallOf(end) - wallOf(start)) / MINUTE_MS : durationOf(component);
  const isOvernight = start?.minutes === undefined || start.minutes + (minutes ?? 0) >= DAY_MINUTES + 6 * 60;
  const thing: ImportedEvent = { ...describeEvent(component, isOvernight), path };
  if (start && start.minutes === undefined) {
    // An all-day event ends on the day after its last. A hotel's last is the day of leaving; ours is the last night.
    const days = Math.max(1, Math.ceil((minutes ?? 0) / DAY_MINUTES));
    thing.allDay = true;
    end = { date: addDays(start.date, Math.min(thing.isStay && (isOurs || days === 1) ? days : days - 1, 1000)) };
  } else {
    thing.duration = end ? undefined : (minutes ?? (isOurs ? 0 : undefined));
    thing.background = (minutes ?? 0) >= DAY_MINUTES && thing.kind !== "travel";
    if (isOurs && textOf(component, "TRANSP") === "TRANSPARENT") thing.background = true;
  }
  return { component, uid, start, end, isCancelled, replaces: momentOf(component, "RECURRENCE-ID"), thing };
}

/** Of the versions of one event, the last. Events that merely share a UID are all kept. */
function newest(events: Event[]): Event[] {
  const sequenceOf = ({ component }: Event): number => Number(textOf(component, "SEQUENCE")) || 0;
  const nameOf = ({ uid, replaces, start, thing }: Event): string =>
    JSON.stringify([uid ?? [start, thing.title], replaces]);
  const highest = new Map<string, number>();
  for (const event of events) highest.set(nameOf(event), Math.max(highest.get(nameOf(event)) ?? 0, sequenceOf(event)));
  const current = events.filter((event) => sequenceOf(event) >= (highest.get(nameOf(event)) ?? 0));
  return [...new Map(current.map((event) => [nameOf(event) + JSON.stringify(event.start), event])).values()];
}

/** The event as it happens at `time`, which is its own start unless it repeats. */
function thingAt(
  { thing, start, end, component }: Event,
  time: ImportedTime | undefined,
  key: string | undefined,
  clocks: Clocks,
): ImportedEvent {
  const embedded = textOf(component, "X-KDE-KITINERARY-RESERVATION");
  const [reserved] = (embedded && !repeats(component) && reservationsIn([jsonIn(embedded)]).events) || [];
  if (reserved?.start) return { ...reserved, key, path: thing.path };
  if (!start || !time) return { ...thing, key };
  const shift = time.zone === start.zone ? (time.minutes ?? 0) - (start.minutes ?? 0) : undefined;
  const timed = { ...thing, key, start: clocks.settle(time) };
  if (!end) return timed;
  if (shift === undefined) return { ...timed, duration: (wallOf(end) - wallOf(start)) / MINUTE_MS };
  const date = addDays(end.date, daysBetween(start.date, time.date));
  const minutes = end.minutes === undefined ? undefined : end.minutes + shift;
  return {
    ...timed,
    end: clocks.settle({ date, minutes, zone: end.zone ?? (minutes === undefined ? undefined : start.zone) }),
  };
}

/** From the first thing in a calendar to the last, with each series followed as far as it is by itself. */
function spanOf(events: readonly Event[], clocks: Clocks): DateRange | undefined {
  const repeater = new Repeater();
  const dates = events.flatMap(({ component, start, isCancelled }) => {
    if (!start || isCancelled) return [];
    const times = repeats(component)
      ? seriesOf(component, start, ownSpan(component, start), clocks, repeater).times
      : [start];
    return times.map(({ date }) => date);
  });
  const [first, last] = [dates.sort(compareText)[0], dates.at(-1)];
  return first && last ? { first, last } : undefined;
}

function expand(
  events: readonly Event[],
  span: DateRange | undefined,
  clocks: Clocks,
  warn: Warn,
): [Event, ImportedEvent][] {
  const repeater = new Repeater();
  const masters = new Map(events.flatMap((event) => (event.replaces ? [] : [[event.uid, event.start] as const])));
  const keyOf = ({ uid }: Event, time: ImportedTime): string | undefined =>
    uid && `${uid} ${occurrenceKey(time, masters.get(uid) ?? time, clocks)}`;
  const replaced = new Set(events.flatMap((event) => (event.replaces && keyOf(event, event.replaces)) || []));
  let count = 0;
  return events.flatMap((event): [Event, ImportedEvent][] => {
    const { component, start, replaces, uid } = event;
    if (!start || replaces || !repeats(component)) {
      return [[event, thingAt(event, start, replaces ? keyOf(event, replaces) : uid, clocks)]];
    }
    const within = span ?? ownSpan(component, start);
    const { times, isCut, isBroken } = seriesOf(component, start, within, clocks, repeater);
    const [from, to] = [times[0]?.date ?? "", times.at(-1)?.date ?? ""];
    count += times.length;
    if (count > MOST_REPEATS)
      throw new Refusal(message("error.too-many-repeats", { limit: MOST_REPEATS }), [], "too-large");
    if (isBroken) warn(component, "calendar.bad-rule");
    else if (times.length === 0) warn(component, "calendar.repeats-elsewhere");
    else if (isCut) warn(component, "calendar.repeats", { first: from, last: to });
    const own = times.filter((time) => !replaced.has(keyOf(event, time) ?? ""));
    return own.map((time) => [event, thingAt(event, time, keyOf(event, time), clocks)]);
  });
}

/** A whole life's calendar brings a trip only what is near its dates. One that has nothing near them is brought whole. */
function nearTrip(things: ImportedEvent[], span: DateRange | undefined, warnings: Problem[]): ImportedEvent[] {
  if (!span) return things;
  const [from, to] = [addDays(span.first, -MARGIN), addDays(span.last, MARGIN)];
  const isNear = ({ start, end = start }: ImportedEvent): boolean =>
    (end?.date ?? "") >= from && (start?.date ?? "") <= to;
  const far = things.filter((thing) => !isNear(thing));
  if (far.length === 0 || far.length === things.length) return things;
  const names = far.slice(0, MOST_NAMED).map(({ title }) => title);
  warnings.push(problem("", "calendar.far", { count: far.length, days: MARGIN, names }));
  return things.filter(isNear);
}

function addReminders(
  things: readonly ImportedEvent[],
  events: ReadonlyMap<ImportedEvent, Component>,
  warnings: Problem[],
): void {
  const short = new Set<string>();
  for (const thing of things) {
    const { reminders, isShort } = remindersOf(events.get(thing) as Component, thing);
    thing.reminders = reminders;
    if (isShort) short.add(thing.title);
  }
  if (short.size > 0) warnings.push(problem("", "calendar.alarms", { names: [...short].slice(0, MOST_NAMED) }));
}

export function readCalendar(text: string, fileName?: string): (span?: DateRange) => ImportedItems {
  const { calendar, components } = parseCalendar(text);
  checkCounts(components.length, 0);
  const pathOf = (line: number): string => [fileName, line].filter(Boolean).join(":");
  const warnInto =
    (warnings: Problem[]): Warn =>
    (event, code, params) => {
      warnings.push(problem(pathOf(event.line), code, { title: titleOf(event), ...params }));
    };
  const flaws: Problem[] = calendar.badLines.slice(0, 1).map((line) => problem(pathOf(line), "calendar.stray-line"));
  const clocks = new Clocks(
    components.filter(({ name }) => name === "VTIMEZONE"),
    new Repeater(),
  );
  const cancelsAll = textOf(calendar, "METHOD")?.toUpperCase() === "CANCEL";
  const events = newest(
    components.flatMap((component) => {
      if (component.name === "VEVENT")
        return eventOf(component, pathOf(component.line), cancelsAll, warnInto(flaws)) ?? [];
      if (component.name === "VTODO" || component.name === "VJOURNAL") warnInto(flaws)(component, "calendar.no-event");
      return [];
    }),
  );
  if (events.length + flaws.length === 0) throw new Refusal(message("error.no-events"));
  const name = textOf(calendar, "X-WR-CALNAME") ?? textOf(calendar, "NAME");
  const zone = clocks.named(textOf(calendar, "X-WR-TIMEZONE") ?? "");

  return (span) => {
    const warnings = [...flaws];
    const all = expand(events, span ?? spanOf(events, clocks), clocks, warnInto(warnings));
    const thingsThat = (areCancelled: boolean): ImportedEvent[] =>
      all.flatMap(([{ isCancelled }, thing]) => (isCancelled === areCancelled ? thing : []));
    const things = nearTrip(thingsThat(false), span, warnings);
    addReminders(things, new Map(all.map(([{ component }, thing]) => [thing, component])), warnings);
    for (const value of clocks.unknown) warnings.push(problem("", "calendar.zone", { value }));
    const title = name && !NO_NAME.test(name) ? name : undefined;
    return { title, zone: zone === "UTC" ? undefined : zone, events: things, cancelled: thingsThat(true), warnings };
  };
}

export function read(file: OpenedFile): ItemSource {
  return readCalendar(requireText(file), file.fileName);
}
