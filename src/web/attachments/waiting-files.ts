// Files that were added without a connection. They wait under their own addresses, where the service worker finds them.
import { send, tripUrl } from "../api/client.ts";
import { ApiError } from "../api/errors.ts";
import { FILES, WAITING_FILES } from "../offline/cache-names.ts";

/** A trip's files in one of the caches. A page on plain HTTP has no caches. */
export async function filesIn(name: string, slug: string): Promise<Request[]> {
  const exists = await globalThis.caches?.has(name).catch(() => false);
  const all = exists ? await (await caches.open(name)).keys() : [];
  return all.filter(({ url }) => new URL(url).pathname.startsWith(tripUrl(slug, "/")));
}

/** Runs before a trip's edits are sent, so that a file is there by the time that an edit names it. */
export async function sendWaitingFiles(slug: string): Promise<void> {
  for (const request of await filesIn(WAITING_FILES, slug)) {
    const waiting = await caches.open(WAITING_FILES);
    const file = await waiting.match(request);
    if (!file) continue;
    await send("PUT", request.url, await file.clone().blob()).catch((error: unknown) => {
      // A file that will never be taken must not hold up every edit behind it.
      if (!(error instanceof ApiError && [413, 422].includes(error.status))) throw error;
    });
    await (await caches.open(FILES)).put(request, file).catch(() => undefined);
    await waiting.delete(request);
  }
}
