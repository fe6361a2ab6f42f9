// Makes "Check in at Hotel X" and "Check out" parts of that hotel's stay, whichever reader found them.

import type { ImportedEvent } from "./items.ts";

const DESK =
  /^(?:check[- ]?(?:in|into|out)\b(?: (?:at|to|of|from)\b)?|入住|退房|チェックイン|チェックアウト)[\s:：–-]*(?:the |your |our )?([^,;(，（]{0,80})/i;
const NOT_A_HOTEL =
  /\b(?:flight|airport|airlines?|online|ferry|cruise|counter|gate|bags?|luggage|[A-Z\d]{2} ?\d{2,4})\b/i;
/** A name starts with a capital, and ends before a word that goes on with the plan. */
const NAME = /^(?!\p{Ll}|(?:Hotel|飯店|酒店)$)\p{L}.*?(?= (?:and|then|in|near|[–—-]) |[.!。]?$)/u;

function asDesk(event: ImportedEvent): ImportedEvent {
  const { title, kind = "activity", isStay, place } = event;
  const rest = isStay || (kind !== "activity" && kind !== "stay") ? undefined : DESK.exec(title)?.[1]?.trim();
  const name = rest && !NOT_A_HOTEL.test(rest) ? NAME.exec(rest)?.[0] : undefined;
  if (!name) return event;
  // A location that is only an address, or that repeats the title, does not name the hotel.
  const isNamed = place && place.name !== title && !place.address?.startsWith(place.name);
  return { ...event, kind: "stay", place: isNamed ? place : { ...place, name } };
}

/** A check-out that repeats its check-in's confirmation number is the same booking, and does not make a second. */
export function withHotelDesks(events: readonly ImportedEvent[]): ImportedEvent[] {
  const notesByCode = new Map<string, { notes?: string }>();
  return events.map(asDesk).map((event) => {
    const code = event.kind === "stay" && !event.isStay ? event.booking?.confirmation : undefined;
    if (!code) return event;
    const first = notesByCode.get(code);
    const booking = { ...event.booking };
    if (!first) notesByCode.set(code, booking);
    else if (booking.notes && booking.notes !== first.notes)
      first.notes = `${first.notes ?? ""}\n\n${booking.notes}`.trim();
    return { ...event, booking: first ? undefined : booking };
  });
}
