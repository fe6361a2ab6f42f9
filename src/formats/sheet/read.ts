// An itinerary in a sheet: its tab, its columns and its days, and then its rows.

import type { ImportedDay, ImportedEvent, ImportedItems, ImportedPlace } from "../../review/items/items.ts";
import { questionOf, type SheetPreview } from "../../review/sheet-columns.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { Problems } from "../../trip/problems.ts";
import { DEFAULT_DURATION } from "../../trip/queries.ts";
import { nameKey } from "../../trip/text/names.ts";
import { isDate, weekdayOf } from "../../trip/time/dates.ts";
import type { ReadOptions } from "../format.ts";
import type { OpenedFile } from "../input/open.ts";
import { requireText } from "../input/open.ts";
import { dayMarkOf } from "./dates.ts";
import { type Dating, dateOf, datingOf } from "./days.ts";
import { filledOf, type Layout, layoutOf, NAMING } from "./layout.ts";
import { Cells, type Line, linesOf } from "./lines.ts";
import { purposeOf } from "./purpose.ts";
import { type Tab, tabOfText, whereIs } from "./table.ts";
import { thingsOf } from "./things.ts";

const SAMPLES = 3;
const SAMPLE_LENGTH = 80;

/** A workbook with a tab for each day, as one tab with banners. */
function joined(tabs: readonly Tab[]): Tab[] {
  const days = tabs.filter(({ name = "" }) => /\d/.test(name) && dayMarkOf(name));
  if (days.length < 2) return [];
  const rows = days.flatMap(({ name = "", rows }) =>
    [{ number: 0, cells: [name], isDayTab: true }, ...rows].map((row) => ({ ...row, tab: name })),
  );
  return [{ rows }];
}

