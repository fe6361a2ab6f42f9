import { type ReactNode, useState } from "react";
import type { AgentsReply } from "../../../api/accounts.ts";
import { joinWithDots } from "../../../messages/formatting.ts";
import { requests } from "../../data/api/accounts.ts";
import { api } from "../../data/api/client.ts";
import { useChanges, useFetched } from "../../data/api/use-fetched.ts";
import { useRoute } from "../../data/router.tsx";
import { useWords } from "../../data/settings/settings.tsx";
import { sharedUrl } from "../../data/shared-url.ts";
import { Button } from "../../ui/button.tsx";
import { Panel } from "../../ui/dialogs/dialog.tsx";
import { TextField } from "../../ui/fields/field.tsx";
import { Copyable } from "../../ui/review/copy-button.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./accounts.module.css";
import { Part, TripAccessSelect } from "./parts.tsx";

export function AgentsPanel({ onClose }: { onClose(): void }): ReactNode {
  const { t, locale } = useWords();
  const route = useRoute();
  const fetched = useFetched("agents", () => Promise.all([requests.agents(), api.listTrips()]));
  const { busy, error, change } = useChanges(fetched);
  const [name, setName] = useState("");
  const [trip, setTrip] = useState(route.page === "planner" ? route.slug : "");
  const [made, setMade] = useState<{ id: string; token: string }>();
  const agents = fetched.value?.[0].agents ?? [];
  const trips = fetched.value?.[1].trips ?? [];
  const address = sharedUrl("/mcp");

  const create = async (): Promise<void> => {
    setMade(await requests.createToken(name, trip || undefined));
    setName("");
  };
  const factsOf = ({ trip: slug, usedAt }: AgentsReply["agents"][number]): string =>
    joinWithDots(
      slug ? (trips.find((one) => one.slug === slug)?.title ?? slug) : t("access.all-trips"),
      usedAt
        ? t("access.used", { when: new Date(usedAt).toLocaleDateString(locale, { dateStyle: "medium" }) })
        : t("access.unused"),
    );
  return (
    <Panel title={t("header.agent-access")} onSubmit={() => busy || change(create)} onClose={onClose}>
      <p>{t("access.lead")}</p>
      <ErrorNotice error={error} />
      <Part title={t("access.chat")}>
        <p className={styles.quiet}>{t("access.chat-hint")}</p>
        <Copyable text={address} label={t("access.copy-address")} />
        {!address.startsWith("https:") && <Notice tone="warn">{t("access.needs-https")}</Notice>}
      </Part>
      <Part title={t("access.tokens")}>
        <p className={styles.quiet}>{t("access.tokens-hint")}</p>
        <TextField required maxLength={80} pattern=".*\S.*" label={t("access.name")} value={name} onChange={setName} />
        <div className={styles.line}>
          <TripAccessSelect trips={trips} value={trip} onChange={setTrip} />
          <Button type="submit" variant="primary" busy={busy}>
            {t("access.create")}
          </Button>
        </div>
        {made && agents.some(({ id }) => id === made.id) && (
          <>
            <Notice tone="good" alert>
              {t("access.created")}
            </Notice>
            <Copyable text={made.token} label={t("access.copy-token")} />
          </>
        )}
      </Part>
      {agents.length > 0 && (
        <Part title={t("access.list")}>
          <ul>
            {agents.map((agent) => (
              <li key={agent.id} className={styles.entry}>
                <p>
                  <b>{agent.name}</b> <small>{factsOf(agent)}</small>
                </p>
                <Button
                  aria-label={t("access.revoke-of", { name: agent.name })}
                  onClick={() => change(() => requests.revokeAgent(agent.id))}
                >
                  {t("access.revoke")}
                </Button>
              </li>
            ))}
          </ul>
        </Part>
      )}
    </Panel>
  );
}
