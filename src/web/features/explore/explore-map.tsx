import { Bookmark, Plus, Search } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { type DayShape, positionOf, unwrapLongitude } from "../../../schedule/places/day-shape.ts";
import type { Point } from "../../../schedule/places/geo.ts";
import { MAX_RADIUS_METERS, type SearchCircles } from "../../../schedule/places/nearby.ts";
import type { Day } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { fitPoints } from "../../ui/map/framing.ts";
import { Lines } from "../../ui/map/lines.tsx";
import { MapCanvas, useMapPress } from "../../ui/map/map-canvas.tsx";
import { MapCard } from "../../ui/map/map-card.tsx";
import { Pins, placePin, stopPin } from "../../ui/map/pins.tsx";
import { usePlaceActions } from "../../ui/places/use-place-actions.ts";
import styles from "./explore.module.css";
import type { DescribedResult } from "./results.ts";
import { useAddResult } from "./use-add-result.ts";

interface Props {
  shape: DayShape;
  day: Day | undefined;
  results: DescribedResult[];
  /** The map is fitted to these whenever they change. Without any, it stays where it is. */
  framed: Point[];
  chosen: string | undefined;
  hovered: string | undefined;
  onChoose(key: string | undefined): void;
  onHover(key: string | undefined): void;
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

function ResultCard(props: {
  map: MapLibre;
  result: DescribedResult;
  day: Day | undefined;
  onClose(): void;
}): ReactNode {
  const { map, result, day, onClose } = props;
  const { place, found, facts, status, isSaved, isOnDay } = result;
  const { t } = useWords();
  const { keep } = usePlaceActions();
  const add = useAddResult();
  return (
    <MapCard {...{ map, place, facts, status, onClose }} title={found.name}>
      {day && !isOnDay && (
        <Button edits variant="primary" icon={Plus} onClick={async () => (await add(result, day)) && onClose()}>
          {t("map.add-to-day")}
        </Button>
      )}
      {!isSaved && (
        <Button edits icon={Bookmark} onClick={async () => (await keep(place)) && onClose()}>
          {t("map.save")}
        </Button>
      )}
    </MapCard>
  );
}

function Layer(props: Props & { map: MapLibre }): ReactNode {
  const { map, shape, day, results, framed, chosen, hovered, onChoose, onHover, onSearch } = props;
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
  useMapPress(map, () => onChoose(undefined));
  const result = results.find(({ key }) => key === chosen);
  const pins = useMemo(
    () => [
      ...shape.pins.map((pin) => ({
        ...stopPin(pin),
        id: results.find(({ place }) => place.id === pin.place.id)?.key ?? pin.place.id,
      })),
      ...results
        .filter(({ place }) => !shape.pins.some((pin) => pin.place.id === place.id))
        .map(({ key, found, place }) =>
          placePin({ ...place, latitude: found.latitude, longitude: found.longitude }, key),
        ),
    ],
    [shape, results],
  );
  const search = (): void => {
    setMoved(false);
    onSearch(viewOf(map));
  };
  return (
    <>
      <Lines map={map} lines={shape.lines} />
      <Pins
        {...{ map, pins }}
        litId={hovered ?? chosen}
        onPress={(id) => onChoose(results.some(({ key }) => key === id) ? id : undefined)}
        onHover={onHover}
      />
      {result && <ResultCard key={result.key} {...{ map, result, day }} onClose={() => onChoose(undefined)} />}
      {isMoved && (
        <Button data-over-map="top" variant="primary" icon={Search} className={styles.searchHere} onClick={search}>
          {t("explore.search-here")}
        </Button>
      )}
    </>
  );
}

/** The results, over the day's stops and routes. */
export function ExploreMap(props: Props): ReactNode {
  return <MapCanvas cooperative={false}>{(map) => <Layer {...props} map={map} />}</MapCanvas>;
}
