// Converts a valid `.tpnote` file to records.

import { decimalOf } from "../../trip/money/decimal.ts";
import { compareText } from "../../trip/queries.ts";
import { tidy } from "../../trip/records/values.ts";
import { clockOf, MINUTE_MS } from "../../trip/time/dates.ts";
import { dateAt, minutesAt, parseInstant, pinAt } from "../../trip/time/zone.ts";
import { type Day, type Info, type Note, ONLY, type Place, type Records, type Stop } from "../../trip/trip.ts";
import type { FilePlace, FileTable, TpnoteFile, TpnoteItem } from "./schema.ts";
import { inlinePlaceId } from "./uuids.ts";
import {
  category,
  coordinates,
  deliveryStyle,
  detailType,
  noteKind,
  paymentStatus,
  provider,
  timelineRole,
  timestamp,
  transportMode,
  zoneNamed,
} from "./vocabulary.ts";

/** Facts that a file cannot express, supplied by the trip that it is read into. */
export interface TripFacts {
  /** The zone for records that are not on a day. */
  zone: string;
  idOf(table: FileTable, uuid: string): string;
  /** The place that was already created for a stop's inline location. */
  inlinePlaceOf?(stopId: string): string | undefined;
  /** The zone of a stop that is not in its day's, such as one after a flight. */
  zoneOf?(stopId: string, dayId: string | undefined): string | undefined;
}

/** Each list starts with the records of the file's own list, in the file's order. */
export type FileRecords = { [T in FileTable]: Records[T][] } & { info: Info[] };

const PROGRESS: Partial<Record<TpnoteItem["status"], Stop["progress"]>> = {
  Idea: "idea",
  Done: "done",
  Skipped: "skipped",
};
const MODES: Partial<Record<TpnoteItem["itemType"], string>> = { Flight: "flight", Train: "train" };

const instant = (text: string, zone: string): number => parseInstant(text, zone) ?? 0;

function toPlace(place: Omit<FilePlace, "createdAt" | "updatedAt">, rank: number): Place {
  return tidy({
    id: place.id,
    rank,
    name: place.name,
    kind: category.fromTpnote(place.category),
    ...coordinates(place.latitude, place.longitude),
    address: place.address,
    phone: place.phoneNumber,
    website: place.websiteURL,
    notes: place.notes,
    provider: provider.fromTpnote(place.provider),
    providerId: place.providerPlaceID,
    googlePlaceId: place.googlePlaceID,
  });
}

function hasInlineLocation(item: TpnoteItem): boolean {
  const facts = [item.address, item.latitude, item.longitude, item.phoneNumber, item.websiteURL, item.providerPlaceID];
  return item.placeID === undefined && facts.some(Boolean);
}

interface Ranked {
  record: Stop | Note;
  sortIndex: number;
  start: number;
}

/** Breaks ties in `orderRank` by `sortIndex`, then by time. Tied ranks are raised by the smallest useful amount. */
function breakTies(entries: Ranked[]): void {
  entries.sort(
    (a, b) =>
      compareText(a.record.dayId ?? "", b.record.dayId ?? "") ||
      a.record.rank - b.record.rank ||
      a.sortIndex - b.sortIndex ||
      a.start - b.start ||
      compareText(a.record.id, b.record.id),
  );
  for (const [i, { record }] of entries.entries()) {
    const previous = entries[i - 1]?.record;
    if (!previous || previous.dayId !== record.dayId || previous.rank < record.rank) continue;
    const nudged = previous.rank + Math.max(1e-9, Math.abs(previous.rank) * 1e-15);
    if (Number.isFinite(nudged)) record.rank = nudged;
  }
}

