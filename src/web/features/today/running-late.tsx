import { ArrowRight, Inbox, Lock, Scissors, X } from "lucide-react";
import { type ReactNode, useState } from "react";
import type { Words } from "../../../messages/words.ts";
import { outsideOpeningHours } from "../../../schedule/findings/closed.ts";
import { findingKey, findingMessage } from "../../../schedule/findings/finding.ts";
import type { DaySchedule } from "../../../schedule/timing/day-schedule.ts";
import { causesOfDelay, delayAt } from "../../../schedule/today/behind.ts";
import { type Suggestion, suggestConcessions } from "../../../schedule/today/concessions.ts";
import { type Concession, type Retiming, type Risk, retimeAfter } from "../../../schedule/today/running-late.ts";
import type { DayProgress } from "../../../schedule/today/today.ts";
import { isTimetabled } from "../../../trip/margins.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { Select } from "../../ui/fields/field.tsx";
import { DurationField } from "../../ui/fields/time-fields.tsx";
import { Segments } from "../../ui/lists.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { Booked } from "./booked.tsx";
import styles from "./today.module.css";
import { departureKind, latenessText, titleOf } from "./today-words.ts";

const USUAL = [10, 15, 30, 45, 60];
const USUAL_UNTIL_LEAVING = [0, 10, 15, 30, 60];

function Times({ rows }: Pick<Retiming, "rows">): ReactNode {
  const words = useWords();
  return (
    <ol className={styles.times} aria-label={words.t("late.times")}>
      {rows.map(({ was, startClock, duration }) => (
        <li key={was.stop.id}>
          <p>
            {startClock !== was.startClock && (
              <>
                <s>{words.clock(was.startClock)}</s> <ArrowRight />{" "}
              </>
            )}
            <b>{words.clock(startClock)}</b>
          </p>
          <span>{titleOf(words, was.stop)}</span>
          {duration !== was.stop.duration && <Badge>{words.duration(duration)}</Badge>}
          {was.booked && <Badge icon={Lock}>{words.t("planner.booked")}</Badge>}
        </li>
      ))}
    </ol>
  );
}

function riskText(words: Words, { timed: { stop, startClock: clock }, minutes, margin, leg }: Risk): string {
  const label = titleOf(words, stop);
  if (leg) return words.t("late.risk-leg", { label, minutes });
  if (minutes <= margin) return words.t("late.risk-margin", { label, clock, margin, spare: margin - minutes });
  return words.t(isTimetabled(stop) ? "late.risk-missed" : "late.risk", { label, clock, minutes: minutes - margin });
}

function Outcome({ risk, left, missed }: Omit<Suggestion, "concession">): ReactNode {
  const words = useWords();
  if (missed) return <Badge tone="bad">{words.t(`late.still-misses.${departureKind(missed)}`)}</Badge>;
  if (left === 0) return <Badge tone="good">{words.t("late.on-time")}</Badge>;
  return (
    <Badge tone={left > risk.margin ? "bad" : "warn"}>{latenessText(words, risk.timed.stop, left, risk.margin)}</Badge>
  );
}

interface Props {
  schedule: DaySchedule;
  moment: DayProgress;
  now: number;
  onClose(): void;
}

/** Previews a delay's effect on the rest of the day, and the ways to absorb it. */
export function RunningLate({ schedule, moment, now, onClose }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const { edit } = useEdit();
  // Computed once, so that the choices do not change as the clock advances.
  const [causes] = useState(() => causesOfDelay(schedule, moment, now));
  const [index, setIndex] = useState(0);
  const [chosenMinutes, setMinutes] = useState<number>();
  const [made, setMade] = useState<Concession[]>([]);
  const cause = causes[index];
  if (!cause) return undefined;

  const isLeaving = cause.kind === "leave";
  const minutes = chosenMinutes ?? (isLeaving ? 0 : 15);
  const delay = delayAt(cause, minutes, now);
  const { edit: change, after, rows, risks, unchecked } = retimeAfter(plan, schedule, delay, made);
  const closed = outsideOpeningHours(after).filter(({ records }) =>
    rows.some(({ was }) => was.stop.id === records[0]?.id),
  );
  const ways = suggestConcessions(plan, schedule, delay, made);
  const nameOf = ({ stop, minutes: cut }: Concession): string =>
    cut === undefined
      ? t("late.skip", { label: titleOf(words, stop) })
      : t("late.shorten", { label: titleOf(words, stop), minutes: cut });
  const apply = async (): Promise<void> => {
    if (await edit(change.operations, t("late.done"), change.confirmed)) onClose();
  };
  const actions = (
    <>
      <Button onClick={onClose}>{t("app.cancel")}</Button>
      <Button type="submit" variant="primary" disabled={change.operations.length === 0}>
        {t("late.apply")}
      </Button>
    </>
  );
  return (
    <Panel title={t("late.title")} actions={actions} onSubmit={apply} onClose={onClose}>
      <Select
        label={t("late.cause")}
        value={String(index)}
        options={causes.map(({ kind, timed: { stop } }, i) => ({
          value: String(i),
          label: t(`late.cause.${kind === "stay" && stop.kind === "travel" ? "delayed" : kind}`, {
            label: titleOf(words, stop),
          }),
        }))}
        onChange={(value) => {
          setIndex(Number(value));
          setMade([]);
        }}
      />
      <div className={styles.delay}>
        <DurationField
          required
          label={t(isLeaving ? "late.leaving-in" : "late.minutes")}
          value={minutes}
          onChange={(typed) => setMinutes(typed ?? 0)}
        />
        <Segments
          label={t("late.usual")}
          value={String(minutes)}
          options={(isLeaving ? USUAL_UNTIL_LEAVING : USUAL).map((value) => ({
            value: String(value),
            label: value === 0 ? t("late.now") : String(value),
          }))}
          onChange={(value) => setMinutes(Number(value))}
        />
      </div>
      <div className={styles.stack} aria-live="polite">
        {risks.length + unchecked.length + closed.length === 0 && <Notice tone="good">{t("late.safe")}</Notice>}
        {risks.map((risk) => (
          <Notice key={risk.timed.stop.id} tone={risk.minutes > risk.margin ? "bad" : "warn"}>
            <b>{riskText(words, risk)}</b>
            <Booked stop={risk.timed.stop} />
          </Notice>
        ))}
        {closed.map((finding) => (
          <Notice key={findingKey(finding)} tone="warn">
            {words.say(findingMessage(finding))}
          </Notice>
        ))}
        {unchecked.length > 0 && (
          <Notice tone="warn">{t("late.unchecked", { stops: unchecked.map((stop) => titleOf(words, stop)) })}</Notice>
        )}
      </div>
      {ways.length + made.length > 0 && (
        <fieldset className={styles.stack}>
          <legend className={styles.label}>{t("late.ways")}</legend>
          {made.map((one) => (
            <p key={`${one.stop.id}:${one.minutes}`} className={styles.made}>
              <span>{nameOf(one)}</span>
              <IconButton
                autoFocus
                icon={X}
                label={t("late.take-back", { label: nameOf(one) })}
                onClick={() => setMade(made.filter((other) => other !== one))}
              />
            </p>
          ))}
          {ways.map(({ concession, ...outcome }) => (
            <Button
              key={`${concession.stop.id}:${concession.minutes}`}
              className={styles.way}
              icon={concession.minutes === undefined ? Inbox : Scissors}
              onClick={() => setMade([...made, concession])}
            >
              <span>{nameOf(concession)}</span> <Outcome {...outcome} />
            </Button>
          ))}
        </fieldset>
      )}
      <Times rows={rows} />
    </Panel>
  );
}
