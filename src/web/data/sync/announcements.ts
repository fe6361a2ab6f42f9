import type { Announcement } from "../../../api/wire.ts";
import { tripUrl } from "../api/client.ts";
import { createStore } from "../store.ts";

const POLL_MS = 3000;

type Post = { claim: true } | { slug: string; announcement?: Announcement };

/** Increases whenever the watched trip's inbox may have changed, which is on every event except a new revision. */
export const inboxHints = createStore(0);

/**
 * Calls `onChange` whenever a trip may have changed. Returns a function that stops watching.
 *
 * A browser allows six connections per server, and an event stream occupies one. So only the most recently used tab
 * holds a stream, and relays its events to the others. Visible tabs without a stream poll.
 */
export function watchTrip(slug: string, onChange: (announcement?: Announcement) => void): () => void {
  const hint = (): void => inboxHints.set(inboxHints.get() + 1);
  const listener = (announcement?: Announcement): void => {
    onChange(announcement);
    if (!announcement) hint();
  };
  const tabs = new BroadcastChannel("wendbook-announcements");
  const post = (message: Post): void => tabs.postMessage(message);
  let stream: EventSource | undefined;

  const release = (): void => {
    stream?.close();
    stream = undefined;
  };
  const hear = (announcement?: Announcement): void => {
    listener(announcement);
    post({ slug, announcement });
  };
  const connect = (): void => {
    release();
    stream = new EventSource(tripUrl(slug, "/events"));
    stream.addEventListener("revision", ({ data }) => hear(JSON.parse(data)));
    // The database may have been rolled back while there was no stream, which a revision number cannot show.
    stream.addEventListener("open", () => listener());
    for (const type of ["inbox", "role", "deleted"]) stream.addEventListener(type, () => hear());
    stream.addEventListener("error", () => listener());
  };
  const claim = (): void => {
    if (document.hidden || stream?.readyState === EventSource.OPEN) return;
    post({ claim: true });
    connect();
  };

  tabs.onmessage = ({ data }: MessageEvent<Post>) => {
    if ("claim" in data) release();
    else if (data.slug === slug) listener(data.announcement);
  };
  const timer = setInterval(() => {
    if (document.hidden || stream?.readyState === EventSource.OPEN) return;
    // A browser gives up on a stream for good after an error status.
    if (stream?.readyState === EventSource.CLOSED) connect();
    listener();
  }, POLL_MS);
  const listening = new AbortController();
  for (const type of ["focus", "online", "pageshow", "visibilitychange"]) {
    addEventListener(type, claim, { signal: listening.signal });
  }
  addEventListener("pagehide", release, { signal: listening.signal });
  claim();

  return () => {
    listening.abort();
    clearInterval(timer);
    release();
    tabs.close();
  };
}
