import { CalendarCheck, CircleCheck } from "lucide-react";
import { type ReactNode, useCallback, useDeferredValue, useMemo, useState } from "react";
import type { Feedback } from "../../../messages/feedback.ts";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Review } from "../../../review/review.ts";
import { allEdits, selectWhere, toggle } from "../../../review/selection.ts";
import type { Trip } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useTraveller } from "../../data/traveller.ts";
import { Button } from "../button.tsx";
import { classes } from "../classes.ts";
import { EmptyState } from "../status/empty-state.tsx";
import { Notice } from "../status/notice.tsx";
import { ChangeList } from "./change-list.tsx";
import { sidesOf } from "./day-blocks.ts";
import { DayComparison } from "./day-comparison.tsx";
import { allOf, CommentBox, type Comments, FeedbackButton } from "./feedback.tsx";
import { FindingChips, Obstacles, Reopened, Warnings } from "./findings.tsx";
import { groupOf } from "./groups.ts";
import { previewSelection, type SelectionPreview } from "./preview-selection.ts";
import { ReadingColumn, type ReadingControls, ReadingNotice, ReadingPanes } from "./reading/reading-panes.tsx";
import styles from "./review-view.module.css";
import { Footer, Heading, PaneSwitch } from "./workspace.tsx";

export interface ReviewViewProps {
  review: Review;
  /** The trip at the review's revision. */
  trip: Trip;
  /** Where the proposal came from, such as a file's name. */
  origin: string;
  selected: ReadonlySet<string>;
  /** Present once the review has reopened: the changes that differ from what the person saw. */
  revised?: ReadonlySet<string>;
  busy: boolean;
  /** Why the last attempt failed. */
  failure?: ReactNode;
  /** Further actions on the proposal. */
  children?: ReactNode;
  /** Controls for correcting how the document was parsed. */
  reading?: ReactNode;
  /** The files that were read, or what else can be done with the one file. */
  sources?: ReactNode;
  controls?: ReadingControls;
  /** Absent where no agent waits for feedback. */
  comments?: Comments;
  /** The dismiss button's label, if dismissing does more than close the review. */
  dismissLabel?: string;
  onSelect(choose: (selected: ReadonlySet<string>) => ReadonlySet<string>): void;
  onApply(): void;
  onDismiss(): void;
}

/** The findings are those of the selection or, if nothing is selected, of all that was proposed. */
function feedbackOn({ review: { changes, warnings }, trip, selected, comments }: ReviewViewProps): Feedback {
  const { effect } = previewSelection(trip, changes, selected.size > 0 ? selected : selectWhere(changes, () => true));
  return {
    choice: { changes, taken: selected },
    findings: effect && { introduced: effect.introduced, plan: effect.after },
    warnings,
    comments: allOf(comments),
  };
}

/** Deferred, so that a tick shows at once and its preview follows when the browser is idle. */
function useSelectionPreview({ trip, review, selected }: ReviewViewProps): SelectionPreview {
  const asked = useDeferredValue(useMemo(() => [trip, review.changes, selected] as const, [trip, review, selected]));
  const traveller = useTraveller();
  return useMemo(() => previewSelection(...asked, traveller), [asked, traveller]);
}

function Introduction({ review, origin }: ReviewViewProps): ReactNode {
  const { t } = useWords();
  // An imported calendar, sheet or map is not based on a revision, so there are no "later edits" to count.
  const count = review.isBrought ? 0 : review.base?.laterEdits;
  const kept = count ? [t("reviewing.later-edits", { count })] : [];
  return (
    <Heading above={joinWithDots(origin !== review.title && origin, ...kept)}>
      {review.title?.trim() ? review.title : t("reviewing.untitled", { title: review.trip.title })}
    </Heading>
  );
}

function NothingProposed(props: ReviewViewProps): ReactNode {
  const { t, say } = useWords();
  const { review, failure, children, onDismiss } = props;
  const done = (
    <Button variant="primary" onClick={onDismiss}>
      {t("reviewing.done")}
    </Button>
  );
  return (
    <ReadingColumn reading={review.reading} controls={props.controls}>
      <Introduction {...props} />
      {failure || (props.revised && <Reopened />)}
      <EmptyState
        icon={CircleCheck}
        title={t("reviewing.nothing-title")}
        actions={
          <>
            {children}
            {props.comments && <FeedbackButton feedback={() => feedbackOn(props)} />}
            {done}
          </>
        }
      >
        {t("reviewing.nothing-hint", { title: review.trip.title })} {review.policy && say(review.policy)}
      </EmptyState>
      {props.sources}
      {props.reading}
      <Warnings warnings={review.warnings} />
    </ReadingColumn>
  );
}

