// Finds which lines of a day lie under a label, a heading or a theme.
import { type DayLine, type Entry, hintsWhen, saysWhen } from "./entry.ts";
import { hasPlaceWord, isAction, isField, isProper, isRemark, namesStop } from "./evidence.ts";
import { BOLD_LEVEL, NO_LEVEL, type TextLine } from "./markdown.ts";
import { hasName, titleOf } from "./titles.ts";

/** What a label such as `Morning` or `Tips:` says about the lines under it. */
export interface Section extends Pick<Entry, "time" | "part" | "meal" | "label"> {
  line: DayLine;
  /** Something has been read under it. */
  isUsed?: boolean;
}

export const isTitle = ({ level, kind, text }: TextLine): boolean =>
  level < NO_LEVEL || (kind !== "row" && /[:：]$/.test(text));

/** Whether a line lies under another: indented further, under its heading, or in the list that it introduces. */
export function isUnder(line: TextLine, above: TextLine): boolean {
  if (line.level < NO_LEVEL || above.level < NO_LEVEL) return line.level > above.level;
  if (line.kind === "quote" || line.indent > above.indent + 1) return true;
  return above.kind === "text" && (line.kind === "item" || line.kind === "row");
}

/** Whether a section goes on at this line. People do not always indent what they put under a label. */
export function continues({ line: above, label, part, time, isUsed }: Section, line: DayLine): boolean {
  const isAside = label !== undefined && label !== "plan";
  const isLevel = line.indent <= above.indent;
  if (isAside && saysWhen(line) && above.level >= BOLD_LEVEL && isLevel && line.kind !== "item") return false;
  const isNextPart = line.entry.part && (!line.entry.rest || (part && above.kind === line.kind && !hintsWhen(line)));
  if (isNextPart && above.level >= line.level && isLevel) return false;
  const isNextField = line.kind === "text" && line.followsGap && /^.{1,30}[:：]/.test(line.text);
  if (isAside && isUsed && above.level === BOLD_LEVEL && isNextField) return false;
  if (isUnder(line, above)) return true;
  if (time && !part && line.entry.time) return false;
  if (isTitle(line) || (isAside && (above.kind === "item" || saysWhen(line)))) return false;
  if (above.kind === "item" && !part && !time) return false;
  return !isUsed || !line.followsGap || !isAside;
}

export const isName = (line: DayLine): boolean =>
  hasName(line.text) && isProper(titleOf(line.text).title) && namesStop(line);

/** Whether a line only gives a theme to the stops under it, as `Morning: The old town` does. */
export function isTheme(line: DayLine, next: DayLine): boolean {
  const { time, part, meal } = line.entry;
  const isNextTimed = Boolean(next.entry.time && next.entry.rest) && !/^\p{L}+[:：]/u.test(next.text);
  if (time && !part) return time.end !== undefined && isNextTimed;
  if (isNextTimed || (next.entry.part && !hintsWhen(next)))
    return !meal && (isTitle(line) || next.indent > line.indent);
  if (next.kind !== "item" || next.entry.label === "remark") return false;
  // Words that end in a colon announce the list under them.
  if (
    /[:：]$/.test(line.text) &&
    !meal &&
    !hasPlaceWord(line.text) &&
    !(isAction(line.text) && hasName(line.text)) &&
    namesStop(next) &&
    !isField(next.text) &&
    !isRemark(next.text)
  )
    return true;
  if (part === undefined) return !meal && !line.entry.label && isTitle(line) && !namesStop(line) && isName(next);
  if (hintsWhen(line)) return false;
  return (
    isTitle(line) ||
    (namesStop(next) && (line.bold[0] === line.text || (next.bold.length > 0 && !hasName(line.entry.rest))))
  );
}
