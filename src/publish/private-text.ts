// Detects private text in fields that are otherwise public.
import type { Secret } from "../trip/records/info.ts";
import { nameKey } from "../trip/text/names.ts";
import type { Place, Plan } from "../trip/trip.ts";

const SIGNS = [
  /\p{Sc}|@|\d{3}|\d[\s.-]\d\d[\s.-]\d/u,
  /\d\s*(円|元|塊|圓|萬|万|원|(yen|euros?|dollars?|pounds?|baht|won|kr|usd|eur|gbp|jpy|twd|ntd|chf)\b)/i,
  /\b(usd|eur|gbp|jpy|twd|ntd|chf|aud|cad)\s*\d/i,
  /\b(?=[a-z]*\d)(?=\d*[a-z])[a-z\d]{5,}\b/i,
  /\b[A-Z]{6}\b/,
  /\b(confirmation|conf|pnr|ref|reference|code|pin|password|phone|tel|contact|paid|deposit|price)\b|#/i,
  /編號|號碼|代號|代碼|確認碼|密碼|電話|聯絡|訂金|番号|連絡/,
];

/** Whether a reservation's note may hold a confirmation number, a contact or an amount. It errs towards yes. */
export function looksPrivate(note: string): boolean {
  const text = note.normalize("NFKC");
  return SIGNS.some((sign) => sign.test(text));
}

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

/** A place's name, or undefined if the name is just its address or the start of it. */
export function publicName(place: Place | undefined): string | undefined {
  if (!place) return undefined;
  const { name, address = "" } = place;
  const startsAddress = /\d/.test(name) && nameKey(address).startsWith(nameKey(name));
  return startsAddress || isStreetAddress(name) ? undefined : name;
}

/**
 * A stop's title or a stay's name, or undefined if it is an address, as an importer may have used for lack of a name.
 */
export function publicTitle({ places }: Plan, title: string): string | undefined {
  const isWholeAddress =
    /\d/.test(title) && /[,，]/.test(title) && [...places.values()].some(({ address }) => address === title);
  return isWholeAddress || isStreetAddress(title) || title.trim() === "" ? undefined : title;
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

/** The addresses that `publicName` and `publicTitle` withhold, to be masked wherever else a page quotes them. */
export function withheldAddresses(plan: Plan): Secret[] {
  const places = [...plan.places.values()].filter((place) => publicName(place) === undefined);
  const titles = [
    ...[...plan.stops.values()].map(({ title }) => title),
    ...[...plan.days.values()].flatMap(({ stay }) => stay ?? []),
  ];
  const addresses = [
    ...places.flatMap(({ name, address = "" }) => [name, address]),
    ...titles.filter((title) => publicTitle(plan, title) === undefined),
  ];
  return addresses.flatMap(partsOfAddress).map((text) => ({ kind: "code", text }));
}
