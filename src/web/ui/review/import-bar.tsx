import { CalendarCheck, FilePlus } from "lucide-react";
import { type ReactNode, useEffect, useMemo } from "react";
import type { TripSummary } from "../../../api/wire.ts";
import { applySelection } from "../../../review/preview.ts";
import { daysOf } from "../../../trip/queries.ts";
import { fromData } from "../../../trip/records/data.ts";
import type { Plan } from "../../../trip/trip.ts";
import { api } from "../../data/api/client.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../button.tsx";
import { Select } from "../fields/field.tsx";
import { pickFiles } from "../files/pick-file.ts";
import { Notice } from "../status/notice.tsx";
import { addOrOpen } from "./document-review.tsx";
import styles from "./import-bar.module.css";
import type { DocumentActions, DocumentState, OpenReview } from "./use-document-review.ts";

/** The plan of the trip that is about to be created. */
function newPlanOf({ review, trip, selected }: OpenReview): Plan | undefined {
  const outcome = review.revision === 0 ? applySelection(trip, review.changes, selected) : undefined;
  return outcome?.status === "applied" ? outcome.trip.plan : undefined;
}

const codesOf = ({ bookings }: Plan): string[] =>
  [...bookings.values()].flatMap(({ confirmation }) => confirmation || []);

async function sharesBooking(slug: string, plan: Plan): Promise<boolean> {
  const codes = codesOf(plan);
  return (
    codes.length > 0 && codesOf(fromData((await api.openTrip(slug)).trip).plan).some((code) => codes.includes(code))
  );
}

/** The trip whose dates overlap the plan's. */
function tripAtDates(plan: Plan, trips: readonly TripSummary[]): TripSummary | undefined {
  const dates = daysOf(plan).map(({ date }) => date);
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
  const plan = useMemo(() => opened && newPlanOf(opened), [opened]);
  const fitting = plan && trips && tripAtDates(plan, trips);
  const candidate = isItems && !state.options.copy && !busy ? fitting?.slug : undefined;
  const { reread } = actions;
  // What is about one of a trip's bookings goes to that trip. If the look-up fails, the notice still offers it.
  useEffect(() => {
    if (!candidate || !plan) return undefined;
    let isCurrent = true;
    sharesBooking(candidate, plan).then(
      (shares) => (shares && isCurrent ? reread({ trip: candidate }) : undefined),
      () => undefined,
    );
    return () => {
      isCurrent = false;
    };
  }, [candidate, plan, reread]);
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
