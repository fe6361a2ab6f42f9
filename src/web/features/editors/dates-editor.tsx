import { type ReactNode, useState } from "react";
import { tally } from "../../../trip/edits/consequences.ts";
import { changeDates, firstDays, likelyDates, type PartialDates } from "../../../trip/edits/dates.ts";
import { checkNewTrip } from "../../../trip/edits/new-trip.ts";
import type { Problem } from "../../../trip/message.ts";
import { daysOf, infoOf } from "../../../trip/queries.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { Checkbox, DateField, FieldRow } from "../../ui/fields/field.tsx";
import { browserZone, ZoneField } from "../../ui/fields/zone/zone-field.tsx";
import { DraftNotice } from "../../ui/forms/draft-notice.tsx";
import { FormActions } from "../../ui/forms/form-actions.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { useKeepBooked } from "./keep-booked.tsx";

/** Sets the dates of a trip that has no days yet. */
function FirstDates({ onClose }: { onClose(): void }): ReactNode {
  const { t, say } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const info = infoOf(plan);
  const draft = useDraft("first-dates");
  const finish = (): void => {
    draft.discard();
    onClose();
  };
  const [startDate, setStartDate] = useDraftState(draft, "start", info.startDate ?? "");
  const [endDate, setEndDate] = useDraftState(draft, "end", info.endDate ?? "");
  const [zone, setZone] = useDraftState(draft, "zone", info.zone ?? browserZone());
  const [problems, setProblems] = useState<Problem[]>([]);
  const errorAt = (path: string): string => say(problems.filter((problem) => problem.path === path));
  const save = async (): Promise<void> => {
    const answers = { title: info.title || t("label.untitled"), zone, startDate, endDate: endDate || startDate };
    const found = checkNewTrip(answers);
    setProblems(found);
    if (found.length === 0 && (await edit(firstDays(plan, answers)))) finish();
  };
  return (
    <Dialog
      title={t("planner.dates.choose")}
      actions={<FormActions onCancel={finish} />}
      onSubmit={save}
      onClose={onClose}
    >
      <DraftNotice draft={draft} />
      <FieldRow>
        <DateField
          data-autofocus
          required
          label={t("planner.dates.first")}
          error={errorAt("startDate")}
          value={startDate}
          onChange={setStartDate}
        />
        <DateField label={t("planner.dates.last")} error={errorAt("endDate")} value={endDate} onChange={setEndDate} />
      </FieldRow>
      <ZoneField label={t("planner.zone")} value={zone} onChange={setZone} />
    </Dialog>
  );
}

function ChangeDates({ first, onClose }: { first: string; onClose(): void }): ReactNode {
  const { t, say } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const draft = useDraft("dates");
  const finish = (): void => {
    draft.discard();
    onClose();
  };
  const [wish, setWish] = useDraftState<PartialDates>(draft, "wish", { startDate: first });
  const [tried, setTried] = useState(false);
  const dates = likelyDates(plan, wish);
  const problems = checkNewTrip({ title: "-", zone: "UTC", ...dates });
  const isValid = problems.length === 0;
  const { choices, operations } = useKeepBooked(plan, isValid ? changeDates(plan, dates, randomId) : []);
  const counts = tally(plan, operations);
  const errorAt = (path: string): string => say(problems.filter((problem) => tried && problem.path === path));
  const save = async (): Promise<void> => {
    setTried(true);
    if (isValid && (await edit(operations, t("dates.changed")))) finish();
  };
  return (
    <Dialog title={t("dates.change")} actions={<FormActions onCancel={finish} />} onSubmit={save} onClose={onClose}>
      <DraftNotice draft={draft} />
      <FieldRow>
        <DateField
          data-autofocus
          required
          label={t("planner.dates.first")}
          error={errorAt("startDate")}
          value={dates.startDate}
          onChange={(startDate) => setWish({ ...wish, startDate })}
        />
        <DateField
          required
          label={t("planner.dates.last")}
          error={errorAt("endDate")}
          value={dates.endDate}
          onChange={(endDate) => setWish({ ...wish, endDate })}
        />
      </FieldRow>
      {isValid && dates.startDate !== first && (
        <Checkbox
          label={t("dates.shift")}
          hint={dates.shift ? t("dates.shift-on", { from: first, to: dates.startDate }) : t("dates.shift-off")}
          checked={dates.shift}
          onChange={(shift) => setWish({ ...wish, shift })}
        />
      )}
      {choices}
      <div role="status">
        {isValid && (
          <Notice tone={counts.cuts > 0 ? "warn" : "neutral"}>
            {(["length", "adds", "cuts", "shelves"] as const)
              .filter((name) => counts[name] > 0)
              .map((name) => t(`dates.${name}`, { count: counts[name] }))
              .join(" ")}
          </Notice>
        )}
      </div>
    </Dialog>
  );
}

export function DatesEditor({ onClose }: { onClose(): void }): ReactNode {
  const plan = usePlan();
  const [first] = useState(() => daysOf(plan)[0]?.date);
  return first ? <ChangeDates first={first} onClose={onClose} /> : <FirstDates onClose={onClose} />;
}
