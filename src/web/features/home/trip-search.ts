import { useRef, useState } from "react";
import type { TripList } from "../../../api/wire.ts";
import { matcher, textsOfTrip } from "../../../trip/text/search.ts";
import { api } from "../../data/api/client.ts";
import { Unreachable } from "../../data/api/errors.ts";
import { type Fetched, useFetched } from "../../data/api/use-fetched.ts";
import { cachedList, cacheList } from "../../data/sync/trip-cache.ts";
import { useDebounced } from "../../data/use-debounced.ts";

/** After this long without a reply, the cached trips are shown. */
const CACHE_FALLBACK_MS = 3000;
const DEBOUNCE_MS = 150;

/** The trips that match `query`. */
export type TripMatches = TripList & { query: string };

interface TripSearch {
  /** The last list that was fetched or, while the server is slow or unreachable, the cached trips. */
  list?: TripMatches;
  error?: unknown;
  reload(): Promise<void>;
  showMore(): Promise<void>;
}

/** Appends the next page. A trip that was edited meanwhile may be on both pages, and is listed once. */
async function withNextPage(list: TripMatches): Promise<TripMatches> {
  const { trips, next } = await api.pageOfTrips(list.query, list.next);
  const held = new Set(list.trips.map(({ id }) => id));
  return { ...list, trips: [...list.trips, ...trips.filter(({ id }) => !held.has(id))], next };
}

async function fetchAtLeast(count: number, query: string): Promise<TripMatches> {
  let list: TripMatches = { ...(await api.pageOfTrips(query)), query };
  while (list.next && list.trips.length < count) list = await withNextPage(list);
  return list;
}

function filterList(list: TripList, query: string): TripMatches {
  const matches = matcher(query);
  return { ...list, query, trips: list.trips.filter((trip) => matches(...textsOfTrip(trip))) };
}

/** The trips that match the typed text. All pages that are shown are fetched again on focus and on reconnecting. */
export function useTripSearch(typed: string): TripSearch {
  const query = useDebounced(typed, DEBOUNCE_MS);
  const [cached, setCached] = useState<TripList>();
  const readCache = (): Promise<void> => cachedList().then(setCached);
  const wantsMore = useRef(false);
  const fetchList = async (): Promise<TripMatches> => {
    const shown = value?.query === query ? value : undefined;
    const fetching = shown && wantsMore.current ? withNextPage(shown) : fetchAtLeast(shown?.trips.length ?? 0, query);
    wantsMore.current = false;
    return fetching.catch(async (error: unknown) => {
      if (error instanceof Unreachable) await readCache();
      throw error;
    });
  };
  const { value, error, reload }: Fetched<TripMatches> = useFetched(query, fetchList, {
    keepPreviousData: true,
    revalidateOnFocus: true,
    revalidateOnReconnect: true,
    loadingTimeout: CACHE_FALLBACK_MS,
    onLoadingSlow: readCache,
    onSuccess: (list) => {
      setCached(undefined);
      cacheList(list, { isPart: Boolean(list.next || list.query) });
    },
  });
  const showMore = (): Promise<void> => {
    wantsMore.current = true;
    return reload();
  };
  const list = cached && value?.query !== query ? filterList(cached, query) : value;
  return { list, error, reload, showMore };
}
