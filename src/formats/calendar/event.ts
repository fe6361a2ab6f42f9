// Reads an event's title, kind, place and booking. iCalendar has no field for a flight or hotel, so the kind is inferred from the text.

import { isOwnUid, KIND, NIGHTS, TIMING } from "../../review/items/calendar-uids.ts";
import type { ImportedEvent, ImportedPlace } from "../../review/items/items.ts";
import { pushTo } from "../../trip/groups.ts";
import { KINDS, modeOf } from "../../trip/records/kinds.ts";
import { parseCoordinates } from "../../trip/text/coordinates.ts";
import { printable } from "../../trip/text/stop-text.ts";
import { readPage } from "../confirmation/page.ts";
import { type CalendarComponent, first, textOf, unescaped } from "./lines.ts";
import { lodgingIn } from "./stays.ts";

const FLIGHT = /^(flight|flug|vol|vuelo|volo|voo)\b|^(航班|班機|フライト|항공편)|^✈/i;
const FLIGHT_NUMBER = /^[A-Z\d]{2} ?\d{1,4}\b.*\b[A-Z]{3}\b.{1,6}\b[A-Z]{3}\b/;
const JOURNEY =
  /^(train|zug|tren|treno|bus|coach|ferry|fähre|journey|fahrt|reise|trajet)\b.*( (to|nach|à|a|vers) |[→➔>])/i;
