import type { ImportedEvent, ImportedItems } from "../../review/items/items.ts";
import { LIMITS } from "../../trip/limits.ts";
import { problem } from "../../trip/message.ts";
import { attachmentRef } from "../../trip/records/attachments.ts";
import { readMedia } from "../media/media.ts";

export interface TicketFile {
  fileName?: string;
  bytes: Uint8Array;
}

/** From the content, so that a file that is imported again is recognised. */
async function idOf(bytes: Uint8Array): Promise<string> {
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", new Uint8Array(bytes)), 0, 16);
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/** Makes the file a ticket of each booking among the items, or of those that `belongs` picks. */
export async function withTicket(
  items: ImportedItems,
  { fileName: name = "", bytes }: TicketFile,
  belongs: (event: ImportedEvent) => boolean = () => true,
): Promise<ImportedItems> {
  const { events = [], warnings = [], attachments = [] } = items;
  const holders = new Set(events.filter((event) => event.booking && belongs(event)));
  const media = holders.size > 0 && readMedia(bytes);
  if (!media) return items;
  if (media.bytes.length > LIMITS.attachmentBytes) {
    const tooLarge = problem(name, "warning.ticket-size", { limit: LIMITS.attachmentBytes / 2 ** 20 });
    return { ...items, warnings: [...warnings, tooLarge] };
  }
  const id = await idOf(media.bytes);
  const ticket = { name, file: attachmentRef(id), type: media.type };
  const attached = (event: ImportedEvent): ImportedEvent => {
    const others = event.booking?.tickets?.filter(({ file }) => file !== ticket.file) ?? [];
    return { ...event, booking: { ...event.booking, tickets: [...others, ticket] } };
  };
  return {
    ...items,
    events: events.map((event) => (holders.has(event) ? attached(event) : event)),
    attachments: [...attachments, { id, ...media }],
  };
}
