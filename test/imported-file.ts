// Brings a file to a trip as a door would, for the tests of maps and sheets.

import type { NewTripResult, Reading, ReadOptions } from "../src/formats/format.ts";
import { newTripFrom, readDocument } from "../src/formats/input/read-document.ts";
import { wordsFor } from "../src/messages/words.ts";
import { assess } from "../src/review/assess.ts";
import type { Change } from "../src/review/change.ts";
import { Refusal } from "../src/trip/message.ts";
import { daysOf, stopsOf, trayOf } from "../src/trip/queries.ts";
import { formatClock } from "../src/trip/time/dates.ts";
import type { Stop, Trip } from "../src/trip/trip.ts";

type Options = ReadOptions & { fileName?: string };
type Content = string | Uint8Array;
const { say } = await wordsFor("en");

async function read(content: Content, { fileName, ...options }: Options = {}): Promise<Reading> {
  const file = typeof content === "string" ? { fileName, text: content } : { fileName, bytes: content };
  return (await readDocument(file, options)).reading as Reading;
}

export async function bring(content: Content, options?: Options): Promise<{ trip: Trip; warnings: string[] }> {
  const { trip, warnings } = newTripFrom(await read(content, options), "trip") as NewTripResult;
  return { trip, warnings: warnings.map((warning) => say(warning)) };
}

export async function proposedBy(content: Content, trip: Trip, options?: Options): Promise<Change[]> {
  const circumstances = { trip, base: trip, deletedRecords: new Map(), slug: "trip" };
  return assess((await read(content, options)).propose(circumstances), circumstances, { strict: false });
}

/** All that a refusal says. */
export async function refusalOf(content: Content, options?: Options): Promise<string> {
  const error = await bring(content, options).catch((thrown) => thrown);
  if (!(error instanceof Refusal)) throw error instanceof Error ? error : new Error("It was not refused");
  return [error.reason, ...error.problems].map((part) => say(part)).join(" ");
}

/** Each stop's date, pin, minutes and title. */
export function agendaOf({ plan }: Trip): string[] {
  const line = (date: string, { pin, duration, title }: Stop): string =>
    `${date} ${pin === undefined ? "-" : formatClock(pin)} ${duration} ${title}`;
  const dated = daysOf(plan).flatMap(({ id, date }) => stopsOf(plan, id).map((stop) => line(date, stop)));
  return [...dated, ...trayOf(plan).map((stop) => line("tray", stop))];
}
