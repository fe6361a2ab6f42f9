import type { ReactNode } from "react";
import { create, save } from "../../../trip/edits/basic.ts";
import { parseAmount } from "../../../trip/money/amounts.ts";
import { isRepaidIn, peopleOf } from "../../../trip/money/debts.ts";
import { dateOfExpense, type LedgerEntry, noonOn } from "../../../trip/money/ledger.ts";
import { EXPENSE_CATEGORIES, PAYMENT_STATUSES } from "../../../trip/records/kinds.ts";
import { changedFields, tidy } from "../../../trip/records/values.ts";
import { isDate } from "../../../trip/time/dates.ts";
import { ONLY } from "../../../trip/trip.ts";
import { useDraftState, useRecordDraft } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { DateField, FieldRow, Select, TextArea, TextField } from "../../ui/fields/field.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import { StopField } from "../../ui/forms/stop-field.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { AmountField, CurrencyField, RateField } from "./fields.tsx";
import { Sharing } from "./sharing.tsx";

export interface EditedExpense extends Pick<LedgerEntry, "expense" | "category"> {
  isNew?: true;
}

export function ExpenseEditor({
  opened,
  home,
  onClose,
}: {
  opened: EditedExpense;
  home: string;
  onClose(): void;
}): ReactNode {
  const { t } = useWords();
  const trip = useSessionState((state) => state.trip);
  const { edit } = useEdit();
  const { expense: seen, isNew } = opened;
  const draft = useRecordDraft("expenses", seen.id, isNew, seen.title, seen.amount, seen.repayment && seen.paidBy);
  const copy = useFormRecord(draft, seen);
  const { value: expense, set, text } = copy;
  const [typed, setTyped] = useDraftState(draft, "amount", seen.amount);
  const currency = expense.currency?.trim().toUpperCase() || home;
  const amount = typed === seen.amount ? seen.amount : parseAmount(typed, currency);
  const [date, setDate] = useDraftState(draft, "date", dateOfExpense(trip.plan, seen) ?? "");
  // A repayment counts only in the currency of its debt.
  const usual = (seen.repayment && (seen.rateCurrency ?? seen.currency)) || home;
  const to = (expense.rate && expense.rateCurrency) || usual;
  const wantsRate = isNew || currency !== seen.currency || !(seen.rate || isRepaidIn(trip, currency));
  const revised = { ...expense, amount: amount ?? seen.amount };

  /** Restore the saved rate when its currency is chosen again; any other currency starts without one. */
  const changeCurrency = (code: string): void => {
    const kept = code === seen.currency ? seen : undefined;
    if (code !== currency) set({ currency: code, rate: kept?.rate, rateCurrency: kept?.rateCurrency });
  };
  const submit = (): Promise<boolean> => {
    // The first expense stores the currency of the totals, which was only guessed until then.
    const budget = trip.log.budget.has(ONLY) ? [] : [create("budget", { id: ONLY, currency: home })];
    return edit([...budget, ...save("expenses", isNew ? undefined : seen, tidy(revised))]);
  };
  const remove = (): Promise<boolean> =>
    edit(
      [{ op: "remove", table: "expenses", id: seen.id }],
      t("planner.removed", { label: seen.title || t("noun.expenses") }),
    );
  const expenseTitle = isNew ? "money.add" : "money.edit";
  return (
    <EditorPanel
      draft={draft}
      title={t(expense.repayment ? "money.repayment" : expenseTitle)}
      changed={changedFields(seen, revised).length > 0}
      onSave={submit}
      onDelete={isNew ? undefined : remove}
      onClose={onClose}
    >
      <FieldRow>
        <AmountField
          required
          {...focusFirst(isNew)}
          label={t("money.amount")}
          currency={currency}
          value={typed || undefined}
          onChange={(text = seen.amount) => setTyped(text)}
        />
        <CurrencyField label={t("money.currency")} value={currency} onChange={changeCurrency} />
      </FieldRow>
      {currency !== to && (
        <RateField
          key={currency}
          from={currency}
          to={to}
          fetchFor={wantsRate ? date : undefined}
          keepsValue={draft.isRestored}
          amount={amount}
          value={expense.rate}
          onChange={(rate) => set({ rate, rateCurrency: rate && to })}
        />
      )}
      {!expense.repayment && <TextField label={t("money.for")} {...text("title")} />}
      <FieldRow>
        <DateField
          label={t("editor.date")}
          value={date}
          onChange={(day) => {
            setDate(day);
            set({ at: isDate(day) ? noonOn(trip.plan, day) : undefined });
          }}
        />
        {!expense.repayment && (
          <Select
            label={t("money.category")}
            value={expense.category ?? opened.category}
            options={EXPENSE_CATEGORIES.map((value) => ({ value, label: t(`money.category.${value}`) }))}
            onChange={(category) => set({ category })}
          />
        )}
      </FieldRow>
      <Sharing copy={copy} people={peopleOf(trip)} amount={amount} currency={currency} />
      <Collapsible title={t("editor.more")} summary={t(`money.status.${expense.status}`)}>
        <Select
          label={t("money.status")}
          value={expense.status}
          options={PAYMENT_STATUSES.map((value) => ({ value, label: t(`money.status.${value}`) }))}
          onChange={(status) => set({ status })}
        />
        <StopField
          label={t("money.stop")}
          value={expense.stopId}
          onChange={(stopId) => set({ stopId, stopLabel: trip.plan.stops.get(stopId ?? "")?.title })}
        />
        <TextArea label={t("money.notes")} {...text("notes")} />
      </Collapsible>
    </EditorPanel>
  );
}