function Proposal(props: ReviewViewProps): ReactNode {
  const { review, selected, revised, busy, failure, children, onSelect, onApply, onDismiss } = props;
  const { changes, policy, warnings, reading } = review;
  const { t, say } = useWords();
  const [pane, setPane] = useState<"changes" | "days" | "reading">("changes");
  const { effect, obstacles } = useSelectionPreview(props);
  const onToggle = useCallback((id: string) => onSelect((old) => toggle(changes, old, id)), [changes, onSelect]);
  const days = useMemo(
    () => effect?.days.map((day) => <DayComparison key={day.id} {...sidesOf(day, effect.before, effect.after)} />),
    [effect],
  );
  const unticked = changes.filter(({ id, blocked }) => !blocked && !selected.has(id));
  const waiting = review.isBrought ? unticked.filter(({ flags }) => flags.includes("booked")) : [];
  const tickWaiting = (): void =>
    onSelect((old) => waiting.reduce((ids, { id }) => (ids.has(id) ? ids : toggle(changes, ids, id)), old));
  const noDays = unticked.length > 0 ? "reviewing.no-days-yet" : "reviewing.no-days";
  const obstacle = obstacles.length > 0 && <Obstacles obstacles={obstacles} />;
  return (
    <>
      <PaneSwitch<typeof pane>
        className={classes(styles.switch, reading && styles.withReading)}
        value={pane}
        onChange={setPane}
        labels={[
          ["changes", t("reviewing.pane-changes", { count: changes.length })],
          ["days", t("reviewing.pane-days", { count: days?.length ?? 0 })],
          ...(reading ? [["reading", t("reading.title")] satisfies [typeof pane, string]] : []),
        ]}
      />
      {reading && props.controls && pane === "reading" && (
        <ReadingPanes reading={reading} controls={props.controls}>
          {props.reading}
        </ReadingPanes>
      )}
      <div className={classes(styles.panes, pane === "reading" && styles.hidden)}>
        <div className={classes(styles.changes, pane !== "changes" && styles.away)}>
          <Introduction {...props} />
          {props.sources}
          {waiting.length > 0 && (
            <Notice
              tone="warn"
              action={<Button onClick={tickWaiting}>{t("reviewing.tick-booked", { count: waiting.length })}</Button>}
            >
              {t("reviewing.booked-waits", { count: waiting.length })}
            </Notice>
          )}
          <FindingChips effect={effect} flagged={changes.filter((change) => groupOf(change) === "eye").length} />
          {policy && <p className={styles.policy}>{say(policy)}</p>}
          {reading ? <ReadingNotice reading={reading} onOpen={() => setPane("reading")} /> : props.reading}
          <Warnings warnings={warnings} />
          <div className={styles.tools}>
            <Button onClick={() => onSelect((old) => allEdits(changes, old))}>{t("reviewing.select-edits")}</Button>
            <Button onClick={() => onSelect(() => new Set())}>{t("reviewing.select-none")}</Button>
            {children}
          </div>
          <ChangeList changes={changes} selected={selected} revised={revised} onToggle={onToggle} />
          {props.comments && <CommentBox comments={props.comments} feedback={() => feedbackOn(props)} />}
        </div>
        <section
          aria-label={t("reviewing.days")}
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and holds nothing else to focus
          tabIndex={0}
          className={classes(styles.days, pane !== "days" && styles.away)}
        >
          {days}
          {!days?.length && (
            <EmptyState icon={CalendarCheck} title={t(days ? noDays : "reviewing.not-together")}>
              {t("reviewing.no-days-hint")}
            </EmptyState>
          )}
        </section>
      </div>
      <Footer
        alert={obstacle || failure || (revised && <Reopened />)}
        status={
          selected.size === 0
            ? t("reviewing.count-none")
            : t("reviewing.count", { count: selected.size, total: changes.length })
        }
      >
        {props.comments && <FeedbackButton inFooter feedback={() => feedbackOn(props)} />}
        <Button onClick={onDismiss}>{props.dismissLabel ?? t("reviewing.dismiss")}</Button>
        <Button variant="primary" busy={busy} disabled={selected.size === 0 || !effect} onClick={onApply}>
          {selected.size === 0 ? t("reviewing.apply-none") : t("reviewing.apply", { count: selected.size })}
        </Button>
      </Footer>
    </>
  );
}

/** Reviews changes to a trip from any source. It fills a `Workspace` and makes no requests. */
export function ReviewView(props: ReviewViewProps): ReactNode {
  return props.review.changes.length === 0 ? <NothingProposed {...props} /> : <Proposal {...props} />;
}
