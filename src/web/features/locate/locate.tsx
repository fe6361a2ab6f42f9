import { type ReactNode, useEffect, useEffectEvent, useMemo, useState } from "react";
import { placesToLocate } from "../../../review/locate-targets.ts";
import { proposeLocations } from "../../../review/locations.ts";
import type { Review } from "../../../review/review.ts";
import { message } from "../../../trip/message.ts";
import { infoOf, isLocated } from "../../../trip/queries.ts";
import { describeError } from "../../data/api/errors.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../data/sync/session-context.ts";
import { Button } from "../../ui/button.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { Credit } from "../../ui/lookups/credit.tsx";
import styles from "../../ui/lookups/lookups.module.css";
import { ReviewView } from "../../ui/review/review-view.tsx";
import { NarrowColumn, Step, Workspace } from "../../ui/review/workspace.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { useEdit } from "../../ui/trip/use-edit.ts";
import { type LocateProgress, useLocatePlaces } from "./use-locate-places.ts";

interface LocatedPlacesProps extends Pick<LocateProgress, "results" | "credit"> {
  failure: ReactNode;
  /** The button that looks up the remaining places. */
  children: ReactNode;
  onClose(): void;
}

function LocatedPlaces({ results, credit, failure, children, onClose }: LocatedPlacesProps): ReactNode {
  const { t } = useWords();
  const { slug } = useSession();
  const { edit } = useEdit();
  const trip = useSessionState((state) => state.trip);
  const review = useMemo((): Review => {
    const matches = new Map([...results].flatMap(([id, match]) => (match ? [[id, match] as const] : [])));
    const missed = placesToLocate(trip.plan).filter(({ id }) => results.get(id) === null);
    return {
      format: "locations",
      title: t("outside.locate-found", { count: matches.size }),
      trip: { id: trip.id, slug, title: infoOf(trip.plan).title },
      revision: 0,
      policy:
        missed.length > 0 ? message("policy.locate-missed", { names: missed.map(({ name }) => name) }) : undefined,
      changes: proposeLocations(trip, matches),
      warnings: [],
    };
  }, [trip, results, slug, t]);
  const [ticked, setTicked] = useState<ReadonlySet<string>>(
    () => new Set(review.changes.filter((change) => change.selected).map(({ id }) => id)),
  );
  // Filter the current changes, because another tab may have located a ticked place meanwhile.
  const chosen = useMemo(() => review.changes.filter(({ id }) => ticked.has(id)), [review, ticked]);
  const selected = useMemo(() => new Set(chosen.map(({ id }) => id)), [chosen]);
  const apply = async (): Promise<void> => {
    const operations = chosen.flatMap((change) => change.operations);
    if (await edit(operations, t("outside.located", { count: chosen.length }))) onClose();
  };
  return (
    <ReviewView
      {...{ review, trip, selected, failure }}
      origin={t("outside.locate-origin")}
      busy={false}
      onSelect={setTicked}
      onApply={apply}
      onDismiss={onClose}
    >
      {children}
      <span className={styles.credits}>{credit && <Credit {...credit} />}</span>
    </ReviewView>
  );
}

/** Looks up each place that has no coordinates, and shows the results for review. A single place is looked up at once. */
export function Locate({ placeId, onClose }: { placeId?: string; onClose(): void }): ReactNode {
  const words = useWords();
  const { t } = words;
  const plan = useSessionState(({ trip }) => trip.plan);
  const places = useMemo(() => placesToLocate(plan).filter(({ id }) => id === (placeId ?? id)), [plan, placeId]);
  const [town, setTown] = useState("");
  const knowsWhere = infoOf(plan).region !== undefined || [...plan.places.values()].some(isLocated);
  const { results, credit, state, error, start, stop } = useLocatePlaces();
  const rest = places.filter(({ id }) => !results.has(id));
  const isRunning = state === "running";
  const failure = error !== undefined && (
    <Notice tone="warn" alert>
      {describeError(words, error)}
    </Notice>
  );
  const go = (): Promise<void> =>
    start(
      rest.map(({ id }) => id),
      town.trim(),
    );
  const begin = useEffectEvent(() => placeId !== undefined && knowsWhere && go());
  useEffect(() => void begin(), []);
  const idleAction = rest.length > 0 ? go : onClose;
  const idleLabel = rest.length > 0 ? "outside.locate-start" : "reviewing.done";
  return (
    <Workspace title={t("outside.locate")} note={t("reviewing.nothing-saved")} onClose={onClose}>
      {state === "ended" && [...results.values()].some(Boolean) ? (
        <LocatedPlaces {...{ results, credit, failure, onClose }}>
          {rest.length > 0 && <Button onClick={go}>{t("outside.locate-rest", { count: rest.length })}</Button>}
        </LocatedPlaces>
      ) : (
        <NarrowColumn>
          <Step title={t("outside.unlocated", { count: places.length })}>
            <div className={styles.locate}>
              <p className={styles.names}>{words.say(places.map(({ name }) => name))}</p>
              <p>{t(rest.length > 0 || isRunning ? "outside.locate-tells" : "outside.locate-none")}</p>
              {!knowsWhere && state === "idle" && (
                <TextField
                  label={t("locate.town")}
                  hint={t("locate.town-hint")}
                  maxLength={200}
                  value={town}
                  onChange={setTown}
                />
              )}
              {failure}
              {isRunning && (
                <label>
                  {t("outside.locating", { done: places.length - rest.length, total: places.length })}
                  <progress value={places.length - rest.length} max={places.length} />
                </label>
              )}
              <Button variant={isRunning ? "secondary" : "primary"} onClick={isRunning ? stop : idleAction}>
                {t(isRunning ? "outside.locate-stop" : idleLabel)}
              </Button>
            </div>
          </Step>
        </NarrowColumn>
      )}
    </Workspace>
  );
}
