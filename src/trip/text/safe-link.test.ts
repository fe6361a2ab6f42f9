import { expect, test } from "vitest";
import { safeLink } from "./safe-link.ts";

test.each([
  [" HTTPS://Example.org/a b?q=1 ", "https://example.org/a%20b?q=1"],
  ["http://example.org", "http://example.org/"],
  ["www.example.org/menu", "https://www.example.org/menu"],
  ["example.org:8443", "https://example.org:8443/"],
  ["desk@example.org", "mailto:desk@example.org"],
  ["mailto:desk@example.org?subject=Room", "mailto:desk@example.org?subject=Room"],
  ["+44 (0)20 7946-0000", "tel:+442079460000"],
  ["(02) 5550 1234", "tel:0255501234"],
  ["tel:112", "tel:112"],
])("%s is a link", (text, href) => {
  expect(safeLink(text)).toBe(href);
});

test.each([
  undefined,
  "",
  "ask at the desk",
  "javascript:void(0)",
  " JaVa\nScript:void(0)",
  "data:text/html,hello",
  "file:///tickets.pdf",
  "//example.org",
  "/planner",
  "https://",
  "tel:",
  "---",
])("%j stays text", (text) => {
  expect(safeLink(text)).toBeUndefined();
});
