// What the service worker uses of its scope. TypeScript's own `webworker` library cannot be loaded beside `dom`.

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  fetch: {
    request: Request;
    preloadResponse?: Promise<Response | undefined>;
    respondWith(response: Promise<Response>): void;
  };
  push: Lasting & { data: { json<T>(): T } };
  notificationclick: Lasting & { notification: Notification };
}

export interface WorkerScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: { type: "window" }): Promise<{ url: string; focus(): Promise<unknown> }[]>;
    openWindow(url: string): Promise<unknown>;
  };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
}