/** The tab that was asked for, else the one that is most like an itinerary. */
function choose(tabs: readonly Tab[], { tab: name, columns }: ReadOptions): { tab: Tab; layout: Layout } {
  const named = tabs.filter((tab) => tab.name?.toLowerCase() === name?.toLowerCase());
  if (name !== undefined && named.length === 0)
    throw new Refusal(message("error.no-such-tab", { name, tabs: tabs.flatMap((tab) => tab.name ?? []) }));
  const worth = (layout: Layout): number => {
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
    .sort((a, b) => worth(b.layout) - worth(a.layout));
  if (!best?.layout.rows.length) throw new Refusal(message("error.empty-sheet"));
  if (!columns) return best;
  const letters = best.layout.columns.map(({ letter }) => letter);
  const strange = Object.keys(columns).filter((letter) => !letters.includes(letter));
  if (strange.length > 0)
    throw new Refusal(
      message("error.invalid-request"),
      strange.map((letter) => problem(letter, "problem.no-such-column", { letters })),
    );
  return { tab: best.tab, layout: layoutOf(best.tab.rows, columns) };
}

/** A leg starts where another row has put that name on the map. */
function locateByName(things: readonly ImportedEvent[]): void {
  const spots = things.flatMap(({ place, endPlace }) => [place ?? [], endPlace ?? []].flat());
  const located = new Map(spots.filter(({ latitude }) => latitude).map((spot) => [nameKey(spot.name), spot]));
  for (const spot of located.size > 0 ? spots : []) {
    if (spot.latitude === undefined && !spot.address)
      Object.assign(spot, { ...located.get(nameKey(spot.name)), name: spot.name });
  }
}

/** A stop that is given no length leaves room for the next. */
function fitLengths(things: readonly ImportedEvent[]): void {
  for (const [index, thing] of things.entries()) {
    const [start, next] = [thing.start, things[index + 1]?.start];
    const gap = (next?.minutes ?? Number.NaN) - (start?.minutes ?? Number.NaN);
    if (!thing.end && next?.date === start?.date && gap >= 0 && gap < DEFAULT_DURATION) thing.duration ??= gap;
  }
}

function readLines(
  lines: readonly Line[],
  cells: Cells,
  dating: Dating,
  isList: boolean,
  problems: Problems,
): ImportedItems {
  const things: ImportedEvent[] = [];
  const days = new Map<string, ImportedDay & { cities: Set<string>; last?: number }>();
  const doubted = new Set<string>();
  for (const line of lines) {
    const { row, mark } = line;
    const date = mark && dating.dates.get(mark);
    const said = { row: whereIs(row), value: filledOf(row).join(" · ").slice(0, SAMPLE_LENGTH) };
    const day = date === undefined ? undefined : (days.get(date) ?? { date, cities: new Set<string>() });
    if (day) {
      days.set(day.date, day);
      const [stay, city] = line.isBanner ? [] : [cells.text(row, "stay"), cells.text(row, "city")];
      day.title ??= (line.isBanner ? undefined : cells.text(row, "dayTitle")) ?? line.dayTitle;
      if (stay) day.stay = { name: stay };
      if (city) day.cities.add(city);
      if (mark?.weekday !== undefined && mark.weekday !== weekdayOf(day.date) && !doubted.has(day.date)) {
        doubted.add(day.date);
        problems.warn("", "sheet.weekday", { ...said, date: day.date });
      }
    }
    const unread = line.unread ?? (mark?.date && !day ? (cells.text(row, "date") ?? said.value) : undefined);
    const setting = {
      cells,
      problems,
      date,
      previous: day?.last,
      isList,
      dateOf: (written: Parameters<typeof dateOf>[0], near: string) => dateOf(written, dating.order, near),
    };
    const { things: own, remarks } = line.isBanner
      ? { things: [], remarks: undefined }
      : thingsOf({ ...line, unread }, setting);
    things.push(...own);
    if (day) day.last = own[0]?.start?.minutes ?? day.last;
    const isOfDay = day && remarks && (own.length > 0 || (/\p{L}/u.test(said.value) && !line.time));
    if (isOfDay) day.description = [day.description, remarks].filter(Boolean).join("\n");
    if (own.length > 0 && unread) problems.warn("", "sheet.bad-date", { ...said, value: unread });
    // An empty slot of a timetable leaves nothing out.
    else if (own.length === 0 && (day ? remarks && !isOfDay : !line.time || remarks))
      problems.warn("", "sheet.unnamed", said);
  }
  locateByName(things);
  fitLengths(things);
  if (isList) {
    const places = things.flatMap(({ title, place, endPlace, details, price, kind, duration }): ImportedPlace | [] => {
      const notes = [place?.name === title ? undefined : title, details].filter(Boolean).join("\n") || undefined;
      return place && !endPlace ? { ...place, kind, duration, notes, cost: price } : [];
    });
    return { places, events: things.filter(({ place, endPlace }) => !place || endPlace) };
  }
  return {
    events: things,
    days: [...days.values()].map(({ cities, last, ...day }) => ({
      ...day,
      title: day.title ?? ([...cities].join(" · ") || undefined),
    })),
  };
}

export function bringTabs(tabs: readonly Tab[], options: ReadOptions, problems = new Problems()): ImportedItems {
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
  const brought = sheet.asks ? {} : readLines(lines, cells, dating, !hasDays && !isTimetable, problems);
  const isEmpty = !brought.events?.length && !brought.places?.length && !brought.days?.length;
  if (!sheet.asks && (isEmpty || !columns.some(({ role }) => NAMING.includes(role) || role === "address")))
    sheet.asks = "columns";
  if (sheet.asks && !mayAsk) throw questionOf(sheet);

  const read = new Set([tab.name, ...tab.rows.map((row) => row.tab)]);
  const others = names.filter((name) => !read.has(name));
  if (others.length > 0) problems.warn("", "sheet.other-tabs", { count: others.length, tabs: others });
  const [title, ...more] = preamble;
  if (more.length > 0) problems.warn("", "sheet.above", { text: more.join(" · ").slice(0, 300) });
  return { ...brought, title: title?.slice(0, 200), sheet, warnings: problems.warnings };
}

export function bringText(file: OpenedFile, options: ReadOptions): ImportedItems {
  const problems = new Problems();
  return bringTabs([tabOfText(requireText(file), problems)], options, problems);
}
