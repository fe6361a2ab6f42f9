import { useSyncExternalStore } from "react";

/** A phone or an upright tablet. The stylesheets show the bottom bar at the same width. */
export const narrowScreen = matchMedia("(max-width: 900px)");

function subscribe(onChange: () => void): () => void {
  narrowScreen.addEventListener("change", onChange);
  return () => narrowScreen.removeEventListener("change", onChange);
}

export function useNarrowScreen(): boolean {
  return useSyncExternalStore(subscribe, () => narrowScreen.matches);
}
