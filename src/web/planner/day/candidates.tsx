import { CalendarPlus, Plus } from "lucide-react";
import { type ReactNode, useId } from "react";
import { placeOf } from "../../../schedule/travel.ts";
import { isBooked, trayOf } from "../../../trip/queries.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { dropEntries } from "../drag/marks.ts";
import { useStopActions } from "../use-stop-actions.ts";
import styles from "./day.module.css";
import { StopCard } from "./stop-card.tsx";

/** The stops that have no day yet. */
export function Candidates({ plan, dayId }: { plan: Plan; dayId: string | undefined }): ReactNode {
  const { t } = useWords();
  const { compose, move } = useStopActions();
  const titleId = useId();
  const tray = trayOf(plan);
  return (
    <section className={styles.candidates} aria-labelledby={titleId} {...dropEntries(null)}>
      <div className={styles.sectionHead}>
        <h2 id={titleId}>
          {t("planner.candidates")}
          {tray.length > 0 && ` · ${tray.length}`}
        </h2>
        <Button variant="quiet" icon={Plus} onClick={() => compose(undefined)}>
          {t("planner.add-candidate")}
        </Button>
      </div>
      {tray.length === 0 ? (
        <p>{t("planner.no-candidates")}</p>
      ) : (
        <ul>
          {tray.map((stop) => (
            <li key={stop.id}>
              <StopCard stop={stop} place={placeOf(plan, stop)} booked={isBooked(plan, stop)}>
                {dayId !== undefined && (
                  <IconButton
                    icon={CalendarPlus}
                    className={styles.schedule}
                    label={t("planner.add-to-day", { label: stop.title })}
                    onClick={() => move(stop, dayId)}
                  />
                )}
              </StopCard>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
