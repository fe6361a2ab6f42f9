import { useEffect, useMemo } from "react";
import type { Traveller } from "../../schedule/findings/findings.ts";
import type { Profile } from "../../trip/records/profile.ts";
import { api } from "./api/client.ts";
import { useHolidays } from "./holiday-data.ts";
import { createStore, useStore } from "./store.ts";

type Preferences = Traveller & Pick<Profile, "pace">;

const traveller = createStore<Preferences>({});
let isAsked = false;

export function setTraveller({ slowFirstNight, pace }: Preferences): void {
  const old = traveller.get();
  if (slowFirstNight !== old.slowFirstNight || pace !== old.pace) traveller.set({ slowFirstNight, pace });
}

/** The profile settings that affect findings and planning. Empty until the profile has loaded, or if it cannot. */
export function useTraveller(): Preferences {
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
