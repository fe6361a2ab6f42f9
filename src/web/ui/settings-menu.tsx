import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { LANGUAGES, type Language } from "../../messages/catalogue.ts";
import { describeError } from "../data/api/errors.ts";
import { CLOCKS, DISTANCES, type Preferences, THEMES } from "../data/settings/preferences.ts";
import { useSettings } from "../data/settings/settings.tsx";
import { Menu, MenuChoice } from "./menu.tsx";
import { showToast } from "./status/toast.tsx";

/** Each language goes by its own name, so that it can be found from any other. */
const LANGUAGE_NAMES: Record<Language, string> = { en: "English", "zh-Hant": "繁體中文" };

/** Language, theme, clock and distances, for the end of a menu. */
export function SettingsChoices(): ReactNode {
  const { preferences, words, choose } = useSettings();
  const change = (chosen: Partial<Preferences>): void => {
    choose(chosen).catch((error) => showToast({ text: describeError(words, error), tone: "bad" }));
  };
  return (
    <>
      <MenuChoice
        label={words.t("settings.language")}
        value={preferences.language}
        options={LANGUAGES.map((value) => ({ value, label: LANGUAGE_NAMES[value], lang: value }))}
        onChange={(language) => change({ language })}
      />
      <MenuChoice
        label={words.t("settings.theme")}
        value={preferences.theme}
        options={THEMES.map((value) => ({ value, label: words.t(`settings.theme.${value}`) }))}
        onChange={(theme) => change({ theme })}
      />
      <MenuChoice
        label={words.t("settings.clock")}
        value={preferences.clock}
        options={CLOCKS.map((value) => ({ value, label: words.t(`settings.clock.${value}`) }))}
        onChange={(clock) => change({ clock })}
      />
      <MenuChoice
        label={words.t("settings.distance")}
        value={preferences.distance}
        options={DISTANCES.map((value) => ({ value, label: words.t(`settings.distance.${value}`) }))}
        onChange={(distance) => change({ distance })}
      />
    </>
  );
}

export function SettingsMenu(): ReactNode {
  const { words } = useSettings();
  return (
    <Menu label={words.t("settings.title")} icon={Languages} iconOnly>
      <SettingsChoices />
    </Menu>
  );
}
