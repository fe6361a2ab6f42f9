import { Bookmark, CalendarPlus, Plus } from "lucide-react";
import { type ComponentProps, memo, type ReactNode, useId, useMemo } from "react";
import { joinWithDots } from "../../../../messages/formatting.ts";
import type { Place } from "../../../../trip/trip.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { IconButton } from "../../../ui/button.tsx";
import { PlacePhoto } from "../../../ui/places/place-photo.tsx";
import styles from "../../../ui/places/place-row.module.css";
import { useReadOnly } from "../../../ui/read-only.tsx";
import { draggable, dragHandle } from "../../../ui/trip/drag-attributes.ts";

export type RowAction = "open" | "append" | "insert" | "keep";

interface Props {
  place: Place;
  /** Shown before the place's details. */
  remark?: string;
  factsOf(place: Place): string;
  /** The trip does not have the place yet. */
  isNew?: true;
  /** Where one press adds a stop. Without it, a day and position are always asked for. */
  appends?: "day" | "tray";
  onAct(action: RowAction, place: Place, isNew?: true): void;
}

export const PlaceRow = memo(function PlaceRow({ place, remark, factsOf, isNew, appends, onAct }: Props): ReactNode {
  const { t } = useWords();
  const readOnly = useReadOnly();
  const factsId = useId();
  const facts = useMemo(() => joinWithDots(remark, factsOf(place)), [remark, factsOf, place]);
  const label = place.name || t("label.untitled");
  const action = (name: RowAction): ComponentProps<"button"> => ({
    "aria-describedby": factsId,
    onClick: () => onAct(name, place, isNew),
  });
  return (
    <li className={styles.row} {...(!isNew && draggable("place", place.id))}>
      <button
        type="button"
        className={styles.place}
        aria-label={readOnly ? label : t(isNew ? "pool.look" : "pool.edit", { label })}
        {...action("open")}
        {...(!isNew && dragHandle)}
      >
        <PlacePhoto place={place} />
        <span>
          {label} <small id={factsId}>{facts}</small>
        </span>
      </button>
      {isNew && <IconButton edits icon={Bookmark} label={t("pool.keep", { label })} {...action("keep")} />}
      {!(isNew && appends) && (
        <IconButton
          edits
          icon={CalendarPlus}
          className={appends && styles.lesser}
          label={t("pool.insert", { label })}
          {...action("insert")}
        />
      )}
      {appends && !(isNew && appends === "tray") && (
        <IconButton
          edits
          icon={Plus}
          label={t(appends === "day" ? "planner.add-to-day" : "planner.add-to-candidates", { label })}
          {...action("append")}
        />
      )}
    </li>
  );
});
