import { CloudOff, MapPinOff } from "lucide-react";
import { lazy, type ReactNode, Suspense } from "react";
import { account } from "../data/account.ts";
import { describeError, isDamagedTrip } from "../data/api/errors.ts";
import { HOME_URL } from "../data/routes.ts";
import { useWords } from "../data/settings/settings.tsx";
import { isGone } from "../data/sync/session.ts";
import { SessionContext, useSessionState } from "../data/sync/session-context.ts";
import { useTripSession } from "../data/sync/use-trip-session.ts";
import { Button, LinkButton } from "../ui/button.tsx";
import { deferred } from "../ui/deferred.tsx";
import { ReadOnlyContext } from "../ui/read-only.tsx";
import { EmptyState } from "../ui/status/empty-state.tsx";
import styles from "./trip-shell.module.css";
import { Planner } from "./trip-shell.tsx";

const UnsentEditsNotice = lazy(async () => ({
  default: (await import("../ui/saving/unsent-edits.tsx")).UnsentEditsNotice,
}));

const DamagedTrip = deferred(async () => (await import("./damaged-trip.tsx")).DamagedTrip);

function Gone({ slug, title, children }: { slug: string; title: string; children: ReactNode }): ReactNode {
  const { t } = useWords();
  const home = (
    <LinkButton variant="primary" href={HOME_URL}>
      {t("planner.all-trips")}
    </LinkButton>
  );
  const unsent = (
    <Suspense>
      <UnsentEditsNotice slug={slug} />
    </Suspense>
  );
  return (
    <EmptyState page icon={MapPinOff} title={title} notice={unsent} actions={home}>
      {children}
    </EmptyState>
  );
}

function Opened({ slug }: { slug: string }): ReactNode {
  const { t } = useWords();
  const deleted = useSessionState((state) => state.deleted);
  const readOnly = useSessionState((state) => state.readOnly);
  if (deleted && account.get()?.accounts)
    return (
      <Gone slug={slug} title={t("header.lost")}>
        {t("header.lost-hint")}
      </Gone>
    );
  return deleted ? (
    <Gone slug={slug} title={t("planner.deleted")}>
      {t("planner.deleted-hint")}
    </Gone>
  ) : (
    <ReadOnlyContext value={readOnly}>
      <Planner />
    </ReadOnlyContext>
  );
}

export function PlannerPage({ slug }: { slug: string }): ReactNode {
  const words = useWords();
  const { t } = words;
  const { session, error } = useTripSession(slug);
  if (session) {
    return (
      <SessionContext value={session}>
        <Opened slug={slug} />
      </SessionContext>
    );
  }
  if (isGone(error))
    return (
      <Gone slug={slug} title={t("planner.missing")}>
        {t("planner.missing-hint")}
      </Gone>
    );
  if (isDamagedTrip(error)) return <DamagedTrip slug={slug} onClose={() => location.assign(HOME_URL)} />;
  if (error) {
    const retry = <Button onClick={() => location.reload()}>{t("app.retry")}</Button>;
    return (
      <EmptyState page icon={CloudOff} title={t("planner.not-opened")} actions={retry}>
        {describeError(words, error)}
      </EmptyState>
    );
  }
  return (
    <p role="status" className={styles.opening}>
      {t("planner.opening")}
    </p>
  );
}
