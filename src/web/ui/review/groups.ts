import type { Change } from "../../../review/change.ts";
import type { Table } from "../../../trip/trip.ts";

const GROUPS = [
  "eye",
  "trip",
  "days",
  "stops",
  "travel",
  "places",
  "notes",
  "bookings",
  "reminders",
  "other",
  "blocked",
] as const;
export type Group = (typeof GROUPS)[number];

const BY_TABLE: Partial<Record<Table, Group>> = {
  info: "trip",
  brief: "trip",
  phases: "days",
  days: "days",
  stops: "stops",
  legs: "travel",
  rules: "travel",
  places: "places",
  areas: "places",
  notes: "notes",
  details: "notes",
  bookings: "bookings",
  reminders: "reminders",
};

export function groupOf({ blocked, flags, subject }: Change): Group {
  if (blocked) return "blocked";
  return flags.length > 0 ? "eye" : (BY_TABLE[subject.table] ?? "other");
}

/** Groups changes: those needing a decision, then by record type, then those that cannot be applied. */
export function grouped(changes: readonly Change[]): { group: Group; changes: Change[] }[] {
  const all = GROUPS.map((group) => ({ group, changes: changes.filter((change) => groupOf(change) === group) }));
  return all.filter((one) => one.changes.length > 0);
}
