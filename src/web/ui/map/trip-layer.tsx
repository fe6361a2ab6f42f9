import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import type { Movable } from "../../../trip/edits/arrange.ts";
import type { Plan } from "../../../trip/trip.ts";
import { selection } from "../../data/selection.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { Button } from "../button.tsx";
import { DayLegend } from "./day-legend.tsx";
import { DayMark } from "./day-mark.tsx";
import { DaysLayer } from "./days-layer.tsx";
import { fitPoints, useFraming } from "./framing.ts";
import styles from "./map.module.css";
import { useMapPress } from "./map-canvas.tsx";
import { PlanCard } from "./plan-card.tsx";
import { placeIdOf, useHighlightedRow, useHoveredRow, usePointedRow } from "./row-highlight.ts";
import { type DrawnDay, drawDays, extentOf, withoutHomeFlights } from "./trip-shape.ts";

interface Props {
  map: MapLibre;
  plan: Plan;
  /** How often the person has asked to see every pin. */
  fits: number;
  onOpenDay(dayId: string): void;
}

/** The whole trip, with a legend that brings one day forward. A pin's card leads to its day. */
export function TripLayer({ map, plan, fits, onOpenDay }: Props): ReactNode {
  const { t } = useWords();
  const days = useMemo(
    () =>
      drawDays(
        plan,
        scheduleOf(plan).map((schedule, i) => ({ number: i + 1, schedule })),
      ),
    [plan],
  );
  const [chosenId, setChosenId] = useState<string>();
  const [pressed, setPressed] = useState<{ id: string; dayId: string; row: Movable }>();
  const chosen = days.find(({ id, pins }) => id === chosenId && pins.length > 0);
  const shown = chosen ? [chosen] : days;
  const view = [chosen?.id, ...new Set(shown.flatMap(({ pins }) => pins.map(({ at }) => String(at))).sort())].join();
  useFraming(map, view, () => fitPoints(map, extentOf(withoutHomeFlights(plan, shown))));
  const showEveryPin = useEffectEvent(() => fitPoints(map, shown.flatMap(extentOf)));
  useEffect(() => {
    if (fits > 0) showEveryPin();
  }, [fits]);

  const rowOf = (id: string, among: DrawnDay[]): Movable => {
    const visits = among.flatMap(({ pins }) => pins.find(({ place }) => place.id === id)?.visits ?? []);
    const stopId = plan.stops.has(id) && !plan.places.has(id) ? id : visits[0]?.timed.stop.id;
    return stopId === undefined ? { kind: "place", id } : { kind: "entry", id: stopId };
  };
  useMapPress(map, () => setPressed(undefined));
  const selected = useStore(selection);
  const pointed = usePointedRow();
  const hover = useHoveredRow();
  useHighlightedRow(pressed?.row);
  const day = days.find(({ id }) => id === pressed?.dayId);
  const timed = day?.schedule.stops.find(({ stop }) => stop.id === pressed?.row.id);
  const place = plan.places.get(pressed?.id ?? "") ?? timed?.place;
  return (
    <>
      <div className={styles.legend} data-over-map="top">
        <DayLegend
          {...{ days, chosenId }}
          onChoose={(id) => {
            setChosenId(id);
            setPressed(undefined);
          }}
        />
      </div>
      <DaysLayer
        {...{ map, plan, days, chosenId }}
        litId={placeIdOf(plan, pointed) ?? pressed?.id}
        selectedIds={selected && new Set([...selected].flatMap((id) => plan.stops.get(id)?.placeId ?? []))}
        onPress={(id, on) => setPressed({ id, dayId: on.id, row: rowOf(id, [on]) })}
        onHover={(id) => hover(id === undefined ? undefined : rowOf(id, shown))}
      />
      {day && place && (
        <PlanCard key={pressed?.id} {...{ map, plan, place, timed }} onClose={() => setPressed(undefined)}>
          <Button onClick={() => onOpenDay(day.id)}>
            <DayMark number={day.number} />
            {t("map.open-day", { date: day.schedule.day.date })}
          </Button>
        </PlanCard>
      )}
    </>
  );
}
