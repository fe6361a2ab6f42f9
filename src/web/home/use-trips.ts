import { useCallback, useEffect, useRef, useState } from "react";
import type { TripList } from "../../api/wire.ts";
import { api } from "../api/client.ts";
import { Unreachable } from "../api/errors.ts";
import { keepList, keptList } from "../sync/kept-trips.ts";

const PATIENCE_MS = 3000;

interface Trips {
  /** The last list that arrived, which stays if a later one fails to. Without one, the trips that this browser has kept. */
  list?: TripList;
  error?: unknown;
  reload(): Promise<void>;
}

/** The trips, read again whenever the person comes back to this window. */
export function useTrips(): Trips {
  const [state, setState] = useState<Omit<Trips, "reload">>({});
  const latest = useRef(0);
  const reload = useCallback(async () => {
    const turn = ++latest.current;
    const result = await api.listTrips().then(
      (list) => ({ list, error: undefined }),
      async (error: unknown) => ({ list: error instanceof Unreachable ? await keptList() : undefined, error }),
    );
    if (turn !== latest.current) return;
    if (result.list && result.error === undefined) keepList(result.list);
    setState((old) => ({ ...result, list: result.error === undefined ? result.list : (old.list ?? result.list) }));
  }, []);
  useEffect(() => {
    reload();
    const listening = new AbortController();
    for (const type of ["focus", "online"]) addEventListener(type, reload, { signal: listening.signal });
    // On a connection that hangs, the kept trips are better than a long wait.
    const timer = setTimeout(async () => {
      const list = await keptList();
      setState((old) => (old.list ? old : { ...old, list }));
    }, PATIENCE_MS);
    return () => {
      listening.abort();
      clearTimeout(timer);
    };
  }, [reload]);
  return { ...state, reload };
}
