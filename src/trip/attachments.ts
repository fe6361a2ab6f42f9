// A record names an attachment in a text field, as `attachment:ID`. The file itself is in the store.

/** Whoever uploads chooses the id, so that an upload can be repeated, or wait for the network. */
export const ATTACHMENT_ID = /^[\w-]{8,64}$/;

const PREFIX = "attachment:";

export function attachmentRef(id: string): string {
  return PREFIX + id;
}

/** The id that a field names, if it names an attachment at all. */
export function attachmentIdOf(field: string | undefined): string | undefined {
  const id = field?.startsWith(PREFIX) ? field.slice(PREFIX.length) : "";
  return ATTACHMENT_ID.test(id) ? id : undefined;
}
