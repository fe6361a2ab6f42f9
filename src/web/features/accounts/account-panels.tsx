import { CircleUser, KeyRound, Smartphone, Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { account, accountPanel } from "../../data/account.ts";
import { useWords } from "../../data/settings/settings.tsx";
import { useStore } from "../../data/store.ts";
import { deferred } from "../../ui/deferred.tsx";
import { MenuItem } from "../../ui/menu.tsx";

/** Menu items that open the account panels. */
export function AccountItems(): ReactNode {
  const { t } = useWords();
  const person = useStore(account)?.person;
  return (
    <>
      {person && (
        <>
          <MenuItem icon={CircleUser} hint={person.email} onSelect={() => accountPanel.set("account")}>
            {t("header.account")}
          </MenuItem>
          <MenuItem icon={KeyRound} onSelect={() => accountPanel.set("agents")}>
            {t("header.agent-access")}
          </MenuItem>
        </>
      )}
      <MenuItem icon={Sparkles} onSelect={() => accountPanel.set("assistant")}>
        {t("header.assistant-setup")}
      </MenuItem>
      <MenuItem icon={Smartphone} onSelect={() => accountPanel.set("phone")}>
        {t("header.phone")}
      </MenuItem>
    </>
  );
}

const PANELS = {
  account: deferred(async () => (await import("./account-panel.tsx")).AccountPanel),
  agents: deferred(async () => (await import("./agents-panel.tsx")).AgentsPanel),
  assistant: deferred(async () => (await import("../../ui/assistant-setup/assistant-setup.tsx")).AssistantSetup),
  phone: deferred(async () => (await import("./phone-panel.tsx")).PhonePanel),
};

export function AccountPanels(): ReactNode {
  const name = useStore(accountPanel);
  const Shown = name && PANELS[name];
  return Shown && <Shown onClose={() => accountPanel.set(undefined)} />;
}
