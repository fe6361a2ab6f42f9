import { useCallback, useEffect, useRef, useState } from "react";
import type { InboxEntry } from "../../api/inbox.ts";
import { equal } from "../../trip/json.ts";
import { api } from "../api/client.ts";
import { navigate } from "../router.tsx";

export interface Inbox {
  /** Those that wait come first. */
  entries: InboxEntry[];
  reload(): Promise<void>;
}

/**
 * One trip's inbox, or all of the person's, read again whenever `watch` says so. The last list stays if the server is
 * away, which the page around it tells.
 */
export function useInbox(trip: string | undefined, watch: (reload: () => void) => () => void): Inbox {
  const [entries, setEntries] = useState<InboxEntry[]>([]);
  const latest = useRef(0);
  const reload = useCallback(async () => {
    const turn = ++latest.current;
    const reply = await api.inbox(trip).catch(() => undefined);
    if (reply && turn === latest.current) setEntries((old) => (equal(old, reply.proposals) ? old : reply.proposals));
  }, [trip]);
  useEffect(() => {
    reload();
    return watch(reload);
  }, [reload, watch]);
  return { entries, reload };
}

/** This page with a proposal open over it or, with an empty id, the list. Without an id, with neither. */
export function inboxUrl(id?: string): string {
  const { pathname, searchParams } = new URL(location.href);
  if (id === undefined) searchParams.delete("inbox");
  else searchParams.set("inbox", id);
  return searchParams.size > 0 ? `${pathname}?${searchParams}` : pathname;
}

export function showInbox(id?: string): void {
  navigate(inboxUrl(id), { replace: true });
}
