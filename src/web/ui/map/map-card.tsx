import { Compass, Pencil, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { TimedStop } from "../../../schedule/timing/day-schedule.ts";
import { hoursOf } from "../../../trip/place-facts.ts";
import { hasTime } from "../../../trip/queries.ts";
import type { Place } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useServices } from "../../data/use-services.ts";
import { Button, IconButton } from "../button.tsx";
import { usePlaceActions } from "../places/use-place-actions.ts";
import styles from "./map.module.css";

interface Props {
  place: Place;
  /** The day's stop there, if that is what was pressed. */
  timed?: TimedStop;
  /** True for a dropped pin that is not yet a place in the trip. */
  isNew: boolean;
  dayId: string | undefined;
  onClose(): void;
}

/** Details and actions for the place that was pressed on the map. */
export function MapCard({ place, timed, isNew, dayId, onClose }: Props): ReactNode {
  const { t, clock } = useWords();
  const open = useOpen();
  const { append } = usePlaceActions();
  const canExplore = useServices()?.placeSearch && !isNew;
  const label = isNew ? t("map.pin") : (timed?.stop.title ?? place.name);
  const facts = isNew
    ? `${place.latitude?.toFixed(4)}, ${place.longitude?.toFixed(4)}`
    : timed && hasTime(timed.stop)
      ? `${clock(timed.startClock)}–${clock(timed.endClock)}`
      : (place.category ?? t(`kind.${place.kind}`));
  const edit = (): void => {
    onClose();
    open(timed ? { kind: "stop", stop: timed.stop } : { kind: "place", place, isNew: isNew || undefined, dayId });
  };
  return (
    <fieldset className={styles.card} aria-label={label}>
      <p aria-live="polite">
        <b>{label}</b> <small>{joinWithDots(facts, hoursOf(place), place.cost)}</small>
      </p>
      {canExplore && (
        <IconButton
          edits
          icon={Compass}
          label={t("explore.open")}
          onClick={() => open({ kind: "explore", dayId, placeId: place.id })}
        />
      )}
      {isNew ? (
        <Button edits variant="primary" onClick={edit}>
          {t("map.new-place")}
        </Button>
      ) : (
        <IconButton edits icon={Pencil} label={t("map.edit")} onClick={edit} />
      )}
      {!isNew && !timed && (
        <Button edits variant="primary" icon={Plus} onClick={async () => (await append(place, dayId)) && onClose()}>
          {t("map.add")}
        </Button>
      )}
      <IconButton icon={X} label={t("app.close")} onClick={onClose} />
    </fieldset>
  );
}
