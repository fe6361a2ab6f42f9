import type { ReactNode } from "react";
import { defaultMargins } from "../../../trip/margins.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { FieldRow } from "../../ui/fields/field.tsx";
import { DurationField } from "../../ui/fields/time-fields.tsx";
import type { StopForm } from "./stop-times.tsx";

/** The time that a journey needs before it leaves and after it arrives. An empty field shows the default. */
export function MarginFields({ form: { stop, preview } }: { form: StopForm }): ReactNode {
  const { t, duration } = useWords();
  const { before, after } = defaultMargins(preview.stop);
  const beThereBy = preview.timed?.beThereBy;
  return (
    <FieldRow>
      <DurationField
        label={t("editor.margin.before")}
        hint={beThereBy ? t("editor.margin.be-there", { time: beThereBy.clock }) : t("editor.margin.before-hint")}
        // The schedule's margin is the shorter one for a connection.
        placeholder={duration(preview.timed?.margin ?? before)}
        value={stop.value.marginBefore}
        onChange={(marginBefore) => stop.set({ marginBefore })}
      />
      <DurationField
        label={t("editor.margin.after")}
        hint={t("editor.margin.after-hint")}
        placeholder={duration(after)}
        value={stop.value.marginAfter}
        onChange={(marginAfter) => stop.set({ marginAfter })}
      />
    </FieldRow>
  );
}
