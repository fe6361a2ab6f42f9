// Who goes and how they get around, for the new-trip form and the trip and phase editors.
import type { ReactNode } from "react";
import { parseAdults, parseChildAges } from "../../../trip/party.ts";
import { GETTING_AROUND, type GettingAround } from "../../../trip/records/kinds.ts";
import type { Info } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { FieldRow, Select } from "../fields/field.tsx";
import { ParsedField } from "../fields/parsed-field.tsx";

type Party = Pick<Info, "adults" | "childAges">;

export function PartyFields({ value, set }: { value: Party; set(values: Party): void }): ReactNode {
  const { t } = useWords();
  return (
    <FieldRow>
      <ParsedField
        label={t("party.adults")}
        inputMode="numeric"
        parse={parseAdults}
        format={String}
        unreadable={t("party.bad-adults")}
        value={value.adults}
        onChange={(adults) => set({ adults })}
      />
      <ParsedField
        label={t("party.child-ages")}
        placeholder={t("party.child-ages-example")}
        parse={parseChildAges}
        format={(ages) => ages.join(", ")}
        unreadable={t("party.bad-ages")}
        value={value.childAges}
        onChange={(childAges) => set({ childAges })}
      />
    </FieldRow>
  );
}

interface Props {
  value: GettingAround | undefined;
  onChange(value: GettingAround | undefined): void;
  /** The label of the empty choice, if not "Not decided". */
  unset?: string;
}

export function GettingAroundField({ value, onChange, unset }: Props): ReactNode {
  const { t } = useWords();
  return (
    <Select<GettingAround | "">
      label={t("party.getting-around")}
      value={value ?? ""}
      options={[
        { value: "", label: unset ?? t("party.undecided") },
        ...GETTING_AROUND.map((way) => ({ value: way, label: t(`party.by-${way}`) })),
      ]}
      onChange={(way) => onChange(way || undefined)}
    />
  );
}
