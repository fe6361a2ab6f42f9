// A day's pills are the traveller's own words. These only offer others, and say which no longer fit the stops.
import { equal } from "../trip/json.ts";
import { stopsOf } from "../trip/queries.ts";
import { tidy } from "../trip/records/values.ts";
import type { Day, Plan, Stop } from "../trip/trip.ts";
import { publicName, publicTitle } from "./private-text.ts";

/** Words to show, and the photo search behind them where that differs. */
export type Pill = NonNullable<Day["pills"]>[number];

const placeNames = (plan: Plan, { endPlaceId, placeId }: Stop): string[] =>
  [endPlaceId, placeId].flatMap((id) => plan.places.get(id ?? "")?.name ?? []);

/** A stop's title. Photos are sought by its place, and for a journey by where it arrives. */
export function pillFor(plan: Plan, stop: Stop): Pill | undefined {
  const place = plan.places.get(stop.endPlaceId ?? "") ?? plan.places.get(stop.placeId ?? "");
  const name = publicName(place);
  const label = publicTitle(plan, stop.title) ?? name;
  if (!label) return undefined;
  const term = (name ?? label).replace(/\s*(：|:\s|[(（]).*$/s, "");
  return tidy({ label, term: term === label ? undefined : term });
}

/** Words between spaces, so that "bar" is not found in "barbecue". Each Chinese or Japanese character is a word. */
function wordsOf(text: string): string {
  const plain = text
    .normalize("NFKD")
    .replace(/\p{M}|['’]/gu, "")
    .toLowerCase();
  return ` ${plain.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[^\P{L}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]+|\d+/gu)?.join(" ") ?? text} `;
}

/** The pill whose words a stop's title already says: one that is the whole title, else one that is part of it. */
export function pillRepeating(pills: readonly Pill[], title: string): Pill | undefined {
  const whole = pills.find(({ label }) => label === title);
  if (whole) return whole;
  const said = wordsOf(title);
  return pills.find(({ label }) => said.includes(wordsOf(label)));
}

function isAbout(plan: Plan, { label, term = "" }: Pill, stop: Stop): boolean {
  const names = [stop.title, ...placeNames(plan, stop)].filter((name) => name.trim()).map(wordsOf);
  const parts = [label, ...label.split(/[：:,，、(（]/, 1), ...term.split(" OR ")].filter((part) => part.trim());
  return parts.map(wordsOf).some((part) => names.some((name) => name.includes(part) || part.includes(name)));
}

export interface PillAdvice {
  /** The labels of the pills that name none of the day's stops. One that named none when it was approved is let be. */
  stale: string[];
  /** The pills that still fit and one for each new stop, in the day's order. Absent if that is what the day has. */
  suggested?: Pill[];
}

export function advisePills(plan: Plan, day: Day, published: Plan | null): PillAdvice {
  const pills = day.pills ?? [];
  const stops = stopsOf(plan, day.id);
  const approved = published?.days.get(day.id)?.pills;
  const before = published && approved ? stopsOf(published, day.id) : [];
  const wasFree = (pill: Pill): boolean =>
    published && approved?.some(({ label }) => label === pill.label)
      ? !before.some((stop) => isAbout(published, pill, stop))
      : stops.length === 0;

  const positions = pills.map((pill) => stops.findIndex((stop) => isAbout(plan, pill, stop)));
  const stale = pills.filter((pill, i) => positions[i] === -1 && !wasFree(pill));
  // A pill that names no stop stays behind the one that it followed.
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
