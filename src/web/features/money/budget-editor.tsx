import { type ReactNode, useState } from "react";
import { save } from "../../../trip/edits/basic.ts";
import { parseAmount } from "../../../trip/money/amounts.ts";
import { infoOf } from "../../../trip/queries.ts";
import { changedFields, tidy } from "../../../trip/records/values.ts";
import { ONLY, type Trip } from "../../../trip/trip.ts";
import { useDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { TextsField } from "../../ui/fields/list-field.tsx";
import { EditorPanel } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { AmountField, CurrencyField } from "./fields.tsx";

export function BudgetEditor({ trip, home, onClose }: { trip: Trip; home: string; onClose(): void }): ReactNode {
  const { t } = useWords();
  const { edit } = useEdit();
  const draft = useDraft("budget");
  const [seen] = useState({ budget: trip.log.budget.get(ONLY), info: infoOf(trip.plan) });
  const first = seen.budget ?? { id: ONLY, currency: home };
  const { value: budget, set } = useFormRecord(draft, first);
  const info = useFormRecord(draft, seen.info, "info");
  const revised = tidy({ ...budget, amount: parseAmount(budget.amount ?? "", budget.currency) });
  return (
    <EditorPanel
      draft={draft}
      title={t("money.settings")}
      changed={changedFields(first, budget).length + changedFields(seen.info, info.value).length > 0}
      onSave={() => edit([...save("budget", seen.budget, revised), ...save("info", seen.info, info.value)])}
      onClose={onClose}
    >
      <CurrencyField
        label={t("money.home")}
        hint={t("money.home-hint")}
        value={budget.currency}
        onChange={(currency) => set({ currency })}
      />
      <AmountField
        label={t("money.budget")}
        currency={budget.currency}
        value={budget.amount}
        onChange={(amount) => set({ amount })}
      />
      <TextsField
        label={t("editor.trip.travelers")}
        add={t("editor.trip.traveler-add")}
        value={info.value.travelers}
        onChange={(travelers) => info.set({ travelers })}
      />
    </EditorPanel>
  );
}
