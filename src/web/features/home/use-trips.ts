import { useCallback, useEffect, useRef, useState } from "react";
import type { TripList } from "../../../api/wire.ts";
import { matcher, textsOfTrip } from "../../../trip/text/search.ts";
import { api } from "../../data/api/client.ts";
import { Unreachable } from "../../data/api/errors.ts";
import { keepList, keptList } from "../../data/sync/kept-trips.ts";

const PATIENCE_MS = 3000;
const TYPING_MS = 150;

/** The trips that match `query`. */
export type Found = TripList & { query: string };

interface Trips {
  /** The last list that arrived, which stays if a later one fails to. Without one, the trips that this browser has kept. */
  list?: Found;
  error?: unknown;
  reload(): Promise<void>;
  showMore(): Promise<void>;
}

/** The list with the page that follows it. A trip that has changed meanwhile may be in both. */
async function withNextPage(list: Found): Promise<Found> {
  const { trips, next } = await api.pageOfTrips(list.query, list.next);
  const held = new Set(list.trips.map(({ id }) => id));
  return { ...list, trips: [...list.trips, ...trips.filter(({ id }) => !held.has(id))], next };
}

async function fetchAtLeast(count: number, query: string): Promise<Found> {
  let list: Found = { ...(await api.pageOfTrips(query)), query };
  while (list.next && list.trips.length < count) list = await withNextPage(list);
  return list;
}

async function findKept(query: string): Promise<Found | undefined> {
  const [list, matches] = [await keptList(), matcher(query)];
  return list && { ...list, query, trips: list.trips.filter((trip) => matches(...textsOfTrip(trip))) };
}

/** The trips that match, read again as far as they are shown whenever the person comes back to this window. */
export function useTrips(query: string): Trips {
  const [state, setState] = useState<Pick<Trips, "list" | "error">>({});
  const latest = useRef<{ turn: number; query: string; list?: Found }>({ turn: 0, query });
  const show = useCallback(async (query: string, fetching: Promise<Found>) => {
    const turn = ++latest.current.turn;
    const { list, error } = await fetching.then(
      (list) => ({ list, error: undefined }),
      async (error: unknown) => ({ list: error instanceof Unreachable ? await findKept(query) : undefined, error }),
    );
    if (turn !== latest.current.turn) return;
    if (list && error === undefined) keepList(list, { isPart: Boolean(list.next || query) });
    const old = latest.current.list;
    latest.current.list = error !== undefined && old?.query === query ? old : (list ?? old);
    setState({ list: latest.current.list, error });
  }, []);
  // A toast's Undo may call this long after the search has changed.
  const reload = useCallback(() => {
    const { query, list } = latest.current;
    return show(query, fetchAtLeast(list?.query === query ? list.trips.length : 0, query));
  }, [show]);
  useEffect(() => {
    latest.current.query = query;
    const typing = setTimeout(reload, query ? TYPING_MS : 0);
    const listening = new AbortController();
    for (const type of ["focus", "online"]) addEventListener(type, reload, { signal: listening.signal });
    // On a connection that hangs, the kept trips are better than a long wait.
    const patience = setTimeout(async () => {
      const list = await findKept(query);
      setState((old) => (old.list?.query === query || !list ? old : { ...old, list }));
    }, PATIENCE_MS);
    return () => {
      listening.abort();
      for (const timer of [typing, patience]) clearTimeout(timer);
    };
  }, [query, reload]);
  const showMore = async (): Promise<void> =>
    state.list?.query === query ? show(query, withNextPage(state.list)) : undefined;
  return { ...state, reload, showMore };
}
