import { CalendarCheck, FilePlus } from "lucide-react";
import { type ReactNode, useMemo } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import { applySelection } from "../../../review/preview.ts";
import { daysOf } from "../../../trip/queries.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { Select } from "../fields/field.tsx";
import { pickFiles } from "../files/pick-file.ts";
import { Notice } from "../status/notice.tsx";
import { addOrOpen } from "./document-review.tsx";
import styles from "./import-bar.module.css";
import type { DocumentActions, DocumentState, OpenReview } from "./use-document-review.ts";

/** The trip whose dates overlap those of a trip that is about to be created. */
function tripAtDates({ review, trip, selected }: OpenReview, trips: readonly TripSummary[]): TripSummary | undefined {
  const outcome = review.revision === 0 ? applySelection(trip, review.changes, selected) : undefined;
  const dates = outcome?.status === "applied" ? daysOf(outcome.trip.plan).map(({ date }) => date) : [];
  return trips.find(
    ({ startDate = "", endDate = "", example }) =>
      !example && dates.some((date) => startDate <= date && date <= endDate),
  );
}

interface Props {
  state: DocumentState;
  actions: DocumentActions;
  /** The trips to choose from. There is no choice inside a trip. */
  trips?: readonly TripSummary[];
}

/** Above an import's review: which trip it goes to, adding more to it, and how many files wait. */
export function ImportBar({ state, actions, trips }: Props): ReactNode {
  const { t } = useWords();
  const { opened, error, busy } = state;
  const isItems = opened?.review.isBrought === true;
  const fitting = useMemo(() => opened && trips && tripAtDates(opened, trips), [opened, trips]);
  const later = opened?.review.later?.length ?? 0;
  // A refused document may need a trip: a cancellation does.
  const canChoose = trips?.[0] && (isItems || (!opened && error !== undefined));
  if (!isItems && !canChoose && later === 0) return null;
  const found = opened?.review.revision ? opened.review.trip.slug : undefined;
  const choose = (slug: string): Promise<void> =>
    actions.reread(slug ? { trip: slug, copy: undefined } : { trip: undefined, copy: true });
  return (
    <div className={styles.bar}>
      {canChoose && (
        <Select
          className={styles.trip}
          label={t("box.into")}
          disabled={busy === "applying"}
          value={state.options.trip ?? found ?? ""}
          options={[
            { value: "", label: t("box.new-trip") },
            ...trips.map(({ slug, title }) => ({ value: slug, label: title })),
          ]}
          onChange={choose}
        />
      )}
      {isItems && (
        <>
          <Button icon={FilePlus} onClick={() => pickFiles((files) => addOrOpen(state, actions, files))}>
            {t("box.choose")}
          </Button>
          <p className={styles.hint}>{t("box.add-hint")}</p>
        </>
      )}
      {later > 0 && <p>{t("box.later", { count: later })}</p>}
      {isItems && fitting && !state.options.copy && (
        <div className={styles.fits}>
          <Notice
            icon={CalendarCheck}
            action={
              <Button variant="primary" onClick={() => choose(fitting.slug)}>
                {t("box.use-trip")}
              </Button>
            }
          >
            {t("box.fits", { title: fitting.title })}
          </Notice>
        </div>
      )}
    </div>
  );
}
