import type { Map as MapLibre } from "maplibre-gl";
import { useEffect, useState, useSyncExternalStore } from "react";
import { useSettings } from "../../data/settings/settings.tsx";
import { useServices } from "../../data/use-services.ts";
import { outlineStyle } from "./outline.ts";
import { streetStyle } from "./street-style.ts";

/** How long the street map has to show its first tile. */
const FIRST_TILE_TIMEOUT_MS = 8000;
const systemDark = matchMedia("(prefers-color-scheme: dark)");

function followSystem(listener: () => void): () => void {
  systemDark.addEventListener("change", listener);
  return () => systemDark.removeEventListener("change", listener);
}

/** Sets the street style for the current theme, or falls back to the land outline and returns the reason. */
export function useBaseStyle(map: MapLibre | undefined): "outline" | "unreachable" | undefined {
  const { theme } = useSettings().preferences;
  const dark = useSyncExternalStore(followSystem, () => (theme === "system" ? systemDark.matches : theme === "dark"));
  const services = useServices();
  const [failed, setFailed] = useState(false);
  const url = failed ? undefined : services?.mapStyles?.[dark ? "dark" : "light"];
  const colorfulUrl = services?.mapStyles?.colorful;
  const isOutline = services !== undefined && url === undefined;

  useEffect(() => {
    if (!map || !url || !colorfulUrl) return undefined;
    let hasTile = false;
    // After any tile has loaded, a failed tile does not trigger the fallback.
    const giveUp = (): void => setFailed(!hasTile);
    // A tab in the background asks for no tiles.
    const timer = setInterval(() => document.hidden || giveUp(), FIRST_TILE_TIMEOUT_MS);
    const listeners = [
      map.on("sourcedata", ({ tile, source }) => {
        hasTile ||= tile !== undefined && source.type !== "geojson";
      }),
      map.on("error", giveUp),
    ];
    const leaving = new AbortController();
    // A tile server need not have the colourful style.
    fetch(colorfulUrl, { signal: AbortSignal.any([leaving.signal, AbortSignal.timeout(FIRST_TILE_TIMEOUT_MS / 2)]) })
      .then(async (reply) => streetStyle(await reply.json(), dark))
      .catch(() => url)
      .then((style) => leaving.signal.aborted || map.setStyle(style, { diff: false }));
    return () => {
      leaving.abort();
      clearInterval(timer);
      for (const listener of listeners) listener.unsubscribe();
    };
  }, [map, url, colorfulUrl, dark]);

  useEffect(() => {
    if (!map || !isOutline) return undefined;
    const leaving = new AbortController();
    outlineStyle(dark).then((style) => leaving.signal.aborted || map.setStyle(style, { diff: false }));
    addEventListener("online", () => setFailed(false), { signal: leaving.signal });
    return () => leaving.abort();
  }, [map, isOutline, dark]);

  if (failed) return "unreachable";
  return isOutline ? "outline" : undefined;
}
