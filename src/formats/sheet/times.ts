// Parses times of day and their ranges: `9-11am`, `22:40 - 1:15(+1)`, `오후 2시`, `9時半`, `25:30`.
import { DAY_MINUTES, parseClock } from "../../trip/time/dates.ts";
import { parseDuration } from "../../trip/time/duration.ts";
import { plain } from "./words.ts";

/** Minutes after the row's midnight. */
export interface TimeRange {
  start?: number;
  end?: number;
  /** The offset that the cell gives, as in `09:15:00+02:00`. */
  zone?: string;
}

const NEXT_DAY = /\(? ?\+ ?([1-9]) ?(?:d|days?|天|日|일)? ?\)?$|\(?(?:next day|翌日?|隔[天日]|次日|익일|다음 ?날)\)?/;
const HEDGE =
  /^(?:about|around|approx\.?|ca\.?|at|from|ab|um|gegen|von|vers|des?|a las|約|约|약) ?|(?:頃|ごろ|左右|경|uhr|hrs?)$/g;
const RANGE =
  /\s*(?:[-‐–—―−~〜→>]+|\b(?:to|until|till|bis|as?|alle|ate|hasta|tot|sampai)\b(?!\.)|до|至|到|から|부터)\s*/;
const OFFSET = /^(\d\d:\d\d:\d\d)(?:\.\d+)?(z|[+-](?:0\d|1[0-4]):[0-5]\d)$|^(\d\d:\d\d)(z)$/;
/** `0900-1100`, but not the years `2020-2025`. */
const FOUR_DIGIT_RANGE = /^(?!20\d\d\D+20)[0-2]\d[0-5][05] ?[-–~] ?[0-2]\d[0-5][05]$/;
const HALF = /[ap]\.? ?m\.?$|^(?:上午|下午|早上|晚上|午前|午後|오전|오후)/;

function clockOf(text: string, allowsBareHour: boolean): number | undefined {
  const later = NEXT_DAY.exec(text);
  const days = later ? Number(later[1] ?? 1) : 0;
  const bare = text.replace(NEXT_DAY, "").trim();
  const spelled = bare
    .replace(HEDGE, "")
    .replace(/^(?:12 )?(?:noon|midday|midi|mediodia|mittag|正午)$/, "12:00")
    .replace(/^(?:midnight|minuit|medianoche|mitternacht)$/, "24:00")
    .replace("오전", "上午")
    .replace("오후", "下午")
    .replace(/[시点时]/, "時")
    .replace("분", "分")
    .replace(/[半반]/, "30")
    .replace(/(:\d\d) ?h$/, "$1")
    .replace(/^([0-2]?\d)([0-5]\d)$/, allowsBareHour ? "$1:$2" : "$&")
    .replace(/^([ap]m) ?(.+)/, "$2$1")
    .trim();
  const late = /^(2[4-9]):([0-5]\d)$/.exec(spelled);
  const isHour = /^\d\d?$/.test(spelled) && (allowsBareHour || spelled !== bare);
  const clock = late ? Number(late[1]) * 60 + Number(late[2]) : parseClock(isHour ? `${spelled}:00` : spelled);
  return clock === undefined ? undefined : clock + days * DAY_MINUTES;
}

/** Reads a time or a range. Bare numbers count only in a column that `isKnown` to hold times. */
export function timesOf(cell: string, isKnown = true): TimeRange | undefined {
  if (cell.length > 60) return undefined;
  const text = plain(cell).replace(/\s+/g, " ").trim();
  if (!isKnown && !FOUR_DIGIT_RANGE.test(text) && !/\d:\d\d|\d ?[ap]\.?m\b|\dh\d|\d ?(?:[時点點시]|uhr)/.test(text))
    return undefined;
  // A time that has lost its format is a fraction of a day.
  if (/^0[.,](?:\d{3,}|5|25|75)$/.test(text))
    return { start: Math.round(Number(text.replace(",", ".")) * DAY_MINUTES) };
  const offset = OFFSET.exec(text);
  if (offset) {
    const zone = offset[2] ?? offset[4];
    return { start: parseClock(offset[1] ?? offset[3] ?? ""), zone: zone === "z" ? "UTC" : zone };
  }
  const [first = "", second = "", ...more] = text.split(RANGE);
  if (more.length > 0) return undefined;
  if (!first || !second) {
    const start = clockOf(first || second, isKnown);
    return start === undefined ? undefined : { start };
  }
  let start = clockOf(first, true);
  let end = clockOf(second, true);
  if (start === undefined || end === undefined) return undefined;
  const noon = DAY_MINUTES / 2;
  // An am/pm marker may be written once for both ends, as in `2-4pm` and `下午2:00-4:00`, or for neither, as in `11-1`.
  if (!HALF.test(first) && HALF.test(second) && start < noon && start + noon <= end) start += noon;
  const isTwelveHour = HALF.test(first) || (start < noon + 60 && !second.startsWith("0"));
  if (!HALF.test(second) && isTwelveHour && end < start && end + noon > start) end += noon;
  return { start, end };
}

/** A length of time in minutes. `inHours` is the unit of a bare whole number. */
export function minutesOf(cell: string, inHours: boolean): number | undefined {
  const text = plain(cell)
    .replace(/^(?:about|ca\.?|[~約约약])\s*/, "")
    .replace(/^(\d+:\d\d):00$/, "$1")
    .replace(/時間|[个個]?小[时時]|시간|stunden?|std\.?|heures?|horas?/, "h")
    .replace(/分钟|분|minuten|minutos|min\./, "m")
    .replace(/h\s*[半반]/, "h30");
  return parseDuration(/^\d*[.,]\d+$/.test(text) || (inHours && /^\d+$/.test(text)) ? `${text}h` : text);
}
