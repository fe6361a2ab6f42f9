import { useDeferredValue } from "react";

/** False for a component's first frame, so that what is out of sight can wait until the rest has been painted. */
export function useAfterPaint(): boolean {
  return useDeferredValue(true, false);
}
