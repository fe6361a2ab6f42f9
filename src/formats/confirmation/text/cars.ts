import type { ImportedEvent } from "../../../review/items/items.ts";
import type { DateOf } from "./dating.ts";
import { type Found, fieldIn } from "./fields.ts";
import { isName } from "./names.ts";
import { periodsIn, REACH, timingOf } from "./periods.ts";
import { isSubject, type Line, mentions, sourcesOf, wordsOf } from "./scan.ts";
import { CAR, FIELDS, type Role } from "./words.ts";

function counterOf(lines: Line[], role: Role): Found | undefined {
  const own = lines.filter((line) => !line.isProse && !line.isHeader && line.labels.some((one) => one.role === role));
  const under = ({ row }: Line): Line[] => {
    const below = lines.slice(row + 1, row + REACH);
    const end = below.findIndex(({ labels }) => labels.some((one) => /pickUp|dropOff|other/.test(one.role)));
    return end < 0 ? below : below.slice(0, end);
  };
  for (const line of own.slice(0, 5).flatMap((one) => [one, ...under(one)])) {
    const cells = wordsOf(line).map((cell) =>
      cell.replace(/^(?:location|station|office|ort|lieu|lugar|地[點点]|店舗)\b[\s:]*/i, ""),
    );
    const text = cells.find((cell) => cell.length > 3 && isName(cell));
    if (text) return { text, line };
  }
  return undefined;
}

/** The mail's sender, if its subject names it too. That of a forwarded mail is a person, whom it does not. */
function senderOf(lines: Line[]): Found | undefined {
  const subject = lines.find(isSubject);
  const line = subject && lines[subject.row - 1];
  const text = line && /^From: ([^<@]+)/.exec(line.text)?.[1]?.trim();
  return text && subject.text.includes(text) ? { text, line } : undefined;
}

export function readCars(lines: Line[], dateOf: DateOf): ImportedEvent[] {
  if (!mentions(lines, CAR)) return [];
  return periodsIn(lines, ["pickUp"], ["dropOff"], dateOf).flatMap((period) => {
    const timing = timingOf(period, dateOf);
    const from = counterOf(lines, "pickUp");
    const to = counterOf(lines, "dropOff") ?? from;
    const company = fieldIn(lines, FIELDS.company) ?? senderOf(lines);
    const title = [company?.text, from?.text].filter(Boolean).join(" · ");
    const [place, endPlace] = [from, to].map((found) => found && { name: found.text });
    const used = [...(timing.lines ?? []), ...sourcesOf(from, to, company)];
    return title ? { ...timing, title, background: true, place, endPlace, lines: used } : [];
  });
}
