import { Plus, Settings2, Wallet } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { type Debt, debtsOf, peopleOf, repaymentOf } from "../../../trip/money/debts.ts";
import { homeCurrency, type LedgerEntry, ledgerOf } from "../../../trip/money/ledger.ts";
import { localTimestamp, nextExpense, paying } from "../../../trip/money/next-expense.ts";
import { type Expense, ONLY } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSessionState } from "../../data/sync/session-context.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { SectionCard, SectionPage } from "../../ui/section-page.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { BudgetEditor } from "./budget-editor.tsx";
import { EntryList } from "./entry-list.tsx";
import { type EditedExpense, ExpenseEditor } from "./expense-editor.tsx";
import styles from "./money.module.css";
import { likelyCurrency, moneyText } from "./money-words.ts";
import { Breakdown, Summary } from "./totals.tsx";

function Debts({ entries, onSettle }: { entries: LedgerEntry[]; onSettle(debt: Debt): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const debts = debtsOf(entries);
  return (
    <SectionCard title={t("money.debts")} summary={debts.length === 0 && t("money.settled")}>
      {debts.map((debt) => (
        <p key={JSON.stringify([debt.from, debt.to, debt.currency])} className={styles.debt}>
          <span>
            {t("money.owes", { from: debt.from, to: debt.to })} <b>{moneyText(words, debt)}</b>
          </span>
          <Button edits onClick={() => onSettle(debt)}>
            {t("money.settle")}
          </Button>
        </p>
      ))}
    </SectionCard>
  );
}

export function Money(): ReactNode {
  const { t } = useWords();
  const trip = useSessionState((state) => state.trip);
  const [opened, setOpened] = useState<EditedExpense | "budget">();
  const home = useMemo(() => homeCurrency(trip) ?? likelyCurrency(), [trip]);
  const entries = useMemo(() => ledgerOf(trip, home), [trip, home]);
  const budget = trip.log.budget.get(ONLY)?.amount;
  const close = (): void => setOpened(undefined);
  const blank = (): Expense => nextExpense(trip, home, randomId(), Date.now());
  const open = (entry: LedgerEntry): void =>
    setOpened(entry.fromPlan ? { ...entry, expense: paying(entry, blank()), isNew: true } : entry);
  const settle = (debt: Debt): void => {
    const expense = repaymentOf(debt, { id: randomId(), at: localTimestamp(trip.plan, Date.now()) });
    setOpened({ expense, category: "other", isNew: true });
  };
  const actions = (
    <>
      <IconButton
        edits
        variant="secondary"
        icon={Settings2}
        label={t("money.settings")}
        onClick={() => setOpened("budget")}
      />
      <Button
        edits
        variant="primary"
        icon={Plus}
        onClick={() => setOpened({ expense: blank(), category: "other", isNew: true })}
      >
        {t("money.add")}
      </Button>
    </>
  );
  return (
    <SectionPage title={t("section.money")} summary={t("money.in", { currency: home })} actions={actions}>
      {entries.length === 0 && budget === undefined ? (
        <EmptyState
          icon={Wallet}
          title={t("money.none")}
          actions={
            <Button edits onClick={() => setOpened("budget")}>
              {t("money.set-up")}
            </Button>
          }
        >
          {t("money.none-hint")}
        </EmptyState>
      ) : (
        <div className={styles.columns}>
          <div>
            <Summary entries={entries} home={home} budget={budget} />
            {peopleOf(trip).length > 1 && <Debts entries={entries} onSettle={settle} />}
            <Breakdown entries={entries} home={home} />
          </div>
          {entries.length > 0 && <EntryList entries={entries} onOpen={open} />}
        </div>
      )}
      {opened === "budget" && <BudgetEditor trip={trip} home={home} onClose={close} />}
      {opened && opened !== "budget" && <ExpenseEditor opened={opened} home={home} onClose={close} />}
    </SectionPage>
  );
}
