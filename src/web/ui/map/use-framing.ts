import type { Map as MapLibre } from "maplibre-gl";
import { useEffect, useEffectEvent } from "react";

/** Calls `frame` when `view` changes, and when the map is resized until the user moves it. */
export function useFraming(map: MapLibre, view: string, frame: () => void): void {
  const show = useEffectEvent((_view: string) => frame());
  useEffect(() => {
    show(view);
    const resizing = map.on("resize", () => show(view));
    const moving = map.on("movestart", ({ originalEvent }) => originalEvent && resizing.unsubscribe());
    return () => {
      resizing.unsubscribe();
      moving.unsubscribe();
    };
  }, [map, view]);
}
