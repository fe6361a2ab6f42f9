import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { fromData } from "../../trip/records/data.ts";
import { type Plan, planOf } from "../../trip/trip.ts";
import { api } from "../data/api/client.ts";
import { useWords } from "../data/settings/settings.tsx";
import { useSession } from "../data/sync/session-context.ts";
import { Button } from "./button.tsx";
import styles from "./lists.module.css";
import { ErrorNotice } from "./problem-list.tsx";

export interface Fetched<T> {
  /** The last answer. It stays while the next is fetched. */
  value?: T;
  error?: unknown;
  retry(): void;
}

/** Fetches again whenever `key` changes, and not at all without one. An answer that has been overtaken is dropped. */
export function useFetched<T>(key: string | number | undefined, load: () => Promise<T>): Fetched<T> {
  const [state, setState] = useState<Omit<Fetched<T>, "retry">>({});
  const [attempt, setAttempt] = useState(0);
  const start = useEffectEvent(load);
  const request = key === undefined ? undefined : `${key} ${attempt}`;
  useEffect(() => {
    if (request === undefined) return undefined;
    let wanted = true;
    start().then(
      (value) => wanted && setState({ value }),
      (error) => wanted && setState(({ value }) => ({ value, error })),
    );
    return () => {
      wanted = false;
    };
  }, [request]);
  return { ...state, retry: () => setAttempt(attempt + 1) };
}

/** The plan as a revision left it. Before the first, it is empty. */
export function usePlanAt(revision: number | undefined): Fetched<Plan> {
  const { slug } = useSession();
  return useFetched(revision, async () =>
    revision ? fromData((await api.tripAt(slug, revision)).trip).plan : planOf(),
  );
}

/** Says that something is on its way, or why it has not come. */
export function Pending({ on }: { on: Fetched<unknown> }): ReactNode {
  const { t } = useWords();
  if (on.error !== undefined) {
    return <ErrorNotice error={on.error} action={<Button onClick={on.retry}>{t("app.retry")}</Button>} />;
  }
  return (
    on.value === undefined && (
      <p role="status" className={styles.aside}>
        {t("tools.loading")}
      </p>
    )
  );
}
