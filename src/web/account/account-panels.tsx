import type { ReactNode } from "react";
import { useStore } from "../store.ts";
import { deferred } from "../ui/deferred.tsx";
import { accountPanel } from "./account.ts";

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
