import { type RefCallback, useCallback, useState } from "react";

const listeners = new WeakMap<Element, (near: boolean) => void>();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      // Keep an element rendered while it contains the focus or a dragged item.
      listeners.get(target)?.(isIntersecting || target.querySelector(":focus, [data-lifted]") !== null);
    }
  },
  { rootMargin: "50% 0px" },
);

/** Whether the ref's element is in or near the viewport. Returns `guess` until it has been observed. */
export function useNearViewport(guess: boolean): [boolean, RefCallback<Element>] {
  const [near, setNear] = useState(guess);
  const ref = useCallback((element: Element) => {
    listeners.set(element, setNear);
    observer.observe(element);
    return () => observer.unobserve(element);
  }, []);
  return [near, ref];
}
