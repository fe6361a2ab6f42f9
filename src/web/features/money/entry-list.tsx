import {
  ArrowLeftRight,
  BedDouble,
  Landmark,
  type LucideIcon,
  Receipt,
  ShoppingBag,
  TramFront,
  Utensils,
} from "lucide-react";
import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { LedgerEntry } from "../../../trip/money/ledger.ts";
import type { ExpenseCategory } from "../../../trip/records/kinds.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Group, runsOf, usePaged } from "../../ui/lists.tsx";
import { SectionCard } from "../../ui/section-page.tsx";
import { Badge } from "../../ui/status/badge.tsx";
import styles from "./money.module.css";
import { moneyText } from "./money-words.ts";

const ICONS: Record<ExpenseCategory, LucideIcon> = {
  food: Utensils,
  lodging: BedDouble,
  transport: TramFront,
  activities: Landmark,
  shopping: ShoppingBag,
  other: Receipt,
};

function Row({ entry, onOpen }: { entry: LedgerEntry; onOpen(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { expense, category, own, value, unread, fromPlan } = entry;
  const { paidBy, status, repayment, stopLabel } = expense;
  const sharedBy = expense.sharedBy?.map(({ name }) => name) ?? [];
  const Icon = repayment ? ArrowLeftRight : ICONS[category];
  const title = repayment
    ? t("money.repaid", { from: paidBy ?? "", to: sharedBy })
    : expense.title || t(`money.category.${category}`);
  const about = [
    fromPlan && t("money.from-plan"),
    !repayment && paidBy && t("money.paid", { name: paidBy }),
    !repayment && paidBy && sharedBy.length > 0 && t("money.for-people", { names: sharedBy }),
    stopLabel !== title && stopLabel,
  ];
  return (
    <li>
      <button type="button" className={styles.entry} onClick={onOpen}>
        <Icon />
        <span>
          <b>{title}</b>{" "}
          {status !== "paid" && (
            <Badge tone={status === "disputed" ? "warn" : "neutral"}>{t(`money.status.${status}`)}</Badge>
          )}
          <small>{joinWithDots(...about)}</small>
        </span>
        <span>
          <b>{unread ?? moneyText(words, own)}</b>
          <small>{unread ? t("money.not-counted") : value !== own && moneyText(words, value)}</small>
        </span>
      </button>
    </li>
  );
}

export function EntryList({
  entries,
  onOpen,
}: {
  entries: LedgerEntry[];
  onOpen(entry: LedgerEntry): void;
}): ReactNode {
  const { t, longDay } = useWords();
  const [shown, more] = usePaged(entries);
  return (
    <SectionCard title={t("money.expenses")}>
      {runsOf(shown, ({ date }) => date).map(([date, run]) => (
        <Group key={date ?? ""} title={date ? longDay(date) : t("money.undated")}>
          {run.map((entry) => (
            <Row key={entry.expense.id} entry={entry} onOpen={() => onOpen(entry)} />
          ))}
        </Group>
      ))}
      {more}
    </SectionCard>
  );
}
