import { createContext, type ReactNode, use } from "react";
import type { Texts } from "../../../messages/catalogue.ts";
import { type Words, wordsFor } from "../../../messages/words.ts";
import { createStore, useStore } from "../store.ts";
import { applyPreferences, localeFor, type Preferences, rememberPreferences } from "./preferences.ts";

interface Settings {
  preferences: Preferences;
  words: Words;
  choose(chosen: Partial<Preferences>): Promise<void>;
}

const settings = createStore<Settings | undefined>(undefined);
const SettingsContext = createContext<Settings | undefined>(undefined);

function opened(value: Settings | undefined): Settings {
  if (!value) throw new Error("Settings are read after openSettings, inside a SettingsProvider.");
  return value;
}

/** Applies the preferences. Loads the whole message catalogue, unless the first screen's `texts` are given. */
export async function openSettings(preferences: Preferences, texts?: Texts): Promise<void> {
  const words = await wordsFor(preferences.language, localeFor(preferences, navigator.languages), texts);
  const choose = async (chosen: Partial<Preferences>): Promise<void> => {
    await openSettings({ ...preferences, ...chosen });
    rememberPreferences(chosen);
  };
  applyPreferences(preferences);
  settings.set({ preferences, words, choose });
}

/** Loads the messages that the first screen omits. Renders again if a missing one was used meanwhile. */
export async function completeWords(): Promise<void> {
  const current = opened(settings.get());
  const missed = await current.words.complete();
  if (missed && settings.get() === current) settings.set({ ...current, words: { ...current.words } });
}

export function SettingsProvider({ children }: { children: ReactNode }): ReactNode {
  return <SettingsContext value={useStore(settings)}>{children}</SettingsContext>;
}

export function useSettings(): Settings {
  return opened(use(SettingsContext));
}

export function useWords(): Words {
  return useSettings().words;
}
