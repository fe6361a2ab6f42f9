import type { Map as MapLibre } from "maplibre-gl";
import { useEffect, useEffectEvent } from "react";
import { boundsOf, type MapPosition } from "../../../schedule/places/day-shape.ts";

/** Repeats each map's last fit. A map that the person has moved since has none. */
const lastFits = new WeakMap<MapLibre, (animate: boolean) => void>();

/** Shows all of these points at once, clear of the controls and with room for their names. */
export function fitPoints(map: MapLibre, points: MapPosition[], maxZoom = 15, { animate = false } = {}): void {
  const bounds = boundsOf(points);
  if (!bounds) return;
  lastFits.set(map, (smoothly) => fitPoints(map, points, maxZoom, { animate: smoothly }));
  const container = map.getContainer();
  const { clientWidth: width, clientHeight: height } = container;
  const bars = [...(container.parentElement?.querySelectorAll<HTMLElement>("[data-over-map=top]") ?? [])];
  const covered = Math.max(0, ...bars.map((bar) => bar.offsetTop + bar.offsetHeight));
  // A page that lays something over the foot of the map says how high it is.
  const foot = Number.parseFloat(getComputedStyle(container).getPropertyValue("--map-covered")) || 0;
  // MapLibre does nothing if the padding leaves no room.
  const padding = {
    top: Math.min(height * 0.4, covered + 40),
    right: Math.min(width * 0.2, 84),
    bottom: Math.min(height * 0.45, foot + Math.min(height * 0.18, 60)),
    left: Math.min(width * 0.12, 60),
  };
  map.fitBounds(bounds, { padding, maxZoom, animate, duration: 500 });
}

/** Goes back to the last fit, unless the person has moved the map since. */
export function refit(map: MapLibre, { animate = false } = {}): void {
  lastFits.get(map)?.(animate);
}

/** Makes a map fit the same points again when it is resized, until the person moves it. */
export function refitOnResize(map: MapLibre): void {
  map.on("resize", () => refit(map));
  map.on("movestart", ({ originalEvent }) => originalEvent && lastFits.delete(map));
}

/** Calls `frame` at first, and when `view` changes. */
export function useFraming(map: MapLibre, view: string, frame: () => void): void {
  const show = useEffectEvent((_map: MapLibre, _view: string) => frame());
  useEffect(() => show(map, view), [map, view]);
}
