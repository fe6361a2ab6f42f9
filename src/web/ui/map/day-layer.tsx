import { MapPin } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import {
  type DayShape,
  partAround,
  positionOf,
  shapeOf,
  tracksOf,
  unwrapLongitude,
} from "../../../schedule/places/day-shape.ts";
import type { Point } from "../../../schedule/places/geo.ts";
import { nearestLocatedPlace, placesOn } from "../../../schedule/places/whereabouts.ts";
import { scheduleDay } from "../../../schedule/timing/schedule.ts";
import type { DayProgress } from "../../../schedule/today/today.ts";
import type { Movable } from "../../../trip/edits/arrange.ts";
import { newPlace } from "../../../trip/edits/places.ts";
import { daysOf, isLocated, type Located } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { randomId } from "../../data/random-id.ts";
import { selection, toggleSelected } from "../../data/selection.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { Button } from "../button.tsx";
import { fitPoints, useFraming } from "./framing.ts";
import { Lines } from "./lines.tsx";
import styles from "./map.module.css";
import { MapMarker, useMapPress } from "./map-canvas.tsx";
import { MapCard } from "./map-card.tsx";
import { Pins, placePin, stopPin } from "./pins.tsx";
import { PlanCard } from "./plan-card.tsx";
import { placeIdOf, useHighlightedRow, useHoveredRow, usePointedRow } from "./row-highlight.ts";
import { extentOf, progressOf } from "./trip-shape.ts";

/** Fits the map to the day. Without pins, it shows the trip's last known location or else the candidates' tracks. */
function showDay(map: MapLibre, plan: Plan, dayId: string | undefined, shape: DayShape): void {
  const isAnywhere = shape.pins.length + shape.lines.length > 0 || placesOn(plan, daysOf(plan)).some(isLocated);
  const points = extentOf(isAnywhere ? shape : { pins: [], lines: tracksOf(plan) });
  const near = points.length === 0 && nearestLocatedPlace(plan, dayId);
  if (near) fitPoints(map, [positionOf(near)], 11.5);
  else fitPoints(map, points);
}

export interface StopStripLink {
  /** The stop whose card is in view. The map follows it. */
  stopId: string | undefined;
  onChange(stopId: string | undefined): void;
}

interface Props {
  map: MapLibre;
  plan: Plan;
  dayId: string | undefined;
  /** Ids of places. The map frames the part of the day around them. */
  around: readonly string[];
  /** How far the day has come, if it is shown as in progress. */
  progress?: DayProgress;
  strip?: StopStripLink;
  /** How often the person has asked to see the whole day. */
  fits: number;
}

