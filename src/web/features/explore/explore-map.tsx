import { Search } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { type DayShape, positionOf, unwrapLongitude } from "../../../schedule/places/day-shape.ts";
import type { Point } from "../../../schedule/places/geo.ts";
import { MAX_RADIUS_METERS, type SearchCircles } from "../../../schedule/places/nearby.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Lines } from "../../ui/map/lines.tsx";
import mapStyles from "../../ui/map/map.module.css";
import { fitPoints, MapCanvas, MapMarker } from "../../ui/map/map-canvas.tsx";
import { lookOf, PlaceIcon } from "../../ui/places/place-icon.tsx";
import styles from "./explore.module.css";
import type { Result } from "./results.ts";

interface Props {
  shape: DayShape;
  results: Result[];
  /** The map is fitted to these whenever they change. Without any, it stays where it is. */
  framed: Point[];
  chosen: string | undefined;
  onChoose(key: string | undefined): void;
  onSearch(view: SearchCircles): void;
  /** Called if the map's code cannot be fetched. */
  onClose(): void;
}

/** The circle that reaches the farther sides of the map. */
function viewOf(map: MapLibre): SearchCircles {
  const centre = map.getCenter();
  const { clientWidth, clientHeight } = map.getContainer();
  const side = map.unproject(clientWidth > clientHeight ? [0, clientHeight / 2] : [clientWidth / 2, 0]);
  const { lat: latitude, lng: longitude } = centre.wrap();
  return { centres: [{ latitude, longitude }], radius: Math.min(MAX_RADIUS_METERS, centre.distanceTo(side)) };
}

function Layer({ map, shape, results, framed, chosen, onChoose, onSearch }: Props & { map: MapLibre }): ReactNode {
  const { t } = useWords();
  const [isMoved, setMoved] = useState(framed.length === 0);
  useEffect(() => map.on("movestart", ({ originalEvent }) => originalEvent && setMoved(true)).unsubscribe, [map]);
  useEffect(() => {
    const [first] = framed;
    if (!first) return;
    fitPoints(
      map,
      framed.map((point) => unwrapLongitude(first.longitude, positionOf(point))),
      16,
    );
    setMoved(false);
  }, [map, framed]);
  const reveal = useEffectEvent((key: string | undefined) => {
    const found = results.find((result) => result.key === key)?.found;
    const at = found && unwrapLongitude(map.getCenter().lng, positionOf(found));
    if (at && !map.getBounds().contains(at)) map.jumpTo({ center: at });
  });
  useEffect(() => reveal(chosen), [chosen]);
  const search = (): void => {
    setMoved(false);
    onSearch(viewOf(map));
  };
  return (
    <>
      <Lines map={map} lines={shape.lines} />
      {results.map(({ key, found, place, isSaved }) => (
        <MapMarker key={key} map={map} at={positionOf(found)}>
          <button
            type="button"
            tabIndex={-1}
            className={`${mapStyles.place} ${styles.marker}`}
            style={lookOf(place).style}
            title={found.name}
            aria-label={t("map.place", { label: found.name })}
            aria-current={key === chosen}
            data-saved={isSaved || undefined}
            onClick={() => onChoose(key)}
          >
            <span>
              <PlaceIcon place={place} />
            </span>
            {key === chosen && <b>{found.name}</b>}
          </button>
        </MapMarker>
      ))}
      {shape.pins.map(({ place, at, visits }) => (
        <MapMarker key={place.id} map={map} at={at}>
          <div className={mapStyles.stop} title={place.name}>
            <span>{visits.flatMap(({ number }) => number ?? []).join(", ") || <PlaceIcon place={place} />}</span>
          </div>
        </MapMarker>
      ))}
      {isMoved && (
        <Button variant="primary" icon={Search} className={styles.searchHere} onClick={search}>
          {t("explore.search-here")}
        </Button>
      )}
    </>
  );
}

/** The results, over the day's stops and routes. */
export function ExploreMap(props: Props): ReactNode {
  return (
    <MapCanvas cooperative={false} onPress={() => props.onChoose(undefined)}>
      {(map) => <Layer {...props} map={map} />}
    </MapCanvas>
  );
}
