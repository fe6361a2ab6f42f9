import { type ReactNode, useMemo } from "react";
import type { Feedback } from "../../../messages/feedback.ts";
import { applySelection } from "../../../review/preview.ts";
import { findingsOf } from "../../../schedule/findings/findings.ts";
import { scheduleOf } from "../../../schedule/timing/schedule.ts";
import type { Plan } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useTraveller } from "../../data/traveller.ts";
import { accentStyle } from "../accent.ts";
import { Button } from "../button.tsx";
import { ZoneField } from "../fields/zone/zone-field.tsx";
import { Notice } from "../status/notice.tsx";
import { allOf, CommentBox, FeedbackButton } from "./feedback.tsx";
import { FindingList, toneOf, Warnings } from "./findings.tsx";
import styles from "./new-trip-view.module.css";
import { ReadingColumn } from "./reading/reading-panes.tsx";
import type { ReviewViewProps } from "./review-view.tsx";
import { Footer, Heading, Step } from "./workspace.tsx";

function Days({ plan }: { plan: Plan }): ReactNode {
  const words = useWords();
  return (
    <ol className={styles.days}>
      {scheduleOf(plan).map(({ day, stops }) => {
        const phase = day.phaseId === undefined ? undefined : plan.phases.get(day.phaseId);
        return (
          <li key={day.id} style={accentStyle(phase?.color)}>
            <time dateTime={day.date}>{words.day(day.date)}</time>
            <div>
              {day.title && <strong>{day.title}</strong>}
              <p>{stops.map(({ stop }) => stop.title).join(" · ") || words.t("reviewing.day-empty")}</p>
            </div>
          </li>
        );
      })}
    </ol>
  );
}

const MAX_NAMED = 60;

/** Summarises a trip without days, such as one imported from a map. */
function Undated({ plan }: { plan: Plan }): ReactNode {
  const { t } = useWords();
  const groups = [
    { label: t("reviewing.undated.places"), names: [...plan.places.values()].map(({ name }) => name) },
    { label: t("reviewing.undated.candidates"), names: [...plan.stops.values()].map(({ title }) => title) },
  ].filter(({ names }) => names.length > 0);
  return groups.map(({ label, names }) => (
    <Step key={label} title={label}>
      <p>
        {names.slice(0, MAX_NAMED).join(" · ")}
        {names.length > MAX_NAMED && ` · ${t("reviewing.undated.more", { count: names.length - MAX_NAMED })}`}
      </p>
    </Step>
  ));
}

export interface NewTripViewProps extends ReviewViewProps {
  /** The zone that was chosen for a file without one. */
  zone?: string;
  onZone(zone: string): void;
}

/** A preview of a new trip before it is imported. */
export function NewTripView(props: NewTripViewProps): ReactNode {
  const { review, trip, selected, origin, zone, busy, failure, onZone, onApply, onDismiss } = props;
  const { t, say } = useWords();
  const { plan } = useMemo(() => {
    const outcome = applySelection(trip, review.changes, selected);
    return outcome.status === "applied" ? outcome.trip : trip;
  }, [trip, review, selected]);
  const unzoned = review.needsZone === true && zone === undefined;
  const findings = findingsOf(plan, useTraveller()).filter(({ code }) => !(unzoned && code === "time-zone-unset"));
  const asks = review.sheet?.asks;
  const status = asks ? t(`sheet.first.${asks}`) : t(unzoned ? "reviewing.zone-first" : "reviewing.import-hint");
  const facts = review.changes.flatMap(({ differences }) => differences.map(({ after = "" }) => after));
  const feedback = (): Feedback => ({
    findings: { introduced: findings, plan },
    warnings: review.warnings,
    comments: allOf(props.comments),
  });
  return (
    <>
      <ReadingColumn reading={review.reading} controls={props.controls}>
        <div>
          <Heading above={asks ? origin : `${t("reviewing.new-trip")} · ${origin}`}>{review.trip.title}</Heading>
          {facts.map(say).map((fact) => (
            <p key={fact} className={styles.facts}>
              {fact}
            </p>
          ))}
        </div>
        {props.sources}
        {props.reading}
        {(unzoned || zone !== undefined) && (
          <Step title={t("reviewing.zone-question")}>
            <ZoneField
              label={t("reviewing.zone")}
              hint={t("reviewing.zone-hint")}
              value={zone ?? ""}
              onChange={onZone}
            />
          </Step>
        )}
        {review.policy && <Notice>{say(review.policy)}</Notice>}
        <Warnings warnings={review.warnings} />
        {findings.length > 0 && !asks && (
          <Notice tone={toneOf(findings)}>
            <p className={styles.lead}>{t("reviewing.findings", { count: findings.length })}</p>
            <FindingList findings={findings} plan={plan} />
          </Notice>
        )}
        {!review.reading && (plan.days.size > 0 ? <Days plan={plan} /> : <Undated plan={plan} />)}
        {props.comments && <CommentBox comments={props.comments} feedback={feedback} />}
      </ReadingColumn>
      <Footer alert={failure} status={status}>
        {props.comments && <FeedbackButton inFooter feedback={feedback} />}
        <Button onClick={onDismiss}>{props.dismissLabel ?? t("reviewing.dismiss")}</Button>
        <Button variant="primary" busy={busy} disabled={unzoned || asks !== undefined} onClick={onApply}>
          {t(asks ? "reviewing.import-unread" : "reviewing.import")}
        </Button>
      </Footer>
    </>
  );
}
