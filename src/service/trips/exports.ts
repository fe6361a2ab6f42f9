import type { WriteContext } from "../../formats/format.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { attachmentIdsOf } from "../../trip/records/attachments.ts";
import { may } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";
import { profileForAgent } from "./profiles.ts";

/** Also stores an export marker, so that a re-import of the file can be merged three ways. */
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
  // A re-import finds its base revision by timestamp, in whole seconds, so each revision needs a distinct one.
  const last = (await context.store.exportMarkers(id, markerFormat)).at(-1);
  const earliest = last ? last.at + (last.revision === revision ? 0 : 1000) : 0;
  const now = Math.max(Math.floor(context.now() / 1000) * 1000, earliest);
  const about = { ...forAgent, profile: await profileForAgent(context, actor, slug), slug, revision, now };
  const { text, format, digest } = await writeDocument(trip, formatName, about);
  // Viewers cannot import, and their marker must not become the base of an editor's import.
  if (may(actor, "propose", state))
    await context.store.addExportMarker(id, { format: markerFormat, revision, at: now, digest });
  const attachmentsLeftOut = format.namesAttachments ? attachmentIdsOf(trip).size : 0;
  return { text, fileName: slug + format.extension, attachmentsLeftOut };
}

/** The iCalendar feed. Unlike an export, it stores no marker. */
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
