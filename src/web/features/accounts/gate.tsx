import { type ReactNode, useEffect, useSyncExternalStore } from "react";
import type { AccountReply } from "../../../api/accounts.ts";
import { readAccount } from "../../data/account.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { Button } from "../../ui/button.tsx";
import { SettingsMenu } from "../../ui/settings-menu.tsx";
import styles from "./accounts.module.css";
import { Consent } from "./consent.tsx";
import { forgetTrips } from "./device.ts";
import { GateCard } from "./gate-card.tsx";
import { Join } from "./join.tsx";
import { Failure } from "./parts.tsx";
import { SignIn } from "./sign-in.tsx";

function onHashChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

function Step({ account, door }: { account: AccountReply; door?: string }): ReactNode {
  const { t } = useWords();
  const { accounts, person, publicUrl, needsOwner } = account;
  const secret = useSyncExternalStore(onHashChange, () => location.hash.slice(1));
  useEffect(() => {
    if (accounts && !person) forgetTrips();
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
  if (door === "join") return <Join key={secret} person={person} secret={secret} />;
  if (needsOwner) return <GateCard title={t("account.no-owner")} lead={t("account.no-owner-lead")} />;
  return door === "connect" && person ? <Consent email={person.email} /> : <SignIn />;
}

/** What stands in the app's place for someone who is signed out, or who has come by one of its other doors. */
export function Gate({ door }: { door?: string }): ReactNode {
  const { t } = useWords();
  const { value, error } = useFetched("account", readAccount);
  return (
    <div className={styles.gate}>
      <header>
        <span translate="no">Wendbook</span>
        <SettingsMenu />
      </header>
      <main>
        {value && <Step account={value} door={door} />}
        {error !== undefined && (
          <GateCard title={t("account.sign-in")} onSubmit={() => location.reload()}>
            <Failure error={error} />
            <Button type="submit">{t("app.retry")}</Button>
          </GateCard>
        )}
      </main>
    </div>
  );
}
