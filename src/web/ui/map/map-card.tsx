import { X } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { positionOf, unwrapLongitude } from "../../../schedule/places/day-shape.ts";
import { isLocated } from "../../../trip/queries.ts";
import type { Place } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../button.tsx";
import { PlaceSummary } from "../places/fetched-facts.tsx";
import { PlacePhoto } from "../places/place-photo.tsx";
import { refit } from "./framing.ts";
import styles from "./map-card.module.css";

const CLEARANCE_PX = 36;

interface Props {
  map: MapLibre;
  place: Place;
  title?: string;
  facts: string;
  /** The detour, or when the place is planned for. */
  status?: string;
  /** Its buttons. */
  children: ReactNode;
  onClose(): void;
}

/** The card of a pressed pin. It takes the focus from the pin and gives it back, and moves the map while it would cover the pin. */
export function MapCard({ map, place, title = place.name, facts, status, children, onClose }: Props): ReactNode {
  const { t } = useWords();
  const card = useRef<HTMLFieldSetElement>(null);
  const uncoverPin = useEffectEvent(({ offsetTop, offsetLeft, offsetWidth }: HTMLElement) => {
    if (!isLocated(place)) return;
    const { x, y } = map.project(unwrapLongitude(map.getCenter().lng, positionOf(place)));
    const covered = y + CLEARANCE_PX - offsetTop;
    const isBehind = x < offsetLeft + offsetWidth + CLEARANCE_PX && y < map.getContainer().clientHeight;
    if (covered > 0 && isBehind) map.panBy([0, covered], { duration: 250 });
  });
  useEffect(() => {
    uncoverPin(card.current as HTMLElement);
    return () => {
      const hasNextCard = map.getContainer().parentElement?.querySelector("[data-map-card]");
      if (map.getContainer().isConnected && !hasNextCard) refit(map, { animate: true });
    };
  }, [map]);
  useEffect(() => {
    const element = card.current as HTMLElement;
    const opener = document.activeElement as HTMLElement;
    if (!map.getContainer().contains(opener)) return undefined;
    element.focus({ preventScroll: true });
    return () => {
      if (document.activeElement === document.body) opener.focus({ preventScroll: true });
    };
  }, [map]);
  return (
    <fieldset
      ref={card}
      className={styles.card}
      tabIndex={-1}
      data-map-card
      aria-label={title}
      onKeyDown={(event) => {
        if (event.key !== "Escape") return;
        // A dialog around the map stays open.
        event.preventDefault();
        event.stopPropagation();
        onClose();
      }}
    >
      <div className={styles.about}>
        <PlaceSummary place={place} />
      </div>
      <div className={styles.head}>
        <PlacePhoto place={place} />
        <p>
          <b>{title}</b> <small>{facts}</small> {status && <small className={styles.status}>{status}</small>}
        </p>
      </div>
      <div className={styles.actions}>{children}</div>
      <IconButton icon={X} className={styles.close} label={t("app.close")} onClick={onClose} />
    </fieldset>
  );
}
