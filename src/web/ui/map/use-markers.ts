import { type Map as MapLibre, MercatorCoordinate } from "maplibre-gl";
import { type ReactNode, useEffect, useMemo, useState } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Pixel } from "../../../pages/route-map/frame.ts";
import { type Box, shortened } from "../../../pages/route-map/labels.ts";
import { type MapPosition, unwrapLongitude } from "../../../schedule/places/day-shape.ts";
import { type Cluster, clusterPins, type Marker, numberRanges, type Placement, placeMarkers } from "./pin-layout.ts";

/** Pins cluster only with their own kind, so a town's sights never merge into its hotel. Earlier kinds get room first. */
const KINDS = {
  stop: { radius: 14, clusterWithin: 16 },
  visit: { radius: 12, clusterWithin: 26 },
  stay: { radius: 14, clusterWithin: 16 },
  journey: { radius: 12, clusterWithin: 24 },
  saved: { radius: 12, clusterWithin: 30 },
};

export type PinKind = keyof typeof KINDS;

export interface Pin {
  id: string;
  kind: PinKind;
  at: MapPosition;
  name: string;
  /** Follows the name. */
  note?: string;
  /** What a screen reader says, if more than the name. */
  label?: string;
  /** The stops' numbers in their day, or a visit's days. */
  numbers?: number[];
  /** Drawn where there are no numbers. */
  icon?(): ReactNode;
  /** A CSS colour. The default is the accent. */
  color?: string;
  /** Further out than this, it is left off the map. */
  minZoom?: number;
}

export type PinMarker = Cluster<Pin> & Marker & Placement & { text: string };

/** From here in, pins step aside instead of clustering, so that places at one address can be told apart. */
export const SPREAD_ZOOM = 17;
/** More markers of a kind than this are hard to read and slow to move, so their clusters grow. */
const MAX_MARKERS = 48;
const MARGIN_PX = 40;
const TILE_PX = 512;

function markersOf(map: MapLibre, pins: readonly Pin[], nameOf: (pins: Pin[]) => string): PinMarker[] {
  const container = map.getContainer();
  const { width, height, left, top } = container.getBoundingClientRect();
  const zoom = map.getZoom();
  const middle = map.getCenter().lng;
  const origin = MercatorCoordinate.fromLngLat(map.unproject([0, 0]));
  const scale = TILE_PX * 2 ** zoom;
  const pixelOf = ({ at }: Pin): Pixel => {
    const { x, y } = MercatorCoordinate.fromLngLat(unwrapLongitude(middle, at));
    return [(x - origin.x) * scale, (y - origin.y) * scale];
  };
  const isInView = ({ pixel: [x, y] }: Cluster<Pin>): boolean =>
    x > -MARGIN_PX && y > -MARGIN_PX && x < width + MARGIN_PX && y < height + MARGIN_PX;

  const markers = Object.entries(KINDS).flatMap(([kind, { radius, clusterWithin }]) => {
    const ofKind = pins.filter((pin) => pin.kind === kind && zoom >= (pin.minZoom ?? -Infinity));
    // Pins out of view cluster too, so that panning does not regroup the rest.
    const clustersWithin = (pixels: number): Cluster<Pin>[] => {
      const shown = clusterPins(ofKind, pixelOf, pixels).filter(isInView);
      return shown.length > MAX_MARKERS ? clustersWithin(Math.max(clusterWithin, pixels * 1.6)) : shown;
    };
    const isSpread = zoom >= SPREAD_ZOOM;
    return clustersWithin(clusterWithin).flatMap((cluster) => {
      const parts = isSpread && cluster.pins.length <= 16 ? cluster.pins.map(alone) : [cluster];
      return parts.map((part) => {
        const count = part.pins.length;
        const numbers = numberRanges(part.pins.flatMap((pin) => pin.numbers ?? []));
        const text = numbers || (count > 1 && kind === "saved" ? String(count) : "");
        const width = Math.max(radius + (count > 1 ? 3 : 0), text.length * 3.5 + 8);
        return {
          ...part,
          text,
          radius: width,
          name: joinWithDots(shortened(nameOf(part.pins)), count === 1 && part.pins[0].note),
        };
      });
    });
  });
  function alone(pin: Pin): Cluster<Pin> {
    return { pins: [pin], pixel: pixelOf(pin) };
  }
  const taken = [...(container.parentElement?.querySelectorAll("[data-over-map]") ?? [])].map((element): Box => {
    const box = element.getBoundingClientRect();
    return [box.left - left, box.top - top, box.width, box.height];
  });
  return placeMarkers(markers, { width, height, taken, lines: [] });
}

/** The markers for the part of the map in view. They are laid out again each time that the map comes to rest. */
export function useMarkers(map: MapLibre, pins: readonly Pin[], nameOf: (pins: Pin[]) => string): PinMarker[] {
  const [rested, setRested] = useState<{ map: MapLibre }>();
  useEffect(() => {
    setRested({ map });
    return map.on("moveend", () => setRested({ map })).unsubscribe;
  }, [map]);
  return useMemo(() => (rested ? markersOf(rested.map, pins, nameOf) : []), [rested, pins, nameOf]);
}
