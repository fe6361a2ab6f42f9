import { BookOpen, EyeOff, Mail, NotebookPen } from "lucide-react";
import { type ReactNode, useState } from "react";
import { requests } from "../../data/api/accounts.ts";
import { api } from "../../data/api/client.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./accounts.module.css";
import { GateCard, TripAccessSelect } from "./parts.tsx";

const POINTS = [
  ["read", BookOpen],
  ["propose", Mail],
  ["journal", NotebookPen],
  ["never", EyeOff],
] as const;

/** The OAuth consent page, where a person allows or refuses a chat client access to their trips. */
export function Consent({ email }: { email: string }): ReactNode {
  const { t } = useWords();
  const query = location.search;
  const asked = useFetched(query, () => Promise.all([requests.consent(query), api.listTrips()]));
  const [trip, setTrip] = useState("");
  const task = useTask();
  if (asked.error !== undefined) {
    return (
      <GateCard title={t("consent.faulty")}>
        <ErrorNotice error={asked.error} />
      </GateCard>
    );
  }
  if (!asked.value) return null;
  const [{ name, publisher, returnsTo }, { trips }] = asked.value;
  const answer = (allow: boolean): unknown =>
    task.run(async () => location.assign((await requests.answer(query, allow, trip || undefined)).redirect));
  return (
    <GateCard title={t("consent.title", { name })} lead={t("consent.lead", { email })} onSubmit={() => answer(true)}>
      <ul className={styles.points}>
        {POINTS.map(([point, Icon]) => (
          <li key={point}>
            <Icon /> {t(`consent.${point}`)}
          </li>
        ))}
      </ul>
      <TripAccessSelect trips={trips} value={trip} onChange={setTrip} />
      <Notice tone={publisher ? "neutral" : "warn"}>
        {publisher ? t("consent.published", { publisher, returnsTo }) : t("consent.unverified", { returnsTo })}
      </Notice>
      <ErrorNotice error={task.error} />
      <Button type="submit" variant="primary" busy={task.busy}>
        {t("consent.allow")}
      </Button>
      <Button onClick={() => answer(false)}>{t("consent.refuse")}</Button>
    </GateCard>
  );
}
