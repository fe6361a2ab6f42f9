// Reads a ticket: a PDF, a picture, a Wallet pass, or the text of a boarding barcode. The file is attached to its bookings.
import type { ImportedEvent, ImportedItems } from "../../review/items/items.ts";
import { parseImportedTime } from "../../review/items/parse-time.ts";
import { loadAirports } from "../../schedule/places/airports.ts";
import { message, problem, Refusal } from "../../trip/message.ts";
import { daysBetween } from "../../trip/time/dates.ts";
import { readConfirmationText } from "../confirmation/text/read.ts";
import type { ReadOptions } from "../format.ts";
import { checkElements } from "../input/limits.ts";
import type { OpenedFile } from "../input/open.ts";
import { listZip, unpack, type ZipEntry } from "../input/zip.ts";
import { readText } from "../text/read.ts";
import { withTicket } from "./attach.ts";
import { type BoardingLeg, dateOfLeg, flightOf, legsIn } from "./boarding-barcode.ts";
import { isPassFile } from "./detect.ts";
import { isSameService, joinEvents, joinTicketItems } from "./join.ts";
import { readPass } from "./pass.ts";
import { openPass } from "./pass-fields.ts";

/** The result, or the refusal in its place. */
export async function orRefusal<T>(work: () => Promise<T>): Promise<T | Refusal> {
  try {
    return await work();
  } catch (error) {
    if (error instanceof Refusal) return error;
    throw error;
  }
}

function askForStartDate({ mayAsk }: ReadOptions): ImportedItems {
  if (!mayAsk) throw new Refusal(message("error.barcode-year"));
  return { sheet: { columns: [], usesStartDate: true, asks: "startDate" } };
}

/** A barcode's day is exact, so it corrects a date in the text that was read with its day and month swapped. */
function withDateOf(flight: ImportedEvent, event: ImportedEvent): ImportedEvent {
  const [start, date = ""] = [event.start, flight.start?.date];
  const swapped = `${date.slice(0, 4)}-${date.slice(8)}-${date.slice(5, 7)}`;
  if (!isSameService(event, flight) || (start && (start.date !== swapped || swapped === date))) return event;
  const end = event.end?.date === swapped ? { ...event.end, date } : undefined;
  return { ...event, start: { ...start, date }, end };
}

/** Adds the barcodes' flights to what the ticket's text says. `lines` gives each leg's line, if the barcodes are text. */
async function withFlights(
  items: ImportedItems,
  legs: readonly (BoardingLeg & { lines?: number[] })[],
  options: ReadOptions,
): Promise<ImportedItems> {
  checkElements("boarding-legs", legs.length);
  const airports = await loadAirports();
  let events = items.events ?? [];
  const dated = events.find(({ start }) => start);
  const stated = dated?.start?.date ?? options.startDate;
  const near = stated ?? options.tripStart;
  if (!near) return askForStartDate(options);
  for (const leg of legs) {
    const date = dateOfLeg(leg, near);
    const isGuess = !stated || Math.abs(daysBetween(near, date)) > 90;
    const flight = {
      ...flightOf(leg, { date }, airports),
      lines: leg.lines,
      guessed: isGuess ? ["date" as const] : [],
    };
    const isDated = events.some((event) => event.start?.date === date && isSameService(event, flight));
    events = joinEvents(isDated ? events : events.map((event) => withDateOf(flight, event)), [flight]);
  }
  const untimed = events.filter(({ mode, start }) => mode === "flight" && start?.minutes === undefined);
  return {
    ...items,
    events,
    sheet: dated ? items.sheet : { columns: [], usesStartDate: true },
    warnings: [
      ...(items.warnings ?? []),
      ...untimed.map(({ title }) => problem("", "warning.barcode-time", { title })),
    ],
  };
}

async function readPasses(
  file: OpenedFile,
  bytes: Uint8Array,
  entries: ZipEntry[],
  options: ReadOptions,
): Promise<ImportedItems> {
  const bundled = entries.filter((entry) => isPassFile(entry) && /\.pkpass$/i.test(entry.path));
  checkElements("passes", bundled.length);
  const passes = bundled.length > 0 ? [...unpack(bytes, bundled)] : [[file.fileName, bytes] as const];
  const airports = await loadAirports();
  let all: ImportedItems = {};
  for (const [fileName, bytes] of passes) {
    const pass = await openPass(bytes, listZip(bytes));
    const legs = legsIn(pass.barcodes[0] ?? "");
    const near = parseImportedTime(pass.relevantDate)?.date ?? options.startDate ?? options.tripStart;
    let items = readPass(pass, airports, legs[0] && near && dateOfLeg(legs[0], near));
    if (legs.length > 0) items = await withFlights({ ...items, warnings: [] }, legs, options);
    if (items.sheet?.asks) return items;
    all = joinTicketItems(all, await withTicket(items, { fileName, bytes }));
  }
  return all;
}

/** A date in the only year that the text names. */
function midYearOf(text: string): string | undefined {
  const years = new Set(text.match(/(?<=\d[./-]|[a-z]{3}[., ]{0,2}|\d, )20[2-9]\d\b|\b20[2-9]\d(?=[-/.]\d|年)/gi));
  return years.size === 1 ? `${[...years][0]}-07-02` : undefined;
}

async function readPrinted({ text, barcodes = [], media }: OpenedFile, options: ReadOptions): Promise<ImportedItems> {
  const legs = barcodes.flatMap(legsIn);
  if (legs.length === 0) {
    if (text) return readText(text, options);
    if (media === "pdf") throw new Refusal(message("error.scanned-pdf"));
    throw new Refusal(message(barcodes.length > 0 ? "error.other-barcode" : "error.no-barcode"));
  }
  // The barcode is enough by itself, so text that cannot be understood is only left unread.
  const lines = text ? text.split("\n") : [];
  const read = await orRefusal(() => readConfirmationText(lines, options));
  const items = read instanceof Refusal || !read || read.sheet?.asks ? { source: { lines } } : read;
  return withFlights(items, legs, { ...options, tripStart: midYearOf(text) ?? options.tripStart });
}

async function readFile(file: OpenedFile, options: ReadOptions): Promise<ImportedItems> {
  const { fileName, bytes, entries, media, warnings = [] } = file;
  if (bytes && entries) return readPasses(file, bytes, entries, options);
  if (bytes && media) {
    const items = await readPrinted(file, options);
    return withTicket({ ...items, warnings: [...warnings, ...(items.warnings ?? [])] }, { fileName, bytes });
  }
  const lines = file.text.split(/\r\n?|\n/);
  const legs = lines.flatMap((line, i) => legsIn(line.trimStart()).map((leg) => ({ ...leg, lines: [i] })));
  return withFlights({ source: { lines } }, legs, options);
}

/** A ticket's file name is seldom more than a code, so a new trip is named after what is booked. */
export async function readTicket(file: OpenedFile, options: ReadOptions): Promise<ImportedItems> {
  const items = await readFile(file, options);
  const [first] = items.events ?? [];
  return first?.booking ? { ...items, title: items.title ?? first.title } : items;
}
