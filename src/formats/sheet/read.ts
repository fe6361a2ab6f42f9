// Reads an itinerary from a sheet: chooses the tab, finds the columns and dates, then reads the rows.

import type { ImportedDay, ImportedEvent, ImportedItems, ImportedPlace } from "../../review/items/items.ts";
import { type SheetPreview, sheetRefusal } from "../../review/sheet-columns.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { Problems } from "../../trip/problems.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { nameKey } from "../../trip/text/names.ts";
import { isDate, weekdayOf } from "../../trip/time/dates.ts";
import type { ReadOptions } from "../format.ts";
import { type OpenedFile, requireText } from "../input/open.ts";
import { dayMarkOf } from "./dates.ts";
import { dateOf, datingOf, type SheetDates } from "./days.ts";
import { filledOf, layoutOf, NAMING, type SheetLayout } from "./layout.ts";
import { Cells, type DayRow, linesOf } from "./lines.ts";
import { purposeOf } from "./purpose.ts";
import { eventsOfRow } from "./row-events.ts";
import { rowLabel, type SheetTab, tabOfText } from "./table.ts";

const SAMPLES = 3;
const SAMPLE_LENGTH = 80;

/** A workbook with a tab for each day, as one tab with banners. */
function joined(tabs: readonly SheetTab[]): SheetTab[] {
  const days = tabs.filter(({ name = "" }) => /\d/.test(name) && dayMarkOf(name));
  if (days.length < 2) return [];
  const rows = days.flatMap(({ name = "", rows }) =>
    [{ number: 0, cells: [name], isDayTab: true }, ...rows].map((row) => ({ ...row, tab: name })),
  );
  return [{ rows }];
}

/** The tab that was asked for, else the one that is most like an itinerary. */
function choose(
  tabs: readonly SheetTab[],
  { tab: name, columns }: ReadOptions,
): { tab: SheetTab; layout: SheetLayout } {
  const named = tabs.filter((tab) => tab.name?.toLowerCase() === name?.toLowerCase());
  if (name !== undefined && named.length === 0)
    throw new Refusal(message("error.no-such-tab", { name, tabs: tabs.flatMap((tab) => tab.name ?? []) }));
  const score = (layout: SheetLayout): number => {
    const { columns, rows } = layout;
    const isDated = columns.some(({ role }) => role === "date" || role === "day") || rows.some(({ tab }) => tab);
    const roles = new Set(columns.flatMap(({ role }) => (role === "start" || NAMING.includes(role) ? role : [])));
    return purposeOf(layout) === "itinerary"
      ? (isDated ? 10 : 1) + Math.min(roles.size, 2) + Math.log10(rows.length)
      : 0;
  };
  const candidates = name === undefined ? [...joined(tabs), ...tabs] : named;
  const [best] = candidates
    .map((tab) => ({ tab, layout: layoutOf(tab.rows) }))
    .sort((a, b) => score(b.layout) - score(a.layout));
  if (!best?.layout.rows.length) throw new Refusal(message("error.empty-sheet"));
  if (!columns) return best;
  const letters = best.layout.columns.map(({ letter }) => letter);
  const unknown = Object.keys(columns).filter((letter) => !letters.includes(letter));
  if (unknown.length > 0)
    throw new Refusal(
      message("error.invalid-request"),
      unknown.map((letter) => problem(letter, "problem.no-such-column", { letters })),
    );
  return { tab: best.tab, layout: layoutOf(best.tab.rows, columns) };
}

/** Gives a place that has only a name the position of a place with that name in another row. */
function locateByName(events: readonly ImportedEvent[]): void {
  const places = events.flatMap(({ place, endPlace }) => [place ?? [], endPlace ?? []].flat());
  const located = new Map(places.filter(({ latitude }) => latitude).map((place) => [nameKey(place.name), place]));
  for (const place of located.size > 0 ? places : []) {
    if (place.latitude === undefined && !place.address)
      Object.assign(place, { ...located.get(nameKey(place.name)), name: place.name });
  }
}

/** Shortens a stop that has no length of its own, so that it ends when the next one starts. */
function fitLengths(events: readonly ImportedEvent[]): void {
  for (const [index, event] of events.entries()) {
    const { start } = event;
    const next = events[index + 1]?.start;
    const gap = (next?.minutes ?? Number.NaN) - (start?.minutes ?? Number.NaN);
    if (!event.end && next?.date === start?.date && gap >= 0 && gap < DEFAULT_DURATION) event.duration ??= gap;
  }
}

