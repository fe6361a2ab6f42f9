// Looks over a whole day, to see how it sets out its stops.
import { type DayLine, hintsWhen } from "./entry.ts";
import { isAction } from "./evidence.ts";
import { labelOf } from "./labels.ts";

/** How a day sets out its stops, which says what its other lines are. */
export interface Layout {
  /** Its stops are in a list or say when they are. */
  isListed: boolean;
  /** It has several clock times. */
  isTimetable: boolean;
  firstTimed?: DayLine;
  lastTimed?: DayLine;
  /** The first line that is only a part of the day, such as `Morning`. */
  firstPart?: DayLine;
  /** The last line that could be a stop. */
  last?: DayLine;
  /** The first line under a label such as `Plan:`, where the day's stops are. */
  firstAnnounced?: DayLine;
  /** The level of a heading such as `Plan`. */
  planLevel?: number;
  /** The line that says where the night is spent, though by a word for that part of the day. */
  night?: DayLine;
}

/** `Night: a camp by the lake` is no stop in a day that names none of its other parts. */
function nightOf(lines: readonly DayLine[]): DayLine | undefined {
  const [line, other] = lines.filter((one) => one.entry.part && (one.entry.part === "night" || !hintsWhen(one)));
  if (!line || other || line.entry.part !== "night" || line.entry.time || isAction(line.entry.rest)) return undefined;
  return hintsWhen(line) && /^\S+ \p{Lu}|^\p{Lo}/u.test(line.text) ? undefined : line;
}

export function layoutOf(lines: readonly DayLine[]): Layout {
  const isListed = lines.some(
    (line) => !line.entry.label && (line.kind === "item" || line.kind === "row" || line.entry.time),
  );
  return {
    isListed,
    isTimetable: lines.filter(({ entry }) => entry.time && !entry.part).length > 2,
    firstTimed: lines.find(({ entry }) => entry.time),
    lastTimed: lines.findLast(({ entry }) => entry.time && entry.rest),
    firstPart: lines.find(({ entry }) => entry.part && !entry.rest),
    firstAnnounced: lines.find(
      ({ text, entry }) => !entry.label && labelOf(/^([^:：]+)[:：] ?\S/.exec(text)?.[1] ?? "") === "plan",
    ),
    planLevel: lines.find(({ kind, text }) => kind === "heading" && labelOf(text) === "plan")?.level,
    night: nightOf(lines),
    last: lines.findLast(({ entry, kind }) => !entry.label && kind !== "quote"),
  };
}
