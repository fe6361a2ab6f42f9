import { CircleUser, Smartphone } from "lucide-react";
import type { ReactNode } from "react";
import { account, accountPanel } from "../../data/account.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { Button, IconButton } from "../../ui/button.tsx";
import { Menu } from "../../ui/menu.tsx";
import { AccountItems } from "./account-panels.tsx";
import styles from "./accounts.module.css";

const showPhone = (): void => accountPanel.set("phone");

export function AccountMenu(): ReactNode {
  const { t } = useWords();
  const person = useStore(account)?.person;
  if (!person) return <IconButton icon={Smartphone} label={t("header.phone")} onClick={showPhone} />;
  return (
    <Menu label={t("account.menu", { name: person.name })} icon={CircleUser} iconOnly>
      <AccountItems />
    </Menu>
  );
}

/** Warns of the features that a browser disables over plain HTTP. */
export function PlainHttpNote(): ReactNode {
  const { t } = useWords();
  if (isSecureContext) return null;
  return (
    <p className={styles.plain}>
      {t("phone.needs-https")} <Button onClick={showPhone}>{t("phone.https")}</Button>
    </p>
  );
}
