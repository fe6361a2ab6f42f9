import { useCallback, useEffect, useRef, useState } from "react";
import type { InboxEntry } from "../../../api/inbox.ts";
import { equal } from "../../../trip/json.ts";
import { api } from "../../data/api/client.ts";
import { navigate } from "../../data/router.tsx";

export interface Inbox {
  /** Those that wait come first. */
  entries: InboxEntry[];
  reload(): Promise<void>;
}

/**
 * One trip's inbox, or all of the person's, read again whenever `watch` says so. The last list stays if the server is
 * away, which the page around it tells.
 */
export function useInbox(trip: string | undefined, watch: (reload: Inbox["reload"]) => () => void): Inbox {
  const [entries, setEntries] = useState<InboxEntry[]>([]);
  const turns = useRef({ asked: 0, shown: 0 });
  const reload = useCallback(async () => {
    const turn = ++turns.current.asked;
    const reply = await api.inbox(trip).catch(() => undefined);
    // On a slow line, every reply comes after the next question.
    if (!reply || turn < turns.current.shown) return;
    turns.current.shown = turn;
    setEntries((old) => (equal(old, reply.proposals) ? old : reply.proposals));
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
