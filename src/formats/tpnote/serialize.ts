// Converts records to TPNote's JSON, before original values are restored from `raw`. A few keys get a placeholder, such
// as `sortIndex: "at 3"`: the original value is restored only while the placeholder is unchanged, and write.ts replaces
// any placeholder that remains.

import type { TimedStop } from "../../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../../schedule/timing/schedule.ts";
import { placeOf } from "../../schedule/timing/travel.ts";
import { DEFAULT_START, entriesOf, infoOf, isBooked } from "../../trip/queries.ts";
import { modeOf } from "../../trip/records/kinds.ts";
import { respell, type Written } from "../../trip/records/raw.ts";
import { lookUp } from "../../trip/records/references.ts";
import { instantOf, parseInstant } from "../../trip/time/zone.ts";
import { type Place, type Records, type Stop, type Trip, tableOf } from "../../trip/trip.ts";
import { TPNOTE } from "../names.ts";
import { type FileTable, SCHEMA_VERSION } from "./schema.ts";
import { trayClock } from "./tray.ts";
import { isInlinePlace, planUuid, uuidOf } from "./uuids.ts";
import {
  category,
  deliveryStyle,
  detailType,
  identifierOf,
  noteKind,
  paymentStatus,
  provider,
  THEMES,
  timelineRole,
  timestamp,
  transportMode,
} from "./vocabulary.ts";

/** For timestamps that the format requires and we do not store. A constant keeps repeated exports identical. */
const UNKNOWN_TIME = "2001-01-01T00:00:00Z";
export const BOOKKEEPING = { createdAt: UNKNOWN_TIME, updatedAt: UNKNOWN_TIME };

const utc = (text: string | undefined): string | undefined => text && timestamp(parseInstant(text) ?? 0);

function locationOf(place: Place | undefined): Written {
  return {
    address: place?.address ?? "",
    latitude: place?.latitude ?? 0,
    longitude: place?.longitude ?? 0,
    providerPlaceID: place?.providerId ?? "",
    phoneNumber: place?.phone ?? "",
    websiteURL: place?.website ?? "",
    googlePlaceID: place?.googlePlaceId,
  };
}

function itemTypeOf({ mode, kind }: Stop): string {
  const vehicle = modeOf(mode);
  if (vehicle === "flight") return "Flight";
  if (vehicle === "train") return "Train";
  return kind === "stay" ? "Hotel" : kind === "meal" ? "Food" : "Activity";
}

export class TpnoteSerializer {
  readonly #trip: Trip;
  readonly #timed = new Map<string, TimedStop>();
  /** A note without a time gets the end of the stop before it. */
  readonly #noteTimes = new Map<string, number>();
  readonly #uuids = new Map<string, string>();

  constructor(trip: Trip) {
    this.#trip = trip;
    for (const { day, stops } of scheduleOf(trip.plan)) {
      for (const timed of stops) this.#timed.set(timed.stop.id, timed);
      let reached = stops[0]?.start ?? instantOf(day.date, day.start ?? DEFAULT_START, day.zone);
      for (const { table, record } of entriesOf(trip.plan, day.id)) {
        if (table === "stops") reached = this.#timed.get(record.id)?.end ?? reached;
        else if (record.time === undefined) this.#noteTimes.set(record.id, reached);
        else this.#noteTimes.set(record.id, instantOf(day.date, record.time, day.zone));
      }
    }
  }

