import type { ReactNode } from "react";
import { useSettings } from "../../../data/settings/settings.tsx";
import { Panel } from "../../../ui/dialogs/dialog.tsx";
import { Checkbox } from "../../../ui/fields/field.tsx";
import styles from "./help-sheet.module.css";
import { SHORTCUTS } from "./shortcuts.ts";

const KEYS = { ...SHORTCUTS, open: "Enter", lift: "Space", carry: "↑+↓", cross: "←+→", cancel: "Esc" };

const GROUPS = {
  anywhere: ["undo", "redo", "next-day", "previous-day", "add", "search", "select", "board", "help"],
  card: ["open", "edit", "up", "down", "move", "shelve", "remove"],
  carrying: ["lift", "carry", "cross", "cancel"],
} as const;

const MODIFIERS: Record<string, string> = /Mac|iPad|iPhone/.test(navigator.userAgent)
  ? { Mod: "⌘", Alt: "⌥", Shift: "⇧" }
  : { Mod: "Ctrl" };

export function HelpSheet({ onClose }: { onClose(): void }): ReactNode {
  const { words, preferences, choose } = useSettings();
  const { t } = words;
  return (
    <Panel title={t("day.shortcuts")} onClose={onClose}>
      {(Object.keys(GROUPS) as (keyof typeof GROUPS)[]).map((group) => (
        <section key={group} className={styles.group}>
          <h3>{t(`keys.group.${group}`)}</h3>
          <dl>
            {GROUPS[group].map((name) => (
              <div key={name}>
                <dt>{t(`keys.${name}`)}</dt>
                <dd>
                  {KEYS[name].split("+").map((key) => (
                    <kbd key={key}>{MODIFIERS[key] ?? key}</kbd>
                  ))}
                </dd>
              </div>
            ))}
          </dl>
        </section>
      ))}
      <Checkbox
        label={t("keys.letters")}
        hint={t("keys.letters-hint")}
        checked={preferences.letterKeys === "on"}
        onChange={(on) => choose({ letterKeys: on ? "on" : "off" })}
      />
    </Panel>
  );
}
