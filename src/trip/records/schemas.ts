import type * as z from "zod";
import type { Records, Table } from "../trip.ts";
import { booking, reminder } from "./booking.ts";
import { day, phase } from "./day.ts";
import { brief, info } from "./info.ts";
import { folderFile, journalEntry, tick } from "./log.ts";
import { budget, expense } from "./money.ts";
import { area, place, rule } from "./place.ts";
import { forecast, meal, packingItem, safety } from "./preparation.ts";
import { detail, leg, note, stop } from "./stop.ts";

/** The schema of each table's records. The rest of `trip/` imports only their types, which keeps zod out of the browser. */
export const SCHEMAS: { [T in Table]: z.ZodType<Records[T]> } = {
  info,
  brief,
  phases: phase,
  days: day,
  areas: area,
  places: place,
  rules: rule,
  stops: stop,
  legs: leg,
  notes: note,
  details: detail,
  bookings: booking,
  reminders: reminder,
  meals: meal,
  safety,
  packing: packingItem,
  forecasts: forecast,
  journal: journalEntry,
  ticks: tick,
  expenses: expense,
  budget,
  files: folderFile,
};
