// Finds the airports, stations and service numbers that a confirmation names.

import type { ImportedEvent } from "../../../review/items/items.ts";
import { type Airport, type Airports, searchAirports } from "../../../schedule/places/airports.ts";
import { nameKey } from "../../../schedule/places/place-names.ts";
import { airportPlace } from "../airport-place.ts";
import { endOf, type Line, type Token, without, wordsOf } from "./scan.ts";
import { DIRECTION } from "./words.ts";

export interface Named extends Token {
  name: string;
  airport?: Airport;
  zone?: string;
}

const FLIGHT_NUMBER = /(?<![\w/.:#-])([A-Z]{2}|[A-Z]\d|\d[A-Z])[ \t-]?(\d{1,4})(?![\w/]|[.,:-]\d)/g;
const NOT_AIRLINE = /^(?:AM|PM|NO|NR|ID|PC|KG|PO|OF|ON|AT|TO|IN|A3(?=\d\d$)|B7(?=\d7$))/;
/** A number alone, or after an airline's three-letter code. */
const BARE_FLIGHT =
  /(?<=^|\t|flight )[A-Z]{3}\d{2,4}(?=$|\t| from)|(?<= to [^\t]{3,40} )[A-Z]{3}\d{3,4}$|\b[A-Z]{3} ?\d{1,4}(?=便)|\b(?:flight|flug|vol|vuelo|voo|volo)(?: (?:number|no\.?))?[ :#\t]{1,4}(?:[A-Z]{3})?\d{1,4}(?![\w/:.])/gi;
const TRAIN_NUMBER =
  /\b(?:ICE|IC|EC|ECE|RE|RB|IRE|IR|CNL|EI[CP]|TLK|RJX?|NJ|EN|TGV(?: INOUI| Lyria)?|TER|OUIGO|AVE|ALVIA|AP|FR|KTX|SRT|Frecciarossa|Italo|Eurostar|Intercity|Regionale|Railjet) ?\d{1,5}\b|(?:\b(?:[Tt]rain|TRAIN|Zug|Tren|Treno|Bus|BUS|Route|Line)|[Пп]оезд|[車车]次)(?: (?:[Nn]umber|[Nn]o\.?|[Nn]°|№)(?: ?[/&] ?Name)?)?[ :#\t]{0,3}[A-Z]{0,3} ?\d{1,5}[A-ZА-Я]?(?!\w|[.:/]\d)|\b[A-Za-z]{0,2}\d{1,4}(?=次)|[\p{sc=Hiragana}]{2,5} ?\d{1,3}号/gu;

/** The flight, train or bus numbers in a line. */
export function servicesIn(line: Line, mode: string | undefined): Named[] {
  if (line.isHeader) return [];
  const text = without(line.text, [...line.dates, ...line.otherDates, ...line.times]);
  const named = ({ 0: all, index }: RegExpExecArray, name: string): Named => ({
    line,
    index,
    length: all.length,
    name,
  });
  if (mode !== "flight")
    return Array.from(text.matchAll(TRAIN_NUMBER), (match) =>
      named(match, match[0].replace(/(?: No\. ?[/&] ?Name| Number)?[\s:#]+/g, " ")),
    );
  const coded = [...text.matchAll(FLIGHT_NUMBER)].filter(({ 0: all, 1: airline = "", 2: digits = "", index }) => {
    const before = text.slice(Math.max(0, index - 14), index);
    if (/(?:seat|gate|terminal|airbus|boeing|code|reference|sitz|siège)\W*$/i.test(before)) return false;
    return /flight\W*$/i.test(before) || (!NOT_AIRLINE.test(all) && (digits.length > 1 || !/\d/.test(airline)));
  });
  if (coded.length > 0) return coded.map((match) => named(match, `${match[1]} ${Number(match[2])}`));
  return Array.from(text.matchAll(BARE_FLIGHT), (match) => named(match, match[0].replace(/[\s:#]+/g, " ")));
}

const JOINER = String.raw`\s*(?:-+>?|[–—→>/✈➔➝⇒]|to|TO)\s*`;
const PAIRED_BEFORE = new RegExp(String.raw`\b[A-Z]{3}${JOINER}$`);
const PAIRED_AFTER = new RegExp(String.raw`^${JOINER}[A-Z]{3}\b`);
const TOWN_BEFORE = /(?:\p{Lu}[\p{L}.]{1,20} ?){1,3}\($/u;
const BRACKETED_PAIR = /\([A-Z]{3}\)[^()]{1,50}\([A-Z]{3}\)/;
/** Capitals that tickets use for something else. They are airports only beside their city's name. */
const ABBREVIATION =
  /^(?:MON|TUE|WED|THU|FRI|SAT|SUN|JAN|FEB|MAR|APR|MAY|JUN|JUL|AUG|SEP|OCT|NOV|DEC|USD|EUR|GBP|CHF|CAD|AUD|JPY|CNY|TWD|INR|BRL|RUB|NZD|SGD|HKD|PNR|VAT|TAX|GST|ADT|CHD|INF|MRS|DEP|ARR|GMT|UTC|CET|[ECMP][SD]T|AIR|THE|AND|FOR|NOT|YES|ALL|BAG|REF|SEQ|USA|NEW|SAN|LOS|DEL|NON|ONE|WAY|PER|FEE|TEL|FAX|ETA|ETD)$/;

/** The airports whose codes a line gives. Three capitals count only where the layout or the city's name marks them as a code. */
export function airportsIn(line: Line, airports: Airports): Named[] {
  if (line.isHeader) return [];
  const text = without(line.text, [...line.dates, ...line.times, ...line.labels.filter(({ role }) => role !== "to")]);
  return [...text.matchAll(/(?<![\p{sc=Latin}\d])[A-Z]{3}(?![\p{sc=Latin}\d])/gu)].flatMap(({ 0: name, index }) => {
    const airport = airports.get(name);
    const [before, after] = [text.slice(0, index), text.slice(index + 3)];
    if (!airport) {
      // A code that the table lacks still counts as an end, or the ends after it would pair up wrongly.
      const [town] = (after.startsWith(")") && TOWN_BEFORE.exec(before)) || [];
      const isEnd = town && !ABBREVIATION.test(name) && (line.times.length > 0 || BRACKETED_PAIR.test(text));
      return isEnd ? { line, index, length: 3, name: `${town}${name})` } : [];
    }
    const around = nameKey(`${before.slice(-45)} ${after.slice(0, 45)}`).split(" ");
    const isBracketed = /[([]$/.test(before) && /^[)\]]/.test(after);
    const city = nameKey(airport.city).split(" ");
    const isNamedToo = city.every((word) => around.includes(word));
    const neighbour =
      /^ ([A-Z]{3})(?:$|\t| \d)/.exec(after) ?? (/^(?:$|\t| \d)/.test(after) ? /\b([A-Z]{3}) $/.exec(before) : null);
    const isListed = line.dates.length + line.times.length > 0 && airports.has(neighbour?.[1] ?? "");
    const isPaired = isListed || PAIRED_BEFORE.test(before) || PAIRED_AFTER.test(after);
    const isAlone = /(?:^|[\t:]|\bto|\d) ?$/i.test(before) && /^ ?(?:$|[\t,(]|T?\d|- )/.test(after);
    const isMarked =
      airport.tier < 2 &&
      (ABBREVIATION.test(name) ? name === "DEL" && (isPaired || isBracketed) : isBracketed || isPaired || isAlone);
    return isNamedToo || isMarked ? { line, index, length: 3, name, airport } : [];
  });
}

const NOT_PLACE =
  /^(?:platform|gleis|voie|terminal|gate|seat|coach|class|flight|train|bus|economy|business|outbound|outward|inbound|direct|non-?stop|local|station|airport|operated|passenger|adult|confirmed|duration|total|your|please|hinfahrt|rückfahrt|aller|retour|ida|vuelta)\b|[:@]|\d{3}/i;

function asPlace(cell: string | undefined): string | undefined {
  const name = cell?.replace(/[,(]? ?\b(?:terminal|platform|gleis|gl\.|voie|track)\b.*$/i, "").trim();
  return name && name.length <= 60 && /^[\p{Lu}\p{Lo}]/u.test(name) && !NOT_PLACE.test(name) && !DIRECTION.test(name)
    ? name
    : undefined;
}

const WORDS = String.raw`[\p{Lu}\p{Lo}][^\t,:]{1,45}?(?:, [A-Z]{2})?`;
const ROUTE = new RegExp(
  String.raw`(?:^(?:\d of \d )?|[\t,:] ?|\b(?:from|von|de|da|van) )(${WORDS})(?: (?:to|To|TO|nach|à|a|naar|[-–—>]) | -(?=\p{Lu})|\s*(?:→|->|➔|⇒|至)\s*|(?<=\p{sc=Han}[A-Z]?\d?)-(?=\p{sc=Han}))(${WORDS})(?= ?(?:$|\(?[\t,]|\.(?: |$)| on | am | le ))`,
  "u",
);

/** The two ends of a route that is written in one line, such as `Lyon → Paris`. */
export function routeIn(line: Line, services: Named[]): Named[] {
  if (line.isHeader) return [];
  const labels = line.labels.filter(({ role }) => role === "departs" || role === "arrives");
  const [, ...ends] = ROUTE.exec(without(line.text, [...line.dates, ...line.times, ...labels, ...services])) ?? [];
  const names = ends.flatMap((end) => asPlace(end.replace(/^From /i, "")) ?? []);
  return names.length === 2
    ? names.map((name) => ({ line, name, index: line.text.indexOf(name), length: name.length }))
    : [];
}

/** Chinese and Japanese stations, which a suffix marks even within a sentence. */
export function stationsIn(line: Line): Named[] {
  const found = line.text.matchAll(
    /(?<!\p{sc=Han})(?![起迄訖到本車车]站|[出到][發发発達达着])\p{sc=Han}{2,5}[站駅](?!\p{sc=Han})/gu,
  );
  return Array.from(found, ({ 0: name, index }) => ({ line, name, index, length: name.length }));
}

/** The cells of a line that could name a station. */
export function namesIn(line: Line | undefined, services: Named[]): Named[] {
  if (!line || line.isProse || line.isHeader) return [];
  // A row of several labels is a table's header.
  if (line.labels.length > 2 && line.times.length === 0) return [];
  const own = services.filter((service) => service.line === line);
  return wordsOf(line, own).flatMap((cell) => {
    const name = asPlace(cell);
    return name ? { line, name, index: line.text.indexOf(name), length: name.length } : [];
  });
}

/** The places that are labelled, as in `From: Lyon` or `Arrival station: Paris`. */
export function labelledIn(line: Line, next: Line | undefined): Named[] {
  if (line.isProse || line.isHeader) return [];
  return line.labels.flatMap((label) => {
    if (!/^(?:from|to|departs|arrives)$/.test(label.role) || !/(?:^|\t)$/.test(line.text.slice(0, label.index)))
      return [];
    const rest = line.text.slice(endOf(label)).replace(/^ ?(?:station|airport|port|stop|city|[站地駅역])/i, "");
    if (!/^ ?(?:[:\t]|$)/.test(rest)) return [];
    const isHeading = line.labels.length > 1 && !/[:\d]/.test(line.text);
    const column = line.text.slice(0, label.index).split("\t").length - 1;
    const beside = isHeading ? undefined : rest.replace(/^[\s:]+/, "").split("\t")[0];
    const source = beside ? line : next;
    const cell = beside || next?.text.split("\t")[column];
    const name = source && cell && namesIn(source, []).find((one) => cell.includes(one.name));
    return name || [];
  });
}

const AIRPORT_WORDS = /^(?:airport|international|intl|regional|municipal|county|city|terminal)$/;

/** The airport that a name surely means, as in `Paris, FR (Orly)`. A city with several gives only its time zone. */
function locate(airports: Airports, name: string): Pick<Named, "airport" | "zone"> {
  const city = name.replace(/ ?[,(].*| Int(?:l|ernational)?\b.*/i, "");
  const detail = /\(([^)]+)/.exec(name)?.[1] ?? /, ?([^,(]{4,})/.exec(name)?.[1];
  const { found, certain } = searchAirports(airports, city);
  // Tickets shorten an airport's name, so one word of it will do if that fits just one of the city's airports.
  const words = nameKey(detail ?? "")
    .split(" ")
    .filter((word) => word.length > 3 && !AIRPORT_WORDS.test(word));
  const [fitting, rival] = found.filter((one) => words.some((word) => one.words.includes(` ${word} `)));
  const named = (): Airport | undefined => searchAirports(airports, `${city} ${detail}`).certain;
  const airport = detail ? (named() ?? (rival ? undefined : fitting)) : certain;
  const [largest] = found;
  const isCity = largest?.tier === 0 && nameKey(largest.city).startsWith(nameKey(city));
  return { airport, zone: (airport ?? certain ?? (isCity ? largest : undefined))?.zone };
}

export function journeyBetween(ends: Named[], service: Named | undefined, mode: string | undefined): ImportedEvent {
  const [place, endPlace] = ends.map(({ airport, name }) => (airport ? airportPlace(airport) : { name }));
  const way = ends.map(({ airport, name }) => airport?.code ?? name).join(" → ");
  return { title: [service?.name, way].filter(Boolean).join(" "), kind: "travel", mode, place, endPlace };
}

/** Each search reads the whole table, so a text gets only this many. */
const MOST_SEARCHES = 30;

export function airportFinder(airports: Airports): (place: Named) => Named {
  const known = new Map<string, ReturnType<typeof locate>>();
  return (place) => {
    if (place.airport) return { ...place, zone: place.airport.zone };
    if (!known.has(place.name) && known.size < MOST_SEARCHES) known.set(place.name, locate(airports, place.name));
    return { ...place, ...known.get(place.name) };
  };
}
