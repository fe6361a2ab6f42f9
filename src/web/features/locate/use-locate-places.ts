import { useEffect, useRef, useState } from "react";
import type { LocationReply } from "../../../api/lookups.ts";
import type { PlaceMatch } from "../../../review/locations.ts";
import { api } from "../../data/api/client.ts";
import { useSession } from "../../data/sync/session-context.ts";

export interface LocateProgress {
  /** By the id of each place that has been looked up. `null` is "not found". */
  results: ReadonlyMap<string, PlaceMatch | null>;
  credit: LocationReply["credit"];
  state: "idle" | "running" | "ended";
  /** The failure that ended the run early. */
  error?: unknown;
}

/** Looks places up one at a time, so that it can be stopped, or fail, and keep what it has found. */
export function useLocatePlaces(): LocateProgress & {
  start(ids: readonly string[], town: string): Promise<void>;
  stop(): void;
} {
  const session = useSession();
  const [lookup, setLookup] = useState<LocateProgress>({ results: new Map(), credit: null, state: "idle" });
  const run = useRef<AbortController>(undefined);
  useEffect(() => () => run.current?.abort(), []);
  const start = async (ids: readonly string[], town: string): Promise<void> => {
    run.current = new AbortController();
    const { signal } = run.current;
    setLookup((last) => ({ ...last, state: "running", error: undefined }));
    try {
      await session.flush();
      for (const id of ids) {
        const { match, credit } = await api.locatePlace(session.slug, id, town);
        if (signal.aborted) return;
        setLookup((last) => ({ ...last, credit, results: new Map(last.results).set(id, match) }));
      }
      setLookup((last) => ({ ...last, state: "ended" }));
    } catch (error) {
      if (!signal.aborted) setLookup((last) => ({ ...last, state: "ended", error }));
    }
  };
  const stop = (): void => {
    run.current?.abort();
    setLookup((last) => ({ ...last, state: "ended" }));
  };
  return { ...lookup, start, stop };
}
