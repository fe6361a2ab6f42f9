// The `.tpnote` file. Older schema versions have the same records, and may lack reminders and legs.
import * as z from "zod";
import { duration, latitude, longitude } from "../../trip/records/fields.ts";
import { timestampText, uuidText } from "../json/conform.ts";
import {
  category,
  deliveryStyle,
  detailType,
  noteKind,
  paymentStatus,
  provider,
  THEMES,
  timelineRole,
  transportMode,
} from "./vocabulary.ts";

export const SCHEMA_VERSION = 6;

const text = z.string();
const link = uuidText.optional();
const record = { id: uuidText, createdAt: timestampText, updatedAt: timestampText };
const ordered = { sortIndex: z.number(), orderRank: z.number() };
const location = {
  address: text,
  latitude,
  longitude,
  providerPlaceID: text,
  phoneNumber: text,
  websiteURL: text,
  googlePlaceID: text.optional(),
};

const item = z.object({
  ...record,
  dayID: link,
  parentItemID: link,
  placeID: link,
  bookingID: link,
  moneyEntryID: link,
  name: text,
  subtitle: text,
  ...location,
  placeProvider: provider.schema,
  startTime: timestampText,
  endTime: timestampText,
  allDay: z.boolean(),
  itemType: z.enum(["Activity", "Hotel", "Flight", "Train", "Food", "Note", "Payment", "Reminder", "Custom"]),
  status: z.enum(["Idea", "Planned", "Booked", "Done", "Skipped"]),
  category: category.schema,
  timelineRole: timelineRole.schema.optional(),
  details: text,
  confirmation: text,
  amount: text,
  ...ordered,
});
const place = z.object({
  ...record,
  name: text,
  ...location,
  provider: provider.schema,
  category: category.schema,
  notes: text,
});
const note = z.object({
  ...record,
  dayID: uuidText,
  parentItemID: link,
  time: timestampText,
  title: text,
  body: text,
  kind: noteKind.schema,
  ...ordered,
});
const booking = z.object({
  ...record,
  itemID: link,
  title: text,
  provider: text,
  confirmationNumber: text,
  contactName: text,
  phoneNumber: text,
  email: text,
  websiteURL: text,
  startsAt: timestampText.optional(),
  endsAt: timestampText.optional(),
  notes: text,
});
const moneyEntry = z.object({
  ...record,
  itemID: link,
  title: text,
  amount: z.union([text, z.number()]),
  currencyCode: text,
  paymentStatus: paymentStatus.schema,
  transactionDate: timestampText,
  notes: text,
});
const detail = z.object({
  ...record,
  itemID: link,
  detailType: detailType.schema,
  title: text,
  body: text,
  value: text,
  orderRank: z.number(),
});
const reminder = z.object({
  ...record,
  itemID: uuidText,
  minutesBefore: duration,
  isEnabled: z.boolean(),
  deliveryStyle: deliveryStyle.schema,
});
const leg = z.object({
  ...record,
  dayID: uuidText,
  fromItemID: uuidText,
  toItemID: uuidText,
  transportMode: transportMode.schema,
});

export const fileSchema = z.object({
  format: z.literal("tpnote-plan"),
  schemaVersion: z.int().min(1).max(SCHEMA_VERSION),
  exportedAt: timestampText,
  plan: z.object({
    ...record,
    title: text.min(1),
    destinationSummary: text,
    ownerName: text,
    themeID: z.enum(THEMES).optional(),
  }),
  days: z.array(
    z.object({ ...record, date: timestampText, title: text, timeZoneIdentifier: text, sortIndex: z.number() }),
  ),
  items: z.array(item),
  notes: z.array(note),
  places: z.array(place),
  bookings: z.array(booking),
  moneyEntries: z.array(moneyEntry),
  details: z.array(detail),
  reminders: z.array(reminder).optional(),
  legs: z.array(leg).optional(),
});
export type TpnoteFile = z.infer<typeof fileSchema>;
export type TpnoteItem = z.infer<typeof item>;
export type FilePlace = z.infer<typeof place>;

/** Each list of the file, with the table that holds its records. */
export const TABLE_OF = {
  days: "days",
  items: "stops",
  notes: "notes",
  places: "places",
  bookings: "bookings",
  moneyEntries: "expenses",
  details: "details",
  reminders: "reminders",
  legs: "legs",
} as const;
export type ListName = keyof typeof TABLE_OF;
export type FileTable = (typeof TABLE_OF)[ListName];
export const LISTS = Object.keys(TABLE_OF) as ListName[];

/** Each key that refers to another record, with the list that holds that record. */
export const LINKS: Record<string, ListName> = {
  dayID: "days",
  parentItemID: "items",
  itemID: "items",
  fromItemID: "items",
  toItemID: "items",
  placeID: "places",
  bookingID: "bookings",
  moneyEntryID: "moneyEntries",
};
