import { flushSync } from "react-dom";
import type { EditReply } from "../../../api/wire.ts";
import type { Words } from "../../../messages/words.ts";
import { applySelection, comparePlans } from "../../../review/preview.ts";
import { invert } from "../../../trip/engine/patch.ts";
import { api } from "../../data/api/client.ts";
import { describeError } from "../../data/api/errors.ts";
import { randomId } from "../../data/random-id.ts";
import { navigate } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";
import { showToast } from "../status/toast.tsx";
import type { OpenReview } from "./use-document-review.ts";

/** The ids of the days whose times the chosen changes alter, in order. */
export function alteredDays({ review, trip, selected }: OpenReview): string[] {
  const outcome = applySelection(trip, review.changes, selected);
  if (outcome.status !== "applied") return [];
  return comparePlans(trip.plan, outcome.trip.plan).days.flatMap(({ id, after }) => (after ? id : []));
}

/** Opens the imported trip. No open session recorded the change, so Undo asks the server to revert it. */
export function openImportedTrip(words: Words, { slug, revision }: EditReply, opened: OpenReview): void {
  const { t } = words;
  const isNew = opened.review.revision === 0;
  // An unmounting planner dismisses the current toast, so finish navigating before showing ours.
  flushSync(() => navigate(plannerUrl(slug, isNew ? undefined : alteredDays(opened)[0])));
  if (isNew || !revision) return;
  const { version, number: undoes, patch } = revision;
  const undo = (): Promise<unknown> =>
    api
      .edit(slug, { requestId: randomId(), version, undoes, operations: [{ op: "patch", patch: invert(patch) }] })
      .then(
        () => showToast({ text: t("edit.undone") }),
        (error) => showToast({ text: describeError(words, error), tone: "bad" }),
      );
  showToast({
    text: t("reviewing.applied", { count: opened.selected.size }),
    action: { label: t("reviewing.undo"), run: undo },
    lasting: true,
  });
}
