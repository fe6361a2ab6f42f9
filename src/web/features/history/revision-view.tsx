import { ChevronLeft, History } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { recordDiffsBetween } from "../../../review/compare.ts";
import { diffPlans } from "../../../trip/engine/patch.ts";
import { api } from "../../data/api/client.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSession } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Pending } from "../../ui/fetched.tsx";
import { Segments } from "../../ui/lists.tsx";
import { Comparison, tallyOf } from "../../ui/review/comparison.tsx";
import { Footer } from "../../ui/review/workspace.tsx";
import { bylineOf, type HistoryEntry, localTimeOf } from "./entry.ts";
import styles from "./history.module.css";
import { RestoreDialog } from "./restore-dialog.tsx";
import { usePlanAt } from "./use-plan-at.ts";

/** `own` compares a revision with the one before it. `now` compares the current plan with the revision. */
export type CompareMode = "own" | "now";
const COMPARE_MODES: CompareMode[] = ["own", "now"];

interface Props {
  entry: HistoryEntry;
  mode: CompareMode;
  onMode(mode: CompareMode): void;
  onBack(): void;
  onRestored(): void;
}

export function RevisionView({ entry, mode, onMode, onBack, onRestored }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { slug } = useSession();
  const now = usePlan();
  const revision = entry.number;
  const then = usePlanAt(revision);
  const before = usePlanAt(mode === "own" ? revision - 1 : undefined);
  const from = mode === "own" ? before.value : now;
  const to = then.value;
  const contrasts = useMemo(() => from && to && recordDiffsBetween(from, to), [from, to]);
  const differs = useMemo(() => to !== undefined && diffPlans(now, to).length > 0, [now, to]);
  const [restoring, setRestoring] = useState(false);
  return (
    <div className={styles.detail}>
      <section aria-label={t("revisions.number", { revision })} tabIndex={-1} className={styles.page}>
        <Button variant="quiet" icon={ChevronLeft} className={styles.back} onClick={onBack}>
          {t("revisions.back")}
        </Button>
        <div>
          <p className={styles.aside}>{`${words.date(localTimeOf(entry).date)} · ${bylineOf(words, entry)}`}</p>
          <h3 className={styles.headline}>{words.say(entry.summary)}</h3>
        </div>
        <Segments
          label={t("revisions.compare")}
          value={mode}
          options={COMPARE_MODES.map((value) => ({ value, label: t(`revisions.compare.${value}`) }))}
          onChange={onMode}
        />
        {contrasts ? (
          <>
            <p className={styles.aside}>
              {contrasts.length > 0 ? tallyOf(words, contrasts) : t(`revisions.same.${mode}`)}
            </p>
            <Comparison key={mode} contrasts={contrasts} />
          </>
        ) : (
          <Pending on={to ? before : then} />
        )}
      </section>
      <Footer status={to && t(differs ? "revisions.restore-note" : "revisions.same.now")}>
        <Button edits variant="primary" icon={History} disabled={!differs} onClick={() => setRestoring(true)}>
          {t("revisions.restore")}
        </Button>
      </Footer>
      {restoring && to && (
        <RestoreDialog
          to={to}
          words={{
            title: t("revisions.restore-title", { revision }),
            about: t("revisions.restore-about"),
            confirm: t("revisions.restore-confirm"),
            done: t("revisions.restored", { revision }),
          }}
          send={({ requestId }) => api.restore(slug, { requestId, revision })}
          onDone={onRestored}
          onClose={() => setRestoring(false)}
        />
      )}
    </div>
  );
}
