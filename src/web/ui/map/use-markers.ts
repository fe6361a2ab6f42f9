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
  /** On the day in progress, whether its stops are over, under way or next. */
  progress?: "done" | "now" | "next";
  /** Further out than this, it is left off the map. */
  minZoom?: number;
}

export type PinMarker = Cluster<Pin> & Marker & Placement & { text: string };

/** From here in, pins step aside instead of clustering, so that places at one address can be told apart. */
const SPREAD_ZOOM = 17;
/** More markers of a kind than this are hard to read and slow to move, so their clusters grow. */
const MAX_MARKERS = 48;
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
  const isInView = ({ pixel: [x, y] }: Cluster<Pin>): boolean => x > 0 && y > 0 && x < width && y < height;

  const markers = Object.entries(KINDS).flatMap(([kind, { radius, clusterWithin }]) => {
    const singles = pins
      .filter((pin) => pin.kind === kind && zoom >= (pin.minZoom ?? -Infinity))
      .map((pin): Cluster<Pin> => ({ pins: [pin], pixel: pixelOf(pin) }));
    const inView = singles.filter(isInView);
    const clustersWithin = (pixels: number): Cluster<Pin>[] => {
      const clusters = clusterPins(inView, pixels);
      return clusters.length > MAX_MARKERS ? clustersWithin(pixels * 1.5) : clusters;
    };
    const isSpread = zoom >= SPREAD_ZOOM && inView.length <= MAX_MARKERS;
    return (isSpread ? inView : clustersWithin(clusterWithin)).map((cluster) => {
      const count = cluster.pins.length;
      const numbers = numberRanges(cluster.pins.flatMap((pin) => pin.numbers ?? []));
      const text = numbers || (count > 1 && kind === "saved" ? `+${count}` : "");
      return {
        ...cluster,
        text,
        radius: Math.max(radius + (count > 1 ? 3 : 0), text.length * 3.5 + 8),
        name: joinWithDots(shortened(nameOf(cluster.pins)), count === 1 && cluster.pins[0].note),
      };
    });
  });
  const taken = [
    ...(container.closest("dialog, main, section")?.querySelectorAll("[data-over-map], .maplibregl-ctrl") ?? []),
  ].map((element): Box => {
    const box = element.getBoundingClientRect();
    return [box.left - left, box.top - top, box.width, box.height];
  });
  return placeMarkers(markers, { width, height, taken, lines: [], points: [] });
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
