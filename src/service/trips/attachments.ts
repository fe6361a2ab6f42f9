import { readMedia } from "../../formats/media/media.ts";
import type { AttachmentHeader } from "../../store/attachments.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { ATTACHMENT_ID } from "../../trip/records/attachments.ts";
import { requireTrip } from "../accounts/access.ts";
import type { Context } from "../context.ts";

const missing = (): Refusal => new Refusal(message("error.no-such-attachment"), [], "missing");

/** Stores a photo or ticket, ahead of the edit that refers to it. Never overwrites an existing id. */
export async function addAttachment(
  context: Context,
  actor: Actor,
  slug: string,
  id: string,
  content: () => Promise<Uint8Array>,
): Promise<Pick<AttachmentHeader, "type" | "size">> {
  const trip = await requireTrip(context, actor, slug, "edit");
  if (!ATTACHMENT_ID.test(id)) throw new Refusal(message("error.attachment-id"));
  const media = readMedia(await content());
  if (!media) throw new Refusal(message("error.attachment-type"));
  await context.store.attachments.add(trip.id, id, media);
  const kept = await context.store.attachments.find(trip.id, id);
  if (!kept) throw missing();
  return { type: kept.type, size: kept.size };
}

/** Agents may not read attachments. */
export async function openAttachment(
  context: Context,
  actor: Actor,
  slug: string,
  id: string,
): Promise<AttachmentHeader & { read(): Promise<Uint8Array<ArrayBuffer>> }> {
  const trip = await requireTrip(context, actor, slug);
  const { attachments } = context.store;
  const header = actor.kind === "person" && ATTACHMENT_ID.test(id) && (await attachments.find(trip.id, id));
  if (!header) throw missing();
  return { ...header, read: async () => (await attachments.read(trip.id, header)) ?? Promise.reject(missing()) };
}

/** Permanent: undo cannot restore it. Does nothing for an unknown id. */
export async function eraseAttachment(context: Context, actor: Actor, slug: string, id: string): Promise<void> {
  const trip = await requireTrip(context, actor, slug, "edit");
  if (ATTACHMENT_ID.test(id)) await context.store.attachments.erase(trip.id, id);
}
