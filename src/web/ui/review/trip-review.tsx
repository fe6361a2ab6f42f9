import { Sparkles, Undo2 } from "lucide-react";
import { type ReactNode, useCallback, useEffect, useRef, useState } from "react";
import type { EditReply } from "../../../api/wire.ts";
import { infoOf } from "../../../trip/queries.ts";
import { endRound } from "../../data/agent-round.ts";
import { navigate, useRoute } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import type { TripSession } from "../../data/sync/state.ts";
import { Button } from "../button.tsx";
import { Notice } from "../status/notice.tsx";
import { showToast } from "../status/toast.tsx";
import { useEdit } from "../trip/use-edit.ts";
import { alteredDays, openImportedTrip } from "./open-imported-trip.ts";
import { sampleChanges } from "./sample.ts";
import {
  type DocumentActions,
  type DocumentReviewConfig,
  type DocumentState,
  type OpenReview,
  useDocumentReview,
} from "./use-document-review.ts";

/** The last applied import of each session, until the next edit. */
const lastApplied = new WeakMap<TripSession, { requestId: string; count: number }>();

function untilNextEdit(session: TripSession, then: () => void): void {
  const { revision } = session.getState();
  const stop = session.subscribe(() => {
    const state = session.getState();
    if (state.revision === revision && state.waiting === 0) return;
    stop();
    then();
  });
}

export function UndoOffer(): ReactNode {
  const { t } = useWords();
  const session = useSession();
  const { undo } = useEdit();
  const applied = useSessionState(() => lastApplied.get(session));
  if (!applied) return null;
  const action = (
    <Button icon={Undo2} onClick={() => undo(applied.requestId)}>
      {t("reviewing.undo")}
    </Button>
  );
  return (
    <Notice tone="good" action={action}>
      {t("reviewing.applied", { count: applied.count })}
    </Notice>
  );
}

export function ExampleOffer({ onTry }: { onTry(file: File): void }): ReactNode {
  const { t } = useWords();
  const tripId = useSessionState(({ trip }) => (infoOf(trip.plan).example ? trip.id.toUpperCase() : undefined));
  const [example, setExample] = useState<string>();
  useEffect(() => {
    // If the example cannot be fetched, it is not offered.
    if (tripId) sampleChanges(tripId).then(setExample, () => undefined);
  }, [tripId]);
  if (!example || !tripId) return null;
  const action = (
    <Button variant="primary" onClick={() => onTry(new File([example], t("reviewing.example-name")))}>
      {t("reviewing.example-try")}
    </Button>
  );
  return (
    <Notice icon={Sparkles} action={action}>
      {t("reviewing.example")}
    </Notice>
  );
}

export interface TripReview {
  state: DocumentState;
  actions: DocumentActions;
  onApplied(reply: EditReply, opened: OpenReview): void;
}

/** A document's review in the planner. It follows the open trip's edits, and what it applies can be undone there. */
export function useTripReview(setting: Omit<DocumentReviewConfig, "prepare">, onClose: () => void): TripReview {
  const words = useWords();
  const { t } = words;
  const session = useSession();
  const { undo } = useEdit();
  const route = useRoute();
  const prepare = useCallback(() => session.flush(), [session]);
  const [state, actions] = useDocumentReview({ ...setting, prepare });

  // Refresh the review after an edit from elsewhere, so that its preview stays accurate.
  const newest = useSessionState(({ revision }) => revision);
  const refreshedAt = useRef(0);
  const review = state.busy ? undefined : state.opened?.review;
  const stale = review?.trip.slug === session.slug && review.revision > 0 && review.revision < newest;
  useEffect(() => {
    if (!stale || refreshedAt.current === newest) return;
    refreshedAt.current = newest;
    actions.refresh();
  }, [stale, newest, actions]);

  const onApplied = async (reply: EditReply, opened: OpenReview): Promise<void> => {
    endRound(opened.review);
    if (reply.slug !== session.slug) return openImportedTrip(words, reply, opened);
    await session.adopt(reply);
    onClose();
    if (!reply.revision) return void showToast({ text: t("reviewing.nothing-title") });
    const days = alteredDays(opened);
    const inSight = route.page === "planner" && days.some((id) => id === route.dayId);
    if (days.length > 0 && !inSight) navigate(plannerUrl(session.slug, days[0]), { replace: true });
    const applied = { requestId: reply.revision.requestId, count: opened.selected.size };
    lastApplied.set(session, applied);
    const withdraw = showToast({
      text: t("reviewing.applied", { count: applied.count }),
      action: { label: t("reviewing.undo"), run: () => undo(applied.requestId) },
      lasting: true,
    });
    untilNextEdit(session, () => {
      lastApplied.delete(session);
      withdraw();
    });
  };
  return { state, actions, onApplied };
}
