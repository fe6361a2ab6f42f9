import { useDeferredValue } from "react";

/** False in a component's first frame, so that off-screen content can render after the first paint. */
export function useAfterPaint(): boolean {
  return useDeferredValue(true, false);
}
