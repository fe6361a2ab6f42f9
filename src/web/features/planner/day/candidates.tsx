import { CalendarPlus, Move, Plus, Trash2 } from "lucide-react";
import { type ReactNode, useId } from "react";
import { type Fit, fitterFor } from "../../../../schedule/optimise/fit.ts";
import { isScheduled, trayOf } from "../../../../trip/queries.ts";
import type { Plan, Stop } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { Button, IconButton } from "../../../ui/button.tsx";
import { dropEntries } from "../../../ui/trip/drag-attributes.ts";
import { fitText } from "../../../ui/trip/fit-words.ts";
import { useStopActions } from "../../../ui/trip/use-stop-actions.ts";
import styles from "./day.module.css";
import cardStyles from "./stop-card.module.css";
import { StopCard } from "./stop-card.tsx";

/** Best positions are recomputed after every edit, so only this many candidates get one. The rest are appended. */
const MAX_FITTED = 30;

function Placing({ stop, dayId, fit }: { stop: Stop; dayId: string | undefined; fit?: Fit }): ReactNode {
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
          onClick={() => move(stop, dayId, fit?.index, fit?.pin)}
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
  const words = useWords();
  const { t } = words;
  const { compose } = useStopActions();
  const titleId = useId();
  const tray = trayOf(plan);
  const day = plan.days.get(dayId ?? "");
  const fitter = day && tray.length > 0 ? fitterFor(plan, day) : undefined;
  const fits = tray.slice(0, MAX_FITTED).map((stop) => (isScheduled(stop) ? fitter?.(stop) : undefined));
  return (
    <section className={styles.candidates} aria-labelledby={titleId} {...dropEntries(null)}>
      <div className={styles.sectionHead}>
        <h2 id={titleId}>
          {t("planner.candidates")}
          {tray.length > 0 && ` · ${tray.length}`}
        </h2>
        <Button edits variant="quiet" icon={Plus} onClick={() => compose(undefined)}>
          {t("planner.add-candidate")}
        </Button>
      </div>
      {tray.length === 0 ? (
        <p>{t("planner.no-candidates")}</p>
      ) : (
        <ul>
          {tray.map((stop, i) => (
            <li key={stop.id}>
              <StopCard plan={plan} stop={stop} fit={fits[i] && fitText(words, fits[i])}>
                <Placing stop={stop} dayId={dayId} fit={fits[i]} />
              </StopCard>
            </li>
          ))}
        </ul>
      )}
    </section>
  );
}
