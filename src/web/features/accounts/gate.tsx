import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import type { AccountReply } from "../../../api/accounts.ts";
import { readAccount } from "../../data/account.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { SettingsMenu } from "../../ui/settings-menu.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./accounts.module.css";
import { Consent } from "./consent.tsx";
import { eraseCachedTrips } from "./device.ts";
import { Join } from "./join.tsx";
import { GateCard } from "./parts.tsx";
import { SignIn } from "./sign-in.tsx";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

function Step({ account, flow }: { account: AccountReply; flow?: string }): ReactNode {
  const { t } = useWords();
  const { accounts, person, publicUrl, needsOwner } = account;
  const secret = useSyncExternalStore(onHashChange, () => location.hash.slice(1));
  useEffect(() => {
    if (accounts && !person) eraseCachedTrips();
  }, [accounts, person]);
  if (!accounts) return <GateCard title={t("account.off")} lead={t("error.accounts-off")} />;
  if (publicUrl && publicUrl !== location.origin) {
    const url = publicUrl + location.href.slice(location.origin.length);
    return (
      <GateCard title={t("account.elsewhere")} lead={t("account.elsewhere-lead")} onSubmit={() => location.assign(url)}>
        <Button type="submit" variant="primary">
          {publicUrl}
        </Button>
      </GateCard>
    );
  }
  if (flow === "join") return <Join key={secret} person={person} secret={secret} />;
  if (needsOwner) return <GateCard title={t("account.no-owner")} lead={t("account.no-owner-lead")} />;
  return flow === "connect" && person ? <Consent email={person.email} /> : <SignIn />;
}

/** Replaces the app for a signed-out visitor, and at /join/ and /connect/. */
export function Gate({ flow }: { flow?: string }): ReactNode {
  const { t } = useWords();
  const { value, error } = useFetched("account", readAccount);
  return (
    <div className={styles.gate}>
      <header>
        <span translate="no">Wendbook</span>
        <SettingsMenu />
      </header>
      <main>
        {value && <Step account={value} flow={flow} />}
        {error !== undefined && (
          <GateCard title={t("account.sign-in")} onSubmit={() => location.reload()}>
            <ErrorNotice error={error} />
            <Button type="submit">{t("app.retry")}</Button>
          </GateCard>
        )}
      </main>
    </div>
  );
}
