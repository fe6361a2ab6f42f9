import { type RefCallback, useCallback, useState } from "react";

const listeners = new WeakMap<Element, (near: boolean) => void>();

const observer = new IntersectionObserver(
  (entries) => {
    for (const { target, isIntersecting } of entries) {
      // What holds the focus, or is being dragged, must outlast any scrolling.
      listeners.get(target)?.(isIntersecting || target.querySelector(":focus, [data-lifted]") !== null);
    }
  },
  { rootMargin: "50% 0px" },
);

/** Whether the element that gets the ref is in the window or nearly so. Until that is known, it is the `guess`. */
export function useNear(guess: boolean): [boolean, RefCallback<Element>] {
  const [near, setNear] = useState(guess);
  const ref = useCallback((element: Element) => {
    listeners.set(element, setNear);
    observer.observe(element);
    return () => observer.unobserve(element);
  }, []);
  return [near, ref];
}
