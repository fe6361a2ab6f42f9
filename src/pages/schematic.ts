// A chapter's day selector. The days are ordinary links laid over the drawing, so their size never scales with it.

import { html } from "hono/html";
import { joinWithDots } from "../messages/formatting.ts";
import type { Chapter } from "../publish/public-view.ts";
import type { PageWords } from "./language.ts";
import type { Html } from "./parts.ts";
import { layOut, type Pixel, WIDTH } from "./schematic-layout.ts";

/** A smooth line through the points. It is level at each, unless it runs steeply. */
function routeThrough(points: Pixel[]): string {
  const pair = (x: number, y: number): string => `${Math.round(x)} ${Math.round(y)}`;
  const steps = points.map((to, i) => {
    const from = points[i - 1];
    if (!from) return `M${pair(to.x, to.y)}`;
    // Where a row turns back, the line swings out around the labels.
    const swing = to.x === from.x && points.length > 2 ? Math.sign(from.x - (points[i - 2]?.x ?? from.x)) * 58 : 0;
    const reach = (to.x - from.x) / 2;
    return `C${pair(from.x + reach + swing, from.y)} ${pair(to.x - reach + swing, to.y)} ${pair(to.x, to.y)}`;
  });
  return steps.join("");
}

export function schematic(words: PageWords, chapter: Chapter, name: string): Html {
  const labels = chapter.days.map(({ mapLabel, title, location = "" }) => mapLabel ?? (title || location));
  const { height, markers, backdrop } = layOut(chapter, labels);
  const share = (part: number, whole: number): string => `${((100 * part) / whole).toFixed(1)}%`;
  const ground = backdrop.map(({ label, x, y }) => {
    const anchor = x < WIDTH / 3 ? "start" : x > (2 * WIDTH) / 3 ? "end" : "middle";
    const outward = { start: -36, middle: 0, end: 36 }[anchor];
    return html`<text x="${Math.round(x + outward)}" y="${Math.round(y)}" text-anchor="${anchor}">${label}</text>`;
  });
  const days = chapter.days.map(({ number }, i) => {
    const { x = 0, y = 0, side = "spare" } = markers[i] ?? {};
    return html`<a href="#day-${number}" class="${side}" style="left:${share(x, WIDTH)};top:${share(y, height)}" aria-label="${joinWithDots(words.day(number), labels[i])}"><b>${number}</b><span>${labels[i]}</span></a>`;
  });
  return html`<nav class="schematic" aria-label="${name}"><svg viewBox="0 0 ${WIDTH} ${height}" aria-hidden="true">${ground}<path d="${routeThrough(markers)}"/></svg>${days}</nav>`;
}
