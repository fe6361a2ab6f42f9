import { useCallback, useEffect, useRef, useState } from "react";
import type { TripList } from "../../api/wire.ts";
import { api } from "../api/client.ts";

interface Trips {
  /** The last list that arrived, which stays if a later one fails to. */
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
      (error: unknown) => ({ error }),
    );
    if (turn === latest.current) setState((old) => ({ ...old, ...result }));
  }, []);
  useEffect(() => {
    reload();
    addEventListener("focus", reload);
    return () => removeEventListener("focus", reload);
  }, [reload]);
  return { ...state, reload };
}
