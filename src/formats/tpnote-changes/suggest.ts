import { modeOf } from "../../trip/records/kinds.ts";
import { optionFor } from "../json/conform.ts";
import { transportMode } from "../tpnote/vocabulary.ts";

/** Groups of synonyms. Most exist because a `.tpnote` file and a change set use different names for one thing. */
const SYNONYMS = [
  ["stop", "item", "event", "activity"],
  ["plan", "trip"],
  ["leg", "route", "transportation"],
  ["create", "add", "insert", "new"],
  ["update", "edit", "set", "change", "rename"],
  ["delete", "remove"],
  ["name", "title"],
  ["details", "body", "notes", "description"],
  ["startTime", "startsAt", "time"],
  ["endTime", "endsAt"],
  ["longitude", "lng"],
  ["websiteURL", "url"],
  ["stopID", "itemID", "eventID"],
  ["stopRef", "itemRef", "eventRef"],
  ["fromStopID", "fromItemID"],
  ["toStopID", "toItemID"],
  ["category", "itemType"],
  ["Activity", "sightseeing", "attraction", "museum"],
  ["Food", "restaurant", "meal", "dining", "cafe"],
  ["Hotel", "lodging", "accommodation", "stay"],
  ["Transit", "transport", "transportation", "travel", "flight", "train"],
];

/** True if the words differ in one run of at most three letters, which covers most typos. */
function isNear(a: string, b: string): boolean {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  let tail = 0;
  while (head < shortest && a[head] === b[head]) head++;
  while (head + tail < shortest && a.at(-1 - tail) === b.at(-1 - tail)) tail++;
  return Math.max(a.length, b.length) - head - tail <= Math.min(3, shortest / 2);
}

/** The option that a wrong word was probably meant to be. */
export function closestOption(word: string, options: readonly string[]): string | undefined {
  const lower = word.toLowerCase();
  if (lower === "" || lower.length > 100) return undefined;
  const synonyms = SYNONYMS.filter((group) => optionFor(group, word)).flat();
  if (modeOf(word)) synonyms.push(transportMode.toTpnote(word));
  const holds = (whole: string, part: string): boolean => part.length >= 3 && whole.includes(part);
  return (
    optionFor(options, word) ??
    synonyms.find((synonym) => options.includes(synonym)) ??
    options.find((option) => isNear(option.toLowerCase(), lower)) ??
    options.find((option) => holds(option.toLowerCase(), lower) || holds(lower, option.toLowerCase()))
  );
}
