import { attachmentIdsIn } from "../../../trip/records/attachments.ts";
import { send, tripUrl } from "../api/client.ts";
import { FILES_CACHE } from "../offline/cache-names.ts";
import { blobOf, deleteWaitingFile, waitingFile } from "./waiting-files.ts";

export function attachmentUrl(slug: string, id: string): string {
  return tripUrl(slug, `/attachments/${encodeURIComponent(id)}`);
}

async function upload(slug: string, id: string): Promise<void> {
  const file = await waitingFile(id);
  if (!file) return;
  const url = attachmentUrl(slug, id);
  await send("PUT", url, blobOf(file));
  // A page on plain HTTP has no caches.
  const copying = globalThis.caches?.open(FILES_CACHE).then((cache) => cache.put(url, new Response(blobOf(file))));
  await copying?.catch(() => undefined);
  await deleteWaitingFile(id);
}

/** Uploads the waiting files that an edit refers to. A lock stops two tabs from uploading the same file. */
export async function uploadFilesOf(slug: string, edit: object): Promise<void> {
  for (const id of attachmentIdsIn(edit)) {
    await (navigator.locks?.request(id, () => upload(slug, id)) ?? upload(slug, id));
  }
}
