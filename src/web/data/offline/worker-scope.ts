// Types for the parts of the service worker scope that are used. TypeScript cannot load `webworker` beside `dom`.

interface ExtendableEvent {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: ExtendableEvent;
  activate: ExtendableEvent;
  fetch: {
    request: Request;
    preloadResponse?: Promise<Response | undefined>;
    respondWith(response: Promise<Response>): void;
  };
  push: ExtendableEvent & { data: { json<T>(): T } };
  notificationclick: ExtendableEvent & { notification: Notification };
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
