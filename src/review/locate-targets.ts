// What can be looked up on the map: places without coordinates, and imported stops that name a place only in their title.

import { unlocatedPlaces } from "../trip/queries.ts";
import { sourceHashesOf } from "../trip/records/source-hashes.ts";
import type { Place, Plan, Stop } from "../trip/trip.ts";

const ACTIVITY_AT = /^.{0,40}?\s(?:at|@|chez)\s+(?:the\s+)?/i;
const VERB =
  /^(?:(?:visit|explore|see|tour|discover|climb|browse|(?:walk|stroll|wander|hike)(?: (?:through|around|along|in|to))?|(?:head|go) to|(?:lunch|dinner|breakfast|shopping|shop) in|visiter|visitar|visita|besuch)\s+(?:the\s+)?|(?:參觀|参观|前往|遊覽|游览|漫步|逛))/i;
/** "Shibuya Sky at sunset" has its name before the "at". */
const NAME_AT_TIME = /^(\p{Lu}\S* \p{Lu}.*?) at (?!the \p{Lu})\p{Ll}.*$/u;
const REMARK = /\s*(?:[(（,，;；]|\s[-–—]\s|\s(?:and|for|then|with|to(?! the ))\s+(?=\p{Ll})).*$/u;
/** Titles that name no place, though some café is sure to be called so. */
const GENERIC =
  /^(?:breakfast|brunch|lunch|dinner|supper|coffee|drinks|rest|relax|sleep|shopping|beach|hotel|home|airport|arriv(?:e|al)|depart(?:ure)?|check[ -]?(?:in|out)|free (?:time|day|morning|afternoon|evening)|[早午晚]餐|自由活動|休息)$/i;
const LONGEST_TITLE = 120;

/** The part of a title that may be a place's name: "Senso-ji" in "Visit Senso-ji (early)". */
export function placeNameIn(title: string): string | undefined {
  if (title.length > LONGEST_TITLE) return undefined;
  const name = title
    .replace(REMARK, "")
    .replace(NAME_AT_TIME, "$1")
    .replace(ACTIVITY_AT, "")
    .replace(VERB, "")
    .replace(/[.。!]$/, "")
    .trim();
  // English writes a name with a capital, so a remainder in lower case, such as "your hotel", only describes.
  const describes = name !== title && /^[^\p{Lu}\p{Lo}]*$/u.test(name);
  return name === "" || describes || GENERIC.test(name) ? undefined : name;
}

/** A stand-in for the stop's missing place. It has the stop's id. */
function placeOfTitle(stop: Stop): Place[] {
  const isImported = Object.keys(sourceHashesOf(stop)).length > 0;
  const name = isImported && stop.placeId === undefined && stop.kind !== "travel" && placeNameIn(stop.title);
  return name ? [{ id: stop.id, rank: 0, name, kind: stop.kind }] : [];
}

export function placesToLocate(plan: Plan): Place[] {
  return [...unlocatedPlaces(plan), ...[...plan.stops.values()].flatMap(placeOfTitle)];
}
