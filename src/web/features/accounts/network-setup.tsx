import { type MouseEvent, type ReactNode, useState } from "react";
import type { NewAccount } from "../../../api/accounts.ts";
import { account, PHONE_HASH, readAccount } from "../../data/account.ts";
import { requests } from "../../data/api/accounts.ts";
import { useFetched } from "../../data/api/use-fetched.ts";
import { useTask } from "../../data/api/use-task.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { Button } from "../../ui/button.tsx";
import { Notice } from "../../ui/status/notice.tsx";
import { ErrorNotice } from "../../ui/status/problem-list.tsx";
import styles from "./accounts.module.css";
import { reloadSignedIn } from "./device.ts";
import { NewAccountFields, Part } from "./parts.tsx";

/** The switch for access from the home network. It creates the first account if there is none. Use it in a panel. */
export function NetworkSetup(): ReactNode {
  const { t } = useWords();
  const { value: status, error, reload } = useFetched("home-network", requests.homeNetwork);
  const { person, addresses = [] } = useStore(account) ?? {};
  const [newAccount, setNewAccount] = useState<NewAccount>({ name: "", email: "", password: "" });
  const [isCutOff, setCutOff] = useState(false);
  const task = useTask();
  if (!status?.available || (status.on && !status.mayChange)) return <ErrorNotice error={error} />;
  const { on, mayChange } = status;
  if (isCutOff || !mayChange) return <Notice>{t(isCutOff ? "phone.switched-off" : "phone.owner-only")}</Notice>;

  const createAndSwitchOn = async (): Promise<void> => {
    await requests.createFirstAccount(newAccount);
    await requests.setHomeNetwork(true).finally(readAccount);
    // The page was loaded without sign-in, so it starts again as the new account.
    history.replaceState(history.state, "", PHONE_HASH);
    await reloadSignedIn();
  };
  const toggle = async (): Promise<void> => {
    await requests.setHomeNetwork(!on);
    const known = account.get();
    if (on && known?.addresses.includes(location.origin)) {
      // This device can no longer reach the server to ask.
      account.set({ ...known, addresses: [] });
      setCutOff(true);
    } else await Promise.all([reload(), readAccount()]);
  };
  const submit = (event: MouseEvent<HTMLButtonElement>): void => {
    event.preventDefault();
    if (event.currentTarget.form?.reportValidity()) task.run(person ? toggle : createAndSwitchOn);
  };
  return (
    <Part title={t("phone.turn-on")}>
      <p>{t(on ? "phone.is-on" : "phone.turn-on-hint")}</p>
      {!person && (
        <>
          <p>{t("phone.account-first")}</p>
          <NewAccountFields account={newAccount} onChange={setNewAccount} />
        </>
      )}
      {on && addresses.length === 0 ? (
        <Notice tone="warn">{t("error.home-network-missing")}</Notice>
      ) : (
        <p className={styles.quiet}>{t(on ? "phone.no-answer" : "phone.trusted-only")}</p>
      )}
      <ErrorNotice error={task.error} />
      <Button type="submit" variant={on ? "secondary" : "primary"} busy={task.busy} onClick={submit}>
        {on ? t("phone.switch-off") : t(person ? "phone.switch-on" : "phone.create-and-switch-on")}
      </Button>
    </Part>
  );
}
