// A record names an attachment in a text field, as `attachment:ID`. The file itself is in the store.
import type { Plan, Trip } from "../trip.ts";

/** Whoever uploads chooses the id, so that an upload can be repeated, or wait for the network. */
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

/** The tickets and uploaded photos that a trip names. No exported file carries them. */
export function attachmentIdsOf({ plan, log }: Pick<Trip, "plan" | "log">): Set<string> {
  const photos = [...log.journal.values()].flatMap(({ photo }) => attachmentIdOf(photo) ?? []);
  return new Set([...ticketIdsOf(plan.bookings), ...photos]);
}

/** Those that are named anywhere in some data, such as an edit. */
export function attachmentIdsIn(data: object): string[] {
  const fields = JSON.stringify(data).match(QUOTED_REF) ?? [];
  return [...new Set(fields.flatMap((field) => attachmentIdOf(field.slice(1, -1)) ?? []))];
}
