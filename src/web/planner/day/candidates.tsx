import { CalendarPlus, Move, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useId } from "react";
import { trayOf } from "../../../trip/queries.ts";
import type { Plan, Stop } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { Button, IconButton } from "../../ui/button.tsx";
import { dropEntries } from "../drag/marks.ts";
import { useOpen } from "../overlay.ts";
import { useStopActions } from "../use-stop-actions.ts";
import styles from "./day.module.css";
import cardStyles from "./stop-card.module.css";
import { StopCard } from "./stop-card.tsx";

function Placing({ stop, dayId }: { stop: Stop; dayId: string | undefined }): ReactNode {
  const { t } = useWords();
  const { move, remove } = useStopActions();
  const open = useOpen();
  const label = stop.title;
  return (
    <div className={cardStyles.placing}>
      {dayId !== undefined && (
        <Button
          variant="quiet"
          icon={CalendarPlus}
          aria-label={t("planner.add-to-day", { label })}
          onClick={() => move(stop, dayId)}
        >
          {t("day.to-this-day")}
        </Button>
      )}
      <Button
        variant="quiet"
        icon={Move}
        aria-label={t("planner.move.exact-of", { label })}
        onClick={() => open({ kind: "move", stop })}
      >
        {t("planner.move.exact")}
      </Button>
      <IconButton icon={Trash2} label={t("day.delete-candidate", { label })} onClick={() => remove(stop)} />
    </div>
  );
}

/** The stops that have no day yet. With `dayId`, one press adds a candidate to that day. */
export function Candidates({ plan, dayId }: { plan: Plan; dayId: string | undefined }): ReactNode {
  const { t } = useWords();
  const { compose } = useStopActions();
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
              <StopCard plan={plan} stop={stop}>
                <Placing stop={stop} dayId={dayId} />
              </StopCard>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
