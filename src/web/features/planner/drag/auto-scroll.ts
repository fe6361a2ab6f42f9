import type { ScreenPoint } from "./drop-target.ts";

const EDGE = 72;
/** Larger for the page, whose edges are covered by the header and the dock. */
const PAGE_EDGE = 128;
/** Pixels per millisecond, at the very edge. */
const TOP_SPEED = 1.1;

/** From -1 at the start of a range to 1 at its end, and 0 away from both. */
function edgeProximity(at: number, start: number, end: number, reach: number): number {
  const edge = Math.min(reach, (end - start) / 4);
  const depth = (distance: number): number => Math.min(1, Math.max(0, 1 - distance / edge)) ** 2;
  return depth(end - at) - depth(at - start);
}

/** Scrolls the innermost element that has the point near an edge and can still scroll that way. */
function scrollAt({ x, y }: ScreenPoint, step: number): void {
  const within = (value: number, size: number): number => Math.min(Math.max(value, 0), size - 1);
  let element = document.elementFromPoint(within(x, innerWidth), within(y, innerHeight));
  for (; element; element = element.parentElement) {
    const isPage = element === document.documentElement;
    if (!isPage && !/auto|scroll/.test(getComputedStyle(element).overflow)) continue;
    const box = isPage ? new DOMRect(0, 0, innerWidth, innerHeight) : element.getBoundingClientRect();
    const { scrollLeft, scrollTop } = element;
    const left = step * edgeProximity(x, box.left, box.right, EDGE);
    const top = step * edgeProximity(y, box.top, box.bottom, isPage ? PAGE_EDGE : EDGE);
    element.scrollBy({ left, top, behavior: "instant" });
    if (element.scrollLeft !== scrollLeft || element.scrollTop !== scrollTop) return;
    // Respect `overscroll-behavior: contain`, as the mouse wheel does.
    if (getComputedStyle(element).overscrollBehaviorY === "contain") return;
  }
}

/** Scrolls on every frame for as long as the pointer is near an edge. Returns a function that stops it. */
export function autoScroll(pointer: () => ScreenPoint): () => void {
  let last = performance.now();
  const tick = (now: number): void => {
    scrollAt(pointer(), TOP_SPEED * Math.min(Math.max(now - last, 0), 50));
    last = now;
    frame = requestAnimationFrame(tick);
  };
  let frame = requestAnimationFrame(tick);
  return () => cancelAnimationFrame(frame);
}
