import type { ReactNode } from "react";
import { accountPanel } from "../../data/account.ts";
import { useStore } from "../../data/store.ts";
import { deferred } from "../../ui/deferred.tsx";

const PANELS = {
  account: deferred(async () => (await import("./account-panel.tsx")).AccountPanel),
  agents: deferred(async () => (await import("./agents-panel.tsx")).AgentsPanel),
  phone: deferred(async () => (await import("./phone-panel.tsx")).PhonePanel),
};

export function AccountPanels(): ReactNode {
  const name = useStore(accountPanel);
  const Shown = name && PANELS[name];
  return Shown && <Shown onClose={() => accountPanel.set(undefined)} />;
}
