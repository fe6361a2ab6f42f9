// Gives a lodging that is named above several days, for the trip or for one city, to each of their nights.
import type { ImportedDay, ImportedItems } from "../../review/items/items.ts";
import { isRangeHeading } from "./day-headings.ts";
import { entryOf } from "./entry.ts";
import { isAllName, isLodgingName } from "./evidence.ts";
import { isNoLodging, labelOf, nightsIn } from "./labels.ts";
import { BOLD_LEVEL, type TextLine } from "./markdown.ts";
import { hasName, titleOf } from "./titles.ts";

interface SharedStay {
  index: number;
  /** Missing if the line names no one lodging. */
  name?: string;
  nights: number;
}

const NIGHT_JOURNEY =
  /(?:overnight|night|sleeper) (?:train|bus|ferry|flight)|nacht(?:zug|bus|flug|trein)|(?:train|bus|vol) de nuit|(?:tren|autobús|trem|treno) no[ct]*urno|ночной поезд|夜行|夜車|夜车|야간 ?(?:열차|버스)/i;

function stayOn({ index, text, bold, level }: TextLine, section: TextLine | undefined): SharedStay | undefined {
  const isNameUnderLabel =
    section && level === section.level + 1 && level < BOLD_LEVEL && labelOf(section.text) === "stay" && isAllName(text);
  const { label, rest } = isNameUnderLabel ? { label: "stay", rest: text } : entryOf(text, bold);
  if (label !== "stay" || !rest) return undefined;
  const { title } = titleOf(rest);
  // In a summary, `Hotel: 600 €` is a budget and `Hotel: mid-range` a wish.
  const isNamed = isLodgingName(title) || (hasName(title) && !/\d|\p{Sc}/u.test(title));
  return { index, name: isNamed && !isNoLodging(rest) ? title : undefined, nights: nightsIn(text) ?? Infinity };
}

/**
 * A stay lasts for the nights that it states, and at most until the next part of the trip or a day with its own stay.
 * Several stays in a row are a choice or a summary, and give none. The last day has no night.
 */
export function withSharedStays(items: ImportedItems, lines: readonly TextLine[]): ImportedItems {
  const { days = [], events = [] } = items;
  const used = new Set([...days, ...events].flatMap((item) => item.lines ?? []));
  const firstStops = new Map(events.toReversed().map((event) => [event.start?.date, event.lines?.[0]]));
  const dayAt = new Map(days.slice(0, -1).map((day) => [day.lines?.[0] ?? firstStops.get(day.date), day]));
  const changed = new Map<ImportedDay, ImportedDay>();
  let stay: SharedStay | undefined;
  let isUnderWay = false;
  let section: TextLine | undefined;
  for (const line of lines) {
    const day = dayAt.get(line.index);
    if (day) {
      if (day.stay) stay = undefined;
      isUnderWay = true;
      if (stay?.name && !NIGHT_JOURNEY.test(day.title ?? "") && stay.nights-- > 0)
        changed.set(day, { ...day, stay: { name: stay.name }, lines: [...(day.lines ?? []), stay.index] });
    }
    if (used.has(line.index)) continue;
    const next = stayOn(line, section);
    if (!next && line.level < BOLD_LEVEL) section = line;
    if (next) stay = stay && !isUnderWay ? { ...next, name: undefined } : next;
    else if (isRangeHeading(line) || (isUnderWay && line.level < BOLD_LEVEL)) stay = undefined;
    else continue;
    isUnderWay = false;
  }
  return changed.size > 0 ? { ...items, days: days.map((day) => changed.get(day) ?? day) } : items;
}
