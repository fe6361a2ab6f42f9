import { type ReactNode, useState } from "react";
import { PARTS } from "../../../trip/limits.ts";
import { minorOf } from "../../../trip/money/amounts.ts";
import { sharesOf } from "../../../trip/money/debts.ts";
import { decimalOf } from "../../../trip/money/decimal.ts";
import type { Sharer } from "../../../trip/records/money.ts";
import type { Expense } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Checkbox, FieldRow, Select } from "../../ui/fields/field.tsx";
import { ParsedField } from "../../ui/fields/parsed-field.tsx";
import type { FormRecord } from "../../ui/forms/form-record.ts";
import styles from "./money.module.css";
import { moneyText } from "./money-words.ts";

interface Props {
  copy: FormRecord<Expense>;
  people: string[];
  /** The amount typed so far, if it parses. */
  amount: string | undefined;
  currency: string;
}

function parseParts(text: string): number | undefined {
  const parts = Number(decimalOf(text));
  return parts >= PARTS.least && parts <= PARTS.most ? parts : undefined;
}

const sharer = (name: string, parts = 1): Sharer => (parts === 1 ? { name } : { name, parts });

function Sharers({ copy: { value: expense, set }, people, amount, currency }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { sharedBy = [] } = expense;
  const [isUnequal, setUnequal] = useState(sharedBy.some(({ parts }) => parts !== undefined));
  const shares = sharesOf(expense, minorOf(amount || "0", currency));
  const put = (name: string, changed: Sharer[]): void =>
    set({ sharedBy: people.flatMap((one) => (one === name ? changed : sharedBy.filter((old) => old.name === one))) });
  return (
    <>
      <fieldset className={styles.sharers}>
        <legend>{t("money.shared-by")}</legend>
        {people.map((name) => (
          <Checkbox
            key={name}
            label={name}
            checked={shares.has(name)}
            onChange={(on) => put(name, on ? [{ name }] : [])}
          />
        ))}
      </fieldset>
      {(sharedBy.length > 1 || isUnequal) && (
        <Checkbox
          label={t("money.unequal")}
          hint={isUnequal ? t("money.unequal-hint") : undefined}
          checked={isUnequal}
          onChange={(on) => {
            setUnequal(on);
            set({ sharedBy: sharedBy.map(({ name }) => ({ name })) });
          }}
        />
      )}
      {isUnequal && (
        <div className={styles.parts}>
          {sharedBy.map(({ name, parts = 1 }) => (
            <ParsedField
              required
              key={name}
              label={t("money.parts", { name })}
              hint={amount && moneyText(words, { minor: shares.get(name) ?? 0n, currency })}
              inputMode="decimal"
              parse={parseParts}
              format={String}
              unreadable={t("money.parts-unreadable")}
              value={parts}
              onChange={(typed) => put(name, [sharer(name, typed)])}
            />
          ))}
        </div>
      )}
    </>
  );
}

/** Fields for who paid and who shares the cost. Hidden for a solo traveller. */
export function Sharing(props: Props): ReactNode {
  const { t } = useWords();
  const { value: expense, set } = props.copy;
  const options = props.people.map((name) => ({ value: name, label: name }));
  if (options.length < 2) return undefined;
  const payer = (
    <Select
      label={t("money.paid-by")}
      value={expense.paidBy ?? ""}
      options={[{ value: "", label: "—" }, ...options]}
      onChange={(paidBy) => set({ paidBy })}
    />
  );
  return expense.repayment ? (
    <FieldRow>
      {payer}
      <Select
        label={t("money.paid-to")}
        value={expense.sharedBy?.[0]?.name ?? ""}
        options={options}
        onChange={(name) => set({ sharedBy: [{ name }] })}
      />
    </FieldRow>
  ) : (
    <>
      {payer}
      <Sharers {...props} />
    </>
  );
}
