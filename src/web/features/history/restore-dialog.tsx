import { type ReactNode, useMemo, useState } from "react";
import type { EditReply } from "../../../api/wire.ts";
import { joinWithDots } from "../../../messages/formatting.ts";
import { recordDiffsBetween } from "../../../review/compare.ts";
import { commitmentsLost } from "../../../schedule/commitments.ts";
import { impactOfPatch } from "../../../trip/edits/reset.ts";
import { diffPlans } from "../../../trip/engine/patch.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useTask } from "../../data/api/use-task.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { Group } from "../../ui/lists.tsx";
import { Comparison, tallyOf } from "../../ui/review/comparison.tsx";
import { ImpactList } from "../../ui/saving/safety-review.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { showToast } from "../../ui/status/toast.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./history.module.css";

interface Props {
  /** The plan after the restore or reset. */
  to: Plan;
  words: { title: string; about: string; confirm: string; done: string };
  /** `confirmed` names the impacts that the person was shown. */
  send(request: { requestId: string; confirmed: string[] }): Promise<EditReply>;
  onDone(): void;
  onClose(): void;
}

/** Confirms a restore or reset. It updates with the trip, so an edit made elsewhere is listed before it is lost. */
export function RestoreDialog({ to, words: labels, send, onDone, onClose }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const session = useSession();
  const { undo } = useEdit();
  const task = useTask();
  const trip = useSessionState((state) => state.trip);
  // The same id for every attempt, so that retrying after a lost reply does not commit twice.
  const [requestId] = useState(randomId);
  const { impact, lost, contrasts } = useMemo(
    () => ({
      impact: impactOfPatch(trip, diffPlans(trip.plan, to)),
      lost: commitmentsLost(trip.plan, to),
      contrasts: recordDiffsBetween(trip.plan, to),
    }),
    [trip, to],
  );
  const disturbed = impact.filter(({ concern, code }) => concern === "booked" && code !== "impact.detaches-leg");

  const goBack = async (): Promise<void> => {
    await session.flush();
    const reply = await send({ requestId, confirmed: impact.map(({ key }) => key) });
    await session.adopt(reply);
    onDone();
    showToast({
      text: labels.done,
      action: reply.revision ? { label: t("edit.undo"), run: () => undo(requestId) } : undefined,
    });
  };
  const actions = (
    <>
      <Button data-autofocus onClick={onClose}>
        {t("safety.dismiss")}
      </Button>
      <Button variant={lost.length > 0 ? "danger" : "primary"} busy={task.busy} onClick={() => task.run(goBack)}>
        {labels.confirm}
      </Button>
    </>
  );
  return (
    <Dialog alert title={labels.title} actions={actions} onClose={onClose}>
      <ErrorNotice error={task.error} />
      <p>{labels.about}</p>
      {lost.length > 0 && (
        <Group title={t("revisions.lost", { count: lost.length })}>
          {lost.map(({ key, title, day, confirmation }) => (
            <li key={key} className={styles.lost}>
              <b>{title || t("label.untitled")}</b> {joinWithDots(day && words.day(day.date), confirmation)}
            </li>
          ))}
        </Group>
      )}
      {disturbed.length > 0 && <ImpactList impact={disturbed} />}
      <Collapsible title={t("revisions.every-change")} summary={tallyOf(words, contrasts)}>
        <Comparison contrasts={contrasts} />
      </Collapsible>
      <p className={styles.aside}>
        {lost.length > 0 ? t("safety.booked-note") : t("revisions.none-lost")} {t("safety.undo-note")}
      </p>
    </Dialog>
  );
}
