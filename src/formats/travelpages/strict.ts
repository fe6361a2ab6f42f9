// An imported source is exported unchanged, faults included. Publishing repairs it, so that it passes the self-check.

import { withIds } from "../../trip/engine/replace-ids.ts";
import { derivedId } from "../../trip/ids.ts";
import { type Problem, Refusal } from "../../trip/message.ts";
import { photoPlaceId, placePhotoRef } from "../../trip/photos.ts";
import { infoOf } from "../../trip/queries.ts";
import type { RawDifference } from "../../trip/records/fields.ts";
import { remember } from "../../trip/records/raw.ts";
import { tidy } from "../../trip/records/values.ts";
import { type AnyRecord, ONLY, PLAN_TABLES, type Plan, planOf, type Table } from "../../trip/trip.ts";
import { TRAVELPAGES } from "../names.ts";
import { readSource } from "./read-source.ts";
import { isSlug } from "./schema.ts";
import { serializeId } from "./serialize.ts";
import { writeSource } from "./write.ts";

const NAMED: Table[] = ["phases", "areas", "places"];

function slugId(table: Table, id: string): string {
  if (!NAMED.includes(table) || (isSlug(serializeId(id)) && id.length <= 200)) return id;
  const words =
    id
      .slice(0, 60)
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return [...words, derivedId(id).slice(0, 8).toLowerCase()].join("-");
}

/**
 * Replaces the phase, area and place ids that are not slugs, as the format requires. Nothing else ever changes an id.
 */
export function withSlugIds(plan: Plan): Plan {
  const allSlugs = NAMED.every((table) => [...plan[table as "areas"].keys()].every((id) => slugId(table, id) === id));
  if (allSlugs) return plan;
  const info = infoOf(plan);
  const phaseId = (id: string): string => (plan.phases.has(id) ? slugId("phases", id) : id);
  const keywords = info.keywords?.map((one) => (one.section ? { ...one, section: phaseId(one.section) } : one));
  const sectionAliases = info.sectionAliases?.map((one) => ({
    section: phaseId(one.section),
    phaseId: phaseId(one.phaseId),
  }));
  const photoRef = (ref: string): string => {
    const id = photoPlaceId(ref);
    return id === undefined ? ref : placePhotoRef(slugId("places", id));
  };
  const cover = info.cover && photoRef(info.cover);
  const pagePhotos = info.pagePhotos?.map((one) => ({ ...one, photo: photoRef(one.photo) }));
  const renamed = tidy({ ...info, keywords, sectionAliases, cover, pagePhotos });
  return { ...withIds(plan, slugId), info: new Map([[ONLY, renamed]]) };
}

function faultsOf(plan: Plan): readonly Problem[] {
  try {
    return readSource(writeSource(plan, "trip"), {}).warnings;
  } catch (error) {
    if (error instanceof Refusal) return error.problems;
    throw error;
  }
}

function withoutRaw(plan: Plan, isFaulty: (kept: RawDifference) => boolean): Plan {
  const repaired = (record: AnyRecord): AnyRecord => {
    const kept = record.raw?.[TRAVELPAGES] ?? [];
    // Unknown keys (those with no `written` value) are always kept.
    const valid = kept.filter((one) => one.written === undefined || !isFaulty(one));
    return valid.length === kept.length ? record : remember(record, TRAVELPAGES, valid);
  };
  return planOf(Object.fromEntries(PLAN_TABLES.map((table) => [table, [...plan[table].values()].map(repaired)])));
}

/** The key that fixes a warning, where it is not in the warning's path. */
const FIXED_BY: Record<string, string> = {
  "warning.accent": "assumptions",
  "warning.mixed-weekdays": "date",
  "warning.no-within": "skipZonePairs",
};

/** Drops original values from `raw` until the self-check passes: first omitted keys, then the faulty keys, then all. */
export function withoutInvalidRaw(given: Plan): Plan {
  const steps: ((kept: RawDifference, keys: Set<string>) => boolean)[] = [
    ({ raw }) => raw === undefined || raw === null,
    ({ path }, keys) => keys.has(path.at(-1) ?? ""),
    () => true,
  ];
  let plan = given;
  for (const isFaulty of steps) {
    const faults = faultsOf(plan);
    if (faults.length === 0) break;
    const keys = new Set(faults.flatMap(({ code, path }) => FIXED_BY[code] ?? path.match(/\w+/g) ?? []));
    plan = withoutRaw(plan, (kept) => isFaulty(kept, keys));
  }
  return plan;
}
