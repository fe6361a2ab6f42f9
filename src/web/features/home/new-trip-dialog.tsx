import { type ReactNode, useState } from "react";
import { checkNewTrip, type NewTrip } from "../../../trip/edits/new-trip.ts";
import { api } from "../../data/api/client.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { navigate } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { DateField, FieldRow, TextField } from "../../ui/fields/field.tsx";
import { browserZone, ZoneField } from "../../ui/fields/zone/zone-field.tsx";
import { DraftNotice } from "../../ui/forms/draft-notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";

export function NewTripDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t, say } = useWords();
  const creating = useTask();
  const draft = useDraft("new-trip");
  const [typed, setTyped] = useDraftState(draft, "answers", {
    title: "",
    startDate: "",
    endDate: "",
    zone: browserZone(),
  });
  const [submitted, setSubmitted] = useState(false);
  const answers: NewTrip = { ...typed, startDate: typed.startDate || undefined, endDate: typed.endDate || undefined };
  const problems = checkNewTrip(answers);

  const field = (name: keyof NewTrip): { value: string; error?: string; onChange(value: string): void } => {
    const problem = submitted ? problems.find(({ path }) => path === name) : undefined;
    return {
      value: typed[name],
      error: problem && say(typed[name] === "" ? { code: "problem.blank" } : problem),
      onChange: (value) => setTyped((old) => ({ ...old, [name]: value })),
    };
  };
  const submit = (): void => {
    setSubmitted(true);
    if (problems.length > 0) return;
    creating.run(async () => {
      const { slug } = await api.createTrip(answers);
      draft.discard();
      navigate(plannerUrl(slug));
    });
  };
  const cancel = (): void => {
    draft.discard();
    onClose();
  };

  const actions = (
    <>
      <Button onClick={cancel}>{t("app.cancel")}</Button>
      <Button type="submit" variant="primary" busy={creating.busy}>
        {t("home.create")}
      </Button>
    </>
  );
  return (
    <Dialog title={t("home.new")} actions={actions} onSubmit={submit} onClose={onClose}>
      <DraftNotice draft={draft} />
      <TextField label={t("home.name")} placeholder={t("home.name-example")} data-autofocus {...field("title")} />
      <FieldRow>
        <DateField label={t("home.first-day")} hint={t("home.dates-hint")} {...field("startDate")} />
        <DateField label={t("home.last-day")} {...field("endDate")} />
      </FieldRow>
      <ZoneField label={t("home.zone")} hint={t("home.zone-hint")} {...field("zone")} />
      {creating.error !== undefined && <ErrorNotice error={creating.error} />}
    </Dialog>
  );
}
