// The fields that a leg and a travel stop share.
import { type ReactNode, useState } from "react";
import { METERS_PER_MILE, usesMiles } from "../../../messages/formatting.ts";
import { MODES } from "../../../trip/records/kinds.ts";
import type { Leg } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { FieldRow, Select, TextField } from "../../ui/fields/field.tsx";
import { ListField } from "../../ui/fields/list-field.tsx";
import { parseNumber } from "../../ui/fields/parse-number.ts";
import { ParsedField } from "../../ui/fields/parsed-field.tsx";

type TravelValues = Pick<Leg, "mode" | "meters" | "costs">;

interface Props {
  value: TravelValues;
  set(values: TravelValues): void;
}

const CUSTOM_MODE = "own";

/** One of the usual modes, or the traveller's own words. */
export function ModeField({ value: { mode }, set }: Props): ReactNode {
  const { t } = useWords();
  const [isOwn, setOwn] = useState(Boolean(mode) && !MODES.some((name) => name === mode));
  return (
    <>
      <Select
        label={t("editor.mode")}
        value={isOwn ? CUSTOM_MODE : (mode ?? "")}
        options={[
          { value: "", label: t("editor.not-set") },
          ...MODES.map((value) => ({ value, label: t(`editor.mode.${value}`) })),
          { value: CUSTOM_MODE, label: t("editor.mode.own") },
        ]}
        onChange={(chosen) => {
          setOwn(chosen === CUSTOM_MODE);
          set({ mode: chosen === CUSTOM_MODE ? undefined : chosen || undefined });
        }}
      />
      {isOwn && (
        <TextField
          label={t("editor.mode.words")}
          value={mode ?? ""}
          onChange={(words) => set({ mode: words || undefined })}
        />
      )}
    </>
  );
}

export function DistanceField({ value, set }: Props): ReactNode {
  const { t, locale } = useWords();
  const miles = usesMiles(locale);
  const unit = miles ? METERS_PER_MILE : 1000;
  return (
    <ParsedField
      label={t(miles ? "editor.miles" : "editor.kilometres")}
      inputMode="decimal"
      value={value.meters === undefined ? undefined : value.meters / unit}
      parse={parseNumber}
      format={(length) => String(Number(length.toFixed(2)))}
      unreadable={t("editor.bad-number")}
      onChange={(length) => set({ meters: length === undefined ? undefined : Math.round(length * unit) })}
    />
  );
}

export function CostsField({ value, set }: Props): ReactNode {
  const { t } = useWords();
  return (
    <ListField
      label={t("editor.costs")}
      add={t("editor.costs.add")}
      blank={{ item: "", amount: "" }}
      value={value.costs}
      onChange={(costs) => set({ costs })}
    >
      {(cost, put) => (
        <FieldRow>
          <TextField label={t("editor.costs.item")} value={cost.item} onChange={(item) => put({ ...cost, item })} />
          <TextField
            label={t("editor.costs.amount")}
            value={cost.amount}
            onChange={(amount) => put({ ...cost, amount })}
          />
        </FieldRow>
      )}
    </ListField>
  );
}
