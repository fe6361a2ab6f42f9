// Builds `status.json`, the app's feedback to the agents that write a folder. Private fields are left out, as for any
// agent.
import { describeProblems, findingsJson } from "../api/errors.ts";
import { FOLDER_ID, type FolderFiles, inFolderOrder } from "../formats/palace/file-layout.ts";
import type { Words } from "../messages/words.ts";
import { numberedDays } from "../schedule/day-numbers.ts";
import { tripFindings } from "../schedule/findings/files.ts";
import type { TimedStop } from "../schedule/timing/day-schedule.ts";
import { scheduleOf } from "../schedule/timing/schedule.ts";
import type { LastServed } from "../service/imports/folder-history.ts";
import type { FolderState } from "../service/imports/folders.ts";
import { agentView } from "../trip/privacy/agent-view.ts";
import { withoutSecrets } from "../trip/privacy/masking.ts";
import { byRank, infoOf } from "../trip/queries.ts";
import { labelOf } from "../trip/text/labels.ts";
import { formatClock } from "../trip/time/dates.ts";
import { logOf, type Trip, tableOf } from "../trip/trip.ts";

export const STATUS = "status.json";

export function lastServed(status = ""): LastServed {
  return {
    tripId: /"tripId":\s*"([\w-]+)"/.exec(status)?.[1],
    writtenUpTo: Number(/"writtenUpTo":\s*(\d+)/.exec(status)?.[1] ?? 0),
  };
}

export function filesJson(words: Words, files: FolderFiles): object[] {
  return inFolderOrder(files.keys()).flatMap((path) => {
    const { faults, warnings } = files.get(path) ?? {};
    const problems = [...(faults ?? []), ...(warnings ?? [])];
    if (path === FOLDER_ID) return [];
    if (!faults && !warnings) return { path, state: "ok" };
    return { path, state: faults ? "bad" : "doubtful", problems: describeProblems(words, problems) };
  });
}

function stopJson({ stop, place, startClock, endClock, travel, overlap, booked }: TimedStop): object {
  return {
    name: stop.title,
    place: place?.name ?? null,
    arrival: formatClock(startClock),
    departure: formatClock(endClock),
    travelMinutes: travel?.minutes ?? undefined,
    lateMinutes: overlap || undefined,
    booked: booked || undefined,
    background: stop.background,
  };
}

function daysJson(trip: Trip): object[] {
  const numbers = new Map([...numberedDays(trip)].map(([number, { id }]) => [id, number]));
  return scheduleOf(trip.plan).map(({ day, stops }) => {
    const { id, date, title: label, zone: timeZone } = day;
    return { day: numbers.get(id), date, label, timeZone, stops: stops.map(stopJson) };
  });
}

export function statusOf(words: Words, { slug, revision, trip, files, waiting }: FolderState): object {
  // For speed, places skip `agentView`: there can be thousands, and only their names are shown.
  const { places, meals } = trip.plan;
  const plan = { ...agentView({ ...trip, published: null, plan: { ...trip.plan, places: new Map() } }).plan, places };
  const shown = { ...trip, plan, log: { ...logOf(), files } };
  const names = (ids: string[] = []): string[] => ids.flatMap((id) => places.get(id)?.name ?? []);
  const fileOf = new Map([...files.values()].map(({ id, ids }) => [ids?.[0], id]));
  const status = {
    trip: slug,
    title: infoOf(plan).title,
    revision,
    findings: findingsJson(words, tripFindings(shown)),
    waiting: waiting.map(({ action, subject: { table, id }, flags }) => {
      const record = tableOf(trip, table).get(id);
      return { action, type: table, name: record && words.say(labelOf(trip.plan, table, record)), because: flags };
    }),
    days: daysJson(shown),
    meals: [...meals.values()].sort(byRank).map(({ id, title: label, dayNumber: day, chosenIds }) => {
      return { file: fileOf.get(id), label, day, selected: names(chosenIds) };
    }),
    files: filesJson(words, files),
  };
  return withoutSecrets([trip.plan, trip.published], status);
}
