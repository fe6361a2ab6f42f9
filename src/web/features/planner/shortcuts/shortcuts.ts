import { isComposing } from "../../../ui/is-composing.ts";

/** The keys of each shortcut, as the help sheet shows them. `Mod` is Ctrl, or ⌘ on an Apple keyboard. */
export const SHORTCUTS = {
  undo: "Mod+Z",
  redo: "Mod+Shift+Z",
  "next-day": "J",
  "previous-day": "K",
  add: "N",
  search: "/",
  select: "S",
  board: "B",
  up: "Alt+↑",
  down: "Alt+↓",
  edit: "E",
  move: "M",
  shelve: "C",
  remove: "Delete",
  help: "?",
} as const;

export type Shortcut = keyof typeof SHORTCUTS;

type KeyPress = Pick<KeyboardEvent, "key" | "keyCode" | "isComposing" | "ctrlKey" | "metaKey" | "altKey" | "shiftKey">;

const SHOWN_AS: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓", Backspace: "Delete" };

/** The shortcut for a key press. If `letters` is false, single-character shortcuts are off. */
export function shortcutFor(press: KeyPress, letters: boolean): Shortcut | undefined {
  const { key = "", ctrlKey, metaKey, altKey, shiftKey } = press;
  if (isComposing(press)) return undefined;
  const name = key.length === 1 ? key.toUpperCase() : (SHOWN_AS[key] ?? key);
  // Ignore Shift for `/` and `?`, because keyboard layouts differ in which needs it.
  const shifted = shiftKey && !"/?".includes(name);
  const keys = [(ctrlKey || metaKey) && "Mod", altKey && "Alt", shifted && "Shift", name].filter(Boolean).join("+");
  if (keys === "Mod+Y" && ctrlKey) return "redo";
  if (keys.length === 1 && !letters) return undefined;
  return (Object.keys(SHORTCUTS) as Shortcut[]).find((shortcut) => SHORTCUTS[shortcut] === keys);
}
