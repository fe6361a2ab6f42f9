import type { Patch } from "../trip/engine/patch.ts";
import type { Revision } from "../trip/engine/revision.ts";
import { message, Refusal } from "../trip/message.ts";

export type Upgrade = (patch: Patch) => Patch;

/** The first turns records of version 1 into version 2, and so on: there is one fewer than `DATA_VERSION`. */
export const UPGRADES: readonly Upgrade[] = [];

/** A stored revision with its records in the current version. What is stored is never rewritten. */
export function upgrade(revision: Revision, upgrades = UPGRADES): Revision {
  const version = upgrades.length + 1;
  if (revision.version > version) throw new Refusal(message("error.newer-database"), [], "unavailable");
  const patch = upgrades.slice(revision.version - 1).reduce((patch, step) => step(patch), revision.patch);
  return { ...revision, version, patch };
}
