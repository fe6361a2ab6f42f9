import { CircleCheck, Route } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { proposeOrder } from "../../../review/better-order.ts";
import type { Change } from "../../../review/change.ts";
import { unfixTimes } from "../../../trip/edits/unfix-times.ts";
import type { Trip } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { useTraveller } from "../../data/traveller.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { Checkbox } from "../../ui/fields/field.tsx";
import { sidesOf } from "../../ui/review/day-blocks.ts";
import { DayComparison } from "../../ui/review/day-comparison.tsx";
import { FindingChips } from "../../ui/review/findings.tsx";
import { previewSelection } from "../../ui/review/preview-selection.ts";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./order.module.css";
import { useSuggestion } from "./use-suggestion.ts";

/** The suggested order's effect on findings, and the day before and after. */
function Effect({ trip, change }: { trip: Trip; change: Change }): ReactNode {
  const { t, say } = useWords();
  const { effect } = previewSelection(trip, [change], new Set([change.id]), useTraveller());
  if (!effect) return <FindingChips flagged={0} />;
  // Skip the first difference, the order itself, which the day comparison already shows.
  const pins = change.differences
    .slice(1)
    .map(({ field, before: was = "", after: now = "" }) => `${say(field)}: ${say(was)} → ${say(now)}`);
  return (
    <>
      <FindingChips effect={effect} flagged={0} />
      {effect.days.map((day) => (
        <DayComparison key={day.id} {...sidesOf(day, effect.before, effect.after)} proposed={t("order.suggested")} />
      ))}
      {pins.length > 0 && (
        <ul className={styles.policy}>
          {pins.map((pin) => (
            <li key={pin}>{pin}</li>
          ))}
        </ul>
      )}
    </>
  );
}

export function SuggestOrder({ dayId, onClose }: { dayId: string; onClose(): void }): ReactNode {
  const { t, say } = useWords();
  const trip = useSessionState((state) => state.trip);
  const { edit } = useEdit();
  const [movePins, setMovePins] = useState(false);
  const { plan } = trip;
  const day = plan.days.get(dayId);
  const suggestion = useSuggestion(useMemo(() => day && { plan, day, movePins }, [plan, day, movePins]));
  const found = suggestion === "failed" ? undefined : suggestion;
  const proposal = useMemo(() => day && found && proposeOrder(trip, day, found), [trip, day, found]);
  const [change] = proposal?.changes ?? [];
  const clashes = found !== undefined && found.clash.length + found.after.closed.length > 0;

  const apply = async (): Promise<unknown> =>
    change && (await edit(change.operations, t("order.applied"))) && onClose();
  const actions = (
    <>
      <Button onClick={onClose}>{t("order.keep")}</Button>
      <Button type="submit" variant="primary" disabled={!change} busy={day && !suggestion}>
        {t("order.apply")}
      </Button>
    </>
  );
  return (
    <Panel title={t("findings.suggest-order")} actions={actions} onSubmit={apply} onClose={onClose}>
      {unfixTimes(plan, dayId).length > 0 && (
        <Checkbox
          label={t("order.move-pins")}
          hint={t("order.move-pins-hint")}
          checked={movePins}
          onChange={setMovePins}
        />
      )}
      <div role="status" className={styles.result}>
        {day && !suggestion && <EmptyState icon={Route} title={t("order.searching")} />}
        {suggestion === "failed" && <Notice tone="bad">{t("order.failed")}</Notice>}
        {change && <h3>{say(change.summary)}</h3>}
        {proposal && clashes && <Notice tone="warn">{say(proposal.policy)}</Notice>}
        {proposal && !change && !clashes && (
          <EmptyState icon={CircleCheck} title={t("order.best")}>
            {say(proposal.policy)}
          </EmptyState>
        )}
      </div>
      {change && (
        <div className={styles.result}>
          <Effect trip={trip} change={change} />
          {proposal && !clashes && <p className={styles.policy}>{say(proposal.policy)}</p>}
        </div>
      )}
    </Panel>
  );
}
