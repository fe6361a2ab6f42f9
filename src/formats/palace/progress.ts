// Progress of a trip folder: which files have been written, which have problems, and which are still missing.

import { dayNumberIn } from "../../schedule/day-numbers.ts";
import { LIMITS } from "../../trip/limits.ts";
import type { Problem } from "../../trip/message.ts";
import { infoOf } from "../../trip/queries.ts";
import { daysBetween } from "../../trip/time/dates.ts";
import { type Table, type Trip, tableOf } from "../../trip/trip.ts";
import { type FileRole, FOLDER_ID, inFolderOrder, roleOf } from "./file-layout.ts";

export const STAGES = ["research", "days", "journal"] as const;

export interface FileProgress {
  /** A file's path, or a pattern such as `places/*.json` when any file name will do. */
  path: string;
  stage: (typeof STAGES)[number];
  state: "arrived" | "doubtful" | "bad" | "awaited";
  /** Record counts by table. For a bad file, they come from its last valid content. */
  holds: [Table, number][];
  problems: Problem[];
}

const COUNTED: Partial<Record<FileRole, Table[]>> = {
  places: ["places"],
  safety: ["places"],
  meal: ["places"],
  weather: ["forecasts"],
  pack: ["packing"],
  day: ["stops", "legs"],
};

function stageOf(path: string): FileProgress["stage"] {
  if (path.startsWith("days")) return "days";
  return path.startsWith("actuals") || path === "pack-state.json" ? "journal" : "research";
}

/** The paths that a complete folder would have and this one lacks. */
function missingPaths({ plan, log }: Trip): string[] {
  const paths = [...log.files.keys()];
  const roles = new Set(paths.map(roleOf));
  const numbers = new Set(paths.filter((path) => roleOf(path) === "day").map(dayNumberIn));
  const { startDate, endDate } = infoOf(plan);
  const span = startDate && endDate ? daysBetween(startDate, endDate) + 1 : 1;
  const length = Math.min(LIMITS.days, Math.max(span, ...[...numbers].map((number) => number ?? 0)));
  const usual: [FileRole, string][] = [
    ["meta", "meta.json"],
    ["places", "places/*.json"],
    ["safety", "places/safety.json"],
    ["meal", "meals/*.json"],
    ["weather", "weather.json"],
    ["pack", "pack.json"],
  ];
  return [
    ...usual.flatMap(([role, path]) => (roles.has(role) ? [] : path)),
    ...Array.from({ length }, (_, i) => (numbers.has(i + 1) ? [] : `days/day-${i + 1}.json`)).flat(),
  ];
}

/** Every present or expected file, in folder order. Journal files are listed only when they have a problem. */
export function folderProgress(trip: Trip): FileProgress[] {
  const { files } = trip.log;
  const all = inFolderOrder([...files.keys(), ...missingPaths(trip)]).map((path): FileProgress => {
    const { ids = [], faults, warnings } = files.get(path) ?? {};
    let state: FileProgress["state"] = files.has(path) ? "arrived" : "awaited";
    if (faults) state = "bad";
    else if (warnings) state = "doubtful";
    const role = roleOf(path);
    const holds = ((role && COUNTED[role]) ?? []).flatMap((table): FileProgress["holds"] => {
      const count = new Set(ids.filter((id) => tableOf(trip, table).has(id))).size;
      return count > 0 ? [[table, count]] : [];
    });
    return { path, stage: stageOf(path), state, holds, problems: faults ?? warnings ?? [] };
  });
  return all.filter(({ path, stage, state }) => path !== FOLDER_ID && (stage !== "journal" || state !== "arrived"));
}
