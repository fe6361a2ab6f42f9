/** How long the page has the network to itself. */
const HEAD_START_MS = 2000;

/** Installs the service worker once the app is up, and from then on keeps this browser ready to be without a network. */
export function prepareForOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  setTimeout(async () => {
    try {
      // Offline this may fail, and the worker that is installed carries on.
      navigator.serviceWorker.register("/sw.js").catch(() => undefined);
      await navigator.serviceWorker.ready;
      (await import("./prefetch.ts")).keepStocked();
    } catch {
      // Where storage is blocked, the app needs its server.
    }
  }, HEAD_START_MS);
}
