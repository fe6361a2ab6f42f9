import { createContext, type ReactNode, use } from "react";

/** True around a trip that the person may only view. */
export const ReadOnlyContext = createContext(false);

export function useReadOnly(): boolean {
  return use(ReadOnlyContext);
}

/** Controls that change the trip, which a viewer is not shown. A lone button says `edits` instead. */
export function Edits({ children }: { children: ReactNode }): ReactNode {
  return !useReadOnly() && children;
}
