import type { Booking, Reminder } from "./records/booking.ts";
import type { Day, Phase } from "./records/day.ts";
import type { Brief, Info } from "./records/info.ts";
import type { FolderFile, JournalEntry, Tick } from "./records/log.ts";
import type { Budget, Expense } from "./records/money.ts";
import type { Area, Place, Rule } from "./records/place.ts";
import type { Forecast, Meal, PackingItem, Safety } from "./records/preparation.ts";
import type { Detail, Leg, Note, Stop } from "./records/stop.ts";

export type { Area, Booking, Brief, Day, Detail, Expense, Info, Leg, Note, Phase, Place, Reminder, Rule, Stop };

interface PlanRecords {
  info: Info;
  brief: Brief;
  phases: Phase;
  areas: Area;
  places: Place;
  rules: Rule;
  days: Day;
  stops: Stop;
  legs: Leg;
  notes: Note;
  details: Detail;
  bookings: Booking;
  reminders: Reminder;
  meals: Meal;
  safety: Safety;
  packing: PackingItem;
  forecasts: Forecast;
}

interface LogRecords {
  journal: JournalEntry;
  ticks: Tick;
  expenses: Expense;
  budget: Budget;
  files: FolderFile;
}

export interface Records extends PlanRecords, LogRecords {}
export type PlanTable = keyof PlanRecords;
export type LogTable = keyof LogRecords;
export type Table = keyof Records;
export type AnyRecord = Records[Table];

/** A table comes after those that its records refer to. */
export const PLAN_TABLES = [
  "info",
  "brief",
  "phases",
  "areas",
  "places",
  "rules",
  "days",
  "stops",
  "legs",
  "notes",
  "details",
  "bookings",
  "reminders",
  "meals",
  "safety",
  "packing",
  "forecasts",
] as const satisfies PlanTable[];
export const LOG_TABLES = ["journal", "ticks", "expenses", "budget", "files"] as const satisfies LogTable[];
export const TABLES: readonly Table[] = [...PLAN_TABLES, ...LOG_TABLES];

/** Records by id. Nothing is changed in place: an edit makes new maps for the tables it touches and shares the rest. */
export type Tables<T extends Table> = { readonly [K in T]: ReadonlyMap<string, Records[K]> };
export type Plan = Tables<PlanTable>;
export type Log = Tables<LogTable>;

export interface Trip {
  /** Permanent. The slug is only an alias, and is kept by the store. */
  readonly id: string;
  readonly plan: Plan;
  /** The published edition: a snapshot of the plan without its tray. */
  readonly published: Plan | null;
  readonly log: Log;
}

export interface RecordRef {
  table: Table;
  id: string;
}

/** The id of the only record of `info`, `brief`, `safety` and `budget`. */
export const ONLY = "trip";

/** Tables as plain lists, which is how they are stored and sent. An empty one may be left out. */
export type Lists<T extends Table> = { [K in T]?: Records[K][] };

export function byId<R extends { id: string }>(records: Iterable<R>): Map<string, R> {
  const table = new Map<string, R>();
  for (const record of records) table.set(record.id, record);
  return table;
}

function tablesOf<T extends Table>(names: readonly T[], lists: Lists<T>): Tables<T> {
  const entries = names.map((name) => [name, byId(lists[name] ?? [])]);
  return Object.fromEntries(entries);
}

export function planOf(lists: Lists<PlanTable> = {}): Plan {
  return tablesOf(PLAN_TABLES, lists);
}

export function logOf(lists: Lists<LogTable> = {}): Log {
  return tablesOf(LOG_TABLES, lists);
}

export function listsOf<T extends Table>(tables: Tables<T>): Lists<T> {
  const filled = Object.entries<ReadonlyMap<string, AnyRecord>>(tables).filter(([, records]) => records.size > 0);
  return Object.fromEntries(filled.map(([name, records]) => [name, [...records.values()]])) as Lists<T>;
}

/** The state that the first revision is applied to. */
export function emptyTrip(id: string): Trip {
  return { id, plan: planOf(), published: null, log: logOf() };
}

export function isLogTable(table: Table): table is LogTable {
  return (LOG_TABLES as readonly Table[]).includes(table);
}

/** A table of the working plan or of the log. */
export function tableOf<T extends Table>(trip: Pick<Trip, "plan" | "log">, table: T): ReadonlyMap<string, Records[T]> {
  return ((isLogTable(table) ? trip.log : trip.plan) as Tables<Table>)[table];
}
