import { type ReactNode, useEffect, useMemo, useRef } from "react";
import type { FactsReply } from "../../../../api/place-facts.ts";
import { fetchedFactsOf, positionOf } from "../../../../trip/place-facts.ts";
import { isLocated } from "../../../../trip/queries.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { ask, photoUrl, tripUrl } from "../../../data/api/client.ts";
import { factsFailures } from "../../../data/facts-failures.ts";
import { cachedPhoto, MAX_PHOTOS } from "../../../data/offline/photos.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../../data/sync/session-context.ts";
import { useServices } from "../../../data/use-services.ts";
import { useReadOnly } from "../../../ui/read-only.tsx";

/** Places that are added one after another then share their requests. */
const DEBOUNCE_MS = 1000;
/** After a failure that names no time to come back. It doubles with each further one. */
const FIRST_RETRY_MS = 60_000;

/** Asks the server for facts until it has fetched all that it can. They arrive as ordinary revisions. */
function useFetchedFacts({ places }: Plan): void {
  const session = useSession();
  const { language } = useWords();
  const isOn = useServices()?.placeFacts;
  const readOnly = useReadOnly();
  // The server looks up its own copy of the trip, so wait until every edit is saved.
  const isSaved = useSessionState(({ save }) => save === "saved");
  const wanted = useMemo(() => {
    const located = [...places.values()].filter((place) => isLocated(place) && !place.noLookup);
    const keys = located.map((one) => [one.id, one.name, one.kind, one.category, one.providerId, positionOf(one)]);
    return [session.slug, language, ...keys].join();
  }, [places, session, language]);
  const done = useRef("");

  useEffect(() => {
    if (!isOn || readOnly || !isSaved || done.current === wanted) return undefined;
    done.current = "";
    let isCurrent = true;
    const askOnce = async (retryMs: number): Promise<void> => {
      const url = tripUrl(session.slug, "/place-facts");
      // The header already reports an unreachable server.
      const reply = await ask<FactsReply>("POST", url, { language }).catch(() => undefined);
      if (!isCurrent) return;
      factsFailures.set(reply?.failures ?? []);
      if (typeof reply?.retryAfter === "number") timer = setTimeout(askOnce, reply.retryAfter * 1000, retryMs);
      else if (reply?.failures.length === 0) done.current = wanted;
      else timer = setTimeout(askOnce, retryMs, retryMs * 2);
    };
    let timer = setTimeout(askOnce, DEBOUNCE_MS, FIRST_RETRY_MS);
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [isOn, readOnly, isSaved, wanted, session, language]);
}

/** Caches the trip's photos one at a time, so that those never scrolled to also show offline. */
function useOfflinePhotos({ places }: Plan): void {
  const { slug } = useSession();
  const files = useMemo(
    () => [...places.values()].flatMap((place) => fetchedFactsOf(place)?.photo?.file ?? []).join("\n"),
    [places],
  );
  useEffect(() => {
    let isCurrent = files !== "";
    const cacheAll = async (): Promise<void> => {
      for (const file of files.split("\n").slice(0, MAX_PHOTOS)) {
        if (isCurrent) await (await cachedPhoto(photoUrl(slug, file))).body?.cancel();
      }
    };
    navigator.serviceWorker?.ready.then(cacheAll).catch(() => undefined);
    return () => {
      isCurrent = false;
    };
  }, [slug, files]);
}

/** Keeps the open trip's place facts and photos fetched. It draws nothing. */
export function FactsFetcher({ plan }: { plan: Plan }): ReactNode {
  useFetchedFacts(plan);
  useOfflinePhotos(plan);
  return undefined;
}
