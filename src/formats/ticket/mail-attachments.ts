// Reads the tickets that are attached to an email, together with what the email itself says.
import type { ImportedItems } from "../../review/items/items.ts";
import { problem, Refusal } from "../../trip/message.ts";
import type { ReadOptions } from "../format.ts";
import { checkElements } from "../input/limits.ts";
import { openFile } from "../input/open.ts";
import { type TicketFile, withTicket } from "./attach.ts";
import { joinTicketItems } from "./join.ts";
import { orRefusal, readTicket } from "./read.ts";

const booksSomething = ({ events = [] }: ImportedItems): boolean =>
  events.some(({ booking, start }) => booking && start);

/**
 * A file that tells of a booking is read, and attached to it. Another is attached if it quotes a booking's code or has no
 * text to judge by, so terms and advertising stay out. If `readBody` refuses, the attachments alone may do.
 */
export async function withAttachedTickets(
  readBody: () => Promise<ImportedItems>,
  files: readonly TicketFile[],
  options: ReadOptions,
): Promise<ImportedItems> {
  checkElements("passes", files.length);
  const body = await orRefusal(readBody);
  let items = body instanceof Refusal ? {} : body;
  if (items.sheet?.asks || (items.cancelled?.length && !items.events?.length)) return items;
  const tripStart = items.events?.find(({ start }) => start)?.start?.date ?? options.tripStart;
  const unread: { file: TicketFile; text: string }[] = [];
  let question: ImportedItems | undefined;
  for (const file of files) {
    const opened = await orRefusal(() => openFile(file));
    const read =
      opened instanceof Refusal ? opened : await orRefusal(() => readTicket(opened, { ...options, tripStart }));
    if (!(read instanceof Refusal) && read.sheet?.asks) question ??= read;
    if (!(read instanceof Refusal) && booksSomething(read)) {
      // A mail that books nothing is only the ticket's cover note.
      items = joinTicketItems(booksSomething(items) ? items : { source: items.source }, read);
    } else unread.push({ file, text: opened instanceof Refusal ? "" : opened.text });
  }
  if (question && !booksSomething(items)) return question;
  if (body instanceof Refusal && !booksSomething(items)) throw body;
  for (const { file, text } of unread) {
    const attached = await withTicket(
      items,
      file,
      ({ booking }) => !text || text.includes(booking?.confirmation ?? "\0"),
    );
    const leftOut = problem("", "warning.attachment-unread", { name: file.fileName ?? "" });
    items = attached === items ? { ...items, warnings: [...(items.warnings ?? []), leftOut] } : attached;
  }
  return items;
}
