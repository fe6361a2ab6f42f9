// The actions and fields of each change set entity, and how they map to our records. The reader, its error messages and
// the agent instructions are all generated from these tables.
import * as z from "zod";
import { duration, latitude, longitude } from "../../trip/records/fields.ts";
import type { Values } from "../../trip/records/values.ts";
import { timestampText } from "../json/conform.ts";
import type { FileTable } from "../tpnote/schema.ts";
import {
  category,
  deliveryStyle,
  noteKind,
  provider,
  timelineRole,
  transportMode,
  type Vocabulary,
} from "../tpnote/vocabulary.ts";

export type FieldValue = string | number | boolean;

export interface EntityField {
  schema: z.ZodType<FieldValue | undefined>;
  /** The record's field. Times have none, because converting them needs the day's date and zone. */
  key?: string;
  fromTpnote?(value: FieldValue): unknown;
  /** Converts our value to the exported one. Several of our values can share one TPNote name. */
  shown?(value: unknown): FieldValue;
}

const text = (key: string, schema = z.string()): EntityField => ({ schema, key });
const named = (key: string, names: Vocabulary<unknown>): EntityField => ({
  schema: names.schema,
  key,
  fromTpnote: (name) => names.fromTpnote(String(name)),
  shown: names.toTpnote,
});
const time: EntityField = { schema: timestampText };
const clearableTime: EntityField = { schema: timestampText.optional() };

export const ACTIONS = ["create", "update", "move", "reorder", "link", "delete"] as const;
export type ChangeAction = (typeof ACTIONS)[number];
export const VERSION_1_ACTIONS: readonly ChangeAction[] = ["update", "move"];

export const ENTITY_NAMES = ["plan", "day", "stop", "note", "place", "booking", "reminder", "leg"] as const;
export type EntityName = (typeof ENTITY_NAMES)[number];

interface Entity {
  table: FileTable | "info";
  actions: readonly ChangeAction[];
  /** The fields that `update` and `create` accept. */
  fields: Record<string, EntityField>;
  /** The links that `create` accepts, each as `<name>ID` or `<name>Ref`. */
  links: Record<string, EntityName>;
  /** The fields and links without which it cannot be created. */
  required: readonly string[];
}

const USUAL = ["create", "update", "delete"] as const;

export const ENTITIES: Record<EntityName, Entity> = {
  plan: {
    table: "info",
    actions: ["update"],
    fields: { title: text("title", z.string().min(1)), destinationSummary: text("region") },
    links: {},
    required: [],
  },
  day: {
    table: "days",
    actions: USUAL,
    fields: { title: text("title"), date: time, timeZoneIdentifier: { schema: z.string() } },
    links: {},
    required: ["date"],
  },
  stop: {
    table: "stops",
    actions: ACTIONS,
    fields: {
      name: text("title", z.string().min(1)),
      details: text("details"),
      startTime: time,
      endTime: time,
      category: named("kind", category),
      timelineRole: named("background", timelineRole),
      allDay: { schema: z.boolean(), key: "allDay" },
    },
    links: { day: "day", place: "place" },
    required: ["name"],
  },
  note: {
    table: "notes",
    actions: ["create", "update", "move", "reorder", "delete"],
    fields: { title: text("title"), body: text("body"), time, kind: named("kind", noteKind) },
    links: { day: "day" },
    required: ["day"],
  },
  place: {
    table: "places",
    actions: USUAL,
    fields: {
      name: text("name", z.string().min(1)),
      address: text("address"),
      latitude: { schema: latitude, key: "latitude" },
      longitude: { schema: longitude, key: "longitude" },
      provider: named("provider", provider),
      providerPlaceID: text("providerId"),
      phoneNumber: text("phone"),
      websiteURL: text("website"),
      category: named("kind", category),
      notes: text("notes"),
    },
    links: {},
    required: ["name"],
  },
  booking: {
    table: "bookings",
    actions: USUAL,
    fields: {
      title: text("title"),
      provider: text("provider"),
      confirmationNumber: text("confirmation"),
      contactName: text("contactName"),
      phoneNumber: text("phone"),
      email: text("email"),
      websiteURL: text("website"),
      startTime: clearableTime,
      endTime: clearableTime,
      notes: text("notes"),
    },
    links: { stop: "stop" },
    required: [],
  },
  reminder: {
    table: "reminders",
    actions: USUAL,
    fields: {
      minutesBefore: { schema: duration, key: "minutesBefore" },
      isEnabled: { schema: z.boolean(), key: "off", fromTpnote: (isEnabled) => !isEnabled },
      deliveryStyle: named("urgent", deliveryStyle),
    },
    links: { stop: "stop" },
    required: ["stop", "minutesBefore"],
  },
  leg: {
    table: "legs",
    actions: USUAL,
    fields: { transportMode: named("mode", transportMode) },
    links: { fromStop: "stop", toStop: "stop" },
    required: ["fromStop", "toStop", "transportMode"],
  },
};

export const ORDER_RANK: EntityField = { schema: z.number() };

/** Converts a change's values to record fields, leaving out dates, times and zones. */
export function recordValues(entity: EntityName, values: Readonly<Record<string, FieldValue>>): Values {
  return Object.fromEntries(
    Object.entries(values).flatMap(([name, value]) => {
      const { key, fromTpnote } = ENTITIES[entity].fields[name] ?? {};
      return key ? [[key, (fromTpnote ? fromTpnote(value) : value) ?? null]] : [];
    }),
  );
}