/** The day's stops and routes, with the trip's other places. Pressing empty map drops a pin for a new place. */
export function DayLayer({ map, plan, dayId, around, progress, strip, fits }: Props): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const day = plan.days.get(dayId ?? "");
  const shape = useMemo(
    () => (day ? shapeOf(plan, scheduleDay(plan, day), { withStays: true }) : { pins: [], lines: [] }),
    [plan, day],
  );
  const lines = useMemo(() => [...tracksOf(plan), ...shape.lines], [plan, shape]);
  const saved = useMemo(() => [...plan.places.values()].filter(isLocated).map((one) => placePin(one)), [plan.places]);
  const pins = useMemo(() => {
    const visited = new Set(shape.pins.map(({ place }) => place.id));
    const stops = shape.pins.map((pin) => {
      const state = progress && progressOf(pin, progress);
      return {
        ...stopPin(pin),
        progress: state,
        note: state === "now" || state === "next" ? t(`map.progress.${state}`) : undefined,
      };
    });
    return [...stops, ...saved.filter(({ id }) => !visited.has(id))];
  }, [shape, saved, progress, t]);

  // Refit only when the day or its pins change, so that other edits keep the user's pan and zoom.
  const framed = partAround(shape, around);
  const view = [dayId, strip?.stopId, ...framed.pins.map(({ at }) => String(at)).sort()].join();
  const followed = shape.pins.filter(({ visits }) => visits.some(({ timed }) => timed.stop.id === strip?.stopId));
  useFraming(map, view, () => {
    if (followed.length === 0) return showDay(map, plan, dayId, framed);
    const journey = shape.lines.filter(({ stopId, mode }) => mode && stopId === strip?.stopId);
    fitPoints(map, extentOf({ pins: followed, lines: journey }), 15, { animate: true });
  });
  const showWhole = useEffectEvent(() => showDay(map, plan, dayId, shape));
  useEffect(() => {
    if (fits > 0) showWhole();
  }, [fits]);

  const [pressed, setPressed] = useState<{ dayId?: string; placeId?: string; row?: Movable; dropped?: Located }>({});
  const { placeId, row, dropped } = pressed.dayId === dayId ? pressed : {};
  const place = plan.places.get(placeId ?? "");
  const close = (): void => setPressed({});
  const drop = (point: Point): void => setPressed({ dayId, dropped: { ...newPlace(plan, randomId(), ""), ...point } });
  useMapPress(map, (point) => (place ? close() : drop(point)));

  const pointed = usePointedRow((focused) => {
    const there = plan.places.get(placeIdOf(plan, focused) ?? "");
    const at = isLocated(there) && unwrapLongitude(map.getCenter().lng, positionOf(there));
    if (at && !map.getBounds().contains(at)) map.jumpTo({ center: at });
  });
  const hover = useHoveredRow();
  useHighlightedRow(row);
  const selected = useStore(selection);
  const stopIdsAt = (id: string): string[] =>
    shape.pins.find((pin) => pin.place.id === id)?.visits.map(({ timed }) => timed.stop.id) ?? [];
  /** Pressing a pin again goes on to the next visit to the same place. */
  const rowAt = (id: string, after = ""): Movable => {
    const ids = stopIdsAt(id);
    const stopId = ids[(ids.indexOf(after) + 1) % ids.length];
    return stopId === undefined ? { kind: "place", id } : { kind: "entry", id: stopId };
  };
  const press = (id: string): void => {
    if (selected && stopIdsAt(id).length > 0) toggleSelected(stopIdsAt(id));
    else if (strip && stopIdsAt(id).length > 0) {
      close();
      strip.onChange(rowAt(id, strip.stopId).id);
    } else setPressed({ dayId, placeId: id, row: rowAt(id, row?.id) });
  };
  const pinned = shape.pins.find((pin) => pin.place.id === placeId);
  const timed = pinned?.visits.find((visit) => visit.timed.stop.id === row?.id)?.timed;
  const selectedPins = shape.pins.filter(({ visits }) => visits.some((visit) => selected?.has(visit.timed.stop.id)));

  return (
    <>
      <Lines map={map} lines={lines} />
      <Pins
        {...{ map, pins }}
        litId={placeIdOf(plan, pointed) ?? placeId ?? followed[0]?.place.id}
        selectedIds={selected && new Set(selectedPins.map((pin) => pin.place.id))}
        onPress={press}
        onHover={(id) => hover(id === undefined ? undefined : rowAt(id))}
      />
      {place && <PlanCard key={place.id} {...{ map, plan, place, timed, day }} canAdd={!pinned} onClose={close} />}
      {dropped && (
        <>
          <MapMarker map={map} at={positionOf(dropped)} onMove={drop}>
            <MapPin className={styles.pin} />
          </MapMarker>
          <MapCard
            key={dropped.id}
            map={map}
            place={dropped}
            title={t("map.pin")}
            facts={`${dropped.latitude.toFixed(4)}, ${dropped.longitude.toFixed(4)}`}
            onClose={close}
          >
            <Button
              edits
              variant="primary"
              onClick={() => {
                close();
                open({ kind: "place", place: dropped, isNew: true, dayId });
              }}
            >
              {t("map.new-place")}
            </Button>
          </MapCard>
        </>
      )}
    </>
  );
}
