import { type ReactNode, useEffect, useState } from "react";
import { decimalsOf, minorOf, parseAmount, parseRate } from "../../../trip/money/amounts.ts";
import { decimalOf } from "../../../trip/money/decimal.ts";
import { matcher } from "../../../trip/text/search.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { ComboField, type Suggestion } from "../../ui/fields/combo-field.tsx";
import { ParsedField, type ValueProps } from "../../ui/fields/parsed-field.tsx";
import { moneyText } from "./money-words.ts";

export function CurrencyField(props: {
  label: string;
  hint?: string;
  value: string;
  onChange(code: string): void;
}): ReactNode {
  const { value, onChange, ...field } = props;
  const { locale } = useWords();
  const search = (query: string): Suggestion[] => {
    const names = new Intl.DisplayNames(locale, { type: "currency" });
    const matches = matcher(query);
    const typed = query.trim().toUpperCase();
    const all = Intl.supportedValuesOf("currency").map((code) => ({
      value: code,
      label: code,
      detail: names.of(code),
    }));
    const exact = all.filter(({ label }) => label === typed);
    return exact.length > 0 ? exact : all.filter(({ label, detail }) => matches(label, detail));
  };
  return <ComboField {...field} chosen={value} search={search} onChoose={onChange} />;
}

/** Its value is the typed text, because parsing depends on a currency that may be chosen later. */
export function AmountField({ currency, ...field }: ValueProps<string> & { currency: string }): ReactNode {
  const { t } = useWords();
  const count = decimalsOf(currency);
  const unreadable = t(count > 0 ? "money.amount-unreadable" : "money.amount-whole", { count, currency });
  const isWrong = field.value !== undefined && parseAmount(field.value, currency) === undefined;
  return (
    <ParsedField<string>
      {...field}
      inputMode="decimal"
      parse={(text) => text}
      format={(text) => parseAmount(text, currency) ?? text}
      unreadable={unreadable}
      problem={isWrong ? unreadable : undefined}
    />
  );
}

interface RateProps {
  from: string;
  to: string;
  /** A date to fetch the rate for, which fills the field while it is empty. Without it nothing is fetched. */
  fetchFor?: string;
  amount: string | undefined;
  value: string | undefined;
  /** True if the initial value may have been typed by hand, so a fetched rate must not replace it. */
  keepsValue?: boolean;
  onChange(rate: string | undefined): void;
}

export function RateField({ from, to, fetchFor, amount, value, keepsValue = false, onChange }: RateProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const [isTyped, setTyped] = useState(keepsValue && value !== undefined);
  // If the fetch fails, the person types the rate.
  const { value: found } = useFetched(
    fetchFor && `${from} ${to} ${fetchFor}`,
    async () => {
      const pastDate = fetchFor !== undefined && Date.parse(fetchFor) < Date.now() ? fetchFor : undefined;
      const {
        rates: [one],
        credit,
      } = await api.rates(from, to, pastDate);
      return one && { rate: decimalOf(one.rate), date: one.date, source: credit?.label ?? "" };
    },
    { keepPreviousData: true },
  );
  useEffect(() => {
    if (found && !isTyped && found.rate !== value) onChange(found.rate);
  }, [found, isTyped, value, onChange]);
  const sum =
    amount &&
    value &&
    t("money.comes-to", { sum: moneyText(words, { minor: minorOf(amount, to, value), currency: to }) });
  const origin = found && !isTyped ? t("money.rate-from", found) : t(value ? "money.rate-kept" : "money.rate-none");
  return (
    <ParsedField
      label={t("money.rate", { from, to })}
      hint={[sum, origin].filter(Boolean).join(" ")}
      inputMode="decimal"
      parse={parseRate}
      format={String}
      unreadable={t("money.rate-unreadable")}
      value={value}
      onChange={(rate) => {
        setTyped(true);
        onChange(rate);
      }}
    />
  );
}
