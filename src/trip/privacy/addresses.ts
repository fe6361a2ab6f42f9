// Street addresses that are used as names. Pages withhold them; agents, which need them to plan, do not.
import type { Secret } from "../records/info.ts";
import { nameKey } from "../text/names.ts";
import { ONLY, type Place, type Plan } from "../trip.ts";

const STREET =
  "street|st|avenue|ave|road|rd|lane|ln|drive|dr|boulevard|blvd|court|ct|place|pl|terrace|close|crescent|way|square|circle";
const STREET_FIRST = "rue|avenue|boulevard|allée|impasse|chemin|via|viale|corso|calle|carrer|avenida|rua|travessa";
const HOUSE = String.raw`\d{1,5}[a-z]?(?:[-/]\d+)?`;
const ADDRESSES = [
  String.raw`^${HOUSE},? (?:[\p{L}\d.'’-]+ ){1,3}(?:${STREET})\.?(?:$|,| (?:apt|apartment|flat|unit|suite|[nsew]{1,2})\b| #?\d)`,
  `^${HOUSE}(?: bis)?,? (?:${STREET_FIRST}) `,
  String.raw`^(?:${STREET_FIRST}) [\p{L} .'’-]{2,40},? ${HOUSE}(?:$|,)`,
  String.raw`^[\p{L} .-]{2,40}(?:stra(?:ß|ss)e|str\.|gasse|weg|platz|allee|straat|gracht|laan|gatan|vägen|vej) ${HOUSE}(?:$|,)`,
  String.raw`^(?:apt|apartment|flat|unit|suite)\.? #?\d`,
  String.raw`[路街巷弄段道] ?\d+(?:[之-]\d+)? ?[號号]|\d ?丁目 ?\d|\d番地|[区町市]\S{0,8}\d+-\d+-\d`,
].map((source) => new RegExp(source, "iu"));

/** Whether a name is a street and house number. Imports often name a private home that way. */
function isStreetAddress(name: string): boolean {
  const text = name.normalize("NFKC").trim();
  return /\d/.test(text) && ADDRESSES.some((address) => address.test(text));
}

/** Place categories, in OpenStreetMap's words, that are never a private home. */
const SIGHT = /^(attraction|museum|gallery|monument|memorial|castle|viewpoint|government)$/i;

/** Whether a sight has this name, as 10 Downing Street does. A stop's kind cannot tell: a visit to friends is an activity too. */
export function namesSight({ places }: Plan, text: string): boolean {
  return [...places.values()].some(
    ({ name, category = "" }) => SIGHT.test(category) && nameKey(name) === nameKey(text),
  );
}

/** A place's name, or undefined if the name is just its address or the start of it, and it is not a sight. */
export function publicName(place: Place | undefined): string | undefined {
  if (!place) return undefined;
  const { name, address = "", category = "" } = place;
  if (SIGHT.test(category)) return name;
  const startsAddress = /\d/.test(name) && nameKey(address).startsWith(nameKey(name));
  return startsAddress || isStreetAddress(name) ? undefined : name;
}

/**
 * A stop's title or a stay's name, or undefined if it is an address, as an importer may have used for lack of a name.
 */
export function publicTitle(plan: Plan, title: string): string | undefined {
  const isWholeAddress =
    /\d/.test(title) && /[,，]/.test(title) && [...plan.places.values()].some(({ address }) => address === title);
  const isAddress = isWholeAddress || (isStreetAddress(title) && !namesSight(plan, title));
  return isAddress || title.trim() === "" ? undefined : title;
}

/** The street and house number within an address, which is how other text refers to it. */
const STREET_AND_HOUSE = new RegExp(
  [
    String.raw`\b${HOUSE},? (?:[\p{L}\d.'’-]+ ){1,3}?(?:${STREET})\b`,
    String.raw`\b(?:${STREET_FIRST}) [\p{L} .'’-]{2,40},? ${HOUSE}\b`,
    String.raw`[^\s,市區区縣县]{1,12}[路街道][^,號号]{0,16}\d ?[號号]`,
  ].join("|"),
  "giu",
);
const STARTS_WITH_HOUSE = new RegExp(String.raw`^${HOUSE},? \p{L}`, "iu");

/** An address and its parts. A landmark's name that has a number, as in "Pier 39, 2 Beach Street", is not one of them. */
function partsOfAddress(address: string): string[] {
  const text = address.normalize("NFKC");
  const lines = text.split(/[,\n]/).map((line) => line.trim());
  const streets = lines.filter((line) => isStreetAddress(line) || STARTS_WITH_HOUSE.test(line));
  const found = [...streets, ...(text.match(STREET_AND_HOUSE) ?? [])];
  return found.length > 0 ? [text, ...found] : [];
}

export function secretsInAddress(address: string): Secret[] {
  return partsOfAddress(address).map((text) => ({ kind: "address", text }));
}

/** The addresses that `publicName` and `publicTitle` withhold. */
export function addressesInNames(plan: Plan): Secret[] {
  const places = [...plan.places.values()].filter((place) => publicName(place) === undefined);
  const titles = [
    ...[...plan.stops.values()].map(({ title }) => title),
    ...[...plan.days.values()].flatMap(({ stay }) => stay ?? []),
  ];
  return [
    ...places.flatMap(({ name, address = "" }) => [name, address]),
    ...titles.filter((title) => publicTitle(plan, title) === undefined),
  ].flatMap(secretsInAddress);
}

/** The addresses that were names once, and that the trip's text still quoted when those names went. */
export function formerAddresses(plan: Plan): Secret[] {
  return plan.info.get(ONLY)?.formerSecrets?.filter(({ kind }) => kind === "address") ?? [];
}

/** The addresses to mask wherever a page quotes them. */
export function withheldAddresses(plan: Plan): Secret[] {
  return [...addressesInNames(plan), ...formerAddresses(plan)];
}
