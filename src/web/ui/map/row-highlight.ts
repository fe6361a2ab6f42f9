// Syncs highlighting between the lists and the map. Rows are identified by their drag attributes.

import { useCallback, useEffect, useEffectEvent, useMemo, useRef, useState } from "react";
import type { Movable } from "../../../trip/edits/arrange.ts";
import type { Plan } from "../../../trip/trip.ts";
import { narrowScreen } from "../../data/narrow-screen.ts";
import { createStore, useStore } from "../../data/store.ts";
import { elementOf, movableOf } from "../trip/drag-attributes.ts";

function rowAt({ target }: Event): Movable | undefined {
  const row = (target as Element).closest?.<HTMLElement>('[data-drag="entry"], [data-drag="place"]');
  return row ? movableOf(row) : undefined;
}

/** The id of the place that a row's pin is at. */
export function placeIdOf(plan: Plan, row: Movable | undefined): string | undefined {
  return row?.kind === "entry" ? plan.stops.get(row.id)?.placeId : row?.id;
}

const openedRow = createStore<Movable | undefined>(undefined);

/** Highlights a stop's card and its pin for as long as its details are open. */
export function useOpenedStop(id: string): void {
  const row = useMemo(() => ({ kind: "entry", id }) as const, [id]);
  useHighlightedRow(row);
  useEffect(() => {
    openedRow.set(row);
    return () => openedRow.set(undefined);
  }, [row]);
}

/** The stop or place under the pointer or with the focus, else the stop whose details are open. */
export function usePointedRow(onFocus?: (row: Movable) => void): Movable | undefined {
  const [pointed, setPointed] = useState<Movable>();
  const focused = useEffectEvent((row: Movable) => onFocus?.(row));
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: Event): void => {
      const row = rowAt(event);
      setPointed((last) => (last?.kind === row?.kind && last?.id === row?.id ? last : row));
      if (row && event.type === "focusin") focused(row);
    };
    for (const type of ["pointerover", "focusin"])
      document.addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const opened = useStore(openedRow);
  return pointed ?? opened;
}

/** Returns a function that marks the row of the pin under the pointer. It scrolls nothing. */
export function useHoveredRow(): (row: Movable | undefined) => void {
  const marked = useRef<HTMLElement>(undefined);
  const mark = useCallback((row: Movable | undefined): void => {
    marked.current?.removeAttribute("data-map-hover");
    marked.current = row && elementOf(row);
    marked.current?.toggleAttribute("data-map-hover", true);
  }, []);
  useEffect(() => () => mark(undefined), [mark]);
  return mark;
}

/** Highlights a stop's card or a place's row, and scrolls to it if the map would stay visible. */
export function useHighlightedRow(row: Movable | undefined): void {
  useEffect(() => {
    const element = row && elementOf(row);
    element?.toggleAttribute("data-on-map", true);
    if (!narrowScreen.matches) element?.scrollIntoView({ block: "nearest" });
    return () => element?.removeAttribute("data-on-map");
  }, [row]);
}
