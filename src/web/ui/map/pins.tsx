import type { GeoJSONSource, Map as MapLibre } from "maplibre-gl";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useCallback, useEffect, useState } from "react";
import { type Box, boxAround } from "../../../pages/route-map/labels.ts";
import { type PlacePin, positionOf, unwrapLongitude } from "../../../schedule/places/day-shape.ts";
import type { Located } from "../../../trip/queries.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { lookOf, PlaceIcon } from "../places/place-icon.tsx";
import { fitPoints } from "./framing.ts";
import { MapMarker, whenStyled } from "./map-canvas.tsx";
import styles from "./pins.module.css";
import { type Pin, type PinMarker, useMarkers } from "./use-markers.ts";

/** A place that the day does not visit. */
export function placePin(place: Located, id = place.id): Pin {
  return {
    id,
    kind: "saved",
    at: positionOf(place),
    name: place.name,
    icon: () => <PlaceIcon place={place} />,
    color: lookOf(place).style.color,
  };
}

/** One of a day's places: numbered if it has stops that take time, else with its icon. */
export function stopPin({ place, at, visits }: PlacePin, color?: string): Pin {
  const numbers = visits.flatMap(({ number }) => number ?? []);
  const icon = (): ReactNode => <PlaceIcon place={place} />;
  return { id: place.id, kind: numbers.length > 0 ? "stop" : "stay", at, name: place.name, numbers, icon, color };
}

const BLANK = "wendbook-blank";
const BLANK_PX = 16;

/** Covers the markers and their names with invisible symbols, so that the base map keeps its own labels clear of them. */
function useClearedLabels(map: MapLibre, markers: PinMarker[]): void {
  useEffect(() => {
    const along = ([left, top, width, height]: Box): number[][] =>
      Array.from({ length: Math.ceil(width / BLANK_PX) }, (_, i) =>
        map.unproject([left + (i + 0.5) * BLANK_PX, top + height / 2]).toArray(),
      );
    const coordinates = markers.flatMap(({ pixel, radius, nameBox }) =>
      [boxAround(pixel, radius), ...(nameBox ? [nameBox] : [])].flatMap(along),
    );
    const data = { type: "MultiPoint" as const, coordinates };
    return whenStyled(map, () => {
      const source = map.getSource<GeoJSONSource>(BLANK);
      if (source) return void source.setData(data);
      if (!map.hasImage(BLANK))
        map.addImage(BLANK, { width: BLANK_PX, height: BLANK_PX, data: new Uint8Array(4 * BLANK_PX ** 2) });
      map.addSource(BLANK, { type: "geojson", data });
      map.addLayer({
        id: BLANK,
        type: "symbol",
        source: BLANK,
        layout: { "icon-image": BLANK, "icon-allow-overlap": true },
      });
    });
  }, [map, markers]);
}

/** The marker's colour, and for a cluster a ring of all of its pins' colours. */
function colorsOf(pins: Pin[]): CSSProperties {
  const isPlain = pins.length > 1 && pins[0]?.kind === "saved";
  const colors = isPlain ? [] : [...new Set(pins.flatMap(({ color }) => color ?? []))];
  const slices = colors.map((color, i) => `${color} 0 ${(100 * (i + 1)) / colors.length}%`);
  return { "--pin": colors[0], "--ring": colors.length > 1 ? `conic-gradient(${slices})` : undefined } as CSSProperties;
}

function nameStyle({ pixel: [x, y] }: PinMarker, [left, top, width]: Box): CSSProperties {
  const textAlign = left >= x ? "left" : left + width <= x + 1 ? "right" : "center";
  return { translate: `${left - x}px ${top - y}px`, width, justifyContent: textAlign };
}

const STEPS: Partial<Record<string, number>> = { ArrowRight: 1, ArrowDown: 1, ArrowLeft: -1, ArrowUp: -1 };

interface Props {
  map: MapLibre;
  pins: readonly Pin[];
  /** The pin to bring forward. If it is in a cluster, the cluster shows its name. */
  litId: string | undefined;
  /** While stops are being selected, the pins of those that are. */
  selectedIds?: ReadonlySet<string>;
  /** Names a cluster, in place of its first pin's name and a count. Keep it stable between renders. */
  clusterName?(pins: Pin[]): string | undefined;
  onPress(id: string): void;
  onHover?(id: string | undefined): void;
}

