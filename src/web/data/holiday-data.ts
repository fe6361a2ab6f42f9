// Stands in for schedule/hours/holiday-data.ts in the browser, so that the first screen does not wait for the table.
import { useEffect } from "react";
import { createStore, useStore } from "./store.ts";

const data = createStore<string | undefined>(undefined);

/** @public Reached through a plugin in vite.config.ts. */
export function holidayData(): string | undefined {
  return data.get();
}

/** Fetches the public holidays, and renders again once they are there. Until then they count as unknown. */
export function useHolidays(): boolean {
  const isLoaded = useStore(data) !== undefined;
  useEffect(() => {
    // After a failure, the next component that mounts tries again.
    if (!isLoaded) import("virtual:holidays").then(({ default: json }) => data.set(json), console.warn);
  }, [isLoaded]);
  return isLoaded;
}
