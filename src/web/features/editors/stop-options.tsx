import type { ReactNode } from "react";
import { joinWithDots } from "../../../messages/formatting.ts";
import { instantOf } from "../../../trip/time/zone.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Checkbox, FieldRow, Select, TextField } from "../../ui/fields/field.tsx";
import { ZoneField } from "../../ui/fields/zone/zone-field.tsx";
import { Collapsible } from "../../ui/forms/collapsible.tsx";
import { StopField } from "../../ui/forms/stop-field.tsx";
import { zoneTitle } from "../../ui/trip/zone-words.ts";
import { ClockDateField } from "./clock-fields.tsx";
import { RouteField } from "./route-field.tsx";
import type { StopForm } from "./stop-times.tsx";
import { CostsField, DistanceField } from "./travel-fields.tsx";

const PROGRESS = ["idea", "done", "skipped"] as const;

/** Rarely used options. Those that are set are listed in the collapsed summary. */
export function StopOptions({ form }: { form: StopForm }): ReactNode {
  const words = useWords();
  const { t, distance } = words;
  const { value: stop, set, text } = form.stop;
  const { day, inheritedZone, isJourney } = form.preview;
  const { pin } = stop;
  const zone = stop.zone ?? inheritedZone;
  const isTwice = day && pin !== undefined && instantOf(day.date, pin, zone) !== instantOf(day.date, pin, zone, true);
  const summary = [
    stop.progress && t(`planner.progress.${stop.progress}`),
    stop.allDay && t("editor.all-day"),
    stop.background && t("editor.background"),
    !isJourney && stop.zone && zoneTitle(words, zone),
    stop.confirmation,
    stop.price,
    stop.meters !== undefined && distance(stop.meters),
    ...(stop.costs ?? []).map(({ amount }) => amount),
    form.plan.stops.get(stop.parentId ?? "")?.title,
  ];
  return (
    <Collapsible title={t("editor.more")} summary={joinWithDots(...summary) || t("editor.stop.more-hint")}>
      <Select
        label={t("editor.status")}
        value={stop.progress ?? ""}
        options={[
          { value: "", label: t("editor.planned") },
          ...PROGRESS.map((value) => ({ value, label: t(`planner.progress.${value}`) })),
        ]}
        onChange={(progress) => set({ progress: progress || undefined })}
      />
      <Checkbox
        label={t("editor.all-day")}
        hint={t("editor.all-day-hint")}
        checked={!!stop.allDay}
        onChange={(allDay) => set({ allDay })}
      />
      <Checkbox
        label={t("editor.background")}
        hint={t("editor.background-hint")}
        checked={!!stop.background}
        onChange={(background) => set({ background })}
      />
      {day && pin !== undefined && (
        <ClockDateField
          label={t("editor.stop.date")}
          date={day.date}
          value={pin}
          onChange={(minutes) => set({ pin: minutes, fold: false })}
        />
      )}
      {isTwice && (
        <Checkbox
          label={t("editor.fold")}
          hint={t("editor.fold-hint")}
          checked={!!stop.fold}
          onChange={(fold) => set({ fold })}
        />
      )}
      {!isJourney && (
        <ZoneField
          label={t("planner.zone")}
          inherited={inheritedZone}
          value={stop.zone ?? ""}
          onChange={(chosen) => set({ zone: chosen || undefined })}
        />
      )}
      <FieldRow>
        <TextField label={t("editor.reference")} spellCheck={false} {...text("confirmation")} />
        <TextField label={t("editor.price")} {...text("price")} />
      </FieldRow>
      <StopField
        label={t("editor.parent")}
        except={stop.id}
        value={stop.parentId}
        onChange={(parentId) => set({ parentId })}
      />
      {(isJourney || form.seen.meters !== undefined) && <DistanceField {...form.stop} />}
      {(isJourney || form.seen.costs) && <CostsField {...form.stop} />}
      {(isJourney || form.seen.route) && <RouteField {...form.stop} />}
    </Collapsible>
  );
}
