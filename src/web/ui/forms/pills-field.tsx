import type { ReactNode } from "react";
import type { Pill } from "../../../publish/pills.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { TextField } from "../fields/field.tsx";
import { ListField } from "../fields/list-field.tsx";
import { formRowOf } from "./form-record.ts";

export function PillsField({ value, onChange }: { value?: Pill[]; onChange(pills: Pill[]): void }): ReactNode {
  const { t } = useWords();
  return (
    <ListField<Pill>
      label={t("editor.pills")}
      add={t("editor.pill.add")}
      blank={{ label: "" }}
      value={value}
      onChange={onChange}
    >
      {(pill, put) => {
        const row = formRowOf(pill, put, "label");
        return (
          <>
            <TextField label={t("editor.pill")} {...row.text("label")} />
            <TextField label={t("editor.photo-search")} {...row.text("term")} />
          </>
        );
      }}
    </ListField>
  );
}
