import { type ReactNode, useId, useState } from "react";
import { create, save } from "../../../trip/edits/basic.ts";
import type { Safety } from "../../../trip/records/preparation.ts";
import { changedFields } from "../../../trip/records/values.ts";
import { ONLY } from "../../../trip/trip.ts";
import { useDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { FieldRow, TextField } from "../../ui/fields/field.tsx";
import { ListField, TextsField } from "../../ui/fields/list-field.tsx";
import { EditorPanel } from "../../ui/forms/editor-panel.tsx";
import { formRowOf, useFormRecord } from "../../ui/forms/form-record.ts";
import { usePendingPlaces } from "../../ui/forms/use-pending-places.ts";
import { PlacesField } from "../../ui/places/places-field.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";

type Contact = NonNullable<Safety["contacts"]>[number];

export function SafetyEditor({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const draft = useDraft("safety");
  const places = usePendingPlaces(draft, usePlan());
  const { edit } = useEdit();
  const signals = useId();
  const [seen] = useState<Safety>(places.plan.safety.get(ONLY) ?? { id: ONLY });
  const { value: sheet, set } = useFormRecord(draft, seen);
  // Creating the blank record is a no-op if it exists, so two people who both start one keep each other's fields.
  const onSave = (): Promise<boolean> =>
    edit([...places.add(...(sheet.hospitalIds ?? [])), create("safety", { id: ONLY }), ...save("safety", seen, sheet)]);
  return (
    <EditorPanel
      draft={draft}
      title={t("section.safety")}
      changed={changedFields(seen, sheet).length > 0}
      onSave={onSave}
      onClose={onClose}
    >
      <ListField<Contact>
        label={t("safety.contacts")}
        add={t("safety.add-contact")}
        blank={{ name: "", phone: "" }}
        value={sheet.contacts}
        onChange={(contacts) => set({ contacts })}
      >
        {(contact, put) => {
          const { text } = formRowOf(contact, put, "name", "phone");
          return (
            <>
              <FieldRow>
                <TextField label={t("place.name")} {...text("name")} />
                <TextField label={t("place.phone")} inputMode="tel" {...text("phone")} />
              </FieldRow>
              <TextField label={t("place.notes")} {...text("notes")} />
            </>
          );
        }}
      </ListField>
      <TextsField
        long
        label={t("safety.protocol")}
        add={t("safety.add-step")}
        value={sheet.crashProtocol}
        onChange={(crashProtocol) => set({ crashProtocol })}
      />
      <PlacesField
        label={t("safety.hospitals")}
        places={places}
        fresh={{ category: "hospital" }}
        value={sheet.hospitalIds}
        onChange={(hospitalIds) => set({ hospitalIds })}
      />
      <ListField
        label={t("safety.coverage")}
        add={t("safety.add-segment")}
        blank={{ segment: "", status: "" }}
        value={sheet.coverage}
        onChange={(coverage) => set({ coverage })}
      >
        {(row, put) => (
          <FieldRow>
            <TextField
              label={t("safety.segment")}
              value={row.segment}
              onChange={(segment) => put({ ...row, segment })}
            />
            <TextField
              label={t("safety.signal")}
              list={signals}
              value={row.status}
              onChange={(status) => put({ ...row, status })}
            />
          </FieldRow>
        )}
      </ListField>
      <datalist id={signals}>
        {(["full", "patchy", "none"] as const).map((signal) => (
          <option key={signal} value={t(`safety.signal.${signal}`)} />
        ))}
      </datalist>
      <TextsField
        label={t("safety.checklist")}
        add={t("safety.add-check")}
        value={sheet.checklist}
        onChange={(checklist) => set({ checklist })}
      />
    </EditorPanel>
  );
}
