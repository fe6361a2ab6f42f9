import { CopyPlus, FileSearch } from "lucide-react";
import type { ReactNode } from "react";
import type { EditReply } from "../../../api/wire.ts";
import { recommendationsPath } from "../../../pages/paths.ts";
import type { Review } from "../../../review/review.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { DropOverlay, useFileDrop } from "../files/file-drop.tsx";
import { listOfSources, type Source, type Sources } from "../files/sources.ts";
import { EmptyState } from "../status/empty-state.tsx";
import { AttachOffer } from "./attach-offer.tsx";
import { NewTripView } from "./new-trip-view.tsx";
import { openLaterFiles, openNextReview } from "./next-review.ts";
import { nameOf, uploadsOf } from "./read-sources.ts";
import { RecommendationsReview } from "./recommendations-review.tsx";
import { AS_COPY } from "./refusal.tsx";
import { reviewPropsOf } from "./review-props.tsx";
import { ReviewView } from "./review-view.tsx";
import { SheetReading } from "./sheet-reading.tsx";
import { SourceList } from "./source-list.tsx";
import type { DocumentActions, DocumentState, OpenReview } from "./use-document-review.ts";
import { usePaste } from "./use-paste.ts";
import { NarrowColumn, Workspace } from "./workspace.tsx";

/** Named here, because importing the format would put its reader in the browser's bundle. */
const isWholeTrip = ({ format }: Review): boolean => ["wendbook", "travelpages", "tpnote"].includes(format);

/** Reviews other files with the choices that were made in this review. */
function reopen({ request }: OpenReview, actions: DocumentActions, sources: Source[]): Promise<void> {
  const { trip, copy, timeZone, startDate, dateOrder, columns, tab, corrections, answers = [] } = request;
  // An agent's answers become files of their own, because the lines that they name may move.
  return actions.open([...sources, ...answers], {
    trip,
    copy,
    timeZone,
    startDate,
    dateOrder,
    columns,
    tab,
    corrections,
  });
}

/** Adds to the items that are under review. Any other review is replaced. */
export function addOrOpen({ opened }: DocumentState, actions: DocumentActions, sources: Sources): Promise<void> {
  if (!opened?.review.isBrought) return actions.open(sources);
  return reopen(opened, actions, [...uploadsOf(opened.request), ...listOfSources(sources)]);
}

interface Props {
  title: string;
  state: DocumentState;
  actions: DocumentActions;
  /** Shown until there is a review. */
  children: ReactNode;
  /** Shown under the title, above the review or the input. */
  banner?: ReactNode;
  onApplied(reply: EditReply, opened: OpenReview): void;
  /** Overrides dismissal, which by default discards the document and closes. */
  onDismiss?(): void;
  onClose(): void;
}

/** The import flow: choose or paste a document, review it, and apply it to a trip. */
export function DocumentReview(props: Props): ReactNode {
  const { title, state, actions, children, onClose } = props;
  const words = useWords();
  const { t } = words;
  const { opened, busy, fileName } = state;
  const discard = (): void => {
    actions.discardDraft();
    onClose();
  };
  const onDismiss = (): void => {
    if (!opened || !openLaterFiles(opened, actions)) (props.onDismiss ?? discard)();
  };
  const onApplied: Props["onApplied"] = async (reply, applied) => {
    if (!(await openNextReview(words, applied, actions))) props.onApplied(reply, applied);
  };
  const take = (sources: Sources): Promise<void> => addOrOpen(state, actions, sources);
  const dragging = useFileDrop(take);
  usePaste(take, !opened || opened.review.isBrought === true);

  const reviewOf = (shown: OpenReview): ReactNode => {
    const { review, request } = shown;
    const uploads = uploadsOf(request);
    const [only, ...others] = uploads.filter((_, i) => !review.later?.includes(i));
    const view = {
      ...reviewPropsOf(state, shown, actions, onApplied),
      origin: others.length > 0 ? t("box.sources", { count: uploads.length }) : (nameOf(only) ?? t("reviewing.pasted")),
      sources:
        others.length > 0 ? (
          <SourceList uploads={uploads} busy={busy !== undefined} onChange={(rest) => reopen(shown, actions, rest)} />
        ) : (
          review.changes.length === 0 && review.revision > 0 && only && <AttachOffer {...only} onAttached={discard} />
        ),
      comments: review.isBrought ? undefined : { draft: state.comment, onDraft: actions.comment },
      reading: review.sheet && (
        <SheetReading
          sheet={review.sheet}
          options={state.options}
          busy={busy !== undefined}
          isFolded={review.revision > 0 || (review.reading !== undefined && !review.sheet.asks)}
          onChange={actions.reread}
        />
      ),
      onDismiss,
    };
    if (review.page) {
      const onApply = async (): Promise<void> => {
        if (await actions.apply()) location.assign(`/${recommendationsPath(review.trip.slug)}`);
      };
      return <RecommendationsReview {...view} page={review.page} onApply={onApply} />;
    }
    if (review.revision === 0) return <NewTripView {...view} />;
    // Outside the trip's own planner, nothing else says which trip would change.
    const about = request.trip === undefined ? [t("reviewing.for-trip", { title: review.trip.title })] : [];
    return (
      <ReviewView {...view} origin={[view.origin, ...about].join(" · ")}>
        {isWholeTrip(review) && (
          <Button icon={CopyPlus} disabled={view.busy} onClick={() => actions.reread(AS_COPY)}>
            {t("reviewing.remedy.copy")}
          </Button>
        )}
      </ReviewView>
    );
  };

  const reading = (
    <EmptyState icon={FileSearch} title={t("reviewing.reading")}>
      {fileName}
    </EmptyState>
  );
  return (
    <Workspace
      title={opened?.review.isBrought ? t("reviewing.import-title") : title}
      note={t("reviewing.nothing-saved")}
      onClose={onClose}
    >
      {props.banner}
      {opened ? reviewOf(opened) : <NarrowColumn>{busy && fileName ? reading : children}</NarrowColumn>}
      {dragging && <DropOverlay>{t("reviewing.drop")}</DropOverlay>}
    </Workspace>
  );
}
