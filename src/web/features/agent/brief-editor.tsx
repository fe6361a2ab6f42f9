import { type ReactNode, useId, useState } from "react";
import { save } from "../../../trip/edits/basic.ts";
import { changedFields } from "../../../trip/records/values.ts";
import { type Brief, ONLY } from "../../../trip/trip.ts";
import { useDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { FieldRow, TextArea, TextField } from "../../ui/fields/field.tsx";
import { LinkField } from "../../ui/fields/link-field.tsx";
import { ListField, TextsField } from "../../ui/fields/list-field.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { formRowOf, useFormRecord } from "../../ui/forms/form-record.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";

const LENSES = ["practical", "aesthetic", "systemic", "historical", "philosophical"] as const;

export function BriefEditor({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const { edit } = useEdit();
  const draft = useDraft("brief");
  const lenses = useId();
  const [seen] = useState<Brief>(() => plan.brief.get(ONLY) ?? { id: ONLY });
  const { value: brief, set, text } = useFormRecord(draft, seen);
  const changed = changedFields(seen, brief).length > 0;
  // Check for an existing brief only when saving, because another tab may have created one meanwhile.
  const onSave = (): Promise<boolean> =>
    edit(changed ? save("brief", plan.brief.has(ONLY) ? seen : undefined, brief) : []);
  return (
    <EditorPanel draft={draft} title={t("brief.title")} {...{ changed, onSave, onClose }}>
      <TextArea {...focusFirst()} label={t("brief.thesis")} hint={t("brief.thesis-hint")} {...text("thesis")} />
      <ListField
        label={t("brief.influences")}
        add={t("brief.influence-add")}
        blank={{ source: "", lens: "" }}
        value={brief.influences}
        onChange={(influences) => set({ influences })}
      >
        {(influence, put) => {
          const row = formRowOf(influence, put, "source", "lens");
          return (
            <>
              <TextField label={t("brief.source")} placeholder={t("brief.source-example")} {...row.text("source")} />
              <TextField
                label={t("brief.lens")}
                placeholder={t("brief.lens-example")}
                list={lenses}
                {...row.text("lens")}
              />
            </>
          );
        }}
      </ListField>
      <datalist id={lenses}>
        {LENSES.map((lens) => (
          <option key={lens} value={t(`brief.lens.${lens}`)} />
        ))}
      </datalist>
      {(["constraints", "openDecisions"] as const).map((field) => (
        <TextsField
          key={field}
          long
          label={t(`brief.${field}`)}
          add={t(`brief.${field}-add`)}
          value={brief[field]}
          onChange={(texts) => set({ [field]: texts })}
        />
      ))}
      <FieldRow>
        <LinkField label={t("brief.document")} inputMode="url" {...text("document")} />
        <TextField label={t("brief.version")} {...text("documentVersion")} />
      </FieldRow>
    </EditorPanel>
  );
}
