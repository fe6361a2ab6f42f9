import { entryOf, type Patch, type PatchEntry } from "../trip/engine/patch.ts";
import type { Revision } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";
import { upgradeBooking } from "../trip/records/data.ts";

export type Upgrade = (patch: Patch) => Patch;

/** The first turns records of version 1 into version 2, and so on: there is one fewer than `DATA_VERSION`. */
export const UPGRADES: readonly Upgrade[] = [];

/** Needs no new `DATA_VERSION`, since it recognises the old form and leaves the new one alone. */
function upgradeBookings(entry: PatchEntry): PatchEntry {
  if (entry.table !== "bookings") return entry;
  const { table, id, before, after, published } = entry;
  return entryOf(table, id, before && upgradeBooking(before), after && upgradeBooking(after), published);
}

/** A stored revision with its records in the current version. What is stored is never rewritten. */
export function upgrade(revision: Revision, upgrades = UPGRADES): Revision {
  const version = upgrades.length + 1;
  if (revision.version > version) throw new Refusal(message("error.newer-database"), [], "unavailable");
  const patch = upgrades.slice(revision.version - 1).reduce((patch, step) => step(patch), revision.patch);
  return { ...revision, version, patch: patch.map(upgradeBookings) };
}
