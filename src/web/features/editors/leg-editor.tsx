import { RotateCcw } from "lucide-react";
import { type ReactNode, useState } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { routeModeOf } from "../../../schedule/timing/routed.ts";
import {
  endPlaceOf,
  placeOf,
  type Travel,
  travelBetween,
  travelBetweenPlaces,
} from "../../../schedule/timing/travel.ts";
import { clearTypedTravel, saveLeg } from "../../../trip/edits/legs.ts";
import { legBetween } from "../../../trip/queries.ts";
import { modeOf } from "../../../trip/records/kinds.ts";
import { changedFields } from "../../../trip/records/values.ts";
import { labelOf } from "../../../trip/text/labels.ts";
import type { Leg } from "../../../trip/trip.ts";
import { useDraft } from "../../data/drafts/use-draft.ts";
import { randomId } from "../../data/random-id.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { useServices } from "../../data/use-services.ts";
import { Button } from "../../ui/button.tsx";
import { Checkbox, FieldRow, Select } from "../../ui/fields/field.tsx";
import { DurationField } from "../../ui/fields/time-fields.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { EditorPanel, focusFirst } from "../../ui/forms/editor-panel.tsx";
import { useFormRecord } from "../../ui/forms/form-record.ts";
import styles from "../../ui/forms/forms.module.css";
import { effortName } from "../../ui/trip/travel-words.ts";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { RouteField } from "./route-field.tsx";
import { CostsField, DistanceField, ModeField } from "./travel-fields.tsx";

/** Edits the leg between two stops, and shows what the trip's travel rules and estimates would give. */
export function LegEditor({ fromId, toId, onClose }: { fromId: string; toId: string; onClose(): void }): ReactNode {
  const words = useWords();
  const { t, say, duration, distance } = words;
  const plan = usePlan();
  const { edit } = useEdit();
  const draft = useDraft(`legs.${fromId}.${toId}`);
  const [seen] = useState(() => legBetween(plan, fromId, toId));
  const copy = useFormRecord<Leg>(draft, seen ?? { id: randomId(), fromId, toId });
  const { value: leg, set } = copy;

  const from = plan.stops.get(fromId);
  const to = plan.stops.get(toId);
  const usual = (mode?: string): Travel =>
    travelBetweenPlaces(plan, from && endPlaceOf(plan, from), to && placeOf(plan, to), { mode: modeOf(mode) });
  const describeUsual = (mode?: string): string => {
    const { minutes, source, meters } = usual(mode);
    const length = minutes === null ? t("planner.travel.not-considered") : duration(minutes);
    const apart = source === "estimate" && meters && t("day.apart", { distance: distance(meters) });
    return joinWithDots(length, t(`planner.travel.${source}`), apart);
  };
  // Use the latest fetched route, with the mode that is currently in the form.
  const asking = { ...leg, minutes: undefined, fetched: legBetween(plan, fromId, toId)?.fetched };
  const routed = from && to && travelBetween({ ...plan, legs: new Map([[leg.id, asking]]) }, from, to);
  const fetched = routed?.source === "routed" && routed.fetched;
  const way = routeModeOf(leg);
  const ways = useServices()?.routing ?? [];
  const isRoutable = usual(leg.mode).source === "estimate" && (way ? ways.includes(way) : !leg.mode && ways.length > 0);
  const hint = fetched
    ? t("editor.leg.fetched", { source: fetched.source, minutes: fetched.minutes })
    : joinWithDots(
        t("editor.leg.empty", { usual: describeUsual(leg.mode) }),
        isRoutable && t(way ? "outside.will-route" : "outside.choose-mode"),
      );
  const summary = [leg.meters !== undefined && distance(leg.meters), ...(leg.costs ?? []).map(({ amount }) => amount)];

  return (
    <EditorPanel
      draft={draft}
      title={say(labelOf(plan, "legs", leg))}
      changed={changedFields(seen ?? { id: leg.id, fromId, toId }, leg).length > 0}
      onSave={() => edit(saveLeg(seen, leg))}
      onClose={onClose}
    >
      <DurationField
        {...focusFirst(!seen)}
        label={t("editor.leg.minutes")}
        hint={hint}
        value={leg.minutes}
        onChange={(minutes) => set({ minutes })}
      />
      <FieldRow>
        <ModeField {...copy} />
        <Select
          label={t("editor.effort")}
          value={String(leg.effort ?? "")}
          options={[
            { value: "", label: t("editor.not-set") },
            ...["1", "2", "3", "4"].map((value) => ({ value, label: effortName(words, value) })),
          ]}
          onChange={(effort) => set({ effort: Number(effort) || undefined })}
        />
      </FieldRow>
      <Checkbox
        label={t("planner.booked")}
        hint={t("editor.leg.booked-hint")}
        checked={!!leg.booked}
        onChange={(booked) => set({ booked })}
      />
      {seen && (
        <div className={styles.aside}>
          <p>{t("editor.leg.usual", { usual: describeUsual() })}</p>
          <Button
            icon={RotateCcw}
            onClick={async () => {
              if (!(await edit(clearTypedTravel(seen), t("editor.leg.returned")))) return;
              draft.discard();
              onClose();
            }}
          >
            {t("editor.leg.return")}
          </Button>
        </div>
      )}
      <Collapsible title={t("editor.leg.more")} summary={joinWithDots(...summary)}>
        <DistanceField {...copy} />
        <CostsField {...copy} />
        <RouteField {...copy} />
      </Collapsible>
    </EditorPanel>
  );
}
