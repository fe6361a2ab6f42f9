import type { KeyboardEvent, PointerEvent, ReactNode } from "react";
import { useWords } from "../../../data/settings/settings.tsx";
import type { MapWidth } from "./map-width.ts";
import styles from "./places.module.css";

const KEY_STEP = 32;

interface Props extends MapWidth {
  onResize(width: number | undefined): void;
}

/** The map's left edge. Dragging it or the arrow keys resize the map, and a double click or Enter resets it. */
export function MapDivider({ width, min, max, onResize }: Props): ReactNode {
  const { t } = useWords();
  const resizeTo = (wanted: number): void => onResize(Math.min(max, Math.max(min, wanted)));
  const onPointerDown = (event: PointerEvent): void => {
    event.preventDefault();
    event.currentTarget.setPointerCapture(event.pointerId);
  };
  const onPointerMove = ({ currentTarget, pointerId, clientX }: PointerEvent): void => {
    if (currentTarget.hasPointerCapture(pointerId)) resizeTo(document.documentElement.clientWidth - clientX);
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.altKey || event.metaKey || event.ctrlKey) return;
    if (event.key === "Enter") onResize(undefined);
    const wanted = { ArrowLeft: width + KEY_STEP, ArrowRight: width - KEY_STEP, Home: min, End: max }[event.key];
    if (wanted === undefined) return;
    event.preventDefault();
    resizeTo(wanted);
  };
  return (
    <hr
      className={styles.divider}
      tabIndex={0}
      title={t("header.resize-map")}
      aria-label={t("header.resize-map")}
      aria-orientation="vertical"
      aria-valuenow={width}
      aria-valuemin={min}
      aria-valuemax={max}
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onDoubleClick={() => onResize(undefined)}
      onKeyDown={onKeyDown}
    />
  );
}
