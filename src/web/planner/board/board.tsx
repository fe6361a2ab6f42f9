import type { ReactNode } from "react";
import { useWords } from "../../settings/settings.tsx";
import { usePlan } from "../../sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Candidates } from "../day/candidates.tsx";

export function Board({ dayId, onClose }: { dayId: string | undefined; onClose(): void }): ReactNode {
  const { t } = useWords();
  return (
    <main>
      <Button onClick={onClose}>{t("app.close")}</Button>
      <Candidates plan={usePlan()} dayId={dayId} />
    </main>
  );
}
