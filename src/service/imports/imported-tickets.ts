// The files that an import attaches to its bookings.
import type { ParsedDocument } from "../../formats/input/read-document.ts";
import type { ImportedAttachment } from "../../review/items/items.ts";
import type { Patch } from "../../trip/engine/patch.ts";
import { attachmentIdsIn } from "../../trip/records/attachments.ts";
import type { Context } from "../context.ts";

export function attachmentsOf({ reading }: ParsedDocument): ImportedAttachment[] {
  return reading.kind === "items" ? reading.attachments : [];
}

/** Stores those that the accepted changes refer to. It is safe to repeat. */
export async function storeTickets(
  context: Context,
  document: ParsedDocument,
  tripId: string,
  patch: Patch,
): Promise<void> {
  const files = attachmentsOf(document);
  const wanted = files.length > 0 ? attachmentIdsIn(patch) : [];
  for (const file of files.filter(({ id }) => wanted.includes(id)))
    await context.store.attachments.add(tripId, file.id, file);
}
