import { WandSparkles } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import { wishesOf } from "../../../../schedule/optimise/plan/wishes.ts";
import { useOpen } from "../../../data/overlay.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { usePlan } from "../../../data/sync/session-context.ts";
import { Button } from "../../../ui/button.tsx";

/** Offers Plan my days while some place or candidate is waiting for a day. */
export function PlanButton(): ReactNode {
  const { t } = useWords();
  const open = useOpen();
  const plan = usePlan();
  const isUseful = useMemo(() => plan.days.size > 0 && wishesOf(plan, () => "").some(({ place }) => place), [plan]);
  if (!isUseful) return null;
  return (
    <Button edits icon={WandSparkles} onClick={() => open({ kind: "plan-days" })}>
      {t("pool.plan-days")}
    </Button>
  );
}
