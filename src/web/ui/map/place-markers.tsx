import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect, useReducer } from "react";
import { type PlacePin, positionOf, unwrapLongitude } from "../../../schedule/places/day-shape.ts";
import { isLocated, type Located } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { lookOf, PlaceIcon } from "../places/place-icon.tsx";
import styles from "./map.module.css";
import { MapMarker } from "./map-canvas.tsx";

const APART_PX = 28;
const MAX_MARKERS = 60;

/** The visible places, thinned so that markers do not overlap. Zooming in shows more. */
function inView(map: MapLibre, places: Plan["places"], pins: PlacePin[], firstId: string | undefined): Located[] {
  const bounds = map.getBounds();
  const middle = map.getCenter().lng;
  const taken = pins.map(({ at }) => map.project(unwrapLongitude(middle, at)));
  const pinned = new Set(pins.map(({ place }) => place.id));
  const first = places.get(firstId ?? "");
  const shown: Located[] = [];
  for (const place of new Set([first, ...places.values()])) {
    if (shown.length === MAX_MARKERS) break;
    if (!isLocated(place) || pinned.has(place.id)) continue;
    const at = unwrapLongitude(middle, positionOf(place));
    if (!bounds.contains(at)) continue;
    const pixel = map.project(at);
    if (place !== first && taken.some((other) => other.dist(pixel) < APART_PX)) continue;
    taken.push(pixel);
    shown.push(place);
  }
  return shown;
}

interface Props {
  map: MapLibre;
  places: Plan["places"];
  pins: PlacePin[];
  litId: string | undefined;
  onPress(place: Located): void;
}

/** Markers for places that the day does not visit. Keyboard users reach them through the place list. */
export function PlaceMarkers({ map, places, pins, litId, onPress }: Props): ReactNode {
  const { t } = useWords();
  const [, moved] = useReducer((count: number) => count + 1, 0);
  useEffect(() => map.on("moveend", () => moved()).unsubscribe, [map]);
  return inView(map, places, pins, litId).map((place) => (
    <MapMarker key={place.id} map={map} at={positionOf(place)}>
      <button
        type="button"
        tabIndex={-1}
        className={styles.place}
        style={lookOf(place).style}
        title={place.name}
        aria-label={t("map.place", { label: place.name })}
        aria-current={place.id === litId}
        onClick={() => onPress(place)}
      >
        <span>
          <PlaceIcon place={place} />
        </span>
      </button>
    </MapMarker>
  ));
}
