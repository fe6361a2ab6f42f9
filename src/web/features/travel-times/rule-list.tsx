import { Route } from "lucide-react";
import { type ReactNode, useState } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import type { Words } from "../../../messages/words.ts";
import type { RulePair } from "../../../trip/edits/rules.ts";
import { areaName, labelOf } from "../../../trip/text/labels.ts";
import { matcher } from "../../../trip/text/search.ts";
import type { Plan, Rule } from "../../../trip/trip.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Checkbox, TextField } from "../../ui/fields/field.tsx";
import { Group, runsOf, usePaged } from "../../ui/lists.tsx";
import { EmptyState } from "../../ui/status/empty-state.tsx";
import { confidenceName, effortName, modeName } from "../../ui/trip/travel-words.ts";
import styles from "./matrix.module.css";
import type { ViewProps } from "./views.tsx";

export function pairName({ t, say }: Words, plan: Plan, pair: RulePair): string {
  const { scope, a = "", b } = pair;
  if (scope === "within") return t("matrix.rules.within");
  if (a === b) return t("matrix.rule.within", { name: areaName(plan[scope].get(a)) });
  return say(labelOf(plan, "rules", { id: "", ...pair }));
}

const SCOPES: Rule["scope"][] = ["within", "areas", "places"];

function rulingOf(words: Words, { skip, cost }: Rule): string {
  if (skip || !cost) return words.t("matrix.not-considered");
  const { minutes, mode, effort, confidence } = cost;
  return joinWithDots(
    words.duration(minutes),
    mode && modeName(words, mode),
    effort !== undefined && effortName(words, effort),
    confidence && confidenceName(words, confidence),
  );
}

export function RuleList({ plan, onRule }: ViewProps): ReactNode {
  const words = useWords();
  const { t } = words;
  const [query, setQuery] = useState("");
  const [onlySkipped, setOnlySkipped] = useState(false);
  const matches = matcher(query);
  const [shown, more] = usePaged(
    [...plan.rules.values()]
      .filter((rule) => (!onlySkipped || rule.skip) && (!query || matches(pairName(words, plan, rule))))
      .sort((a, b) => SCOPES.indexOf(a.scope) - SCOPES.indexOf(b.scope)),
  );
  if (plan.rules.size === 0) {
    return (
      <EmptyState icon={Route} title={t("matrix.no-rules")}>
        {t("matrix.no-rules-hint")}
      </EmptyState>
    );
  }
  return (
    <div className={styles.rules}>
      <TextField type="search" label={t("matrix.rules.search")} value={query} onChange={setQuery} />
      <Checkbox label={t("matrix.rules.skipped")} checked={onlySkipped} onChange={setOnlySkipped} />
      {shown.length === 0 && <p className={styles.aside}>{t("tools.no-match")}</p>}
      {runsOf(shown, ({ scope }) => (scope === "places" ? scope : "areas")).map(([scope, rules]) => (
        <Group key={scope} title={t(`matrix.view.${scope}`)}>
          {rules.map((rule) => (
            <li key={rule.id}>
              <button type="button" className={styles.rule} onClick={() => onRule([rule])}>
                <b>{pairName(words, plan, rule)}</b> <span>{rulingOf(words, rule)}</span>
              </button>
            </li>
          ))}
        </Group>
      ))}
      {more}
    </div>
  );
}
