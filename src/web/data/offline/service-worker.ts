// Serves the app, attachments and places' photos offline, shows push reminders and receives shares. Trips are cached by
// sync/trip-cache.ts.
import type { PushNotice } from "../../../api/push.ts";
import { blobOf, waitingFile } from "../attachments/waiting-files.ts";
import { APP_PREFIX, FILES_CACHE } from "./cache-names.ts";
import { cachedPhoto } from "./photos.ts";
import { SHARE_PATH, SHARED_PARAMETER, storeShared } from "./shared-inputs.ts";
import type { WorkerScope } from "./worker-scope.ts";

declare const self: WorkerScope;
/** Filled in by scripts/build.js: a digest of the build, its files, and the script that its page starts with. */
declare const __BUILD__: { id: string; files: string[]; entry: string };
const BUILD = __BUILD__;

const APP = APP_PREFIX + BUILD.id;
const PAGE = "/";
/** After this long without a reply, the cached page is served. */
const CACHE_FALLBACK_MS = 2500;
const IGNORE_VARY = { ignoreVary: true };

/** The page is cached last, so a cache that has it is complete. If this fails, the previous worker stays active. */
async function install(): Promise<void> {
  const cache = await caches.open(APP);
  const left = [...BUILD.files];
  const work = async (): Promise<void> => {
    for (let file = left.pop(); file; file = left.pop()) {
      const cached = file.startsWith("/assets/") && (await caches.match(file, IGNORE_VARY));
      await (cached ? cache.put(file, cached) : cache.add(new Request(file, { priority: "low" })));
    }
  };
  // Two at a time leaves the app most of the six connections that a browser allows.
  await Promise.all([work(), work()]);
  const page = await fetch(PAGE, { cache: "no-cache" });
  if (!(await page.clone().text()).includes(BUILD.entry)) throw new Error("The server has another release.");
  await cache.put(PAGE, page);
  await self.skipWaiting();
}

/** Keeps the previous build's cache, because a tab that still runs that build loads its code on demand. */
async function activate(): Promise<void> {
  const names = (await caches.keys()).filter((name) => name.startsWith(APP_PREFIX) && name !== APP);
  let hasSpared = false;
  for (const cacheName of names.reverse()) {
    if (!hasSpared && (await caches.match(PAGE, { cacheName, ...IGNORE_VARY }))) hasSpared = true;
    else await caches.delete(cacheName);
  }
  await self.registration.navigationPreload?.enable();
  await self.clients.claim();
}

/**
 * Prefers the server's page, so that an upgrade shows at once. Uses the cached page if the server is slow or failing.
 */
async function page(fetched: Promise<Response>): Promise<Response> {
  const slow = new Promise<undefined>((resolve) => setTimeout(resolve, CACHE_FALLBACK_MS));
  const response = await Promise.race([fetched, slow]).catch(() => undefined);
  if (response && response.status < 500) return response;
  return (await caches.match(PAGE, { cacheName: APP, ...IGNORE_VARY })) ?? fetched;
}

/** Attachments never change, so each is cached on first use. */
async function attachment(request: Request, fromServer: () => Promise<Response>): Promise<Response> {
  const waiting = await waitingFile(request.url.split("/").at(-1) ?? "");
  if (waiting) return new Response(blobOf(waiting));
  const cached = await caches.match(request.url, { cacheName: FILES_CACHE, ...IGNORE_VARY });
  if (cached) return cached;
  const response = await fromServer();
  const copy = response.status === 200 && response.clone();
  if (copy) await (await caches.open(FILES_CACHE)).put(request.url, copy).catch(() => undefined);
  return response;
}

async function asset(request: Request): Promise<Response> {
  const cached = await caches.match(request, { cacheName: APP, ...IGNORE_VARY });
  return cached ?? (await caches.match(request, IGNORE_VARY)) ?? fetch(request);
}

/** Opens the home page even if storing fails, because that page says when nothing arrived. */
async function receiveShare(request: Request): Promise<Response> {
  await request
    .formData()
    .then(storeShared)
    .catch(() => undefined);
  return Response.redirect(`${PAGE}?${SHARED_PARAMETER}`, 303);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const { origin, pathname } = new URL(request.url);
  if (origin !== location.origin) return;
  if (request.method === "POST" && pathname === SHARE_PATH) event.respondWith(receiveShare(request));
  if (request.method !== "GET") return;
  const fromServer = async (): Promise<Response> => (await event.preloadResponse) ?? fetch(request);
  if (/^\/api\/trips\/[^/]+\/attachments\//.test(pathname)) event.respondWith(attachment(request, fromServer));
  else if (/^\/api\/trips\/[^/]+\/place-photo$/.test(pathname)) event.respondWith(cachedPhoto(request.url));
  else if (request.mode === "navigate") {
    event.respondWith(/^\/(planner\/?)?$/.test(pathname) ? page(fromServer()) : fromServer());
  } else if (pathname.startsWith("/assets/") || BUILD.files.includes(pathname)) event.respondWith(asset(request));
});

self.addEventListener("push", (event) => {
  const { title, body, tag, url, urgent }: PushNotice = event.data.json();
  const options = { body, tag, data: url, icon: "/icon-192.png", requireInteraction: urgent, renotify: true };
  event.waitUntil(self.registration.showNotification(title, options));
});

/** Focuses a window that already shows the URL, or opens a new one. Other windows are not navigated away. */
async function show(url: string): Promise<void> {
  const wanted = new URL(url, location.origin);
  const shows = ({ searchParams }: URL): boolean =>
    [...wanted.searchParams].every(([name, value]) => searchParams.get(name) === value);
  const open = (await self.clients.matchAll({ type: "window" })).find((client) => shows(new URL(client.url)));
  await (open ? open.focus() : self.clients.openWindow(wanted.href));
}

self.addEventListener("notificationclick", (event) => {
  event.notification.close();
  event.waitUntil(show(event.notification.data));
});
