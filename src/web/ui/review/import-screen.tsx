import { type ReactNode, useEffect } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import { completeReply } from "../../../formats/json/continuation.ts";
import { placesToLocate } from "../../../review/locate-targets.ts";
import { applySelection } from "../../../review/preview.ts";
import { requestedOverlay } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useServices } from "../../data/use-services.ts";
import type { Sources } from "../files/sources.ts";
import { AttachOffer } from "./attach-offer.tsx";
import { DocumentInput } from "./document-input.tsx";
import { DocumentReview } from "./document-review.tsx";
import { ImportBar } from "./import-bar.tsx";
import { ReplyInput, withContinuation } from "./reply-input.tsx";
import type { TripReview } from "./trip-review.tsx";
import type { OpenReview } from "./use-document-review.ts";
import { Step } from "./workspace.tsx";

interface Props extends TripReview {
  /** What was dropped, pasted or shared to open the screen. */
  source?: Sources;
  /** The trips that it may be added to, outside any one trip. */
  trips?: readonly TripSummary[];
  /** Shown above the input. */
  children?: ReactNode;
  onClose(): void;
}

function addsUnlocated({ review, trip, selected }: OpenReview): boolean {
  const outcome = applySelection(trip, review.changes, selected);
  if (!review.isBrought || outcome.status !== "applied") return false;
  return placesToLocate(outcome.trip.plan).some(({ id }) => !trip.plan.places.has(id) && !trip.plan.stops.has(id));
}

/** Takes documents in any format, chosen, dropped, pasted or shared. */
export function ImportScreen({ source, trips, children, state, actions: given, onApplied, onClose }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const canLocate = useServices()?.placeSearch;
  const isPasted = state.fileName === undefined;
  const typed = isPasted && !state.opened && state.error === undefined && state.text.trim() ? state.text : undefined;
  const open: typeof given.open = (sources, options) =>
    given.open(typed && Array.isArray(sources) && sources[0] instanceof File ? [typed, ...sources] : sources, options);
  // Only a chat's reply can be continued. A file that ends early is damaged, and its refusal says so.
  const actions = isPasted ? withContinuation(words, state, { ...given, open }) : given;
  const Input = isPasted ? ReplyInput : DocumentInput;
  useEffect(() => {
    if (source === undefined) return;
    const joined = typeof source === "string" ? completeReply(source) : undefined;
    given.open(joined && !joined.options ? joined.json : source);
  }, [source, given]);
  return (
    <DocumentReview
      title={t(state.opened?.review.revision ? "reviewing.title" : "reviewing.import-title")}
      banner={<ImportBar {...{ state, actions, trips }} />}
      onApplied={(reply, opened) => {
        if (canLocate && addsUnlocated(opened)) requestedOverlay.set({ slug: reply.slug, kind: "locate" });
        onApplied(reply, opened);
      }}
      {...{ state, actions, onClose }}
    >
      {state.error === undefined && children}
      <Step title={t("home.import-step")}>
        {state.error === undefined && <p>{t("home.import-formats")}</p>}
        <Input
          alternative={<AttachOffer text={state.text} fileName={state.fileName} onAttached={onClose} />}
          state={state}
          actions={actions}
          chooseLabel={t("home.choose")}
          pasteLabel={t("home.paste")}
        />
      </Step>
    </DocumentReview>
  );
}
