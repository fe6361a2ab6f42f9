import type { WriteContext } from "../../formats/format.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { attachmentIdsOf } from "../../trip/records/attachments.ts";
import { may } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";
import { readProfile } from "./profiles.ts";

/** The trip as a file. The revision is marked as exported, so that what comes back can be merged three ways. */
export async function exportTrip(
  context: Context,
  actor: Actor,
  slug: string,
  formatName: string,
  forAgent: Pick<WriteContext, "request" | "say"> = {},
): Promise<{ text: string; fileName: string; attachmentsLeftOut: number }> {
  const state = await openTrip(context, actor, slug);
  const { id, trip, revision } = state;
  const { markerFormatOf, writeDocument } = await import("../../formats/formats.ts");
  const markerFormat = markerFormatOf(formatName);
  // A file's time finds its revision again, and is in whole seconds: two revisions must not share one.
  const last = (await context.store.exportMarkers(id, markerFormat)).at(-1);
  const earliest = last ? last.at + (last.revision === revision ? 0 : 1000) : 0;
  const now = Math.max(Math.floor(context.now() / 1000) * 1000, earliest);
  const about = { ...forAgent, profile: await readProfile(context, actor), slug, revision, now };
  const { text, format, digest } = await writeDocument(trip, formatName, about);
  // What a viewer takes away cannot come back, and must not become the base of what an editor sends.
  if (may(actor, "propose", state))
    await context.store.addExportMarker(id, { format: markerFormat, revision, at: now, digest });
  const attachmentsLeftOut = format.namesAttachments ? attachmentIdsOf(trip).size : 0;
  return { text, fileName: slug + format.extension, attachmentsLeftOut };
}

/** The plan as a calendar to subscribe to. Unlike an export, reading it leaves no mark. */
export async function calendarFeed(
  context: Context,
  actor: Actor,
  slug: string,
  say: WriteContext["say"],
): Promise<string> {
  const { trip, revision } = await openTrip(context, actor, slug);
  const { write } = await import("../../formats/calendar/write.ts");
  return write(trip, { slug, revision, now: context.now(), say });
}
