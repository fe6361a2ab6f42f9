import { expect, test } from "vitest";
import { shortcutFor } from "./shortcuts.ts";

const PLAIN = { keyCode: 0, isComposing: false, ctrlKey: false, metaKey: false, altKey: false, shiftKey: false };

test.each([
  [{ key: "z", metaKey: true }, "undo"],
  [{ key: "Z", ctrlKey: true, shiftKey: true }, "redo"],
  [{ key: "y", ctrlKey: true }, "redo"],
  [{ key: "y", metaKey: true }, undefined],
  [{ key: "N" }, "add"],
  [{ key: "n", ctrlKey: true }, undefined],
  [{ key: "/", shiftKey: true }, "search"],
  [{ key: "ArrowUp", altKey: true }, "up"],
  [{ key: "ArrowUp" }, undefined],
  [{ key: "n", isComposing: true }, undefined],
  [{ key: "Backspace", keyCode: 229 }, undefined],
])("%o means %s", (press, shortcut) => {
  expect(shortcutFor({ ...PLAIN, ...press }, true)).toBe(shortcut);
});

test("with single keys off, only those that type nothing are left", () => {
  const presses = [{ key: "n" }, { key: "?" }, { key: "Delete" }, { key: "z", ctrlKey: true }];
  const meant = presses.map((press) => shortcutFor({ ...PLAIN, ...press }, false));
  expect(meant).toEqual([undefined, undefined, "remove", "undo"]);
});
