import { type ReactNode, useState } from "react";
import { searchDestinations } from "../../../schedule/places/cities.ts";
import { checkNewTrip, type NewTrip } from "../../../trip/edits/new-trip.ts";
import { api } from "../../data/api/client.ts";
import { useTask } from "../../data/api/use-task.ts";
import { DraftContext, useDraft } from "../../data/drafts/use-draft.ts";
import { navigate } from "../../data/router.tsx";
import { plannerUrl } from "../../data/routes.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useCities } from "../../data/use-place-tables.ts";
import { Button } from "../../ui/button.tsx";
import { Dialog } from "../../ui/dialogs/dialog.tsx";
import { DateField, FieldRow, TextField } from "../../ui/fields/field.tsx";
import { browserZone, ZoneField } from "../../ui/fields/zone/zone-field.tsx";
import { DraftNotice } from "../../ui/forms/draft-notice.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { GettingAroundField, PartyFields } from "../../ui/forms/party-fields.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import { DestinationField } from "./destination-field.tsx";

type Typed = Required<Pick<NewTrip, "title" | "region" | "zone" | "startDate" | "endDate">> & NewTrip;

const BLANK: Typed = { title: "", region: "", zone: "", startDate: "", endDate: "" };

export function NewTripDialog({ onClose }: { onClose(): void }): ReactNode {
  const { t, say, locale } = useWords();
  const creating = useTask();
  const draft = useDraft("new-trip");
  const { value: typed, set } = useFormRecord(draft, BLANK, "answers");
  const [submitted, setSubmitted] = useState(false);
  const cities = useCities();
  const { region } = typed;
  const matches = searchDestinations(cities.value ?? [], region, locale).filter(({ isExact }) => isExact);
  const zone = typed.zone || (region ? (matches[0]?.zone ?? "") : browserZone());
  const shown = { ...typed, zone, title: typed.title || region };
  const answers: NewTrip = { ...shown, startDate: typed.startDate || undefined, endDate: typed.endDate || undefined };
  const problems = checkNewTrip(answers);
  const needsZone = zone === "" && (cities.value ?? cities.error) !== undefined;
  const hasSeveralZones = matches.filter(({ country }) => !country).length > 1;

  const field = (
    name: "title" | "zone" | "startDate" | "endDate",
  ): { value: string; error?: string; onChange(value: string): void } => {
    const problem = submitted ? problems.find(({ path }) => path === name) : undefined;
    return {
      value: name === "zone" ? zone : typed[name],
      error: problem && say(shown[name] === "" ? { code: "problem.blank" } : problem),
      onChange: (value) => set({ [name]: value }),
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
      <DestinationField cities={cities.value} value={region} onChange={(name, zone) => set({ region: name, zone })} />
      <TextField label={t("home.name")} placeholder={region || t("home.name-example")} {...field("title")} />
      <ZoneField
        label={t("home.zone")}
        hint={hasSeveralZones ? t("home.zone-several", { name: region }) : undefined}
        {...field("zone")}
        {...(needsZone && { error: t("home.zone-needed", { name: region }) })}
      />
      <FieldRow>
        <DateField label={t("home.first-day")} hint={t("home.dates-hint")} {...field("startDate")} />
        <DateField label={t("home.last-day")} {...field("endDate")} />
      </FieldRow>
      <DraftContext value={draft}>
        <PartyFields value={typed} set={set} />
      </DraftContext>
      <GettingAroundField value={typed.gettingAround} onChange={(gettingAround) => set({ gettingAround })} />
      {creating.error !== undefined && <ErrorNotice error={creating.error} />}
    </Dialog>
  );
}
