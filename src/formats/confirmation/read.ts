// Reads a saved confirmation: its markup, else its calendar, else its words, together with the tickets that it holds.

import type { ImportedEvent, ImportedItems, ItemSource } from "../../review/items/items.ts";
import { loadAirports } from "../../schedule/places/airports.ts";
import { message, type Problem, problem, Refusal } from "../../trip/message.ts";
import type { ReadOptions } from "../format.ts";
import { checkElements } from "../input/limits.ts";
import { type OpenedFile, requireText } from "../input/open.ts";
import { parseJson } from "../json/parse.ts";
import { readText } from "../text/read.ts";
import { jsonIn } from "./json-ld.ts";
import { announcedIn, reservationsIn } from "./reservations.ts";
import type { SavedMessage } from "./saved-message.ts";
import { codeIn } from "./text/fields.ts";
import { linesOf } from "./text/scan.ts";

/** How many lines of a mail are searched for its code. */
const CODE_LINES = 500;

/** Reply and forward prefixes, which are removed when the subject becomes a trip's title. */
const FORWARDED = /^((re|fwd?|aw|wg|tr|轉寄)\s*[:：]\s*)+/i;

/** The reservations in schema.org data, or else the events that it announces. */
async function itemsIn(data: unknown[]): Promise<ImportedItems | undefined> {
  const items = reservationsIn(data, data.length > 0 ? await loadAirports() : undefined);
  if (items.events.length + items.cancelled.length > 0) return items;
  const events = announcedIn(data);
  return events.length > 0 ? { events } : undefined;
}

export async function readData(file: OpenedFile): Promise<ItemSource> {
  const text = requireText(file);
  const items = await itemsIn([jsonIn(text) ?? parseJson(text)]);
  if (!items) throw new Refusal(message("error.no-reservation"));
  return items;
}

async function readMarkup({ pages, data }: SavedMessage): Promise<{ items?: ImportedItems; faults: Problem[] }> {
  const texts = [...pages.flatMap((page) => page.blocks), ...data];
  checkElements("json-ld", texts.join("").length);
  const blocks = texts.map(jsonIn);
  const faults = blocks.flatMap((json, i) => (json ? [] : problem("", "confirmation.bad-block", { number: i + 1 })));
  return { items: await itemsIn([...blocks, ...pages.flatMap(({ items }) => items)]), faults };
}

/** The calendar's events, which take the booking's code from the mail's words if they have none. */
async function readAttachedCalendar({ calendars, text }: SavedMessage): Promise<ItemSource> {
  const source = await (await import("../calendar/read.ts")).readCalendar(calendars.join("\n"));
  const code = codeIn(linesOf(text.split("\n", CODE_LINES)));
  if (!code?.isSure) return source;
  const booked = (event: ImportedEvent): ImportedEvent => ({
    ...event,
    booking: { ...event.booking, confirmation: event.booking?.confirmation ?? code.text },
  });
  return (range) => {
    const items = typeof source === "function" ? source(range) : source;
    return { ...items, events: items.events?.map(booked), cancelled: items.cancelled?.map(booked) };
  };
}

async function readBody(saved: SavedMessage, options: ReadOptions): Promise<ItemSource> {
  const { items: marked, faults } = await readMarkup(saved);
  if (!marked && saved.calendars.length > 0) return readAttachedCalendar(saved);
  const items = marked ?? (await readText(saved.text, options));
  const title = saved.subject?.replace(FORWARDED, "") ?? items.title;
  return { ...items, title, sent: saved.sent, warnings: [...faults, ...(items.warnings ?? [])] };
}

export async function read(file: OpenedFile, options: ReadOptions): Promise<ItemSource> {
  const saved = await (await import("./saved-message.ts")).readMessage(file);
  if (saved.tickets.length === 0) return readBody(saved, options);
  const { withAttachedTickets } = await import("../ticket/mail-attachments.ts");
  const body = async (): Promise<ImportedItems> => {
    const source = await readBody(saved, options);
    return typeof source === "function" ? source() : source;
  };
  return withAttachedTickets(body, saved.tickets, options);
}
