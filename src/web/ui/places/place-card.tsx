import { Pencil } from "lucide-react";
import type { ReactNode } from "react";
import type { Place } from "../../../trip/trip.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { IconButton } from "../button.tsx";
import styles from "./place-card.module.css";
import { PlaceFacts } from "./place-facts.tsx";
import { PlacePhoto } from "./place-photo.tsx";

interface Props {
  place: Place;
  marked?: boolean;
  summary?: ReactNode;
  /** The card's action buttons. */
  children?: ReactNode;
}

export function PlaceCard({ place, marked, summary, children }: Props): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const label = place.name || t("label.untitled");
  return (
    <li className={styles.place} aria-label={label} data-marked={marked || undefined}>
      <div className={styles.name}>
        <PlacePhoto place={place} />
        <h4>{label}</h4>
        <IconButton
          edits
          icon={Pencil}
          label={t("pool.edit", { label })}
          onClick={() => open({ kind: "place", place })}
        />
      </div>
      {summary && <p className={styles.verdicts}>{summary}</p>}
      <PlaceFacts place={place} />
      <div className={styles.actions}>{children}</div>
    </li>
  );
}
