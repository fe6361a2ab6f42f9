import { Scan } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useMemo, useState } from "react";
import { type DayShape, type PlacePin, shapeOf, unwrapLongitude } from "../../../schedule/places/day-shape.ts";
import { groupNearby } from "../../../schedule/places/geo.ts";
import { NEAR_METERS } from "../../../schedule/places/whereabouts.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button, IconButton } from "../button.tsx";
import { classes } from "../classes.ts";
import { PlaceIcon } from "../places/place-icon.tsx";
import type { DayChoice, NumberedDay } from "./day-legend.tsx";
import { DayMark, dayAccent, dayColor } from "./day-mark.tsx";
import styles from "./days-map.module.css";
import { Lines } from "./lines.tsx";
import mapStyles from "./map.module.css";
import { fitPoints, MapCanvas, MapMarker } from "./map-canvas.tsx";
import { useFraming } from "./use-framing.ts";

type DrawnDay = NumberedDay & DayShape & { id: string };

const MAX_ZOOM = 15.5;

/** A pin of the chosen day, numbered by its place in that day. A stay has its icon instead. */
function StopPin({ pin, day }: { pin: PlacePin; day: DrawnDay }): ReactNode {
  const { t } = useWords();
  const number = pin.visits.flatMap((visit) => visit.number ?? []).join(", ");
  const label = pin.place.name;
  return (
    <span
      role="img"
      className={mapStyles.stop}
      style={dayAccent(day.number)}
      title={label}
      aria-label={number ? t("map.stop", { number, label }) : label}
    >
      <span>{number || <PlaceIcon place={pin.place} />}</span>
    </span>
  );
}

interface LayerProps extends Omit<DayChoice, "days"> {
  map: MapLibre;
  days: DrawnDay[];
  frame(): void;
  /** Changes when the map should be framed again. */
  view: string;
}

function DaysLayer({ map, days, chosenId, onChoose, frame, view }: LayerProps): ReactNode {
  const { t } = useWords();
  useFraming(map, view, frame);
  const lines = useMemo(
    () =>
      days.flatMap((day) =>
        day.lines.map((line) => ({
          ...line,
          color: dayColor(day.number),
          opacity: chosenId === undefined || day.id === chosenId ? 1 : 0.15,
        })),
      ),
    [days, chosenId],
  );
  const chosen = days.find(({ id }) => id === chosenId);
  // Many days start at one stay, which needs one pin.
  const stays = new Map(
    days.flatMap(({ pins }) => pins.filter(({ visits }) => visits.length === 0).map((pin) => [pin.place.id, pin])),
  );
  const dayPins = (day: DrawnDay): ReactNode =>
    day.pins
      .filter(({ visits }) => visits.length > 0)
      .map(({ place, at }) => (
        <MapMarker key={`${day.id} ${place.id}`} map={map} at={at}>
          <button
            type="button"
            tabIndex={-1}
            className={classes(styles.day, chosen && styles.faint)}
            title={place.name}
            aria-label={t("map.on-day", { label: place.name, number: day.number })}
            onClick={() => onChoose(day.id)}
          >
            <DayMark number={day.number} />
          </button>
        </MapMarker>
      ));
  return (
    <>
      <Lines map={map} lines={lines} />
      {!chosen &&
        [...stays.values()].map(({ place, at }) => (
          <MapMarker key={place.id} map={map} at={at}>
            <span role="img" className={mapStyles.stop} title={place.name} aria-label={place.name}>
              <span>
                <PlaceIcon place={place} />
              </span>
            </span>
          </MapMarker>
        ))}
      {days.flatMap((day) => (day === chosen ? [] : dayPins(day)))}
      {chosen?.pins.map((pin) => (
        <MapMarker key={pin.place.id} map={map} at={pin.at}>
          <StopPin pin={pin} day={chosen} />
        </MapMarker>
      ))}
    </>
  );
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
  const drawn = useMemo(
    () => days.map((day) => ({ ...day, id: day.schedule.day.id, ...shapeOf(plan, day.schedule, { withStays: true }) })),
    [plan, days],
  );
  const chosen = drawn.find(({ id, pins }) => id === chosenId && pins.length > 0);
  const towns = useMemo(() => townsOf(chosen ? [chosen] : drawn), [chosen, drawn]);
  const [picked, setPicked] = useState<{ dayId?: string; placeId?: string }>();
  const fullest = towns.find((pins) => towns.every((other) => other.length <= pins.length));
  // A day out is framed whole, with its way there.
  const usual = chosen && (fullest?.length ?? 0) < 3 ? undefined : fullest;
  const town = picked && picked.dayId === chosenId ? towns.find(([{ place }]) => place.id === picked.placeId) : usual;
  const points = (town ?? towns.flat()).map(({ at }) => at);
  const townButtons = towns.length > 1 && (
    <fieldset className={styles.towns} aria-label={t("map.towns")}>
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
  const frame = (map: MapLibre): void =>
    fitPoints(
      map,
      points.map((point) => unwrapLongitude(points[0]?.[0] ?? 0, point)),
      MAX_ZOOM,
    );
  return (
    <MapCanvas
      cooperative={false}
      controls={(map) => <IconButton icon={Scan} label={t("map.fit-days")} onClick={() => frame(map)} />}
      onPress={() => onChoose(undefined)}
    >
      {(map) => (
        <>
          <DaysLayer
            {...{ map, chosenId, onChoose }}
            days={drawn}
            view={points.map(String).sort().join()}
            frame={() => frame(map)}
          />
          {townButtons}
        </>
      )}
    </MapCanvas>
  );
}
