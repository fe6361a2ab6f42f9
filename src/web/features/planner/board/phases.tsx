import { Plus } from "lucide-react";
import { memo, type ReactNode } from "react";
import { readerOf } from "../../../../trip/engine/reader.ts";
import { phasesOf } from "../../../../trip/queries.ts";
import type { Phase, Plan } from "../../../../trip/trip.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { accentStyle } from "../../../ui/accent.ts";
import { Button } from "../../../ui/button.tsx";
import { draggable, dragHandle, dropAmong } from "../../../ui/trip/drag-attributes.ts";
import { newPhase } from "../../../ui/trip/phase-palette.ts";
import styles from "./board.module.css";
import cards from "./cards.module.css";
import { Nudges } from "./nudges.tsx";

interface CardProps {
  phase: Phase;
  /** The number of days, and the first and last dates. */
  count: number;
  from?: string;
  to?: string;
  isFirst: boolean;
  isLast: boolean;
}

const PhaseCard = memo(function PhaseCard({ phase, count, from, to, isFirst, isLast }: CardProps): ReactNode {
  const { t, span } = useWords();
  const open = useOpen();
  const label = phase.label || t("label.untitled");
  return (
    <li className={cards.phase} style={accentStyle(phase.color)} {...draggable("phase", phase.id)}>
      <button
        type="button"
        className={cards.name}
        title={t("phase.edit")}
        {...dragHandle}
        onClick={() => open({ kind: "phase", phase })}
      >
        <b>{label}</b>{" "}
        <small>{from && to ? `${t("board.days", { count })} · ${span(from, to)}` : t("phase.no-days")}</small>
      </button>
      <Nudges kind="phase" id={phase.id} label={label} isFirst={isFirst} isLast={isLast} />
    </li>
  );
});

export function Phases({ plan }: { plan: Plan }): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const phases = phasesOf(plan);
  return (
    <section>
      <div className={styles.head}>
        <h2>{t("board.phases")}</h2>
        <Button edits icon={Plus} onClick={() => open({ kind: "phase", phase: newPhase(plan), isNew: true })}>
          {t("phase.add")}
        </Button>
        {phases.length === 0 && <p>{t("phase.none")}</p>}
      </div>
      <ol className={cards.grid} aria-label={t("board.phases")} {...dropAmong("phase")}>
        {phases.map((phase, i) => {
          const dates = readerOf(plan)
            .where("days", "phaseId", phase.id)
            .map(({ date }) => date)
            .sort();
          return (
            <PhaseCard
              key={phase.id}
              phase={phase}
              count={dates.length}
              from={dates[0]}
              to={dates.at(-1)}
              isFirst={i === 0}
              isLast={i === phases.length - 1}
            />
          );
        })}
      </ol>
    </section>
  );
}
