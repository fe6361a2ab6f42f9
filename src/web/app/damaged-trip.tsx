import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import type { ConditionReply } from "../../api/repair.ts";
import { describeRepair } from "../../messages/repair.ts";
import { ask, tripUrl } from "../data/api/client.ts";
import { describeError } from "../data/api/errors.ts";
import { useFetched } from "../data/api/use-fetched.ts";
import { useTask } from "../data/api/use-task.ts";
import { HOME_URL } from "../data/routes.ts";
import { useWords } from "../data/settings/settings.tsx";
import { Button, LinkButton } from "../ui/button.tsx";
import { EmptyState } from "../ui/status/empty-state.tsx";

/** Replaces the planner when a trip's history is damaged, and offers its owner a repair. */
export function DamagedTrip({ slug }: { slug: string; onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const url = tripUrl(slug, "/repair");
  const { value: condition, error } = useFetched(url, () => ask<ConditionReply>("GET", url));
  const task = useTask();

  const repair = (revision: number): Promise<void> =>
    task.run(async () => {
      await ask("POST", url, { revision });
      location.reload();
    });
  const explain = (): string => {
    if (task.error || error) return describeError(words, task.error ?? error);
    if (!condition) return t("repair.checking");
    if (condition.lastSound === 0) return t("repair.nothing-sound");
    return condition.mayRepair ? describeRepair(words, condition) : t("repair.ask-owner");
  };
  const actions = (
    <>
      {condition?.mayRepair && (
        <Button variant="primary" disabled={task.busy} onClick={() => repair(condition.lastSound)}>
          {condition.lastSound < condition.newest
            ? t("repair.go-back", { revision: condition.lastSound })
            : t("repair.repair")}
        </Button>
      )}
      <LinkButton href={HOME_URL}>{t("planner.all-trips")}</LinkButton>
    </>
  );
  return (
    <EmptyState
      page
      icon={TriangleAlert}
      title={t("repair.title", { title: condition?.title ?? slug })}
      actions={actions}
    >
      <span role="status">{explain()}</span>
    </EmptyState>
  );
}
