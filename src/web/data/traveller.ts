import { useEffect } from "react";
import type { Traveller } from "../../schedule/findings/findings.ts";
import { api } from "./api/client.ts";
import { createStore, useStore } from "./store.ts";

const traveller = createStore<Traveller>({});
let isAsked = false;

export function setTraveller({ slowFirstNight }: Traveller): void {
  if (slowFirstNight !== traveller.get().slowFirstNight) traveller.set({ slowFirstNight });
}

/** What of the person's profile bears on the findings. Until it arrives, or if it cannot, the usual rules hold. */
export function useTraveller(): Traveller {
  useEffect(() => {
    if (isAsked) return;
    isAsked = true;
    api.profile().then(setTraveller, () => {
      isAsked = false;
    });
  }, []);
  return useStore(traveller);
}
