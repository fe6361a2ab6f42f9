import "maplibre-gl/dist/maplibre-gl.css";
import { Minus, Plus } from "lucide-react";
import { type LngLat, Map as MapLibre, Marker, ScaleControl, setWorkerUrl } from "maplibre-gl";
import workerUrl from "maplibre-gl/dist/maplibre-gl-worker.mjs?worker&url";
import { type ReactNode, useEffect, useEffectEvent, useRef, useState } from "react";
import { createPortal } from "react-dom";
import { usesMiles } from "../../../messages/formatting.ts";
import type { MapPosition } from "../../../schedule/places/day-shape.ts";
import type { Point } from "../../../schedule/places/geo.ts";
import { roundDegrees } from "../../../trip/text/coordinates.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../button.tsx";
import { Notice } from "../status/notice.tsx";
import { refitOnResize } from "./framing.ts";
import styles from "./map.module.css";
import { useBaseStyle } from "./use-base-style.ts";

setWorkerUrl(workerUrl);

function pointAt(position: LngLat): Point {
  const { lat, lng } = position.wrap();
  return { latitude: roundDegrees(lat), longitude: roundDegrees(lng) };
}

/** Calls `onPress` for a press on the map itself, away from any marker. */
export function useMapPress(map: MapLibre, onPress: (point: Point) => void): void {
  const press = useEffectEvent(onPress);
  useEffect(
    () =>
      map.on("click", ({ lngLat, originalEvent }) => originalEvent.target === map.getCanvas() && press(pointAt(lngLat)))
        .unsubscribe,
    [map],
  );
}

/** Calls `draw` once the map has a style, and again for each new one, which removes our layers. Returns how to stop. */
export function whenStyled(map: MapLibre, draw: () => void): () => void {
  if (map.getLayersOrder().length > 0) draw();
  return map.on("style.load", draw).unsubscribe;
}

interface Props {
  /** For a map in a scrolling container: one-finger drags and the plain wheel scroll the container. */
  cooperative: boolean;
  controls?(map: MapLibre): ReactNode;
  children(map: MapLibre): ReactNode;
}

/** A map that fills its parent, with north up. */
export function MapCanvas({ cooperative, controls, children }: Props): ReactNode {
  const { t, locale } = useWords();
  const container = useRef<HTMLDivElement>(null);
  const [map, setMap] = useState<MapLibre>();
  const [isBroken, setBroken] = useState(false);
  const base = useBaseStyle(map);

  useEffect(() => {
    let made: MapLibre;
    try {
      made = new MapLibre({
        container: container.current as HTMLElement,
        cooperativeGestures: cooperative,
        dragRotate: false,
        touchPitch: false,
        fadeDuration: 0,
        maxZoom: 19,
        attributionControl: { compact: false },
        locale: {
          "Map.Title": t("map.canvas"),
          "AttributionControl.ToggleAttribution": t("map.credits"),
          "CooperativeGesturesHandler.MobileHelpText": t("map.two-fingers"),
          "CooperativeGesturesHandler.WindowsHelpText": t("map.scroll-ctrl"),
          "CooperativeGesturesHandler.MacHelpText": t("map.scroll-command"),
        },
      });
    } catch {
      return setBroken(true);
    }
    made.touchZoomRotate.disableRotation();
    made.addControl(new ScaleControl({ maxWidth: 80, unit: usesMiles(locale) ? "imperial" : "metric" }), "bottom-left");
    made.keyboard.disableRotation();
    refitOnResize(made);
    setMap(made);
    return () => {
      setMap(undefined);
      // Deferred so that child layers and markers can remove themselves first.
      queueMicrotask(() => made.remove());
    };
  }, [cooperative, t, locale]);

  if (isBroken) return <Notice>{t("pool.map.no-webgl")}</Notice>;
  return (
    <div className={styles.map}>
      <div ref={container} className={styles.canvas} />
      {base && (
        <p className={styles.base} data-over-map="bottom">
          {t(`map.${base}`)}
        </p>
      )}
      {map && (
        <div className={styles.controls} data-over-map="side">
          {controls?.(map)}
          <IconButton
            icon={Plus}
            className={styles.zoom}
            label={t("map.zoom-in")}
            onClick={(originalEvent) => map.zoomIn({}, { originalEvent })}
          />
          <IconButton
            icon={Minus}
            className={styles.zoom}
            label={t("map.zoom-out")}
            onClick={(originalEvent) => map.zoomOut({}, { originalEvent })}
          />
        </div>
      )}
      {map && children(map)}
    </div>
  );
}

interface MapMarkerProps {
  map: MapLibre;
  at: MapPosition;
  /** In pixels from the point. */
  offset?: [x: number, y: number];
  /** Makes the marker draggable. */
  onMove?(point: Point): void;
  children: ReactNode;
}

/** Renders its children at a point on the map. */
export function MapMarker({
  map,
  at: [longitude, latitude],
  offset: [x, y] = [0, 0],
  onMove,
  children,
}: MapMarkerProps): ReactNode {
  const [marker] = useState(() => new Marker({ element: document.createElement("div"), draggable: Boolean(onMove) }));
  const moved = useEffectEvent(() => onMove?.(pointAt(marker.getLngLat())));
  useEffect(() => {
    marker.setLngLat([longitude, latitude]).setOffset([x, y]);
  }, [marker, longitude, latitude, x, y]);
  useEffect(() => {
    const listener = marker.addTo(map).on("dragend", () => moved());
    // MapLibre makes the wrapper a button, which would hide the button inside it from screen readers.
    for (const name of ["role", "aria-label", "tabindex"]) marker.getElement().removeAttribute(name);
    return () => {
      listener.unsubscribe();
      marker.remove();
    };
  }, [marker, map]);
  return createPortal(children, marker.getElement());
}
