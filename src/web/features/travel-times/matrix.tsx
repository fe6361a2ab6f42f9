import { Plus } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { missingRules, suggestedCost } from "../../../schedule/timing/matrix.ts";
import { type RulePair, ruleFor, setRule } from "../../../trip/edits/rules.ts";
import { ruleId } from "../../../trip/queries.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Segments, usePaged } from "../../ui/lists.tsx";
import { Workspace } from "../../ui/review/workspace.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./matrix.module.css";
import { RuleEditor } from "./rule-editor.tsx";
import { pairName, RuleList } from "./rule-list.tsx";
import { AreasView, PlacesView, type ViewProps } from "./views.tsx";

const VIEWS = { places: PlacesView, areas: AreasView, rules: RuleList };
type View = keyof typeof VIEWS;

/** Lists the pairs on the trip's days that have no travel rule, each with a button to add one. */
function MissingRules({ plan, onRule }: ViewProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const { edit } = useEdit();
  const gaps = useMemo(() => missingRules(plan).map(({ pair }) => ({ pair, cost: suggestedCost(plan, pair) })), [plan]);
  const [shown, more] = usePaged(gaps, 4);
  if (gaps.length === 0) return null;
  const fills = gaps.flatMap(({ pair, cost }) => (cost ? [setRule(pair, ruleFor(plan, pair), cost)] : []));
  const fill = fills.length > 0 && (
    <Button
      edits
      variant="primary"
      onClick={() => edit(fills.flat(), t("matrix.gaps-filled", { count: fills.length }))}
    >
      {t("matrix.gaps-fill")}
    </Button>
  );
  return (
    <Notice tone="warn">
      <p>{t("matrix.gaps", { count: gaps.length })}</p>
      <div className={styles.chips}>
        {fill}
        {shown.map(({ pair }) => (
          <Button edits key={ruleId(pair.scope, pair.a, pair.b)} icon={Plus} onClick={() => onRule([pair])}>
            {pairName(words, plan, pair)}
          </Button>
        ))}
        {more}
      </div>
    </Notice>
  );
}

export function Matrix({ onClose }: { onClose(): void }): ReactNode {
  const { t } = useWords();
  const plan = usePlan();
  const [view, setView] = useState<View>("places");
  const [pairs, setPairs] = useState<RulePair[]>();
  const Shown = VIEWS[view];
  return (
    <>
      <Workspace title={t("header.matrix")} note={t("matrix.note")} onClose={onClose}>
        <div className={styles.page}>
          <Segments<View>
            label={t("matrix.view")}
            value={view}
            options={(Object.keys(VIEWS) as View[]).map((value) => ({ value, label: t(`matrix.view.${value}`) }))}
            onChange={setView}
          />
          <MissingRules plan={plan} onRule={setPairs} />
          <Shown plan={plan} onRule={setPairs} />
        </div>
      </Workspace>
      {pairs && <RuleEditor pairs={pairs} onClose={() => setPairs(undefined)} />}
    </>
  );
}
