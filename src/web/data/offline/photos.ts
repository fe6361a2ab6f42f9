// Keeps places' photos for offline use. Both the page and the service worker run this.
import { PHOTOS_CACHE } from "./cache-names.ts";

/** A photo is about 60 kB, and at most 1 MB. */
export const MAX_PHOTOS = 500;

/** The cached photo, or else the server's, which is then cached in place of the oldest. */
export async function cachedPhoto(url: string): Promise<Response> {
  const cache = await caches.open(PHOTOS_CACHE);
  const cached = await cache.match(url, { ignoreVary: true });
  if (cached) return cached;
  const response = await fetch(url);
  if (response.status !== 200) return response;
  // Storage may be full, which must not hide the photo.
  await cache.put(url, response.clone()).catch(() => undefined);
  for (const oldest of (await cache.keys()).slice(0, -MAX_PHOTOS)) await cache.delete(oldest);
  return response;
}

/** Removes the photos whose path starts with `prefix`. */
export async function dropPhotos(prefix: string): Promise<void> {
  const cache = await caches.open(PHOTOS_CACHE);
  for (const request of await cache.keys()) {
    if (new URL(request.url).pathname.startsWith(prefix)) await cache.delete(request);
  }
}
