import { createContext, type ReactNode, use, useMemo, useState } from "react";
import { type Words, wordsFor } from "../../messages/words.ts";
import { applyPreferences, localeFor, type Preferences, rememberPreferences } from "./preferences.ts";

interface Loaded {
  preferences: Preferences;
  words: Words;
}

interface Settings extends Loaded {
  choose(chosen: Partial<Preferences>): Promise<void>;
}

const SettingsContext = createContext<Settings | undefined>(undefined);

export function loadWords(preferences: Preferences): Promise<Words> {
  return wordsFor(preferences.language, localeFor(preferences, navigator.languages));
}

export function SettingsProvider({ initial, children }: { initial: Loaded; children: ReactNode }): ReactNode {
  const [loaded, setLoaded] = useState(initial);
  const settings = useMemo(
    (): Settings => ({
      ...loaded,
      choose: async (chosen) => {
        const preferences = { ...loaded.preferences, ...chosen };
        const words = await loadWords(preferences);
        rememberPreferences(chosen);
        applyPreferences(preferences);
        setLoaded({ preferences, words });
      },
    }),
    [loaded],
  );
  return <SettingsContext value={settings}>{children}</SettingsContext>;
}

export function useSettings(): Settings {
  const settings = use(SettingsContext);
  if (!settings) throw new Error("Settings are read inside a SettingsProvider.");
  return settings;
}

export function useWords(): Words {
  return useSettings().words;
}
