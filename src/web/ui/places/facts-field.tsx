import type { ReactNode } from "react";
import { useWords } from "../../data/settings/settings.tsx";
import { FieldRow, TextField } from "../fields/field.tsx";
import { ListField } from "../fields/list-field.tsx";
import type { Fact } from "./place-facts.tsx";

/** Keeps an imported number or list in its type, as long as the text still parses as one. */
function valueFrom(text: string, was: Fact["value"]): Fact["value"] {
  try {
    const value = JSON.parse(text);
    return typeof was !== "string" && JSON.stringify(value) === text ? value : text;
  } catch {
    return text;
  }
}

export function FactsField(props: { value: readonly Fact[] | undefined; onChange(facts: Fact[]): void }): ReactNode {
  const { t } = useWords();
  return (
    <ListField<Fact> {...props} label={t("place.facts")} add={t("place.add-fact")} blank={{ name: "", value: "" }}>
      {({ name, value }, put) => (
        <FieldRow>
          <TextField label={t("place.fact-name")} value={name} onChange={(typed) => put({ name: typed, value })} />
          <TextField
            label={t("place.fact-value")}
            value={typeof value === "string" ? value : JSON.stringify(value)}
            onChange={(typed) => put({ name, value: valueFrom(typed, value) })}
          />
        </FieldRow>
      )}
    </ListField>
  );
}
