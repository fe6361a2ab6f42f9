import { BellOff, CircleCheck, Pencil, Route } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { type Fix, fixesFor } from "../../../review/fixes/fixes.ts";
import { dismiss } from "../../../schedule/findings/dismissal.ts";
import { type Finding, findingKey, findingMessage } from "../../../schedule/findings/finding.ts";
import { allFindingsOf } from "../../../schedule/findings/findings.ts";
import type { Operation } from "../../../trip/engine/operation.ts";
import type { Plan, RecordRef } from "../../../trip/trip.ts";
import { type Editor, useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { useTraveller } from "../../data/traveller.ts";
import { AskButton } from "../../ui/assistant/ask-button.tsx";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./findings.module.css";

/** Finding codes that reordering the day might fix. */
const ORDER_FINDINGS = ["overlap", "tight", "last-admission", "closes-early", "overfull"];

type Editable = Extract<Editor["kind"], "stop" | "place" | "booking" | "stay" | "day" | "zone">;

function editorOf(plan: Plan, code: string, { table, id }: RecordRef): (Editor & { kind: Editable }) | undefined {
  const stop = plan.stops.get(id);
  const place = plan.places.get(id);
  const booking = plan.bookings.get(id);
  const day = plan.days.get(id);
  if (table === "stops") return stop && { kind: "stop", stop };
  if (table === "places") return place && { kind: "place", place };
  if (table === "bookings") return booking && { kind: "booking", booking };
  if (table === "days") return day && (code === "no-stay" ? { kind: "stay", day } : { kind: "day", day });
  return table === "info" ? { kind: "zone" } : undefined;
}

/** The editors for a finding's record and, if opening hours may be the cause, for its place. */
function editorsFor(plan: Plan, { code, records: [subject] }: Finding): (Editor & { kind: Editable })[] {
  const placeId = /^(closed|last-admission|closes-early)$/.test(code) && plan.stops.get(subject?.id ?? "")?.placeId;
  const records: (RecordRef | undefined)[] = [subject, placeId ? { table: "places", id: placeId } : undefined];
  return records.flatMap((record) => (record && editorOf(plan, code, record)) ?? []);
}

function FixOption({ fix, onApply }: { fix: Fix; onApply(): void }): ReactNode {
  const { t, say } = useWords();
  const summary = say(fix.summary);
  return (
    <li>
      <div>
        <h3>{summary}</h3>
        <p>{say(fix.cost)}</p>
        {fix.introduced.map((finding) => (
          <p key={findingKey(finding)} className={styles.harm}>
            {t("fixes.but", { finding: say(findingMessage(finding)) })}
          </p>
        ))}
      </div>
      <Button aria-label={t("fixes.apply-of", { summary })} onClick={onApply}>
        {t("fixes.apply")}
      </Button>
    </li>
  );
}

function AskToFix({ plan, finding }: { plan: Plan; finding: Finding }): ReactNode {
  const { t, say, longDay } = useWords();
  const day = plan.days.get(finding.dayId ?? "");
  const text = say(findingMessage(finding));
  const request = day
    ? t("ask.fix-on-day", { day: longDay(day.date), finding: text })
    : t("ask.fix", { finding: text });
  return <AskButton variant="quiet" request={request} />;
}

export function WaysToFix({ finding: seen, onClose }: { finding: Finding; onClose(): void }): ReactNode {
  const { t, say } = useWords();
  const trip = useSessionState((state) => state.trip);
  const traveller = useTraveller();
  const { edit } = useEdit();
  const open = useOpen();
  const { plan } = trip;
  // Recomputed because the trip may change while the panel is open.
  const { finding, fixes } = useMemo(() => {
    const now = allFindingsOf(trip.plan, traveller).find((one) => findingKey(one) === findingKey(seen));
    return { finding: now, fixes: now ? fixesFor(trip, now, traveller) : [] };
  }, [trip, traveller, seen]);
  if (!finding) {
    return (
      <Panel title={t("findings.ways")} onClose={onClose}>
        <EmptyState icon={CircleCheck} title={t("fixes.gone")} />
      </Panel>
    );
  }

  const apply = async (operations: Operation[], done: string): Promise<unknown> =>
    (await edit(operations, done)) && onClose();
  const day = ORDER_FINDINGS.includes(finding.code) ? plan.days.get(finding.dayId ?? "") : undefined;
  const dismissal = (
    <Button icon={BellOff} onClick={() => apply(dismiss(plan, finding), t("fixes.dismissed"))}>
      {t("fixes.dismiss-long")}
    </Button>
  );
  return (
    <Panel title={t("findings.ways")} actions={dismissal} onClose={onClose}>
      <Notice tone={finding.severity === "error" ? "bad" : "warn"}>{say(findingMessage(finding))}</Notice>
      {fixes.length === 0 ? (
        <p>{t("fixes.none")}</p>
      ) : (
        <ul className={styles.ways}>
          {fixes.map((fix) => (
            <FixOption key={say(fix.summary)} fix={fix} onApply={() => apply(fix.operations, t("fixes.applied"))} />
          ))}
        </ul>
      )}
      <div className={styles.others}>
        <AskToFix plan={plan} finding={finding} />
        {day && (
          <Button variant="quiet" icon={Route} onClick={() => open({ kind: "order", dayId: day.id })}>
            {t("findings.suggest-order")}
          </Button>
        )}
        {editorsFor(plan, finding).map((editor) => (
          <Button key={editor.kind} variant="quiet" icon={Pencil} onClick={() => open(editor)}>
            {t(`fixes.edit.${editor.kind}`)}
          </Button>
        ))}
      </div>
    </Panel>
  );
}
