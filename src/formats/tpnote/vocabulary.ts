// Maps TPNote's enum values to ours. Files, change sets and the agent instructions all use these tables.
import * as z from "zod";
import { type Kind, modeOf } from "../../trip/records/kinds.ts";
import { instantOf, isZone, offsetAt } from "../../trip/time/zone.ts";
import type { Place } from "../../trip/trip.ts";

export interface Vocabulary<Value> {
  schema: z.ZodEnum<Record<string, string>>;
  fromTpnote(name: string): Value;
  /** Falls back to the first name for a value that TPNote does not have. */
  toTpnote(meaning: unknown): string;
}

function vocabulary<const Value>(meanings: Record<string, Value>): Vocabulary<Value> {
  const names = Object.keys(meanings) as [string, ...string[]];
  return {
    schema: z.enum(names),
    fromTpnote: (name) => meanings[name] as Value,
    toTpnote: (meaning) => names.find((name) => meanings[name] === meaning) ?? names[0],
  };
}

export const category = vocabulary<Kind>({
  Activity: "activity",
  Hotel: "stay",
  Food: "meal",
  Transit: "travel",
  Shopping: "shopping",
});
/** Whether a stop is in the background. */
export const timelineRole = vocabulary({ "Scheduled Event": false, "Background Context": true });
export const noteKind = vocabulary({ Note: "note", Booking: "booking", Payment: "payment", Reminder: "reminder" });
export const provider = vocabulary({ Manual: undefined, "Apple Maps": "apple", "Google Places": "google" });
/** Whether a reminder is urgent. */
export const deliveryStyle = vocabulary({ Standard: false, "Time Sensitive": true });
const modes = vocabulary({
  "Public Transit": "transit",
  Walking: "walk",
  Driving: "car",
  Cycling: "bike",
  Flight: "flight",
});
export const transportMode: typeof modes = { ...modes, toTpnote: (words) => modes.toTpnote(modeOf(String(words))) };
export const paymentStatus = vocabulary({
  Planned: "planned",
  Paid: "paid",
  Refunded: "refunded",
  Disputed: "disputed",
});
export const detailType = vocabulary({
  Note: "note",
  Checklist: "checklist",
  Link: "link",
  Confirmation: "confirmation",
  Payment: "payment",
  Weather: "weather",
  Attachment: "attachment",
  "Custom Text": "text",
});
export const THEMES = ["sakura", "ocean", "forest", "sunset", "graphite"] as const;

/** `0,0` is no location. */
export function coordinates(latitude?: number, longitude?: number): Pick<Place, "latitude" | "longitude"> {
  return latitude || longitude ? { latitude, longitude } : {};
}

/** A whole-second UTC timestamp. */
export function timestamp(instant: number): string {
  return `${new Date(instant).toISOString().slice(0, 19)}Z`;
}

/** The zone that an identifier names. Apple's systems spell a fixed offset `GMT+0530`. */
export function zoneNamed(identifier: string): string | undefined {
  const name = identifier.trim().replace(/^GMT([+-]\d\d):?(\d\d)$/i, "$1:$2");
  if (!isZone(name)) return undefined;
  if (!name.includes("/") || (name !== name.toLowerCase() && name !== name.toUpperCase())) return name;
  const usual = new Intl.DateTimeFormat("en-US", { timeZone: name }).resolvedOptions().timeZone;
  return usual.toLowerCase() === name.toLowerCase() ? usual : name;
}

/**
 * TPNote accepts only IANA names, so a fixed offset becomes a zone that has it on that date. An offset that no zone has
 * is rounded up to the hour, which keeps its midnight on the date.
 */
export function identifierOf(zone: string, date: string): string {
  if (!/^[+-]/.test(zone)) return zone;
  const noon = instantOf(date, 12 * 60, zone);
  const offset = offsetAt(zone, noon);
  const hours = Math.min(14, Math.max(-12, Math.ceil(offset / offsetAt("+01:00", noon))));
  // The signs of these names are the reverse of their offsets'.
  const whole = hours === 0 ? "UTC" : `Etc/GMT${hours > 0 ? "-" : "+"}${Math.abs(hours)}`;
  if (offsetAt(whole, noon) === offset) return whole;
  return Intl.supportedValuesOf("timeZone").find((name) => offsetAt(name, noon) === offset) ?? whole;
}
