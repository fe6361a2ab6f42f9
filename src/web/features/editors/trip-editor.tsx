import { type ReactNode, useState } from "react";
import { save } from "../../../trip/edits/basic.ts";
import { setTripZone } from "../../../trip/edits/set-zone.ts";
import { daysOf, infoOf, phasesOf } from "../../../trip/queries.ts";
import { DEFAULT_DAY_STYLE, DEFAULT_SPAN_STYLE, formatDay, formatSpan } from "../../../trip/time/date-style.ts";
import type { Info, Plan } from "../../../trip/trip.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Checkbox, FieldRow, type Option, Select, TextField } from "../../ui/fields/field.tsx";
import { ListField, TextsField } from "../../ui/fields/list-field.tsx";
import { useValidity } from "../../ui/fields/use-validity.ts";
import { ZoneField } from "../../ui/fields/zone/zone-field.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { type FormRecord, formRowOf, useFormRecord } from "../../ui/forms/form-record.ts";
import { GettingAroundField, PartyFields } from "../../ui/forms/party-fields.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";

const NOTES = ["needsReview", "assumptions", "compiledFrom", "omitted"] as const;

type Keyword = NonNullable<Info["keywords"]>[number];

function PresentationFields({
  plan,
  copy: { value: info, set, text },
}: {
  plan: Plan;
  copy: FormRecord<Info>;
}): ReactNode {
  const { t } = useWords();
  const days = daysOf(plan);
  const first = days[0]?.date;
  const last = days.at(-1)?.date;
  const isColor = !info.accent || info.accent === infoOf(plan).accent || CSS.supports("color", info.accent);
  const accent = useValidity(isColor ? undefined : t("editor.trip.bad-color"));
  // Includes the current value, because an imported file may name a section that is not a phase.
  const phasesAnd = (held = ""): Option[] => [
    { value: "", label: t("editor.not-set") },
    ...phasesOf(plan).map(({ id, label }) => ({ value: id, label })),
    ...(held && !plan.phases.has(held) ? [{ value: held, label: held }] : []),
  ];
  return (
    <>
      <FieldRow>
        <TextField {...accent.input} label={t("editor.trip.accent")} error={accent.error} {...text("accent")} />
        <TextField label={t("editor.trip.theme")} {...text("theme")} />
      </FieldRow>
      <Select
        label={t("editor.trip.mode")}
        value={info.detailMode ?? ""}
        options={[
          { value: "", label: t("editor.not-set") },
          { value: "narrative", label: t("editor.narrative") },
          { value: "itinerary", label: t("editor.trip.itinerary") },
        ]}
        onChange={(mode) => set({ detailMode: mode || undefined })}
      />
      <FieldRow>
        <TextField
          label={t("editor.trip.day-style")}
          placeholder={DEFAULT_DAY_STYLE}
          hint={first && formatDay(first, info.dayStyle || undefined)}
          {...text("dayStyle")}
        />
        <TextField
          label={t("editor.trip.span-style")}
          placeholder={DEFAULT_SPAN_STYLE}
          hint={first && last && formatSpan(first, last, info.spanStyle || undefined)}
          {...text("spanStyle")}
        />
      </FieldRow>
      <ListField<Keyword>
        label={t("editor.trip.keywords")}
        add={t("editor.trip.keyword-add")}
        blank={{ label: "", term: "" }}
        value={info.keywords}
        onChange={(keywords) => set({ keywords })}
      >
        {(keyword, put) => {
          const row = formRowOf(keyword, put, "label", "term");
          return (
            <>
              <TextField label={t("editor.name")} {...row.text("label")} />
              <FieldRow>
                <TextField label={t("editor.photo-search")} {...row.text("term")} />
                <Select label={t("editor.trip.phase")} options={phasesAnd(keyword.section)} {...row.text("section")} />
              </FieldRow>
            </>
          );
        }}
      </ListField>
      {info.sectionAliases?.map((alias, i, aliases) => (
        <Select
          key={alias.section}
          label={t("editor.trip.alias", { section: alias.section })}
          options={phasesAnd(alias.phaseId).slice(1)}
          value={alias.phaseId}
          onChange={(phaseId) => set({ sectionAliases: aliases.with(i, { ...alias, phaseId }) })}
        />
      ))}
    </>
  );
}

/** Edits the trip's own fields, such as its title. */
export function TripEditor({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const [seen] = useState(() => infoOf(plan));
  const draft = useDraft("trip");
  const copy = useFormRecord(draft, seen);
  const { value: info, set, text } = copy;
  const [zone, setZone] = useDraftState(draft, "zone", seen.zone);
  const name = useValidity(info.title.trim() === "" ? t("editor.trip.name-needed") : undefined);
  const operations = [...save("info", seen, info), ...(zone && zone !== seen.zone ? setTripZone(plan, zone) : [])];
  return (
    <EditorPanel
      draft={draft}
      title={t("editor.trip")}
      changed={operations.length > 0}
      onSave={() => edit(operations)}
      onClose={onClose}
    >
      <TextField
        {...name.input}
        {...focusFirst()}
        label={t("planner.trip-name")}
        error={name.error}
        {...text("title")}
      />
      <FieldRow>
        <TextField label={t("editor.trip.region")} {...text("region")} />
        <TextField label={t("editor.trip.owner")} {...text("owner")} />
      </FieldRow>
      <ZoneField label={t("planner.zone")} hint={t("planner.zone.hint")} value={zone ?? ""} onChange={setZone} />
      <GettingAroundField value={info.gettingAround} onChange={(gettingAround) => set({ gettingAround })} />
      <PartyFields value={info} set={set} />
      <TextsField
        label={t("editor.trip.travelers")}
        add={t("editor.trip.traveler-add")}
        value={info.travelers}
        onChange={(travelers) => set({ travelers })}
      />
      {seen.example && (
        <Checkbox
          label={t("editor.trip.example")}
          hint={t("editor.trip.example-hint")}
          checked={!!info.example}
          onChange={(example) => set({ example })}
        />
      )}
      <Collapsible title={t("editor.trip.notes")} summary={NOTES.flatMap((field) => info[field] ?? []).join(" · ")}>
        {NOTES.map((field) => (
          <TextsField
            key={field}
            long
            label={t(`editor.trip.${field}`)}
            add={t(`editor.trip.${field}-add`)}
            value={info[field]}
            onChange={(texts) => set({ [field]: texts })}
          />
        ))}
      </Collapsible>
      <Collapsible title={t("editor.trip.presentation")} summary={t("editor.trip.presentation-hint")}>
        <PresentationFields plan={plan} copy={copy} />
      </Collapsible>
    </EditorPanel>
  );
}
