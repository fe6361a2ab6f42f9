import type { ReactNode } from "react";
import { SettingsMenu } from "../settings/settings-menu.tsx";

export function HomePage(): ReactNode {
  return (
    <main>
      <h1>Wendbook</h1>
      <SettingsMenu />
    </main>
  );
}