/** Named pins that cluster. Pressing a cluster zooms in on it. They are one tab stop, and arrow keys go through them. */
export function Pins({ map, pins, litId, selectedIds, clusterName, onPress, onHover }: Props): ReactNode {
  const { t } = useWords();
  const nameOf = useCallback(
    ([first, ...others]: Pin[]): string => {
      if (!first || first.kind === "journey") return "";
      if (others.length === 0) return first.name;
      if (first.kind === "saved") return "";
      return clusterName?.([first, ...others]) ?? `${first.name} +${others.length}`;
    },
    [clusterName],
  );
  const markers = useMarkers(map, pins, nameOf);
  useClearedLabels(map, markers);
  const [focusedId, setFocusedId] = useState<string>();
  const tabStop = markers.find(({ pins: [{ id }] }) => id === focusedId) ?? markers[0];

  const step = (event: KeyboardEvent, index: number): void => {
    const by = STEPS[event.key];
    if (!by) return;
    // The map would pan.
    event.stopPropagation();
    event.preventDefault();
    const id = markers.at((index + by) % markers.length)?.pins[0].id ?? "";
    map
      .getContainer()
      .querySelector<HTMLElement>(`[data-pin="${CSS.escape(id)}"]`)
      ?.focus({ preventScroll: true });
  };
  const press = ({ pins: members }: PinMarker): void => {
    const [first] = members;
    if (members.length === 1 || map.getZoom() >= map.getMaxZoom()) {
      // Pins that cannot be spread out take turns.
      const next = members[(members.findIndex(({ id }) => id === litId) + 1) % members.length];
      onPress((next ?? first).id);
      return;
    }
    const points = members.map(({ at }) => unwrapLongitude(map.getCenter().lng, at));
    fitPoints(map, points, Math.min(map.getMaxZoom(), Math.max(15, map.getZoom() + 2)), { animate: true });
  };

  return markers.map((marker, index) => {
    const { pins: members, text, name, nameBox, offset } = marker;
    const [first] = members;
    const isCluster = members.length > 1;
    const lit = litId === undefined ? undefined : members.find(({ id }) => id === litId);
    const label = isCluster
      ? t("map.cluster", { label: first.name, others: members.length - 1 })
      : (first.label ?? first.name);
    return (
      <MapMarker key={first.id} map={map} at={first.at} offset={offset}>
        <button
          type="button"
          className={styles.marker}
          style={colorsOf(members)}
          tabIndex={marker === tabStop ? 0 : -1}
          data-pin={first.id}
          data-kind={first.kind}
          data-progress={(members.find(({ progress }) => progress !== "done") ?? first).progress}
          data-cluster={isCluster || undefined}
          aria-label={first.kind === "stop" ? t("map.stop", { number: text, label }) : t("map.place", { label })}
          aria-description={marker === tabStop ? t("map.pin-keys") : undefined}
          aria-current={lit !== undefined}
          aria-pressed={selectedIds && members.some(({ id }) => selectedIds.has(id))}
          onClick={({ currentTarget }) => {
            // MapLibre keeps a click from focusing a marker.
            currentTarget.focus({ preventScroll: true });
            press(marker);
          }}
          onKeyDownCapture={(event) => step(event, index)}
          onPointerEnter={() => onHover?.(isCluster ? undefined : first.id)}
          onPointerLeave={() => onHover?.(undefined)}
          onFocus={() => {
            setFocusedId(first.id);
            onHover?.(isCluster ? undefined : first.id);
          }}
          onBlur={() => onHover?.(undefined)}
        >
          <span className={styles.disc}>{text || first.icon?.()}</span>
          {nameBox && <span className={styles.name} style={nameStyle(marker, nameBox)} data-text={name} />}
          {(!nameBox || (lit && isCluster) || (!isCluster && !name.startsWith(first.name))) && (
            <span className={styles.tip} data-text={lit?.name ?? label} />
          )}
        </button>
      </MapMarker>
    );
  });
}
