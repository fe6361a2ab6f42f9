// Reads an agent's answer to the request in request.ts.
import * as z from "zod";
import type { ImportedEvent, ImportedItems, ImportedPlace, ImportedTime } from "../../review/items/items.ts";
import { GUESSED_FIELDS } from "../../review/items/items.ts";
import { joinNotes, withNote } from "../../review/items/kept-lines.ts";
import { unreadLines } from "../../review/items/reading.ts";
import { isObject, type Json } from "../../trip/json.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import { Problems } from "../../trip/problems.ts";
import { KINDS } from "../../trip/records/kinds.ts";
import { tidy } from "../../trip/records/values.ts";
import { addDays, parseClock } from "../../trip/time/dates.ts";
import { isMarker } from "../input/detect.ts";
import type { OpenedFile } from "../input/open.ts";
import { clockText, conform, dateText, zoneText } from "../json/conform.ts";
import { holdsJson, parseJson } from "../json/parse.ts";
import { AGENT_ITEMS } from "../names.ts";

const text = z.string().optional();

// Strict, so that a misspelt key is reported and its value is not lost.
const item = z.strictObject({
  type: z.enum(["stop", "stay", "journey", "place"]),
  title: z.string(),
  kind: z.enum(KINDS).optional(),
  mode: text,
  date: dateText.optional(),
  time: clockText.optional(),
  zone: zoneText.optional(),
  endDate: dateText.optional(),
  endTime: clockText.optional(),
  endZone: zoneText.optional(),
  place: text,
  from: text,
  to: text,
  address: text,
  latitude: z.number().optional(),
  longitude: z.number().optional(),
  details: text,
  price: text,
  booking: z
    .strictObject({ confirmation: text, provider: text, phone: text, email: text, website: text, notes: text })
    .optional(),
  cancelled: z.boolean().optional(),
  lines: z.array(z.number()).optional(),
  guessed: z.array(z.enum(GUESSED_FIELDS)).optional(),
});
type AnswerItem = z.infer<typeof item>;

const answerSchema = z.object({ title: text, items: z.array(item) });

function timeOf(date: string | undefined, clock: string | undefined, zone?: string): ImportedTime | undefined {
  return date === undefined ? undefined : { date, minutes: clock ? parseClock(clock) : undefined, zone };
}

/** Without an end date, a stay lasts one night, and anything else ends when the clock next shows its end time. */
function endDateOf({ type, date, time = "", endDate, endTime, zone, endZone = zone }: AnswerItem): string | undefined {
  if (endDate || !date) return endDate;
  if (type === "stay") return addDays(date, 1);
  return endTime && addDays(date, endTime < time && endZone === zone ? 1 : 0);
}

function placeOf({ address, latitude, longitude }: AnswerItem, name: string): ImportedPlace {
  return { name, address, latitude, longitude };
}

function eventOf(one: AnswerItem): ImportedEvent {
  const { type, title, mode, date, time, zone, endTime, endZone, to, details, price, booking, lines } = one;
  const isStay = type === "stay" || undefined;
  const isLocated = isStay || one.address !== undefined || one.latitude !== undefined;
  const placeName = one.from ?? one.place ?? (isLocated ? title : undefined);
  const guessed = isStay && date && !one.endDate ? [...new Set([...(one.guessed ?? []), "end" as const])] : one.guessed;
  return {
    ...{ title, mode, price, booking, lines, guessed, isStay, background: isStay },
    details: date || !time ? details : [time, details].join("\n").trim(),
    kind: type === "journey" ? "travel" : isStay ? "stay" : one.kind,
    start: timeOf(date, time, zone),
    end: timeOf(endDateOf(one), endTime, endZone ?? (to ? undefined : zone)),
    place: placeName === undefined ? undefined : placeOf(one, placeName),
    endPlace: to === undefined ? undefined : { name: to },
    booked: booking && true,
  };
}

function itemsOf(answered: AnswerItem[]): Required<Pick<ImportedItems, "events" | "cancelled" | "places">> {
  const events = answered.filter(({ type }) => type !== "place");
  return {
    events: events.filter(({ cancelled }) => !cancelled).map(eventOf),
    cancelled: events.filter(({ cancelled }) => cancelled).map(eventOf),
    places: answered
      .filter(({ type }) => type === "place")
      .map((one) => {
        const { kind, details: notes, lines, guessed } = one;
        return { ...placeOf(one, one.title), kind, notes, lines, guessed };
      }),
  };
}

function parseAnswer(json: Json | undefined): z.infer<typeof answerSchema> {
  if (!isObject(json) || !isMarker(json.format, AGENT_ITEMS)) throw new Refusal(message("error.not-an-answer"));
  const problems = new Problems();
  const answer = conform(answerSchema, json, "", problems);
  problems.throwIfAny();
  return answer;
}

/** An answer by itself, for a text of which nothing could be read. */
export function read({ json }: OpenedFile): ImportedItems {
  const { title, items } = parseAnswer(json);
  return { title, ...itemsOf(items.map((one) => ({ ...one, lines: undefined }))) };
}

const isSameBooking = (a: ImportedEvent, b: ImportedEvent): boolean =>
  a.booking?.confirmation !== undefined &&
  a.booking.confirmation === b.booking?.confirmation &&
  a.start?.date === b.start?.date &&
  a.isStay === b.isStay &&
  (a.isStay === true || b.start?.minutes === undefined || a.start?.minutes === b.start.minutes);

/** What the rules read stands, and the answer fills in what they missed. */
function completed(event: ImportedEvent, answer: ImportedEvent): ImportedEvent {
  const { place, booking, lines = [] } = event;
  const filled = {
    ...event,
    price: event.price ?? answer.price,
    place: place ? { ...place, address: place.address ?? answer.place?.address } : answer.place,
    booking: { ...answer.booking, ...tidy({ ...booking }), notes: booking?.notes },
    lines: [...lines, ...(answer.lines ?? [])],
  };
  return withNote(filled, joinNotes(answer.booking?.notes, answer.details));
}

/** Adds an answer about unread lines to what was read. An item that comes only from lines already used is left out. */
export function withAnswer(read: ImportedItems, answer: string): ImportedItems {
  const unread = new Set(unreadLines(read));
  const repeats: Problem[] = [];
  const fresh = parseAnswer(holdsJson(answer) ? parseJson(answer) : undefined).items.flatMap((one) => {
    const lines = one.lines?.map((number) => number - 1).filter((index) => unread.has(index));
    if (!one.lines?.length || lines?.length) return { ...one, lines };
    repeats.push(problem("", "reading.already-read", { title: one.title }));
    return [];
  });
  const { events, cancelled, places } = itemsOf(fresh);
  const known = [...(read.events ?? [])];
  // The answer is matched with the rest as one more file would be.
  const fileZones = read.fileZones ?? [read.zone];
  const file = fileZones.length;
  const added = events.flatMap((event) => {
    const index = known.findIndex((one) => isSameBooking(one, event));
    const same = known[index];
    if (same) known[index] = completed(same, event);
    return same ? [] : { ...event, file };
  });
  return {
    ...read,
    fileZones: [...fileZones, undefined],
    events: [...known, ...added],
    cancelled: [...(read.cancelled ?? []), ...cancelled.map((event) => ({ ...event, file }))],
    places: [...(read.places ?? []), ...places],
    warnings: [...(read.warnings ?? []), ...repeats],
  };
}
