/** The wait before installing, so that the page's own requests go first. */
const INSTALL_DELAY_MS = 2000;

/** Installs the service worker, then starts prefetching trips for offline use. */
export function prepareForOffline(): void {
  if (!import.meta.env.PROD || !("serviceWorker" in navigator)) return;
  setTimeout(async () => {
    try {
      // Registering may fail offline. An installed worker keeps running.
      navigator.serviceWorker.register("/sw.js").catch(() => undefined);
      await navigator.serviceWorker.ready;
      (await import("./prefetch.ts")).startPrefetching();
    } catch {
      // If browser storage is blocked, the app works online only.
    }
  }, INSTALL_DELAY_MS);
}