function readLines(
  lines: readonly DayRow[],
  cells: Cells,
  dating: SheetDates,
  isList: boolean,
  problems: Problems,
): ImportedItems {
  const events: ImportedEvent[] = [];
  const days = new Map<string, ImportedDay & { cities: Set<string>; last?: number }>();
  const weekdayWarned = new Set<string>();
  for (const line of lines) {
    const { row, mark } = line;
    const date = mark && dating.dates.get(mark);
    const location = { row: rowLabel(row), value: filledOf(row).join(" · ").slice(0, SAMPLE_LENGTH) };
    const day = date === undefined ? undefined : (days.get(date) ?? { date, cities: new Set<string>() });
    if (day) {
      days.set(day.date, day);
      const stay = !line.isBanner && cells.text(row, "stay");
      const city = !line.isBanner && cells.text(row, "city");
      day.title ??= (line.isBanner ? undefined : cells.text(row, "dayTitle")) ?? line.dayTitle;
      if (stay) day.stay = { name: stay };
      if (city) day.cities.add(city);
      if (mark?.weekday !== undefined && mark.weekday !== weekdayOf(day.date) && !weekdayWarned.has(day.date)) {
        weekdayWarned.add(day.date);
        problems.warn("", "sheet.weekday", { ...location, date: day.date });
      }
    }
    const unread = line.unread ?? (mark?.date && !day ? (cells.text(row, "date") ?? location.value) : undefined);
    const context = {
      cells,
      problems,
      date,
      previous: day?.last,
      isList,
      dateOf: (written: Parameters<typeof dateOf>[0], near: string) => dateOf(written, dating.order, near),
    };
    const { events: own, remarks } = line.isBanner
      ? { events: [], remarks: undefined }
      : eventsOfRow({ ...line, unread }, context);
    events.push(...own);
    if (day) day.last = own[0]?.start?.minutes ?? day.last;
    const isOfDay = day && remarks && (own.length > 0 || (/\p{L}/u.test(location.value) && !line.time));
    if (isOfDay) day.description = [day.description, remarks].filter(Boolean).join("\n");
    if (own.length > 0 && unread) problems.warn("", "sheet.bad-date", { ...location, value: unread });
    // An empty slot of a timetable loses nothing, so it gets no warning.
    else if (own.length === 0 && (day ? remarks && !isOfDay : !line.time || remarks))
      problems.warn("", "sheet.unnamed", location);
  }
  locateByName(events);
  fitLengths(events);
  if (isList) {
    const places = events.flatMap(({ title, place, endPlace, details, price, kind, duration }): ImportedPlace | [] => {
      const notes = [place?.name === title ? undefined : title, details].filter(Boolean).join("\n") || undefined;
      return place && !endPlace ? { ...place, kind, duration, notes, cost: price } : [];
    });
    return { places, events: events.filter(({ place, endPlace }) => !place || endPlace) };
  }
  return {
    events,
    days: [...days.values()].map(({ cities, last, ...day }) => ({
      ...day,
      title: day.title ?? ([...cities].join(" · ") || undefined),
    })),
  };
}

export function readTabs(tabs: readonly SheetTab[], options: ReadOptions, problems = new Problems()): ImportedItems {
  const { startDate, columns: chosen, mayAsk } = options;
  if (startDate !== undefined && !isDate(startDate))
    throw new Refusal(message("error.invalid-request"), [
      problem("startDate", "problem.start-date", { value: startDate }),
    ]);
  const { tab, layout } = choose(tabs, options);
  const { columns, preamble } = layout;
  const purpose = chosen || options.tab !== undefined ? "itinerary" : purposeOf(layout);
  if (purpose === "expenses") throw new Refusal(message("error.expense-list"));
  if (purpose === "other") throw new Refusal(message("error.no-itinerary"));
  const cells = new Cells(columns);
  const lines = linesOf(layout, cells, problems);
  const hasDays = lines.some(({ mark }) => mark) || cells.columns("date").length > 0;
  const isTimetable = !hasDays && lines.some(({ time }) => time);
  const onlyDay = { number: 1, rest: "" };
  if (isTimetable) for (const line of lines) line.mark = onlyDay;

  const above = [...preamble, tab.name].join(" ");
  const dating = datingOf([...new Set(lines.flatMap(({ mark }) => mark ?? []))], {
    ...options,
    year: Number(/(?<!\d)20\d\d(?!\d)/.exec(above)?.[0]) || undefined,
    isEastAsian: /[\u3040-\ud7af]/.test(columns.map(({ header }) => header).join("")),
  });
  const names = tabs.flatMap(({ name }) => name ?? []);
  const sheet: SheetPreview = {
    columns: columns.map(({ letter, header, role, cells }) => {
      return {
        letter,
        header,
        role,
        samples: [...new Set(cells)].slice(0, SAMPLES).map((cell) => cell.slice(0, SAMPLE_LENGTH)),
      };
    }),
    ...(names.length > 1 && { tabs: names, tab: tab.name }),
    usesStartDate: dating.usesStartDate,
    ambiguous: dating.ambiguous,
    asks: dating.asks,
  };
  const items = sheet.asks ? {} : readLines(lines, cells, dating, !hasDays && !isTimetable, problems);
  const isEmpty = !items.events?.length && !items.places?.length && !items.days?.length;
  if (!sheet.asks && (isEmpty || !columns.some(({ role }) => NAMING.includes(role) || role === "address")))
    sheet.asks = "columns";
  if (sheet.asks && !mayAsk) throw sheetRefusal(sheet);

  const read = new Set([tab.name, ...tab.rows.map((row) => row.tab)]);
  const others = names.filter((name) => !read.has(name));
  if (others.length > 0) problems.warn("", "sheet.other-tabs", { count: others.length, tabs: others });
  const [title, ...more] = preamble;
  if (more.length > 0) problems.warn("", "sheet.above", { text: more.join(" · ").slice(0, 300) });
  return { ...items, title: title?.slice(0, 200), sheet, warnings: problems.warnings };
}

export function readCsv(file: OpenedFile, options: ReadOptions): ImportedItems {
  const problems = new Problems();
  return readTabs([tabOfText(requireText(file), problems)], options, problems);
}