const BETWEEN_NAMES = /\S ?(?:→|➔|->) ?[^\s\p{Ll}]/u;
const ORIGIN = /\b[Ff]rom (\p{Lu}[^,(\n]{1,60}?)(?:[,(].{0,40})? to \p{Lu}/u;
/** The name after the last arrow or "to". Words in lower case are a plan, such as "pick up the car", and not a name. */
const DESTINATION = /^.{0,200}(?: to | nach |→|➔|->)\s*((?!\p{Ll}|\s)[^,(\n→➔—]{2,80})/u;
const STAY =
  /^(stay|staying|accommodation|lodging|aufenthalt|séjour)\b|\b(h[oô]tel|hostel|ryokan|airbnb)\b|住宿|飯店|酒店|旅館|民宿|ホテル|宿泊/i;
const MEAL = /^(breakfast|brunch|lunch|dinner|table (at|for))\b|^(早餐|午餐|晚餐)/i;
const CODE_LABEL =
  /(?:\b(?:confirmation|conf\.?|booking|reservation)(?: ?(?:number|no\.?|code|reference|ref\.?|id|#))?|\bPNR|record locator|buchungs(?:code|nummer)|auftragsnummer|(?:référence|numéro) de réservation|localizador|訂位代[號碼]|確認[碼號]|訂單編號|予約番号|예약 ?번호)[ :：#]{1,5}([\w-]{5,20})(?![\w:/.-]\w)/gi;
const READ =
  /^(?:UID|SUMMARY|DESCRIPTION|COMMENT|LOCATION|GEO|URL|STATUS|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|X-(?:WENDBOOK|KDE)-.*)$/;
/** Properties that matter only to a calendar app, or that repeat the description. */
const BOOKKEEPING =
  /^(?:DTSTAMP|CREATED|LAST-MODIFIED|SEQUENCE|CLASS|TRANSP|PRIORITY|COLOR|X-ALT-DESC|X-(?:APPLE|MICROSOFT|MS|MOZ|GOOGLE|LIC|EVOLUTION)-.*)$/;
const HTML = /<(br|p|div|a|b|ul|span|html)\b[^<>]*>/i;

function codeIn(text: string): string | undefined {
  const codes = [...text.matchAll(CODE_LABEL)].map(([, code = ""]) => code);
  return codes.find(
    (code) => code === code.toUpperCase() && !/^(CONFIRM|NUMBER|DETAILS|REQUIRED|\d{4}-\d\d-)/.test(code),
  );
}

function placeOf(event: CalendarComponent, location: string | undefined, title: string): ImportedPlace | undefined {
  const apple = first(event, "X-APPLE-STRUCTURED-LOCATION");
  const typed = location && /^[^\p{L}]*$|^(https?|geo):/iu.test(location) ? parseCoordinates(location) : undefined;
  const point =
    parseCoordinates((textOf(event, "GEO") ?? "").replace(";", "; ")) ?? parseCoordinates(apple?.value ?? "") ?? typed;
  const words = typed || /^https?:/i.test(location ?? "") ? undefined : location;
  const name = unescaped(apple?.params.get("X-TITLE") ?? "").split("\n")[0];
  if (!words) return point && (point.latitude || point.longitude) ? { name: name || title, ...point } : undefined;
  const [head = "", ...rest] = words.split(/\n|, /).map((part) => part.trim());
  // A location that starts with a street and number has no separate name.
  const address = /\d/.test(head) && rest.length > 0 ? [head, ...rest] : rest;
  return { name: name || head || title, address: address.filter(Boolean).join(", ") || undefined, ...point };
}

function kindOf(
  title: string,
  description: string,
  isOvernight: boolean,
): Pick<ImportedEvent, "kind" | "mode" | "isStay"> {
  const tag = /^\[(Flight|Rail)\]/m.exec(description)?.[1];
  if (FLIGHT.test(title) || FLIGHT_NUMBER.test(title) || tag === "Flight") return { kind: "travel", mode: "flight" };
  if (JOURNEY.test(title) || BETWEEN_NAMES.test(title) || ORIGIN.test(title) || tag)
    return { kind: "travel", mode: tag ? "train" : modeOf(title.split(" ")[0]) };
  // "Porto — Hotel Sol" with "Lodging: Hotel Sol" is a part of the trip that names its hotel, and not the hotel itself.
  const namesLodging = / [—–-] /.test(title) && lodgingIn(description) !== undefined;
  if (isOvernight && STAY.test(title) && !namesLodging) return { kind: "stay", isStay: true };
  if (/^check[- ]?(in|out)\b/i.test(title)) return { kind: "stay" };
  return MEAL.test(title) ? { kind: "meal" } : {};
}

export function titleOf(event: CalendarComponent): string {
  const words = textOf(event, "SUMMARY") ?? (textOf(event, "LOCATION") ?? textOf(event, "DESCRIPTION"))?.split("\n")[0];
  return printable(words ?? "").trim();
}

/** Only an event that `isOvernight` can be a stay. */
export function describeEvent(event: CalendarComponent, isOvernight: boolean): ImportedEvent {
  const title = titleOf(event);
  const [location, whole = "", timing] = ["LOCATION", "DESCRIPTION", TIMING].map((name) => textOf(event, name));
  const written = whole
    .split("\n\n")
    .filter((paragraph) => paragraph !== timing)
    .join("\n\n");
  const isOwnExport = isOwnUid(textOf(event, "UID") ?? "");
  const description = !isOwnExport && HTML.test(written) ? readPage(written.replaceAll("\n", "<br>")).text : written;
  const links = [location, textOf(event, "URL")].filter(
    (url) => url && /^https?:/i.test(url) && !description.includes(url),
  );
  const details = printable([description, textOf(event, "COMMENT"), ...links].filter(Boolean).join("\n")) || undefined;
  const stated = textOf(event, KIND);
  const kind = KINDS.find((one) => one === stated);
  const declared = stated === NIGHTS ? { isStay: true } : kind && { kind };
  const category: ReturnType<typeof kindOf> = declared ?? kindOf(title, description, isOvernight);
  const destination = category.kind === "travel" && !isOwnExport ? DESTINATION.exec(title)?.[1]?.trim() : undefined;
  const place = placeOf(event, location && printable(location), ORIGIN.exec(title)?.[1]?.trim() ?? title);
  const confirmation = codeIn(description);
  const status = textOf(event, "STATUS")?.toUpperCase();
  return {
    title,
    ...category,
    place: category.isStay && !isOwnExport ? lodgingOf(title, place) : place,
    endPlace: destination ? { name: destination } : undefined,
    // Text that contains a confirmation number goes in the booking, which is hidden from pages and agents.
    ...(confirmation ? { booking: { confirmation, notes: details } } : { details }),
    // Other calendars mark every event CONFIRMED, so it means "booked" only in Wendbook's own exports.
    booked: isOwnExport && status === "CONFIRMED",
    progress: status === "TENTATIVE" ? "idea" : undefined,
  };
}

/** A hotel whose location is missing, or is only an address, is named by its event. */
function lodgingOf(title: string, place: ImportedPlace | undefined): ImportedPlace {
  if (place && place.name !== title && !place.address?.startsWith(place.name)) return place;
  return { ...place, name: title.replace(/^(stay(ing)? at |[^:：]{1,30}[:：]\s*)/i, "") || title };
}

/** The titles of the events that have each property which says something and is not imported. */
export function unusedProperties(events: readonly CalendarComponent[]): Map<string, string[]> {
  const titles = new Map<string, string[]>();
  for (const event of events) {
    for (const name of event.properties.keys()) {
      if (!READ.test(name) && !BOOKKEEPING.test(name) && textOf(event, name)) pushTo(titles, name, titleOf(event));
    }
  }
  return titles;
}
