import type { ReactNode } from "react";
import { type Finding, findingKey, findingMessage } from "../../../schedule/findings/finding.ts";
import { findingsOf } from "../../../schedule/findings/findings.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../settings/settings.tsx";
import { useEdit } from "../../sync/use-edit.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/notice.tsx";
import { useOpen } from "../overlay.ts";
import styles from "./day.module.css";

/** The finding's own fix, else the editor in which it can be put right. */
function Remedy({ plan, finding }: { plan: Plan; finding: Finding }): ReactNode {
  const { t } = useWords();
  const { edit } = useEdit();
  const open = useOpen();
  const {
    code,
    params,
    fix,
    records: [subject],
  } = finding;
  if (code === "time-zone-unset")
    return <Button onClick={() => open({ kind: "zone" })}>{t("planner.zone.set")}</Button>;
  if (fix) {
    const label =
      code === "overlap" && params.arrival !== undefined
        ? t("planner.fix-start", { arrival: params.arrival })
        : t("planner.fix");
    return <Button onClick={() => edit(fix, t("planner.fixed"))}>{label}</Button>;
  }
  const stop = subject?.table === "stops" ? plan.stops.get(subject.id) : undefined;
  return stop && <Button onClick={() => open({ kind: "stop", stop })}>{t("planner.edit-stop")}</Button>;
}

/** What is wrong with this day, and with the trip as a whole. */
export function Findings({ plan, dayId }: { plan: Plan; dayId: string }): ReactNode {
  const { t, say } = useWords();
  const findings = findingsOf(plan).filter((finding) => (finding.dayId ?? dayId) === dayId);
  if (findings.length === 0) return null;
  return (
    <ul className={styles.findings} aria-label={t("planner.needs-look")}>
      {findings.map((finding) => (
        <li key={findingKey(finding)}>
          <Notice
            tone={finding.severity === "error" ? "bad" : "warn"}
            action={<Remedy plan={plan} finding={finding} />}
          >
            {say(findingMessage(finding))}
          </Notice>
        </li>
      ))}
    </ul>
  );
}
