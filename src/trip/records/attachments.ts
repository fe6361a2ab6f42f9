// A record refers to an attachment with the text `attachment:ID`. The file itself is in the store.
import { ONLY, type Plan, type Trip } from "../trip.ts";

/** The client chooses the id, so that an upload can be retried or queued offline. */
export const ATTACHMENT_ID = /^[\w-]{8,64}$/;

const PREFIX = "attachment:";
const QUOTED_REF = new RegExp(`"${PREFIX}[^"]*"`, "g");

export function attachmentRef(id: string): string {
  return PREFIX + id;
}

/** The id that a field names, if it names an attachment at all. */
export function attachmentIdOf(field: string | undefined): string | undefined {
  const id = field?.startsWith(PREFIX) ? field.slice(PREFIX.length) : "";
  return ATTACHMENT_ID.test(id) ? id : undefined;
}

export function ticketIdsOf(bookings: Plan["bookings"]): string[] {
  return [...bookings.values()].flatMap(({ tickets = [] }) =>
    tickets.flatMap(({ file }) => attachmentIdOf(file) ?? []),
  );
}

/** The ids of a trip's tickets and uploaded photos. Exported files do not include them. */
export function attachmentIdsOf({ plan, log }: Pick<Trip, "plan" | "log">): Set<string> {
  const fields = [...[...log.journal.values()].map(({ photo }) => photo), plan.info.get(ONLY)?.cover];
  const photos = fields.flatMap((field) => attachmentIdOf(field) ?? []);
  return new Set([...ticketIdsOf(plan.bookings), ...photos]);
}

/** The ids of the attachments referred to anywhere in some data, such as an edit. */
export function attachmentIdsIn(data: object): string[] {
  const fields = JSON.stringify(data).match(QUOTED_REF) ?? [];
  return [...new Set(fields.flatMap((field) => attachmentIdOf(field.slice(1, -1)) ?? []))];
}
