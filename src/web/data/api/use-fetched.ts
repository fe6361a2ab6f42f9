// The app's one way to read from the server in a component. It brings in `swr`, so the planner's first screen must not
// import it: load such a component with `deferred` or `inBackground`.
import { useCallback, useEffect, useId, useRef, useState } from "react";
import useSWR, { type SWRConfiguration, useSWRConfig } from "swr";

export interface Fetched<T> {
  /** The last reply. It stays when a later request fails. */
  value?: T;
  error?: unknown;
  /** Fetches again. Never rejects: a failure shows in `error`. */
  reload(): Promise<void>;
}

interface FetchOptions<T> extends SWRConfiguration<T> {
  /** Shares one reply between all components until the page is closed. Only for data that is the same for everyone. */
  shared?: true;
}

/**
 * Fetches on mounting and whenever `key` changes. Without a key it fetches nothing. A reply is cached only for the
 * component that asked, until it unmounts, so a screen never opens on stale data or on another account's.
 */
export function useFetched<T>(
  key: string | number | undefined,
  fetcher: () => Promise<T>,
  { shared, ...options }: FetchOptions<T> = {},
): Fetched<T> {
  const owner = useId();
  const { cache } = useSWRConfig();
  const cacheKey = key === undefined ? null : `${shared ? "shared" : owner} ${key}`;
  const { refreshInterval } = options;
  const { data, error, mutate } = useSWR<T>(cacheKey, () => fetcher(), {
    revalidateOnFocus: false,
    revalidateOnReconnect: false,
    revalidateIfStale: !shared,
    dedupingInterval: 0,
    focusThrottleInterval: 0,
    // A server on the same computer answers even when the browser is offline.
    refreshWhenOffline: true,
    shouldRetryOnError: shared ?? false,
    // Polling stops after a failure unless the request is retried.
    ...(typeof refreshInterval === "number" && {
      shouldRetryOnError: true,
      onErrorRetry: (_error, _key, _config, revalidate) => void setTimeout(revalidate, refreshInterval),
    }),
    ...options,
  });
  useEffect(() => {
    if (shared || cacheKey === null) return undefined;
    return () => cache.delete(cacheKey);
  }, [cache, cacheKey, shared]);
  const reload = useCallback(async () => {
    await mutate();
  }, [mutate]);
  return { value: data, error, reload };
}

export interface Changes {
  busy: boolean;
  /** Why the last change, or else the fetch, failed. */
  error?: unknown;
  /** Runs a request after any earlier ones, then reloads the value. */
  change(request: () => Promise<unknown>): void;
}

/** For a screen that changes what it has fetched. */
export function useChanges({ value, error: fetchError, reload }: Fetched<unknown>): Changes {
  const [pending, setPending] = useState(0);
  const [error, setError] = useState<unknown>();
  const queue = useRef(Promise.resolve());
  const change: Changes["change"] = (request) => {
    setPending((count) => count + 1);
    setError(undefined);
    queue.current = queue.current
      .then(request)
      .then(reload, setError)
      .finally(() => setPending((count) => count - 1));
  };
  const isLoading = value === undefined && fetchError === undefined;
  return { busy: isLoading || pending > 0, error: error ?? fetchError, change };
}
