// Suggests pills (a day's highlights) and finds stale ones. It never changes the traveller's own pills.
import { equal } from "../trip/json.ts";
import { publicName, publicTitle } from "../trip/privacy/addresses.ts";
import { stopsOf } from "../trip/queries.ts";
import { tidy } from "../trip/records/values.ts";
import type { Day, Plan, Stop } from "../trip/trip.ts";

/** A label, and the term for its photo search if that differs. */
export type Pill = NonNullable<Day["pills"]>[number];

const placeNames = (plan: Plan, { endPlaceId, placeId }: Stop): string[] =>
  [endPlaceId, placeId].flatMap((id) => plan.places.get(id ?? "")?.name ?? []);

/** A pill with the stop's title. Its search term is the stop's place, or a journey's destination. */
export function pillFor(plan: Plan, stop: Stop): Pill | undefined {
  const place = plan.places.get(stop.endPlaceId ?? "") ?? plan.places.get(stop.placeId ?? "");
  const name = publicName(place);
  const label = publicTitle(plan, stop.title) ?? name;
  if (!label) return undefined;
  const term = (name ?? label).replace(/\s*(：|:\s|[(（]).*$/s, "");
  return tidy({ label, term: term === label ? undefined : term });
}

/** Space-delimits words, so that "bar" is not found in "barbecue". Each Chinese or Japanese character is a word. */
function wordsOf(text: string): string {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
  return ` ${plain.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\P{L}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+|\d+/gu)?.join(" ") ?? text} `;
}

/** The pill whose label equals a stop's title, or else is contained in it. */
export function pillRepeating(pills: readonly Pill[], title: string): Pill | undefined {
  const whole = pills.find(({ label }) => label === title);
  if (whole) return whole;
  const words = wordsOf(title);
  return pills.find(({ label }) => words.includes(wordsOf(label)));
}

function isAbout(plan: Plan, { label, term = "" }: Pill, stop: Stop): boolean {
  const names = [stop.title, ...placeNames(plan, stop)].filter((name) => name.trim()).map(wordsOf);
  const parts = [label, ...label.split(/[：:,，、(（]/, 1), ...term.split(" OR ")].filter((part) => part.trim());
  return parts.map(wordsOf).some((part) => names.some((name) => name.includes(part) || part.includes(name)));
}

export interface PillAdvice {
  /** Labels of the pills that match none of the day's stops, except those that matched none when published either. */
  stale: string[];
  /** The pills that still match, plus one for each new stop, in order. Absent if equal to the day's pills. */
  suggested?: Pill[];
}

export function advisePills(plan: Plan, day: Day, published: Plan | null): PillAdvice {
  const pills = day.pills ?? [];
  const stops = stopsOf(plan, day.id).filter(({ progress }) => progress !== "skipped");
  const approved = published?.days.get(day.id)?.pills;
  const before = published && approved ? stopsOf(published, day.id) : [];
  const wasFree = (pill: Pill): boolean =>
    published && approved?.some(({ label }) => label === pill.label)
      ? !before.some((stop) => isAbout(published, pill, stop))
      : stops.length === 0;

  const positions = pills.map((pill) => stops.findIndex((stop) => isAbout(plan, pill, stop)));
  const stale = pills.filter((pill, i) => positions[i] === -1 && !wasFree(pill));
  // A pill that matches no stop keeps its position after the previous pill.
  let last = -1;
  const kept = pills.flatMap((pill, i) => {
    last = positions[i] === -1 ? last : (positions[i] ?? last);
    return stale.includes(pill) ? [] : { pill, at: last };
  });
  const added = stops.flatMap((stop, at) => {
    const isKnown = before.some(({ id }) => id === stop.id) || pills.some((pill) => isAbout(plan, pill, stop));
    const pill = isKnown || stop.kind === "stay" ? undefined : pillFor(plan, stop);
    return pill ? { pill, at } : [];
  });
  const ordered = [...kept, ...added].sort((a, b) => a.at - b.at).map(({ pill }) => pill);
  const suggested = ordered.filter((pill, i) => ordered.findIndex(({ label }) => label === pill.label) === i);
  return { stale: stale.map(({ label }) => label), ...(!equal(suggested, pills) && { suggested }) };
}
