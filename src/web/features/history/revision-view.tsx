import { ChevronLeft, History } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { contrastsBetween } from "../../../review/compare.ts";
import { diffPlans } from "../../../trip/engine/patch.ts";
import { api } from "../../data/api/client.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { usePlan, useSession } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { Pending } from "../../ui/fetched.tsx";
import { Segments } from "../../ui/lists.tsx";
import { Comparison, tallyOf } from "../../ui/review/comparison.tsx";
import { Footer } from "../../ui/review/workspace.tsx";
import { bylineOf, type Entry, momentOf } from "./entry.ts";
import { GoingBack } from "./going-back.tsx";
import styles from "./history.module.css";
import { usePlanAt } from "./use-plan-at.ts";

/** A revision against the one before it, or the plan of now against the revision's. */
export type Angle = "own" | "now";
const ANGLES: Angle[] = ["own", "now"];

interface Props {
  entry: Entry;
  angle: Angle;
  onAngle(angle: Angle): void;
  onBack(): void;
  onRestored(): void;
}

export function RevisionView({ entry, angle, onAngle, onBack, onRestored }: Props): ReactNode {
  const words = useWords();
  const { t } = words;
  const { slug } = useSession();
  const now = usePlan();
  const revision = entry.number;
  const [then, before] = [usePlanAt(revision), usePlanAt(angle === "own" ? revision - 1 : undefined)];
  const [from, to] = [angle === "own" ? before.value : now, then.value];
  const contrasts = useMemo(() => from && to && contrastsBetween(from, to), [from, to]);
  const differs = useMemo(() => to !== undefined && diffPlans(now, to).length > 0, [now, to]);
  const [restoring, setRestoring] = useState(false);
  return (
    <div className={styles.detail}>
      <section aria-label={t("revisions.number", { revision })} tabIndex={-1} className={styles.page}>
        <Button variant="quiet" icon={ChevronLeft} className={styles.back} onClick={onBack}>
          {t("revisions.back")}
        </Button>
        <div>
          <p className={styles.aside}>{`${words.date(momentOf(entry).date)} · ${bylineOf(words, entry)}`}</p>
          <h3 className={styles.headline}>{words.say(entry.summary)}</h3>
        </div>
        <Segments
          label={t("revisions.compare")}
          value={angle}
          options={ANGLES.map((value) => ({ value, label: t(`revisions.compare.${value}`) }))}
          onChange={onAngle}
        />
        {contrasts ? (
          <>
            <p className={styles.aside}>
              {contrasts.length > 0 ? tallyOf(words, contrasts) : t(`revisions.same.${angle}`)}
            </p>
            <Comparison key={angle} contrasts={contrasts} />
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
        <GoingBack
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
