import { CalendarRange, Plus } from "lucide-react";
import { type ReactNode, useLayoutEffect, useState } from "react";
import { severityByDay } from "../../../../schedule/findings/finding.ts";
import { findingsOf } from "../../../../schedule/findings/findings.ts";
import { scheduleOf } from "../../../../schedule/timing/schedule.ts";
import { stayOn } from "../../../../trip/stays.ts";
import type { Plan } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useTraveller } from "../../../data/traveller.ts";
import { Button } from "../../../ui/button.tsx";
import { Edits } from "../../../ui/read-only.tsx";
import { dropAmong, elementOf, focusOn } from "../../../ui/trip/drag-attributes.ts";
import { phaseColor, phaseOf } from "../../../ui/trip/phase-color.ts";
import { useInsertDay } from "../../../ui/trip/use-insert-day.ts";
import { PlanButton } from "../pool/plan-button.tsx";
import styles from "./board.module.css";
import cards from "./cards.module.css";
import { chipCount } from "./chips.tsx";
import { DayCard, roomFor } from "./day-card.tsx";
import { Hint } from "./toolbar.tsx";

/** A card's approximate size in pixels. */
const CARD = { width: 300, height: 420 };

/** The range of days visible when the board opens at `index`, and where their second row begins. */
function firstScreen(index: number): { from: number; second: number; to: number } {
  const columns = Math.max(1, Math.floor(innerWidth / CARD.width));
  const from = index - (index % columns);
  return { from, second: from + columns, to: from + columns * Math.max(1, Math.round(innerHeight / CARD.height)) };
}

/** Scrolls a day to the top and focuses it. For the first row, the board's heading is shown too. */
export function showDay(id: string | undefined): void {
  const card = id === undefined ? undefined : elementOf({ kind: "day", id });
  if (card && card.offsetTop !== card.parentElement?.offsetTop) card.scrollIntoView();
  else scrollTo(0, 0);
  if (id !== undefined) focusOn({ kind: "day", id }, { preventScroll: true });
}

interface Props {
  plan: Plan;
  dayId: string | undefined;
  /** False in the first frame, when off-screen days are only placeholders. */
  isWhole: boolean;
}

export function Days({ plan, dayId, isWhole }: Props): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const insert = useInsertDay();
  const days = scheduleOf(plan);
  const severities = severityByDay(findingsOf(plan, useTraveller()));
  const [first] = useState(() => ({ dayId, ...firstScreen(days.findIndex(({ day }) => day.id === dayId)) }));
  useLayoutEffect(() => showDay(first.dayId), [first]);
  return (
    <section>
      <div className={styles.head}>
        <h2>
          {t("planner.board")} {days.length > 0 && <small>{t("board.days", { count: days.length })}</small>}
        </h2>
        <div className={styles.headActions}>
          <PlanButton />
          <Button edits icon={CalendarRange} onClick={() => open({ kind: "dates" })}>
            {t(days.length > 0 ? "dates.change" : "planner.dates.choose")}
          </Button>
        </div>
        {days.length > 0 ? (
          <Edits>
            <Hint />
          </Edits>
        ) : (
          <p>{t("planner.no-days-hint")}</p>
        )}
      </div>
      <ol className={cards.grid} aria-label={t("planner.days")} {...dropAmong("day")}>
        {days.map((schedule, i) => {
          const { day, tonight } = schedule;
          if (!isWhole && i >= first.to) return undefined;
          const stay = tonight && stayOn(plan, day.date);
          const rows = chipCount(plan, schedule) + (stay ? 1 : 0);
          if (!isWhole && i < first.from) return <li key={day.id} className={cards.day} style={roomFor(rows)} />;
          return (
            <DayCard
              key={day.id}
              schedule={schedule}
              number={i + 1}
              rows={rows}
              stay={stay}
              phase={phaseOf(plan, day)?.label}
              color={phaseColor(plan, day)}
              severity={severities.get(day.id)}
              isActive={day.id === dayId}
              isLast={i === days.length - 1}
              startsNear={i >= first.from && i < first.second}
            />
          );
        })}
        {!isWhole && first.to < days.length && <li className={cards.rest} />}
        {days.length > 0 && (
          <li className={cards.add}>
            <Button edits variant="quiet" icon={Plus} onClick={() => insert(days.length)}>
              {t("days.add")}
            </Button>
          </li>
        )}
      </ol>
    </section>
  );
}
