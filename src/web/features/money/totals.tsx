import { type CSSProperties, type ReactNode, useState } from "react";
import { minorOf } from "../../../trip/money/amounts.ts";
import { type LedgerEntry, type Total, totalOf, valueIn } from "../../../trip/money/ledger.ts";
import { EXPENSE_CATEGORIES } from "../../../trip/records/kinds.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { runsOf, Segments } from "../../ui/lists.tsx";
import { SectionCard } from "../../ui/section-page.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import styles from "./money.module.css";
import { moneyText } from "./money-words.ts";

interface Props {
  entries: LedgerEntry[];
  home: string;
}

const sumOf = ({ spent, planned }: Total): bigint => spent + planned;
// biome-ignore lint/complexity/useMathMinMax: Math takes no bigint
const largest = (...values: bigint[]): bigint => values.reduce((most, value) => (value > most ? value : most), 1n);

/** A bar of spent and planned amounts. Decorative: the figures beside it give the same data. */
function Bar({ total: { spent, planned }, of }: { total: Total; of: bigint }): ReactNode {
  const share = (minor: bigint): string => `${Math.max(0, Number((minor * 1000n) / of) / 10)}%`;
  return (
    <div className={styles.bar} style={{ "--spent": share(spent), "--all": share(spent + planned) } as CSSProperties} />
  );
}

export function Summary({ entries, home, budget }: Props & { budget?: string }): ReactNode {
  const words = useWords();
  const { t } = words;
  const text = (minor: bigint, currency = home): string => moneyText(words, { minor, currency });
  const total = totalOf(entries, home);
  const limit = budget === undefined ? undefined : minorOf(budget, home);
  const left = (limit ?? 0n) - sumOf(total);
  const unrated = entries.filter((entry) => valueIn(entry, home) === undefined);
  const apart = [...new Set(unrated.map(({ own }) => own.currency))].flatMap((currency) => {
    const sum = sumOf(totalOf(unrated, currency));
    return sum === 0n ? [] : text(sum, currency);
  });
  return (
    <SectionCard title={t("money.spent")}>
      <p className={styles.figure}>
        <b>{text(total.spent)}</b> {limit !== undefined && <span>{t("money.of-budget", { sum: text(limit) })}</span>}
      </p>
      {limit !== undefined && <Bar total={total} of={largest(limit, sumOf(total))} />}
      <p className={styles.aside}>
        {total.planned !== 0n && t("money.still-planned", { sum: text(total.planned) })}{" "}
        {limit !== undefined && (
          <Badge tone={left < 0n ? "bad" : "good"}>
            {t(left < 0n ? "money.over" : "money.left", { sum: text(left < 0n ? -left : left) })}
          </Badge>
        )}
      </p>
      {apart.length > 0 && <Notice tone="warn">{t("money.unrated", { sums: apart, home })}</Notice>}
    </SectionCard>
  );
}

export function Breakdown({ entries, home }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const [by, setBy] = useState<"category" | "day">("category");
  const groups: [string, LedgerEntry[]][] =
    by === "day"
      ? runsOf(entries, ({ date }) => date).map(([date, run]) => [date ? words.date(date) : t("money.undated"), run])
      : EXPENSE_CATEGORIES.map((name) => [
          t(`money.category.${name}`),
          entries.filter(({ category }) => category === name),
        ]);
  const rows = groups
    .map(([name, group]) => ({ name, total: totalOf(group, home) }))
    .filter(({ total }) => sumOf(total) !== 0n);
  const most = largest(...rows.map(({ total }) => sumOf(total)));
  const options = (["category", "day"] as const).map((value) => ({ value, label: t(`money.by-${value}`) }));
  if (rows.length === 0) return null;
  return (
    <SectionCard title={t("money.totals")} summary={t("money.totals-hint")}>
      <Segments<typeof by> label={t("money.totals")} value={by} options={options} onChange={setBy} />
      <ul className={styles.breakdown}>
        {rows.map(({ name, total }) => (
          <li key={name}>
            <span>{name}</span> <b>{moneyText(words, { minor: sumOf(total), currency: home })}</b>
            <Bar total={total} of={most} />
          </li>
        ))}
      </ul>
    </SectionCard>
  );
}
