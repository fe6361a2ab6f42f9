import { expect, test } from "vitest";
import { dialLink, safeLink } from "./safe-link.ts";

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

test.each([
  ["15", "tel:15"],
  ["１１９", "tel:119"],
  ["#9110", "tel:%239110"],
  ["911 (24 hours)", "tel:911"],
  ["112 or 999", "tel:112"],
  ["Call (435) 555-0120 ext. 4", "tel:4355550120"],
  ["+44 (0)20 7946 0000", "tel:+442079460000"],
  ["1-800-555-HELP", "tel:18005554357"],
  ["On the back of the card", undefined],
])("%s dials %s", (written, link) => expect(dialLink(written)).toBe(link));
