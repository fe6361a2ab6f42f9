import { ChevronDown } from "lucide-react";
import { type ReactNode, useId, useState } from "react";
import { daysJudged } from "../../../review/preview.ts";
import { type Finding, findingKey, findingMessage } from "../../../schedule/findings/finding.ts";
import { isSerious } from "../../../schedule/findings/serious.ts";
import { message, type Problem } from "../../../trip/message.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Badge, type Tone } from "../status/badge.tsx";
import { Notice } from "../status/notice.tsx";
import { ProblemList } from "../status/problem-list.tsx";
import { Unchecked } from "../trip/unchecked.tsx";
import styles from "./findings.module.css";
import type { SelectionPreview } from "./preview-selection.ts";

export const toneOf = (findings: readonly Finding[]): Tone =>
  findings.some(({ severity }) => severity === "error") ? "bad" : "warn";

export function FindingList({ findings, plan }: { findings: readonly Finding[]; plan: Plan }): ReactNode {
  const { say, day } = useWords();
  return (
    <ul className={styles.findings}>
      {findings.map((finding) => {
        const date = finding.dayId === undefined ? undefined : plan.days.get(finding.dayId)?.date;
        return (
          <li key={findingKey(finding)}>
            {date && <strong>{day(date)} · </strong>}
            {say(findingMessage(finding))}
          </li>
        );
      })}
    </ul>
  );
}

/** The findings that a selection introduces and that nobody should overlook, such as a missed flight. */
export function SeriousFindings({ effect }: Pick<SelectionPreview, "effect">): ReactNode {
  const serious = effect?.introduced.filter((finding) => isSerious(effect.after, finding)) ?? [];
  if (!effect || serious.length === 0) return null;
  return (
    <Notice tone="bad">
      <FindingList findings={serious} plan={effect.after} />
    </Notice>
  );
}

/** Problems in a document that are not serious enough to refuse it. */
export function Warnings({ warnings }: { warnings: readonly Problem[] }): ReactNode {
  const { t, say } = useWords();
  if (warnings.length === 0) return null;
  return (
    <Notice tone="warn">
      <details className={styles.warnings} open={warnings.length <= 3}>
        <summary>{t("reviewing.warnings", { count: warnings.length })}</summary>
        <ProblemList problems={warnings.map((warning) => ({ path: warning.path, message: say(warning) }))} />
      </details>
    </Notice>
  );
}

/** Why the selected changes cannot be applied. */
export function Obstacles({ obstacles }: Pick<SelectionPreview, "obstacles">): ReactNode {
  const { t, say } = useWords();
  return (
    <Notice tone="bad" alert>
      {t("error.selection")}
      <ProblemList problems={obstacles.map((one) => ({ path: "", message: say(one) }))} />
    </Notice>
  );
}

export function Reopened(): ReactNode {
  const { t } = useWords();
  return (
    <Notice tone="warn" alert>
      {t("reviewing.reopened")}
    </Notice>
  );
}

type ChipName = "fixed" | "introduced" | "remaining";

interface Props {
  /** Absent while the selection cannot be applied. */
  effect?: SelectionPreview["effect"];
  flagged: number;
}

/** Chips that count the findings that the selection fixes, introduces and leaves open. Each expands to list them. */
export function FindingChips({ effect, flagged }: Props): ReactNode {
  const { t, say } = useWords();
  const id = useId();
  const [open, setOpen] = useState<ChipName>();
  const toneIn = (name: ChipName): Tone => {
    if (!effect || name === "fixed") return "good";
    const isBad = name === "introduced" && effect.introduced.some((finding) => isSerious(effect.after, finding));
    return isBad ? "bad" : toneOf(effect[name]);
  };
  const chip = (name: ChipName, findings: Finding[]): ReactNode => {
    const kind = name !== "remaining" && findings.every(({ code }) => code === "overlap") ? "late" : "problems";
    return (
      <button
        type="button"
        aria-expanded={open === name}
        aria-controls={id}
        onClick={() => setOpen(open === name ? undefined : name)}
      >
        <Badge tone={toneIn(name)}>
          {say(message(`reviewing.${name}-${kind}`, { count: findings.length }))}
          <ChevronDown />
        </Badge>
      </button>
    );
  };
  return (
    <div>
      <div className={styles.chips} aria-live="polite">
        {effect && effect.fixed.length > 0 && chip("fixed", effect.fixed)}
        {effect && effect.introduced.length > 0 && chip("introduced", effect.introduced)}
        {effect && effect.remaining.length > 0 && chip("remaining", effect.remaining)}
        {effect?.introduced.length === 0 && effect.remaining.length === 0 && (
          <Badge tone="good">{t("reviewing.no-new-problems")}</Badge>
        )}
        {!effect && <Badge tone="bad">{t("reviewing.not-together")}</Badge>}
        {flagged > 0 && <Badge tone="warn">{t("reviewing.need-eye", { count: flagged })}</Badge>}
      </div>
      {effect && <Unchecked days={daysJudged(effect, effect.after)} />}
      <div id={id} className={styles.opened}>
        {open !== "introduced" && <SeriousFindings effect={effect} />}
        {effect && open && effect[open].length > 0 && (
          <Notice tone={toneIn(open)}>
            <FindingList findings={effect[open]} plan={open === "fixed" ? effect.before : effect.after} />
          </Notice>
        )}
      </div>
    </div>
  );
}
