import { Scan } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useMemo, useState } from "react";
import type { MapPosition, PlacePin } from "../../../schedule/places/day-shape.ts";
import { groupNearby } from "../../../schedule/places/geo.ts";
import { NEAR_METERS } from "../../../schedule/places/whereabouts.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button, IconButton } from "../button.tsx";
import type { DayChoice } from "./day-legend.tsx";
import { DaysLayer } from "./days-layer.tsx";
import styles from "./days-map.module.css";
import { fitPoints, useFraming } from "./framing.ts";
import { MapCanvas, useMapPress } from "./map-canvas.tsx";
import { type DrawnDay, drawDays } from "./trip-shape.ts";

const MAX_ZOOM = 15.5;

interface FramingProps {
  map: MapLibre;
  points: MapPosition[];
  onPress(): void;
}

/** Keeps the map on these points, and reports presses on empty map. */
function Framing({ map, points, onPress }: FramingProps): ReactNode {
  useFraming(map, points.map(String).sort().join(), () => fitPoints(map, points, MAX_ZOOM));
  useMapPress(map, onPress);
  return undefined;
}

/** The pins by town, since two towns in one frame would each shrink to a dot. A town's stay comes first, and names it. */
function townsOf(days: readonly DrawnDay[]): [PlacePin, ...PlacePin[]][] {
  const pins = days.flatMap((day) => day.pins);
  const isStay = ({ visits, place }: PlacePin): boolean => visits.length === 0 || place.kind === "stay";
  return groupNearby(
    [...pins.filter(isStay), ...pins.filter((pin) => !isStay(pin))],
    ({ place }) => place,
    NEAR_METERS,
  );
}

interface Props extends DayChoice {
  plan: Plan;
  /** Called if the map's code cannot be fetched. */
  onClose(): void;
}

/**
 * Several days on one map, each in its colour and with its number on every pin. Show a `DayLegend` beside it, through
 * which keyboard users choose a day.
 */
export function DaysMap({ plan, days, chosenId, onChoose }: Props): ReactNode {
  const { t } = useWords();
  const drawn = useMemo(() => drawDays(plan, days), [plan, days]);
  const chosen = drawn.find(({ id, pins }) => id === chosenId && pins.length > 0);
  const towns = useMemo(() => townsOf(chosen ? [chosen] : drawn), [chosen, drawn]);
  const [picked, setPicked] = useState<{ dayId?: string; placeId?: string }>();
  // The first town with something to see. A day out has none, and is framed whole with its way there.
  const usual = towns.find((pins) => pins.length >= 3);
  const town = picked && picked.dayId === chosenId ? towns.find(([{ place }]) => place.id === picked.placeId) : usual;
  // An airport would shrink the town that it serves.
  const sights = town?.filter(({ place }) => place.kind !== "travel") ?? [];
  const points = (towns.length > 1 && sights.length > 1 ? sights : (town ?? towns.flat())).map(({ at }) => at);
  const townButtons = towns.length > 1 && (
    <fieldset className={styles.towns} aria-label={t("map.towns")} data-over-map="bottom">
      {[undefined, ...towns].map((one) => (
        <Button
          key={one?.[0].place.id ?? ""}
          variant={one === town ? "primary" : "secondary"}
          aria-pressed={one === town}
          onClick={() => setPicked({ dayId: chosenId, placeId: one?.[0].place.id })}
        >
          {one ? t("explore.near", { name: one[0].place.name }) : t("map.everywhere")}
        </Button>
      ))}
    </fieldset>
  );
  return (
    <MapCanvas
      cooperative={false}
      controls={(map) => (
        <IconButton icon={Scan} label={t("map.fit-days")} onClick={() => fitPoints(map, points, MAX_ZOOM)} />
      )}
    >
      {(map) => (
        <>
          <Framing {...{ map, points }} onPress={() => onChoose(undefined)} />
          <DaysLayer {...{ map, plan, chosenId }} days={drawn} onPress={(_id, day) => onChoose(day.id)} />
          {townButtons}
        </>
      )}
    </MapCanvas>
  );
}
