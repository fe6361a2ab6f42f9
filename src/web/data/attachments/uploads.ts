import { attachmentIdsIn } from "../../../trip/records/attachments.ts";
import { send, tripUrl } from "../api/client.ts";
import { FILES } from "../offline/cache-names.ts";
import { blobOf, releaseFile, waitingFile } from "./waiting-files.ts";

export function attachmentUrl(slug: string, id: string): string {
  return tripUrl(slug, `/attachments/${encodeURIComponent(id)}`);
}

async function upload(slug: string, id: string): Promise<void> {
  const file = await waitingFile(id);
  if (!file) return;
  const url = attachmentUrl(slug, id);
  await send("PUT", url, blobOf(file));
  // A page on plain HTTP has no caches.
  const copying = globalThis.caches?.open(FILES).then((cache) => cache.put(url, new Response(blobOf(file))));
  await copying?.catch(() => undefined);
  await releaseFile(id);
}

/** Sends the waiting files that an edit names, ahead of it. Tabs take turns, so that only one of them sends a file. */
export async function uploadFilesOf(slug: string, edit: object): Promise<void> {
  for (const id of attachmentIdsIn(edit)) {
    await (navigator.locks?.request(id, () => upload(slug, id)) ?? upload(slug, id));
  }
}
