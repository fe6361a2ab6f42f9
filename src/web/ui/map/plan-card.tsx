import { Compass, Pencil, Plus } from "lucide-react";
import type { Map as MapLibre } from "maplibre-gl";
import { type ReactNode, useMemo } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { fitterFor, isOuting } from "../../../schedule/optimise/fit.ts";
import type { TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { stopAt } from "../../../trip/edits/basic.ts";
import { datesAt } from "../../../trip/edits/places.ts";
import { hoursOf } from "../../../trip/place-facts.ts";
import { hasTime } from "../../../trip/queries.ts";
import type { Day, Place, Plan } from "../../../trip/trip.ts";
import { visitLength } from "../../../trip/visit-length.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useServices } from "../../data/use-services.ts";
import { Button, IconButton } from "../button.tsx";
import { usePlaceActions } from "../places/use-place-actions.ts";
import { fitText } from "../trip/fit-words.ts";
import { MapCard } from "./map-card.tsx";

interface Props {
  map: MapLibre;
  plan: Plan;
  place: Place;
  /** The stop there, if that is what was pressed. */
  timed?: TimedStop;
  day?: Day;
  /** Offers to add the place to `day` or, without one, to the candidates. */
  canAdd?: boolean;
  /** Another first button. */
  children?: ReactNode;
  onClose(): void;
}

/** The card of one of the trip's stops or saved places. */
export function PlanCard({ map, plan, place, timed, day, canAdd, children, onClose }: Props): ReactNode {
  const words = useWords();
  const { t, clock, duration } = words;
  const open = useOpen();
  const { append } = usePlaceActions();
  const canExplore = useServices()?.placeSearch;
  const dayId = day?.id;
  const isVisit = !timed && isOuting(plan, place);
  const status = useMemo(() => {
    if (timed) return hasTime(timed.stop) ? `${clock(timed.startClock)}–${clock(timed.endClock)}` : undefined;
    const [date] = datesAt(plan, place.id);
    const detour = canAdd && day && fitText(words, fitterFor(plan, day)(stopAt(place, ""), place));
    return joinWithDots(date && t("pool.planned", { date }), detour);
  }, [words, t, clock, plan, place, timed, day, canAdd]);
  const facts = joinWithDots(
    place.category ?? t(`kind.${place.kind}`),
    isVisit && duration(visitLength(place)),
    hoursOf(place),
    place.cost,
  );
  const edit = (): void => {
    onClose();
    open(timed ? { kind: "stop", stop: timed.stop } : { kind: "place", place, dayId });
  };
  return (
    <MapCard {...{ map, place, facts, status, onClose }} title={timed?.stop.title}>
      {children}
      {canAdd && (
        <Button edits variant="primary" icon={Plus} onClick={async () => (await append(place, dayId)) && onClose()}>
          {t(day ? "map.add-to-day" : "map.add")}
        </Button>
      )}
      {children || canAdd ? (
        <IconButton edits icon={Pencil} label={t("map.edit")} onClick={edit} />
      ) : (
        <Button edits icon={Pencil} onClick={edit}>
          {t("map.edit")}
        </Button>
      )}
      {canExplore && (
        <IconButton
          edits
          icon={Compass}
          label={t("explore.open")}
          onClick={() => open({ kind: "explore", dayId: dayId ?? timed?.stop.dayId ?? undefined, placeId: place.id })}
        />
      )}
    </MapCard>
  );
}
