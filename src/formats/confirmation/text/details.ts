// Keeps the lines of a confirmation that a traveller will want, such as a PIN or a deadline, with its booking.

import type { ImportedEvent, ImportedItems } from "../../../review/items/items.ts";
import { withNote } from "../../../review/items/kept-lines.ts";
import { unreadLines } from "../../../review/items/reading.ts";
import { fieldIn } from "./fields.ts";
import type { Line } from "./scan.ts";
import { anyOf, FIELDS, GREETING } from "./words.ts";

const LONGEST_NOTE = 160;
/** More than this many are small print. */
const MOST_NOTES = 15;
/** A mail says that it changes a booking within this many lines. */
const HEAD = 12;

/** These hold for the whole booking. */
const TERMS = anyOf(
  "pin|(?:door|access|entry) code|bags?|baggage|luggage|free cancell?ation|(?:non-?)?refundable|\\p{L}*gepäck|kostenlose stornierung|bagages?|annulation gratuite|equipaje|cancelación gratuita|bagagem|bagaglio",
  "行李|免[費费]取消|密[碼码]|手荷物|暗証番号",
);
/** These are about the journey, stay or visit that they follow. */
const PARTICULARS = anyOf(
  "seats?|coach|carriage|cabin|gate|terminal|platform|train|class|rooms?|nights?|breakfast|adults?|child(?:ren)?|guests?|voucher|sitzplatz|wagen|gleis|zug|\\p{L}*zimmer|frühstück|erwachsene|siège|voiture|chambres?|petit[- ]déjeuner|adultes?|asientos?|habitaci[oó]n|desayuno|adultos?|lugar(?:es)?|carruagem|quarto|posto|carrozza|camera|colazione",
  "座位|[車车][廂厢]|航[廈厦]|房型|早餐|成人|座席|朝食|大人|좌석|조식",
);
const PRICE = /^(?:price|cost|amount|preis|prix|tarif|precio|preço|prezzo|票[價价]|料金) ?:\s*(.{0,8}\d.{0,16})$/i;
const CHANGE = anyOf(
  "rescheduled|rebooked|(?:schedule|flight|time|booking) change|(?:been|has|was) (?:changed|modified|updated)|\\p{L}*änderung|umgebucht|modifiée?|modificad[ao]|alterad[ao]",
  "[異异][動动]|[變变変]更|改期",
);

/** The events that a line is about. */
function holdersOf({ text, source }: Line, events: readonly ImportedEvent[]): readonly ImportedEvent[] {
  if (TERMS.test(text)) return events;
  const startOf = ({ lines = [] }: ImportedEvent, i: number): number =>
    Math.min(...lines.filter((line) => !events[i - 1]?.lines?.includes(line)));
  const index = Math.max(
    0,
    events.findLastIndex((event, i) => startOf(event, i) <= source),
  );
  return events.slice(index, index + 1);
}

/** Headers, greetings and a repeated name count as understood, so that the unused lines are those worth a look. */
export function withDetails(items: ImportedItems, lines: Line[]): ImportedItems {
  const { events = [], source } = items;
  const unread = new Set(unreadLines(items));
  const titles = new Set(events.map(({ title }) => title));
  const isFormal = ({ isHeader, text }: Line): boolean => isHeader || GREETING.test(text) || titles.has(text);
  const left = lines.filter((line) => unread.has(line.source));
  const short = left.filter((line) => !isFormal(line) && line.text !== "" && line.text.length <= LONGEST_NOTE);
  // With several events, or in a journey's mail, a number is more likely the agency's or the traveller's own.
  const phone = events.length === 1 && events[0]?.isStay ? fieldIn(short, FIELDS.phone) : undefined;
  const priced = events.some(({ price }) => price) ? undefined : short.find(({ text }) => PRICE.test(text));
  const notes = short
    .filter(({ text, isProse }) => !isProse && (TERMS.test(text) || PARTICULARS.test(text)))
    .slice(0, MOST_NOTES)
    .map((line) => ({ line, holders: holdersOf(line, events) }));

  const detailed = events.map((event, i) => {
    const own = notes.filter(({ holders }) => holders.includes(event)).map(({ line }) => line);
    const paid = i === 0 ? priced : undefined;
    const used = [...own, paid, phone?.line].flatMap((line) => line?.source ?? []);
    const filled = {
      ...event,
      ...(paid && { price: PRICE.exec(paid.text)?.[1] }),
      ...(phone && { booking: { ...event.booking, phone: phone.text } }),
      lines: [...(event.lines ?? []), ...used],
    };
    return own.length > 0 ? withNote(filled, own.map(({ text }) => text.replaceAll("\t", " ")).join("\n")) : filled;
  });
  const structure = [...(source?.structure ?? []), ...left.filter(isFormal).map((line) => line.source)];
  return {
    ...items,
    ...(items.events && { events: detailed }),
    source: source && { ...source, structure },
    isChange: lines.slice(0, HEAD).some(({ text }) => CHANGE.test(text)),
  };
}
