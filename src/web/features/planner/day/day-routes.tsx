import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import type { RoutingReply } from "../../../../api/lookups.ts";
import { legsToRoute } from "../../../../schedule/timing/to-route.ts";
import { labelOf } from "../../../../trip/text/labels.ts";
import { api } from "../../../data/api/client.ts";
import { useWords } from "../../../data/settings/settings.tsx";
import { useSession, useSessionState } from "../../../data/sync/session-context.ts";
import { useServices } from "../../../data/use-services.ts";
import { Button } from "../../../ui/button.tsx";
import { Credit } from "../../../ui/lookups/credit.tsx";
import styles from "../../../ui/lookups/lookups.module.css";
import { useReadOnly } from "../../../ui/read-only.tsx";
import type { DayProps } from "./day-lookups.tsx";

/** Debounce, so that paging through days or editing sends no routing requests. */
const DEBOUNCE_MS = 400;

/** Asks the server to route the day whenever `wanted` changes. The results arrive as ordinary revisions. */
function useRouting(dayId: string, wanted: string): { reply?: RoutingReply; busy: boolean; retry(): void } {
  const session = useSession();
  // The server routes its own copy of the trip, so wait until every edit is saved.
  const isSaved = useSessionState(({ save }) => save === "saved");
  const [done, setDone] = useState<{ wanted: string; reply?: RoutingReply }>();
  const [busy, setBusy] = useState(false);
  const ask = useEffectEvent(async (asked: string) => {
    setBusy(true);
    // The header already reports an unreachable server.
    const reply = await api.routeDay(session.slug, dayId).catch(() => undefined);
    await session.flush().catch(() => undefined);
    setDone(reply?.more ? undefined : { wanted: asked, reply });
    setBusy(false);
  });
  const isDue = wanted !== "" && wanted !== done?.wanted && isSaved && !busy;
  useEffect(() => {
    if (wanted === "") setDone(undefined);
    const timer = isDue ? setTimeout(() => ask(wanted), DEBOUNCE_MS) : undefined;
    return () => clearTimeout(timer);
  }, [isDue, wanted]);
  useEffect(() => {
    const retry = (): void => setDone(undefined);
    addEventListener("online", retry);
    return () => removeEventListener("online", retry);
  }, []);
  return { reply: wanted === done?.wanted ? done.reply : undefined, busy, retry: () => setDone(undefined) };
}

/** Keeps the day's legs routed, and shows routing failures and the provider's attribution. */
export function DayRoutes({ plan, schedule }: DayProps): ReactNode {
  const { t, say } = useWords();
  const { routing = [], routeCredits = {} } = useServices() ?? {};
  const questions = legsToRoute(plan, schedule, routing);
  const wanted = questions.map(({ leg, asked, way, departs }) => [leg.id, asked, way === "transit" && departs]).join();
  const { reply, busy, retry } = useRouting(schedule.day.id, useReadOnly() ? "" : wanted);
  const sources = [...new Set(schedule.stops.flatMap(({ travel }) => travel?.fetched?.source ?? []))];
  const lost = questions.filter(({ leg }) => reply?.unroutable.includes(leg.id));
  const failures = reply?.failures ?? [];
  return (
    <div className={styles.routes}>
      <div role="status">
        {busy && <p>{t("outside.routing")}</p>}
        {failures.length > 0 && (
          <p className={styles.failure}>
            <span>
              {failures.map(say).join(" ")} {t("outside.routing-failed")}
            </span>
            <Button onClick={retry}>{t("outside.retry")}</Button>
          </p>
        )}
        {lost.length > 0 && (
          <p>{t("outside.unroutable", { legs: lost.map(({ leg }) => labelOf(plan, "legs", leg)) })}</p>
        )}
      </div>
      {sources.length > 0 && (
        <p className={styles.credits}>
          <span>{t("outside.routes-by", { sources })}</span>
          <Credit label="© OpenStreetMap contributors" url="https://www.openstreetmap.org/copyright" />
          <Credit label={t("outside.fix-map")} url="https://www.openstreetmap.org/fixthemap" />
          {sources.map((name) => routeCredits[name] && <Credit key={name} {...routeCredits[name]} />)}
          {sources.includes("Transitous") && (
            <Credit label={t("outside.timetables")} url="https://transitous.org/sources/" />
          )}
        </p>
      )}
    </div>
  );
}
