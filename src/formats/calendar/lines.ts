// Parses iCalendar lines and components. Each line is parsed alone, so that a malformed one does not affect the rest.

import { pushTo } from "../../trip/groups.ts";
import { checkCounts } from "../../trip/problems.ts";
import { checkMatches } from "../input/limits.ts";

export interface CalendarProperty {
  /** By upper-case name. */
  params: ReadonlyMap<string, string>;
  value: string;
}

export interface CalendarComponent {
  name: string;
  line: number;
  /** By upper-case name. */
  properties: Map<string, CalendarProperty[]>;
  /** An event's alarms, or the standard and summer times of a zone. */
  parts: CalendarComponent[];
  /** The numbers of its malformed lines. */
  badLines: number[];
  /** The file ends in the middle of it. */
  isCut?: boolean;
}

const NAME = /^([A-Za-z][\w-]*) ?(?=[;:])/;
const PARAM = /;([\w-]*)(?:=((?:"[^"]*"|[^";:])*))?/y;
/** A date whose zone has its closing quote in the wrong place, or a colon and no quotes. */
const ZONED_DATE = /^;TZID="?(.{1,200}?)"?:(\d{8}(?:T\d{4,6})?(?:,[\dT,]*)?)"?\s*$/i;
const WORDS = new Set(["SUMMARY", "DESCRIPTION", "LOCATION"]);
const TOP_LEVEL = new Set(["VEVENT", "VTODO", "VJOURNAL", "VFREEBUSY", "VTIMEZONE"]);
const KNOWN = /^(BEGIN|END|UID|SUMMARY|DESCRIPTION|LOCATION|STATUS|SEQUENCE|URL|GEO|RRULE|DURATION|DT\w+|X-.*)$/i;

const NO_PARAMS: CalendarProperty["params"] = new Map();

function propertyOf(rest: string): CalendarProperty | undefined {
  if (rest[0] === ":") return { params: NO_PARAMS, value: rest.slice(1) };
  const [, zone, date] = ZONED_DATE.exec(rest) ?? [];
  if (zone && date && !zone.includes(";")) return { params: new Map([["TZID", zone]]), value: date };
  const params = new Map<string, string>();
  let at = 0;
  while (rest[at] === ";") {
    PARAM.lastIndex = at;
    const [whole = ";", name = "", value = ""] = PARAM.exec(rest) ?? [];
    params.set(name.toUpperCase(), value.replaceAll('"', ""));
    at += whole.length;
  }
  return rest[at] === ":" ? { params, value: rest.slice(at + 1) } : undefined;
}

function unfolded(text: string): { line: number; text: string }[] {
  const lines: { line: number; text: string }[] = [];
  for (const [i, part] of text.split(/\r{0,2}\n|\r/).entries()) {
    const last = lines.at(-1);
    if (last && /^[ \t]/.test(part) && !/^\s+(BEGIN|END):V[A-Z]+\s*$/.test(part)) last.text += part.slice(1);
    else if (part.trim() !== "") lines.push({ line: i + 1, text: part.trimStart() });
  }
  return lines;
}

function component(name: string, line: number): CalendarComponent {
  return { name, line, properties: new Map(), parts: [], badLines: [] };
}

/** The calendar's own properties, and its events, tasks and zones. Several calendars in one file are read as one. */
export function parseCalendar(text: string): { calendar: CalendarComponent; components: CalendarComponent[] } {
  checkMatches("calendar", text, /\r{0,2}\n|\r|\\.|[;,]/g);
  checkMatches("dates", text, /,\d{8}/g);
  const calendar = component("VCALENDAR", 1);
  const components: CalendarComponent[] = [];
  let outer: CalendarComponent | undefined;
  let inner: CalendarComponent | undefined;
  let words: CalendarProperty | undefined;
  let begun = 0;
  for (const { line, text: content } of unfolded(text)) {
    const [whole = "", spelled = ""] = NAME.exec(content) ?? [];
    const name = spelled.toUpperCase();
    const property = name ? propertyOf(content.slice(whole.length)) : undefined;
    // Some producers do not escape line breaks in a description.
    if (words && !KNOWN.test(/^[\w-]*/.exec(content)?.[0] ?? "") && (!property || spelled !== name)) {
      words.value += `\\n${content}`;
      continue;
    }
    words = WORDS.has(name) ? property : undefined;
    const kind = property?.value.trim().toUpperCase() ?? "";
    if (name === "BEGIN") checkCounts(++begun, 0);
    if (!property) (outer ?? calendar).badLines.push(line);
    else if (name === "BEGIN" && TOP_LEVEL.has(kind)) {
      outer = component(kind, line);
      inner = undefined;
      components.push(outer);
    } else if (name === "BEGIN" && outer) {
      inner = component(kind, line);
      outer.parts.push(inner);
    } else if (name === "END") {
      if (TOP_LEVEL.has(kind) || kind === "VCALENDAR") outer = undefined;
      inner = undefined;
    } else {
      // Recovers an event whose BEGIN line is malformed.
      if (!outer && (name === "DTSTART" || name === "SUMMARY")) {
        outer = component("VEVENT", line);
        components.push(outer);
      }
      pushTo((inner ?? outer ?? calendar).properties, name, property);
    }
  }
  if (outer) outer.isCut = true;
  return { calendar, components };
}

export function first({ properties }: CalendarComponent, name: string): CalendarProperty | undefined {
  return properties.get(name)?.[0];
}

export function unescaped(text: string): string {
  return text.replace(/\\([\\;,:"nN])/g, (_, char: string) => (/n/i.test(char) ? "\n" : char));
}

/** A property's text, unless it is blank. */
export function textOf(of: CalendarComponent, name: string): string | undefined {
  return unescaped(first(of, name)?.value ?? "").trim() || undefined;
}
