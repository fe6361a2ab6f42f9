// Parses dates and times leniently, because exporters seldom follow ISO 8601 exactly.
import { isDate, parseClock } from "../../trip/time/dates.ts";
import { isZone } from "../../trip/time/zone.ts";
import type { ImportedTime } from "./items.ts";

const DATE = /^(\d{4})(?:[-/.](\d\d?)[-/.](\d\d?)|(\d\d)(\d\d))(?!\d)[T,\s]*(.*)$/i;
const TIME = /^(\d\d?):?(\d\d)(?::?\d\d(?:[.,]\d+)?)?\s*([ap]\.?m\.?)?\s*(.*)$/i;

/** `+09:00`, from that or from `+0900`, `UTC+9` or `GMT+09.00`. */
export function parseOffset(text: string): string | undefined {
  const [, sign, hours = "", minutes = "00"] =
    /^(?:UTC|GMT)?\s*([+-])(\d\d?)(?:[:.]?(\d\d)(?:00)?)?$/i.exec(text) ?? [];
  const offset = `${sign}${hours.padStart(2, "0")}:${minutes}`;
  return sign && isZone(offset) ? offset : undefined;
}

/** A date with its year first, and the time and offset that may follow it. */
export function parseImportedTime(text: string): ImportedTime | undefined {
  const [, year, ...parts] = (text.length < 100 && DATE.exec(text.trim())) || [];
  const [month, day] = [parts[0] ?? parts[2], parts[1] ?? parts[3]].map((part = "") => part.padStart(2, "0"));
  const date = `${year}-${month}-${day}`;
  const rest = parts[4] ?? "";
  if (!isDate(date)) return undefined;
  if (/^(Z|[+-]\d\d:?\d\d)?$/i.test(rest)) return { date };
  const [, hour, minute, meridiem = "", tail = ""] = TIME.exec(rest) ?? [];
  const minutes = parseClock(`${hour}:${minute}${meridiem}`);
  if (minutes === undefined) return undefined;
  if (tail === "") return { date, minutes };
  const zone = /^(Z|UTC|GMT)$/i.test(tail) ? "UTC" : parseOffset(tail.replace(/^Z|Z$|\[.*\]$/gi, ""));
  // An abbreviation such as CEST says only that the time is local.
  return zone || /^[A-Z]{3,5}$/.test(tail) ? { date, minutes, zone } : undefined;
}
