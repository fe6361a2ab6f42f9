import { type ReactNode, useState } from "react";
import { pairsOverPlaces, suggestedCost } from "../../../schedule/timing/matrix.ts";
import type { Travel } from "../../../schedule/timing/travel.ts";
import { type RulePair, ruleFor, setRule } from "../../../trip/edits/rules.ts";
import { equal } from "../../../trip/json.ts";
import { MODES } from "../../../trip/records/kinds.ts";
import type { Cost } from "../../../trip/records/place.ts";
import type { Place, Plan } from "../../../trip/trip.ts";
import { useDraft, useDraftState } from "../../data/drafts/use-draft.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession } from "../../data/sync/session-context.ts";
import { FieldRow, type Option, Select } from "../../ui/fields/field.tsx";
import { DurationField } from "../../ui/fields/time-fields.tsx";
import { EditorPanel } from "../../ui/forms/editor-panel.tsx";
import { Segments } from "../../ui/lists.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { CONFIDENCES, confidenceName, effortName, modeName } from "../../ui/trip/travel-words.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import styles from "./matrix.module.css";
import { pairName } from "./rule-list.tsx";

interface RuleFormValues {
  pair: RulePair;
  ruling: "cost" | "skip" | "none";
  cost: Partial<Cost>;
  /** The fields' initial values. */
  start?: Cost;
}

function formValuesOf(plan: Plan, pair: RulePair, way?: Travel): RuleFormValues {
  const start = suggestedCost(plan, pair, way);
  return { pair, ruling: ruleFor(plan, pair)?.skip ? "skip" : "cost", cost: start ?? { confidence: "rough" }, start };
}

/** The pair to edit first. Travel within an area opens the rule for all areas, unless the area has its own. */
function initialPair(plan: Plan, pairs: RulePair[]): RulePair {
  const [narrowest, next] = pairs as [RulePair, RulePair?];
  return next && narrowest.a === narrowest.b && !ruleFor(plan, narrowest) ? next : narrowest;
}

function CostFields({
  draft,
  isGuess,
  onChange,
}: {
  draft: RuleFormValues;
  isGuess: boolean;
  onChange(cost: Partial<Cost>): void;
}): ReactNode {
  const words = useWords();
  const { t } = words;
  const { cost, start } = draft;
  const options = (usual: readonly string[], own: string | undefined, name: typeof modeName): Option[] => [
    { value: "", label: t("matrix.rule.unsaid") },
    ...[...new Set([...usual, ...(own ? [own] : [])])].map((value) => ({ value, label: name(words, value) })),
  ];
  return (
    <>
      <FieldRow>
        <DurationField
          required
          label={t("matrix.rule.minutes")}
          hint={isGuess ? t("matrix.rule.suggested") : undefined}
          value={cost.minutes}
          onChange={(minutes) => onChange({ ...cost, minutes })}
        />
        <Select
          label={t("matrix.rule.mode")}
          value={cost.mode ?? ""}
          options={options(MODES, start?.mode, modeName)}
          onChange={(mode) => onChange({ ...cost, mode })}
        />
      </FieldRow>
      <FieldRow>
        <Select
          label={t("matrix.rule.effort")}
          value={String(cost.effort ?? "")}
          options={options(["1", "2", "3", "4"], undefined, effortName)}
          onChange={(effort) => onChange({ ...cost, effort: Number(effort) })}
        />
        <Select
          label={t("matrix.rule.confidence")}
          value={cost.confidence ?? ""}
          options={options(CONFIDENCES, start?.confidence, confidenceName)}
          onChange={(confidence) => onChange({ ...cost, confidence })}
        />
      </FieldRow>
    </>
  );
}

/** Edits the travel rule for one of `pairs`, which are ordered from most to least specific. */
export function RuleEditor({ pairs, way, onClose }: { pairs: RulePair[]; way?: Travel; onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { edit } = useEdit();
  // The plan when the form opened, against which conflicts are detected.
  const [plan] = useState(useSession().getState().trip.plan);
  const formDraft = useDraft(`rules.${JSON.stringify(pairs)}`);
  const [draft, setDraft] = useDraftState(formDraft, "rule", () => formValuesOf(plan, initialPair(plan, pairs), way));
  const { pair, ruling, cost } = draft;
  const seen = ruleFor(plan, pair);
  const index = pairs.findIndex((one) => equal(one, pair));
  const narrower = pairs.slice(0, index).find((other) => ruleFor(plan, other));

  const save = (): Promise<boolean> => {
    const { minutes = 0, mode, effort, confidence } = cost;
    const travelCost = { minutes, ...(mode && { mode }), ...(effort && { effort }), ...(confidence && { confidence }) };
    return edit(setRule(pair, seen, ruling === "cost" ? travelCost : ruling));
  };
  return (
    <EditorPanel
      draft={formDraft}
      title={t("matrix.rule.title")}
      changed={!equal(draft, formValuesOf(plan, pair, way))}
      onSave={save}
      onClose={onClose}
    >
      {pairs.length > 1 ? (
        <Select
          label={t("matrix.rule.pair")}
          value={String(index)}
          options={pairs.map((one, i) => ({ value: String(i), label: pairName(words, plan, one) }))}
          onChange={(i) => setDraft(formValuesOf(plan, pairs[Number(i)] as RulePair, way))}
        />
      ) : (
        <b>{pairName(words, plan, pair)}</b>
      )}
      {narrower && <Notice>{t("matrix.rule.outranked", { label: pairName(words, plan, narrower) })}</Notice>}
      <Segments
        label={t("matrix.rule.ruling")}
        value={ruling}
        options={[
          { value: "cost", label: t("matrix.rule.cost") },
          { value: "skip", label: t("matrix.not-considered") },
          { value: "none", label: t("matrix.rule.none") },
        ]}
        onChange={(chosen) => setDraft({ ...draft, ruling: chosen })}
      />
      {ruling === "cost" ? (
        <CostFields
          key={index}
          draft={draft}
          isGuess={!seen?.cost && cost.minutes !== undefined && cost.minutes === draft.start?.minutes}
          onChange={(revised) => setDraft({ ...draft, cost: revised })}
        />
      ) : (
        <p className={styles.aside}>{t(`matrix.rule.${ruling}-hint`)}</p>
      )}
    </EditorPanel>
  );
}

/** Edits the rule for the way between two places. */
export function PlaceRuleEditor({
  from,
  to,
  way,
  onClose,
}: {
  from: Place;
  to: Place;
  way?: Travel;
  onClose(): void;
}): ReactNode {
  return <RuleEditor pairs={pairsOverPlaces(from, to)} way={way} onClose={onClose} />;
}
