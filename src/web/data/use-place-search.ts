import { useEffect, useState } from "react";
import type { PlaceSearchReply } from "../../api/lookups.ts";
import { api } from "./api/client.ts";
import { useSession } from "./sync/session-context.ts";

/** The pause in typing after which the map is asked. */
const PAUSE_MS = 300;
const LONGEST = 200;

export interface Search extends PlaceSearchReply {
  /** While it is `searching`, the places are those of the text before. */
  state: "idle" | "searching" | "done" | "off" | "failed";
}

const IDLE: Search = { state: "idle", places: [], credit: null };

/** What the map knows by this name, near the day first. An answer to earlier text never replaces a later one. */
export function usePlaceSearch(query: string, dayId: string | undefined): Search {
  const { slug } = useSession();
  const text = query.trim().slice(0, LONGEST);
  const [answer, setAnswer] = useState({ text: "", search: IDLE });
  const asks = text.length > 1 && answer.search.state !== "off";
  useEffect(() => {
    if (!asks) return setAnswer((last) => (last.search.places.length > 0 ? { text: "", search: IDLE } : last));
    let isCurrent = true;
    const timer = setTimeout(async () => {
      const search = await api.searchPlaces(slug, text, dayId).then(
        (reply): Search => ({ ...reply, state: reply.credit ? "done" : "off" }),
        (): Search => ({ ...IDLE, state: "failed" }),
      );
      if (isCurrent) setAnswer({ text, search });
    }, PAUSE_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [slug, text, dayId, asks]);
  if (answer.search.state === "off") return answer.search;
  if (!asks) return IDLE;
  return answer.text === text ? answer.search : { ...answer.search, state: "searching" };
}
