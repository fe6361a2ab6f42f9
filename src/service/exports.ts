import type { Actor } from "../trip/revision.ts";
import type { Context } from "./context.ts";
import { openTrip } from "./state.ts";

/** The trip as a file. The revision is marked as exported, so that what comes back can be merged three ways. */
export async function exportTrip(
  context: Context,
  actor: Actor,
  slug: string,
  formatName: string,
): Promise<{ text: string; fileName: string }> {
  const { id, trip, revision } = await openTrip(context, actor, slug);
  const { writeDocument } = await import("../formats/formats.ts");
  const now = Math.floor(context.now() / 1000) * 1000;
  const { text, format } = await writeDocument(trip, formatName, { slug, revision, now });
  await context.store.addExportMarker(id, { format: format.name, revision, at: now });
  return { text, fileName: slug + format.extension };
}