export function recordsOf(file: TpnoteFile, { zone: fallback, idOf, zoneOf, inlinePlaceOf }: TripFacts): FileRecords {
  const link = (table: FileTable, uuid: string | undefined): string | undefined => uuid && idOf(table, uuid);
  const days = file.days.map((day): Day => {
    const zone = zoneNamed(day.timeZoneIdentifier) ?? fallback;
    const date = dateAt(instant(day.date, zone), zone);
    return { id: idOf("days", day.id), rank: day.sortIndex, date, zone, title: day.title };
  });
  const daysById = new Map<string | undefined, Day>(days.map((day) => [day.id, day]));
  const places = file.places.map((place, i) => toPlace({ ...place, id: idOf("places", place.id) }, i));
  const ranked: Ranked[] = [];
  /** The stop that links to each booking or money entry, used when the entry has no `itemID`. */
  const namedBy = new Map<string | undefined, string>();

  const stops = file.items.map((item): Stop => {
    const id = idOf("stops", item.id);
    const day = daysById.get(link("days", item.dayID));
    const start = instant(item.startTime, day?.zone ?? fallback);
    const end = instant(item.endTime, day?.zone ?? fallback);
    const zone = zoneOf?.(id, day?.id) ?? day?.zone ?? fallback;
    const { pin, fold } = pinAt(start, day?.date ?? dateAt(start, zone), zone);
    let placeId = link("places", item.placeID);
    if (hasInlineLocation(item)) {
      placeId = inlinePlaceOf?.(id) ?? inlinePlaceId(item.id);
      const name = item.subtitle || item.address || item.name;
      places.push(toPlace({ ...item, id: placeId, name, provider: item.placeProvider, notes: "" }, places.length));
    }
    for (const uuid of [item.bookingID, item.moneyEntryID]) if (uuid) namedBy.set(uuid.toUpperCase(), id);
    const record = tidy({
      id,
      rank: item.orderRank,
      dayId: day?.id,
      title: item.name,
      kind: category.fromTpnote(item.category),
      duration: Math.floor(end / MINUTE_MS) - Math.floor(start / MINUTE_MS),
      placeId,
      pin: day ? pin : clockOf(pin),
      fold: day && fold,
      booked: item.status === "Booked",
      background: timelineRole.fromTpnote(item.timelineRole ?? ""),
      allDay: item.allDay,
      mode: MODES[item.itemType],
      details: item.details,
      progress: day || item.status !== "Idea" ? PROGRESS[item.status] : undefined,
      confirmation: item.confirmation,
      price: item.amount,
      parentId: link("stops", item.parentItemID),
    });
    ranked.push({ record, sortIndex: item.sortIndex, start });
    return record;
  });

  const notes = file.notes.map((note): Note => {
    const day = daysById.get(idOf("days", note.dayID)) as Day;
    const start = instant(note.time, day.zone);
    const record = tidy({
      id: idOf("notes", note.id),
      rank: note.orderRank,
      dayId: day.id,
      title: note.title,
      body: note.body,
      kind: noteKind.fromTpnote(note.kind),
      time: minutesAt(start, day.date, day.zone),
      parentId: link("stops", note.parentItemID),
    });
    ranked.push({ record, sortIndex: note.sortIndex, start });
    return record;
  });
  breakTies(ranked);

  const stopsById = new Map<string | undefined, Stop>(stops.map((stop) => [stop.id, stop]));
  const ownerOf = ({ id, itemID }: { id: string; itemID?: string }): Stop | undefined =>
    stopsById.get(link("stops", itemID) ?? namedBy.get(id.toUpperCase()));
  const utc = (text: string | undefined, { itemID }: { itemID?: string }): string | undefined =>
    text && timestamp(instant(text, daysById.get(stopsById.get(link("stops", itemID))?.dayId)?.zone ?? fallback));
  const { title, destinationSummary: region, ownerName: owner, themeID: theme } = file.plan;

  return {
    info: [tidy({ id: ONLY, title, region, owner, theme, zone: fallback })],
    days,
    places,
    stops,
    notes,
    bookings: file.bookings.map((booking) =>
      tidy({
        id: idOf("bookings", booking.id),
        stopId: ownerOf(booking)?.id,
        title: booking.title,
        provider: booking.provider,
        confirmation: booking.confirmationNumber,
        contactName: booking.contactName,
        phone: booking.phoneNumber,
        email: booking.email,
        website: booking.websiteURL,
        start: utc(booking.startsAt, booking),
        end: utc(booking.endsAt, booking),
        notes: booking.notes,
      }),
    ),
    expenses: file.moneyEntries.map((entry) =>
      tidy({
        id: idOf("expenses", entry.id),
        stopId: ownerOf(entry)?.id,
        stopLabel: ownerOf(entry)?.title,
        title: entry.title,
        amount: decimalOf(entry.amount) ?? "0",
        currency: entry.currencyCode,
        status: paymentStatus.fromTpnote(entry.paymentStatus),
        at: utc(entry.transactionDate, entry),
        notes: entry.notes,
      }),
    ),
    details: file.details.map(({ id, itemID, orderRank: rank, detailType: type, title, body, value }) =>
      tidy({
        id: idOf("details", id),
        rank,
        stopId: link("stops", itemID),
        kind: detailType.fromTpnote(type),
        title,
        body,
        value,
      }),
    ),
    reminders: (file.reminders ?? []).map((reminder) =>
      tidy({
        id: idOf("reminders", reminder.id),
        stopId: idOf("stops", reminder.itemID),
        minutesBefore: reminder.minutesBefore,
        off: !reminder.isEnabled,
        urgent: deliveryStyle.fromTpnote(reminder.deliveryStyle),
      }),
    ),
    legs: (file.legs ?? []).map((leg) => ({
      id: idOf("legs", leg.id),
      fromId: idOf("stops", leg.fromItemID),
      toId: idOf("stops", leg.toItemID),
      mode: transportMode.fromTpnote(leg.transportMode),
    })),
  };
}
