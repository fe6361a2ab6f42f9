// One import can need several reviews: of files that cannot be read together, or of a source's edition and then its plan.
import type { Words } from "../../../messages/words.ts";
import { api } from "../../data/api/client.ts";
import { showToast } from "../status/toast.tsx";
import { uploadsOf } from "./read-sources.ts";
import type { DocumentActions, OpenReview } from "./use-document-review.ts";

/** Opens the review of the files that were waiting for this one. Returns whether there were any. */
export function openLaterFiles({ request, review }: OpenReview, actions: DocumentActions): boolean {
  const later = uploadsOf(request).filter((_, i) => review.later?.includes(i));
  if (later.length > 0) actions.open(later);
  return later.length > 0;
}

async function changesPlan({ request, review }: OpenReview): Promise<boolean> {
  if (review.format !== "travelpages" || review.revision === 0 || request.forPlan) return false;
  // The edition is saved by now, so a failure here only loses the offer.
  const forPlan = await api.review({ ...request, forPlan: true }).catch(() => undefined);
  return Boolean(forPlan?.changes.length);
}

/** Opens the review that follows an applied one. Resolves to whether there was one. */
export async function openNextReview({ t }: Words, applied: OpenReview, actions: DocumentActions): Promise<boolean> {
  if (await changesPlan(applied)) {
    showToast({ text: t("box.plan-next") });
    actions.open(uploadsOf(applied.request), { trip: applied.review.trip.slug, forPlan: true });
    return true;
  }
  const hasNext = openLaterFiles(applied, actions);
  if (hasNext) showToast({ text: t("box.saved-next", { title: applied.review.trip.title }) });
  return hasNext;
}
