import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useCallback, useMemo } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import { townName } from "../../../pages/route-map/labels.ts";
import type { Town } from "../../../pages/route-map/world.ts";
import type { DayLine, MapPosition } from "../../../schedule/places/day-shape.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useCities } from "../../data/use-place-tables.ts";
import { KindIcon, ModeIcon } from "../places/kind-icon.tsx";
import { dayColor } from "./day-mark.tsx";
import { Lines } from "./lines.tsx";
import { Pins, stopPin } from "./pins.tsx";
import { type DrawnDay, nightsAt, pathOf } from "./trip-shape.ts";
import type { Pin } from "./use-markers.ts";

/** Further out than this, a cluster is a town and takes its name. */
const TOWN_ZOOM = 10;
/** A journey shorter than this on screen has no room for its icon. */
const JOURNEY_PX = 110;

/** The icon half way along a journey. Its id is its stop's. */
function journeyPin(day: DrawnDay, line: DayLine): Pin[] {
  const path = pathOf(line);
  const [from, to] = [path[0], path.at(-1)];
  const [before, after] = [path[(path.length - 1) >> 1], path[path.length >> 1]];
  if (!line.mode || !from || !to || !before || !after) return [];
  const at: MapPosition = [(before[0] + after[0]) / 2, (before[1] + after[1]) / 2];
  const degrees = Math.hypot(to[0] - from[0], to[1] - from[1]);
  return [
    {
      id: line.stopId,
      kind: "journey",
      at,
      name: day.schedule.stops.find(({ stop }) => stop.id === line.stopId)?.stop.title ?? "",
      icon: () => <ModeIcon mode={line.mode} />,
      color: dayColor(day.number),
      minZoom: Math.log2((JOURNEY_PX * 360) / (512 * degrees)),
    },
  ];
}

/** One pin for each place, with the numbers of the days that go there, and for a stay its nights. */
function tripPins({ t }: Words, plan: Plan, days: readonly DrawnDay[]): Pin[] {
  const pins = new Map<string, Pin>();
  for (const { number, pins: places } of days) {
    for (const pin of places) {
      const { id, name } = pin.place;
      const count = nightsAt(plan, id);
      const base = stopPin(pin, dayColor(number));
      if (count) {
        const icon = (): ReactNode => <KindIcon kind="stay" />;
        pins.set(id, { ...base, kind: "stay", numbers: [], icon, note: t("stay.nights", { count }) });
      } else if (pin.visits.length > 0) {
        const { numbers = [], color = base.color } = pins.get(id) ?? {};
        const label = t("map.on-day", { label: name, number: [...numbers, number].join(", ") });
        pins.set(id, { ...base, kind: "visit", numbers: [...numbers, number], color, label });
      }
    }
  }
  return [...pins.values()].map((pin) => (pin.note ? { ...pin, label: joinWithDots(pin.name, pin.note) } : pin));
}

interface Props {
  map: MapLibre;
  plan: Plan;
  days: readonly DrawnDay[];
  /** The day to bring forward, with its stops numbered. */
  chosenId: string | undefined;
  /** The id of a place, or of a journey's stop. */
  litId?: string;
  selectedIds?: ReadonlySet<string>;
  onPress(id: string, day: DrawnDay): void;
  onHover?(id: string | undefined): void;
}

/** Several days, each in its colour, with the stays and the journeys between them. */
export function DaysLayer({ map, plan, days, chosenId, litId, selectedIds, onPress, onHover }: Props): ReactNode {
  const words = useWords();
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
  const pins = useMemo(() => {
    const journeys = (chosen ? [chosen] : days).flatMap((day) => day.lines.flatMap((line) => journeyPin(day, line)));
    const own = chosen?.pins.map((pin) => stopPin(pin, dayColor(chosen.number))) ?? [];
    const others = tripPins(words, plan, days).filter((pin) => !own.some(({ id }) => id === pin.id));
    const lesser = (pin: Pin): Pin => (chosen ? { ...pin, kind: "saved", numbers: [] } : pin);
    return [...own, ...others.map(lesser), ...journeys];
  }, [words, plan, days, chosen]);

  const cities = useCities().value;
  const clusterName = useMemo(() => {
    const towns = cities?.filter((city): city is Town => city.point !== undefined) ?? [];
    return (members: Pin[]): string | undefined => {
      // An airport is often in another town.
      const sights = members.filter(({ id }) => plan.places.get(id)?.kind !== "travel");
      const middle = sights[sights.length >> 1] ?? members[0];
      if (middle?.kind !== "visit" || map.getZoom() > TOWN_ZOOM) return undefined;
      const [longitude, latitude] = middle.at;
      const day = middle.numbers?.[0] ?? 0;
      const location = days.find(({ number }) => number === day)?.schedule.day.location;
      return townName(towns, { name: "", longitude, latitude, day, location, role: "visit" }) || undefined;
    };
  }, [map, cities, plan.places, days]);
  const press = useCallback(
    (id: string): void => {
      const has = ({ pins, lines }: DrawnDay): boolean =>
        pins.some(({ place }) => place.id === id) || lines.some(({ stopId }) => stopId === id);
      const day = chosen && has(chosen) ? chosen : days.find(has);
      if (day) onPress(id, day);
    },
    [days, chosen, onPress],
  );
  return (
    <>
      <Lines map={map} lines={lines} />
      <Pins {...{ map, pins, litId, selectedIds, clusterName, onHover }} onPress={press} />
    </>
  );
}
