import { useEffect, useMemo } from "react";
import type { Traveller } from "../../schedule/findings/findings.ts";
import { api } from "./api/client.ts";
import { useHolidays } from "./holiday-data.ts";
import { createStore, useStore } from "./store.ts";

const traveller = createStore<Traveller>({});
let isAsked = false;

export function setTraveller({ slowFirstNight }: Traveller): void {
  if (slowFirstNight !== traveller.get().slowFirstNight) traveller.set({ slowFirstNight });
}

/** The profile settings that affect findings. Empty until the profile has loaded, or if it cannot. */
export function useTraveller(): Traveller {
  useEffect(() => {
    if (isAsked) return;
    isAsked = true;
    api.profile().then(setTraveller, () => {
      isAsked = false;
    });
  }, []);
  const settings = useStore(traveller);
  const hasHolidays = useHolidays();
  // A new object, so that findings that were memoised without the holidays are worked out again.
  return useMemo(() => (hasHolidays ? { ...settings } : settings), [settings, hasHolidays]);
}
