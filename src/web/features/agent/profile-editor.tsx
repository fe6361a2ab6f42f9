import { type ReactNode, useState } from "react";
import type { Profile } from "../../../trip/records/profile.ts";
import { changedFields } from "../../../trip/records/values.ts";
import { api } from "../../data/api/client.ts";
import { useDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { setTraveller } from "../../data/traveller.ts";
import { Checkbox, TextArea, TextField } from "../../ui/fields/field.tsx";
import { TextsField } from "../../ui/fields/list-field.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { reveal } from "../../ui/reveal.ts";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";

interface Props {
  seen: Profile;
  onSaved(profile: Profile): void;
  onClose(): void;
}

export function ProfileEditor({ seen, onSaved, onClose }: Props): ReactNode {
  const { t } = useWords();
  const draft = useDraft("profile");
  const { value: profile, set, text } = useFormRecord(draft, seen);
  const [error, setError] = useState<unknown>();
  const changed = changedFields(seen, profile) as (keyof Profile)[];
  const onSave = async (): Promise<boolean> => {
    try {
      // Merge only the changed fields into the newest profile, so that another tab's edits survive.
      const mine = Object.fromEntries(changed.map((field) => [field, profile[field]]));
      const saved = await api.saveProfile({ ...(await api.profile()), ...mine });
      setTraveller(saved);
      onSaved(saved);
      return true;
    } catch (failure) {
      setError(failure);
      return false;
    }
  };
  return (
    <EditorPanel draft={draft} title={t("profile.title")} changed={changed.length > 0} {...{ onSave, onClose }}>
      <TextArea {...focusFirst()} label={t("profile.about")} hint={t("profile.about-hint")} {...text("about")} />
      <TextsField
        label={t("profile.interests")}
        add={t("profile.interest-add")}
        value={profile.interests}
        onChange={(interests) => set({ interests })}
      />
      <TextArea rows={2} label={t("profile.pace")} placeholder={t("profile.pace-example")} {...text("pace")} />
      <Checkbox
        label={t("profile.first-night")}
        hint={t("profile.first-night-rule")}
        checked={profile.slowFirstNight ?? false}
        onChange={(slowFirstNight) => set({ slowFirstNight })}
      />
      <TextField label={t("profile.language")} placeholder={t("profile.language-example")} {...text("language")} />
      <TextArea rows={2} label={t("profile.tone")} placeholder={t("profile.tone-example")} {...text("tone")} />
      {error !== undefined && (
        <div ref={reveal}>
          <ErrorNotice error={error} />
        </div>
      )}
    </EditorPanel>
  );
}