  /** The file's top-level keys, without the record lists. */
  root(): Written {
    const { title, region = "", owner = "", theme } = infoOf(this.#trip.plan);
    const themeID = THEMES.find((known) => known === theme);
    const plan = { id: planUuid(this.#trip), ...BOOKKEEPING, title, destinationSummary: region, ownerName: owner };
    return { format: "tpnote-plan", schemaVersion: SCHEMA_VERSION, plan: { ...plan, themeID } };
  }

  record<T extends FileTable>(table: T, record: Records[T]): Written {
    return { id: this.#uuid(table, record.id), ...BOOKKEEPING, ...this.#fields[table](record) };
  }

  #uuid(table: FileTable, id: string): string {
    const key = `${table} ${id}`;
    const uuid = this.#uuids.get(key) ?? uuidOf(this.#trip, table, id);
    this.#uuids.set(key, uuid);
    return uuid;
  }

  /** Writes a reference with the same letter case as its target's id. A dangling reference is left out. */
  #link(table: FileTable, id: string | undefined): unknown {
    const target = id === undefined ? undefined : tableOf(this.#trip, table).get(id);
    return target && respell({ id: this.#uuid(table, target.id) }, target, TPNOTE).id;
  }

  #statusOf(stop: Stop): string {
    if (stop.dayId === undefined) return "Idea";
    if (stop.progress === "done") return "Done";
    if (stop.progress === "skipped") return "Skipped";
    return isBooked(this.#trip.plan, stop) ? "Booked" : stop.progress === "idea" ? "Idea" : "Planned";
  }

  #item(stop: Stop): Written {
    const { plan, log } = this.#trip;
    const place = placeOf(plan, stop);
    const timed = this.#timed.get(stop.id);
    return {
      dayID: this.#link("days", stop.dayId),
      parentItemID: this.#link("stops", stop.parentId),
      placeID: place && !isInlinePlace(plan, place.id) ? this.#link("places", place.id) : undefined,
      bookingID: this.#link("bookings", lookUp(plan.bookings, "stopId", stop.id)[0]?.id),
      moneyEntryID: this.#link("expenses", lookUp(log.expenses, "stopId", stop.id)[0]?.id),
      name: stop.title,
      subtitle: place?.name ?? "",
      ...locationOf(place),
      placeProvider: provider.toTpnote(place?.provider),
      startTime: timed ? timestamp(timed.start) : trayClock(stop),
      endTime: timed ? timestamp(timed.end) : trayClock(stop) + stop.duration,
      allDay: stop.allDay ?? false,
      itemType: itemTypeOf(stop),
      status: this.#statusOf(stop),
      category: category.toTpnote(stop.kind),
      timelineRole: timelineRole.toTpnote(stop.background ?? false),
      details: stop.details ?? "",
      confirmation: stop.confirmation ?? "",
      amount: stop.price ?? "",
      sortIndex: `at ${stop.rank}`,
      orderRank: stop.rank,
    };
  }

  readonly #fields: { [T in FileTable]: (record: Records[T]) => Written } = {
    days: (day) => ({
      date: timestamp(instantOf(day.date, 0, day.zone)),
      title: day.title,
      timeZoneIdentifier: identifierOf(day.zone, day.date),
      sortIndex: `on ${day.date}`,
    }),
    stops: (stop) => this.#item(stop),
    notes: (note) => ({
      dayID: this.#link("days", note.dayId),
      parentItemID: this.#link("stops", note.parentId),
      time: timestamp(this.#noteTimes.get(note.id) ?? 0),
      title: note.title,
      body: note.body ?? "",
      kind: noteKind.toTpnote(note.kind),
      sortIndex: `at ${note.rank}`,
      orderRank: note.rank,
    }),
    places: (place) => ({
      name: place.name,
      ...locationOf(place),
      provider: provider.toTpnote(place.provider),
      category: category.toTpnote(place.kind),
      notes: place.notes ?? "",
    }),
    bookings: (booking) => ({
      itemID: this.#link("stops", booking.stopId),
      title: booking.title,
      provider: booking.provider ?? "",
      confirmationNumber: booking.confirmation ?? "",
      contactName: booking.contactName ?? "",
      phoneNumber: booking.phone ?? "",
      email: booking.email ?? "",
      websiteURL: booking.website ?? "",
      startsAt: utc(booking.start),
      endsAt: utc(booking.end),
      notes: booking.notes ?? "",
    }),
    expenses: (expense) => ({
      itemID: this.#link("stops", expense.stopId),
      title: expense.title,
      amount: expense.amount,
      currencyCode: expense.currency ?? "",
      paymentStatus: paymentStatus.toTpnote(expense.status),
      transactionDate: utc(expense.at) ?? UNKNOWN_TIME,
      notes: expense.notes ?? "",
    }),
    details: (detail) => ({
      itemID: this.#link("stops", detail.stopId),
      detailType: detailType.toTpnote(detail.kind),
      title: detail.title,
      body: detail.body ?? "",
      value: detail.value ?? "",
      orderRank: detail.rank,
    }),
    reminders: (reminder) => ({
      itemID: this.#link("stops", reminder.stopId),
      minutesBefore: reminder.minutesBefore,
      isEnabled: !reminder.off,
      deliveryStyle: deliveryStyle.toTpnote(reminder.urgent ?? false),
    }),
    legs: (leg) => ({
      dayID: this.#link("days", this.#trip.plan.stops.get(leg.fromId)?.dayId),
      fromItemID: this.#link("stops", leg.fromId),
      toItemID: this.#link("stops", leg.toId),
      transportMode: transportMode.toTpnote(leg.mode),
    }),
  };
}
