import { type ReactNode, useState } from "react";
import type { AssistantStatusReply } from "../../../api/assistant-settings.ts";
import { assistantSettings } from "../../data/api/assistant-settings.ts";
import { describeError } from "../../data/api/errors.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { ComboField, type Suggestion } from "../fields/combo-field.tsx";
import { Select, TextField } from "../fields/field.tsx";
import { CHOICES, emptyForm, keepsKey, type ModelForm, PRESETS, savedForm, serverOf } from "./model-form.ts";

interface Props {
  status: AssistantStatusReply;
  form: ModelForm;
  onChange(form: ModelForm): void;
}

/** The list is fetched only when the field is entered, so that a key is never sent to a half-typed address. */
function ModelField({ status, form, onChange }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const [visits, setVisits] = useState(0);
  const server = serverOf(form, status);
  const [listedFor, setListedFor] = useState<string>();
  const isCurrent = listedFor === JSON.stringify(server);
  const { value, error } = useFetched(isCurrent ? visits : undefined, () => assistantSettings.models(server));
  const models = value?.models ?? [];
  const list = (): void => {
    if (isCurrent && error === undefined) return;
    if (PRESETS[form.choice].keysAt ? server.key === "" : !form.url) return;
    setListedFor(JSON.stringify(server));
    setVisits(visits + 1);
  };
  const search = (query: string): Suggestion[] => {
    const typed = query.trim();
    const matches = models.filter((name) => name !== typed && name.toLowerCase().includes(typed.toLowerCase()));
    const listed = matches.map((name) => ({ value: name, label: name }));
    const asTyped = { value: typed, label: typed, isCertain: true };
    if (!typed) return listed;
    return models.includes(typed)
      ? [asTyped, ...listed]
      : [...listed, { ...asTyped, detail: t("assistant-setup.as-typed") }];
  };
  const hintOf = (): string => {
    if (error !== undefined) return t("assistant-setup.no-list", { reason: describeError(words, error) });
    if (isCurrent && !value) return t("assistant-setup.listing");
    return t(value?.models.length === 0 ? "assistant-setup.no-models" : "assistant-setup.model-hint");
  };
  return (
    <div onFocusCapture={list}>
      <ComboField
        label={t("assistant-setup.model")}
        hint={hintOf()}
        problem={form.model ? undefined : t("assistant-setup.choose-model")}
        chosen={form.model}
        search={search}
        onChoose={(model) => onChange({ ...form, model })}
      />
    </div>
  );
}

/** The provider, its address, the key and the model. */
export function ModelFields({ status, form, onChange }: Props): ReactNode {
  const { t } = useWords();
  const saved = savedForm(status);
  const { url, keysAt } = PRESETS[form.choice];
  const isKept = keepsKey(form, status);
  const keyHintOf = (): string => {
    if (isKept) return t("assistant-setup.key-kept");
    if (status.setup?.hasKey && form.choice === saved.choice) return t("error.assistant-key-again");
    return keysAt ? t("assistant-setup.key-hint", { site: keysAt }) : t("assistant-setup.key-optional");
  };
  return (
    <>
      <Select
        label={t("assistant-setup.provider")}
        hint={form.choice === "ollama" ? t("assistant-setup.ollama-hint") : undefined}
        value={form.choice}
        options={CHOICES.map((value) => ({ value, label: t(`assistant-setup.provider.${value}`) }))}
        onChange={(choice) => onChange(choice === saved.choice ? saved : emptyForm(choice))}
      />
      {url !== undefined && (
        <TextField
          required
          inputMode="url"
          autoCapitalize="none"
          spellCheck={false}
          label={t("assistant-setup.address")}
          hint={t("assistant-setup.address-hint")}
          placeholder="https://example.com/v1"
          value={form.url}
          onChange={(typed) => onChange({ ...form, url: typed })}
        />
      )}
      {form.choice !== "ollama" && (
        <TextField
          type="password"
          // Browsers ignore "off" here, and would fill in the person's own password.
          autoComplete="new-password"
          required={keysAt !== undefined && !isKept}
          label={t("assistant-setup.key")}
          hint={keyHintOf()}
          placeholder={isKept ? "••••••••••••" : undefined}
          value={form.key}
          onChange={(key) => onChange({ ...form, key })}
        />
      )}
      <ModelField key={form.choice} {...{ status, form, onChange }} />
    </>
  );
}
