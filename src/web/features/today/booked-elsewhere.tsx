import type { ReactNode } from "react";
import { bookedElsewhere } from "../../../schedule/findings/bookings.ts";
import { findingKey } from "../../../schedule/findings/finding.ts";
import { findingsOf } from "../../../schedule/findings/findings.ts";
import { useOpen } from "../../data/overlay.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan } from "../../data/sync/session-context.ts";
import { useTraveller } from "../../data/traveller.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { Booked } from "./booked.tsx";
import { titleOf } from "./today-words.ts";

/** Warns of what is booked for today's date, although the plan has it elsewhere. */
export function BookedElsewhere({ date }: { date: string }): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = usePlan();
  const open = useOpen();
  return bookedElsewhere(plan, findingsOf(plan, useTraveller()), date).map((finding) => {
    const stop = plan.stops.get(finding.records.find(({ table }) => table === "stops")?.id ?? "");
    if (!stop) return undefined;
    const label = titleOf(words, stop);
    const clock = Number(finding.params.time ?? 0);
    const planned = plan.days.get(stop.dayId ?? "");
    const fix = (
      <Button edits onClick={() => open({ kind: "fix", finding })}>
        {t("findings.ways")}
      </Button>
    );
    return (
      <Notice key={findingKey(finding)} tone="bad" action={fix}>
        <b>{clock > 0 ? t("today.booked-at", { label, clock }) : t("today.booked", { label })}</b>
        <p>{planned ? t("today.planned-on", { date: planned.date }) : t("today.unplanned")}</p>
        <Booked stop={stop} />
      </Notice>
    );
  });
}
