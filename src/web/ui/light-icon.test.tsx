import { renderToStaticMarkup } from "react-dom/server";
import { expect, test } from "vitest";
import lightIcon from "./light-icon.tsx";

const Icon = lightIcon({
  node: [
    ["path", { key: "a", d: "M5 12h14" }],
    ["path", { key: "b", d: "m12 5 7 7" }],
    ["path", { key: "c", d: "M1 1h2v2z", fill: "currentColor" }],
  ],
});

test("strokes join into one path, each from the origin, and a filled shape stays apart", () => {
  const paths = renderToStaticMarkup(<Icon />).match(/<path [^>]*>/g);
  expect(paths).toEqual(['<path d="M1 1h2v2z" fill="currentColor">', '<path d="M0 0M5 12h14M0 0m12 5 7 7">']);
});

test("an icon is hidden from screen readers unless it has a role", () => {
  expect(renderToStaticMarkup(<Icon />)).toContain('aria-hidden="true"');
  expect(renderToStaticMarkup(<Icon role="img" aria-label="Booked" />)).not.toContain("aria-hidden");
});
