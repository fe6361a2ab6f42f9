import { MapPin, Maximize2, PanelTopClose, Scan } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useMemo, useState } from "react";
import {
  type DayShape,
  type PlacePin,
  partAround,
  positionOf,
  shapeOf,
  tracksOf,
  unwrapLongitude,
} from "../../../schedule/places/day-shape.ts";
import { nearestLocatedPlace, placesOn } from "../../../schedule/places/whereabouts.ts";
import { scheduleDay } from "../../../schedule/timing/schedule.ts";
import type { Movable } from "../../../trip/edits/arrange.ts";
import { newPlace } from "../../../trip/edits/places.ts";
import { daysOf, isLocated, type Located } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { selection, toggleSelected } from "../../data/selection.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { IconButton } from "../button.tsx";
import { PlaceIcon } from "../places/place-icon.tsx";
import { Lines } from "./lines.tsx";
import styles from "./map.module.css";
import { fitPoints, MapCanvas, MapMarker } from "./map-canvas.tsx";
import { MapCard } from "./map-card.tsx";
import { PlaceMarkers } from "./place-markers.tsx";
import { useHighlightedRow, usePointedRow } from "./row-highlight.ts";
import { useFraming } from "./use-framing.ts";

/** Fits the map to the day. Without pins, it shows the trip's last known location or else the candidates' tracks. */
function showDay(map: MapLibre, plan: Plan, dayId: string | undefined, { pins, lines }: DayShape): void {
  const isAnywhere = pins.length + lines.length > 0 || placesOn(plan, daysOf(plan)).some(isLocated);
  const points = [...pins.map(({ at }) => at), ...(isAnywhere ? lines : tracksOf(plan)).flatMap((line) => line.points)];
  const near = points.length === 0 && nearestLocatedPlace(plan, dayId);
  if (near) fitPoints(map, [positionOf(near)], 11.5);
  else fitPoints(map, points);
}

interface LayerProps {
  map: MapLibre;
  plan: Plan;
  dayId: string | undefined;
  shape: DayShape;
  /** The part of `shape` to fit the map to. */
  framed: DayShape;
  chosen: Movable | undefined;
  onChoose(row: Movable | undefined): void;
}

function DayLayer({ map, plan, dayId, shape, framed, chosen, onChoose }: LayerProps): ReactNode {
  const { t } = useWords();
  const selected = useStore(selection);
  const placeOf = (row: Movable | undefined): Located | undefined => {
    const place = plan.places.get((row?.kind === "entry" ? plan.stops.get(row.id)?.placeId : row?.id) ?? "");
    return isLocated(place) ? place : undefined;
  };
  const pointed = usePointedRow((row) => {
    const place = placeOf(row);
    const at = place && unwrapLongitude(map.getCenter().lng, positionOf(place));
    if (at && !map.getBounds().contains(at)) map.jumpTo({ center: at });
  });
  const lines = useMemo(() => [...tracksOf(plan), ...shape.lines], [plan, shape]);
  const litId = placeOf(pointed ?? chosen)?.id;

  // Refit only when the day or its pins change, so that other edits keep the user's pan and zoom.
  const view = [dayId, ...framed.pins.map(({ at }) => String(at)).sort()].join();
  useFraming(map, view, () => showDay(map, plan, dayId, framed));

  const press = ({ place, visits }: PlacePin): void => {
    const ids = visits.map(({ timed }) => timed.stop.id);
    // Pressing again goes on to the next visit to the same place.
    const id = ids[(ids.indexOf(chosen?.id ?? "") + 1) % ids.length];
    if (selected) toggleSelected(ids);
    else onChoose(id === undefined ? { kind: "place", id: place.id } : { kind: "entry", id });
  };
  return (
    <>
      <Lines map={map} lines={lines} />
      <PlaceMarkers
        map={map}
        places={plan.places}
        pins={shape.pins}
        litId={litId}
        onPress={({ id }) => onChoose({ kind: "place", id })}
      />
      {shape.pins.map((pin) => {
        const number = pin.visits.flatMap((visit) => visit.number ?? []).join(", ");
        const label = pin.place.name;
        return (
          <MapMarker key={pin.place.id} map={map} at={pin.at}>
            <button
              type="button"
              className={styles.stop}
              title={label}
              aria-label={number ? t("map.stop", { number, label }) : t("map.place", { label })}
              aria-current={pin.place.id === litId}
              aria-pressed={selected && pin.visits.some(({ timed }) => selected.has(timed.stop.id))}
              onClick={() => press(pin)}
            >
              <span>{number || (pin.visits.length === 0 && <PlaceIcon place={pin.place} />)}</span>
            </button>
          </MapMarker>
        );
      })}
    </>
  );
}

interface Props {
  plan: Plan;
  dayId: string | undefined;
  /** Ids of places. The map frames the part of the day around them. */
  around?: readonly string[];
  /** Undefined when the map is already full size. */
  onEnlarge?(): void;
  onClose(): void;
}

/** The day's stops and routes, with the trip's other places. Pressing empty map drops a pin for a new place. */
export function DayMap({ plan, dayId, around = [], onEnlarge, onClose }: Props): ReactNode {
  const { t } = useWords();
  const day = plan.days.get(dayId ?? "");
  const shape = useMemo(
    () => (day ? shapeOf(plan, scheduleDay(plan, day), { withStays: true }) : { pins: [], lines: [] }),
    [plan, day],
  );
  const [pressed, setPressed] = useState<{ dayId?: string; row?: Movable; pin?: Located }>({});
  const { row, pin } = pressed.dayId === dayId ? pressed : {};
  useHighlightedRow(row);
  const visited = shape.pins.flatMap(({ place, visits }) => visits.map(({ timed }) => ({ place, timed })));
  const visit = row?.kind === "entry" ? visited.find(({ timed }) => timed.stop.id === row.id) : undefined;
  const place = pin ?? (row?.kind === "place" ? plan.places.get(row.id) : visit?.place);
  const drop = (point: Pick<Located, "latitude" | "longitude">): void =>
    setPressed({ dayId, pin: { ...newPlace(plan, randomId(), ""), ...point } });

  const controls = (map: MapLibre): ReactNode => (
    <>
      {onEnlarge && <IconButton icon={Maximize2} label={t("map.enlarge")} onClick={onEnlarge} />}
      {onEnlarge && <IconButton icon={PanelTopClose} label={t("pool.map.hide")} onClick={onClose} />}
      <IconButton icon={Scan} label={t("map.fit")} onClick={() => showDay(map, plan, dayId, shape)} />
    </>
  );
  return (
    <MapCanvas
      cooperative={onEnlarge !== undefined && !matchMedia("(min-width: 1100px)").matches}
      controls={controls}
      onPress={(point) => (place && !pin ? setPressed({}) : drop(point))}
    >
      {(map) => (
        <>
          <DayLayer
            {...{ map, plan, dayId, shape }}
            framed={partAround(shape, around)}
            chosen={row}
            onChoose={(next) => setPressed({ dayId, row: next })}
          />
          {pin && (
            <MapMarker map={map} at={positionOf(pin)} onMove={drop}>
              <MapPin className={styles.pin} />
            </MapMarker>
          )}
          {place && (
            <MapCard
              place={place}
              timed={visit?.timed}
              isNew={Boolean(pin)}
              dayId={dayId}
              onClose={() => setPressed({})}
            />
          )}
        </>
      )}
    </MapCanvas>
  );
}
