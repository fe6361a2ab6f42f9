import { MapPin } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect, useRef } from "react";
import { positionOf, unwrapLongitude } from "../../../schedule/places/day-shape.ts";
import type { Point } from "../../../schedule/places/geo.ts";
import styles from "./map.module.css";
import { MapCanvas, MapMarker, useMapPress } from "./map-canvas.tsx";

interface Props {
  point: Point | undefined;
  /** The map's initial centre while there is no pin. */
  near: Point | undefined;
  onChange(point: Point): void;
  onClose(): void;
}

function Pin({ map, point, near, onChange }: Props & { map: MapLibre }): ReactNode {
  const { latitude, longitude } = point ?? near ?? {};
  useMapPress(map, onChange);
  const framed = useRef(false);
  useEffect(() => {
    const isFirst = !framed.current;
    framed.current = true;
    if (latitude === undefined || longitude === undefined) return;
    const center = unwrapLongitude(map.getCenter().lng, [longitude, latitude]);
    if (isFirst || !map.getBounds().contains(center)) map.jumpTo({ center, zoom: 13 });
  }, [map, latitude, longitude]);
  return (
    point && (
      <MapMarker map={map} at={positionOf(point)} onMove={onChange}>
        <MapPin className={styles.pin} />
      </MapMarker>
    )
  );
}

/** Chooses one point, by a press or by dragging its pin. */
export function PinMap(props: Props): ReactNode {
  return <MapCanvas cooperative>{(map) => <Pin {...props} map={map} />}</MapCanvas>;
}
