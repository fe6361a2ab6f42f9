// One document may tell of a journey several times: in its text, in a barcode for each traveller, and in an attachment.
import type { ImportedEvent, ImportedItems, ImportedPlace } from "../../review/items/items.ts";

const flightNumberOf = ({ title }: ImportedEvent): string | undefined =>
  /\b([A-Z][A-Z\d]|\d[A-Z]) ?0*(\d{1,4})\b/.exec(title)?.slice(1).join("");

const airportCodeOf = (place: ImportedPlace | undefined): string | undefined =>
  /(?:^|\()([A-Z]{3})\)?$/.exec(place?.name ?? "")?.[1];

/** The same service on any date. One flight may have several numbers, and one number may cover several legs. */
export function isSameService(a: ImportedEvent, b: ImportedEvent): boolean {
  const ends = (["place", "endPlace"] as const).map((end) => [airportCodeOf(a[end]), airportCodeOf(b[end])]);
  if (ends.some(([one, other]) => one && other && one !== other)) return false;
  if (a.title === b.title || ends.every(([one, other]) => one && other)) return true;
  return a.kind === "travel" && flightNumberOf(a) !== undefined && flightNumberOf(a) === flightNumberOf(b);
}

function isSameEvent(a: ImportedEvent, b: ImportedEvent): boolean {
  if (a.start?.date !== b.start?.date) return false;
  const [one, other] = [a.start?.minutes, b.start?.minutes];
  const isSameTime = one === undefined || other === undefined || one === other;
  if (isSameService(a, b)) return isSameTime || a.mode === "flight";
  const code = a.booking?.confirmation;
  const hasRoutes = airportCodeOf(a.place) && airportCodeOf(b.place);
  return isSameTime && !hasRoutes && a.kind === b.kind && code !== undefined && code === b.booking?.confirmation;
}

/** The parts that `first` lacks are added to it. Names are compared by their words, since tickets reorder them. */
function listed(first: string | undefined, second: string | undefined, gap: string): string {
  const words = new Set(first?.toUpperCase().split(/[\s/,:·]+/));
  const isKnown = (part: string): boolean =>
    part
      .toUpperCase()
      .split(/[\s/,:·]+/)
      .every((word) => words.has(word));
  return [first, ...(second?.split(gap).filter((part) => !isKnown(part)) ?? [])].filter(Boolean).join(gap);
}

/** `first`, with what only `second` knows. A time that is stated beats one that is guessed. */
function joined(first: ImportedEvent, second: ImportedEvent): ImportedEvent {
  const certainty = ({ start, guessed }: ImportedEvent): number =>
    start?.minutes === undefined ? 0 : guessed?.includes("time") ? 1 : 2;
  const timed = certainty(second) > certainty(first) ? second : first;
  const [own = {}, other = {}] = [first.booking, second.booking];
  const confirmation = own.confirmation ?? other.confirmation;
  const otherCode = other.confirmation === confirmation ? undefined : other.confirmation;
  const tickets = new Map([...(own.tickets ?? []), ...(other.tickets ?? [])].map((ticket) => [ticket.file, ticket]));
  return {
    ...first,
    title: first.mode === "flight" && !flightNumberOf(first) && flightNumberOf(second) ? second.title : first.title,
    start: timed.start && { ...timed.start, zone: timed.start.zone ?? first.start?.zone ?? second.start?.zone },
    guessed: timed.guessed,
    end: first.end ?? second.end,
    place: first.place ?? second.place,
    endPlace: first.endPlace ?? second.endPlace,
    lines: [...new Set([...(first.lines ?? []), ...(second.lines ?? [])])],
    booking: {
      ...other,
      ...own,
      confirmation,
      contactName: listed(own.contactName, other.contactName, ", "),
      notes: listed(listed(own.notes, other.notes, "\n"), otherCode, "\n"),
      ...(tickets.size > 0 && { tickets: [...tickets.values()] }),
    },
  };
}

/** Adds each of `more`, or joins it to the event that it repeats. */
export function joinEvents(events: readonly ImportedEvent[], more: readonly ImportedEvent[]): ImportedEvent[] {
  const all = [...events];
  for (const event of more) {
    const at = all.findIndex((known) => isSameEvent(known, event));
    const known = all[at];
    if (known) all[at] = joined(known, event);
    else all.push(event);
  }
  return all;
}

/** The items of a document and of a ticket that it holds, as one. The ticket's lines follow the document's. */
export function joinTicketItems(first: ImportedItems, second: ImportedItems): ImportedItems {
  const { lines = [], structure = [] } = first.source ?? {};
  const shifted = (indexes: number[] = []): number[] => indexes.map((index) => index + lines.length);
  const moved = <Item extends { lines?: number[] }>(items: Item[] = []): Item[] =>
    items.map((item) => ({ ...item, lines: shifted(item.lines) }));
  return {
    ...second,
    ...first,
    events: joinEvents(first.events ?? [], moved(second.events)),
    cancelled: joinEvents(first.cancelled ?? [], moved(second.cancelled)),
    places: [...(first.places ?? []), ...moved(second.places)],
    days: [...(first.days ?? []), ...moved(second.days)],
    warnings: [...(first.warnings ?? []), ...(second.warnings ?? [])],
    attachments: [...(first.attachments ?? []), ...(second.attachments ?? [])],
    source: {
      lines: [...lines, ...(second.source?.lines ?? [])],
      structure: [...structure, ...shifted(second.source?.structure)],
    },
  };
}
