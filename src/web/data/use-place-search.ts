import { useMemo, useState } from "react";
import type { PlaceSearchReply } from "../../api/lookups.ts";
import { api } from "./api/client.ts";
import { useFetched } from "./api/use-fetched.ts";
import { useSession } from "./sync/session-context.ts";
import { useDebounced } from "./use-debounced.ts";

const DEBOUNCE_MS = 300;
const MAX_LENGTH = 200;

export interface Search extends PlaceSearchReply {
  /** While `searching`, `places` still holds the previous results. */
  state: "idle" | "searching" | "done" | "off" | "failed";
}

const IDLE: Search = { state: "idle", places: [], credit: null };
const OFF: Search = { ...IDLE, state: "off" };

/** Searches the geocoder for a name once typing pauses, preferring places near the day. */
export function usePlaceSearch(query: string, dayId: string | undefined): Search {
  const { slug } = useSession();
  const [isOff, setOff] = useState(false);
  const typed = query.trim().slice(0, MAX_LENGTH);
  const wanted = typed.length > 1 && !isOff ? typed : "";
  const text = useDebounced(wanted, DEBOUNCE_MS);
  const search = async (): Promise<Search & { text: string }> => {
    if (!text) return { ...IDLE, text };
    try {
      const reply = await api.searchPlaces(slug, text, dayId);
      // The server names no provider when place search is off.
      if (!reply.credit) setOff(true);
      return { ...reply, text, state: "done" };
    } catch {
      return { ...IDLE, text, state: "failed" };
    }
  };
  const { value } = useFetched(`${dayId} ${text}`, search, { keepPreviousData: true });
  return useMemo((): Search => {
    if (isOff) return OFF;
    if (!wanted) return IDLE;
    return value?.text === wanted ? value : { ...(value ?? IDLE), state: "searching" };
  }, [isOff, wanted, value]);
}
