import { BellOff, CircleCheck, OctagonAlert, TriangleAlert } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { dismiss, isDismissed, undismiss } from "../../../schedule/findings/dismissal.ts";
import { fileFindings } from "../../../schedule/findings/files.ts";
import { type Finding, findingKey, findingMessage } from "../../../schedule/findings/finding.ts";
import { allFindingsOf } from "../../../schedule/findings/findings.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import type { Operation } from "../../../trip/engine/operation.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSessionState } from "../../data/sync/session-context.ts";
import { useTraveller } from "../../data/traveller.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import lists from "../../ui/lists.module.css";
import { DayLink, Group, runsOf, Segments, usePaged } from "../../ui/lists.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { Unchecked } from "../../ui/trip/unchecked.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./findings.module.css";

/** Every finding of the trip by day, and those that were dismissed. */
export function FindingList({ onClose }: { onClose(): void }): ReactNode {
  const { t, say } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const open = useOpen();
  const list = useRef<HTMLDivElement>(null);
  const [view, setView] = useState<"open" | "dismissed">("open");
  const all = allFindingsOf(plan, useTraveller());
  const log = useSessionState(({ trip }) => trip.log);
  const findings = {
    open: [...fileFindings(log), ...all.filter((finding) => !isDismissed(plan, finding))],
    dismissed: all.filter((finding) => isDismissed(plan, finding)),
  };
  const [shown, more] = usePaged(findings[view]);

  // The row is removed, so keep the focus in the list.
  const change = (operations: Operation[], done: string): void => {
    list.current?.focus({ preventScroll: true });
    edit(operations, done);
  };
  const row = (finding: Finding): ReactNode => {
    const { severity } = finding;
    const SeverityIcon = severity === "error" ? OctagonAlert : TriangleAlert;
    const Icon = view === "dismissed" ? BellOff : SeverityIcon;
    return (
      <li key={findingKey(finding)} className={styles.row} data-severity={view === "open" ? severity : undefined}>
        <Icon role="img" aria-label={t(`fixes.severity.${severity}`)} />
        <p>{say(findingMessage(finding))}</p>
        {finding.code === "bad-file" ? (
          <div className={styles.others}>
            <Button onClick={() => open({ kind: "research" })}>{t("header.see-why")}</Button>
          </div>
        ) : view === "open" ? (
          <div className={styles.others}>
            <Button edits onClick={() => open({ kind: "fix", finding })}>
              {t("findings.ways")}
            </Button>
            <Button edits variant="quiet" onClick={() => change(dismiss(plan, finding), t("fixes.dismissed"))}>
              {t("fixes.dismiss")}
            </Button>
          </div>
        ) : (
          <div className={styles.others}>
            <Button edits onClick={() => change(undismiss(plan, finding), t("fixes.brought-back"))}>
              {t("fixes.bring-back")}
            </Button>
          </div>
        )}
      </li>
    );
  };
  const views = (["open", "dismissed"] as const).map((value) => ({
    value,
    label: t(`fixes.view.${value}`, { total: findings[value].length }),
  }));
  return (
    <Panel title={t("planner.needs-look")} onClose={onClose}>
      <Segments<typeof view> label={t("fixes.view")} value={view} options={views} onChange={setView} />
      <div ref={list} tabIndex={-1} className={lists.stack}>
        {shown.length === 0 && (
          <EmptyState icon={view === "open" ? CircleCheck : BellOff} title={t(`fixes.empty.${view}`)}>
            {t(`fixes.empty.${view}-hint`)}
          </EmptyState>
        )}
        {runsOf(shown, ({ dayId = "" }) => plan.days.get(dayId)).map(([day, run]) => (
          <Group key={day?.id ?? ""} title={day ? <DayLink day={day} onLeave={onClose} /> : t("tools.whole-trip")}>
            {run.map(row)}
          </Group>
        ))}
        {more}
        {view === "open" && <Unchecked days={scheduleOf(plan)} />}
      </div>
    </Panel>
  );
}
