import { createContext, type ReactNode, use } from "react";

/** True around a trip that the person may only view. */
export const ReadOnlyContext = createContext(false);

export function useReadOnly(): boolean {
  return use(ReadOnlyContext);
}

/** Hides its children from read-only viewers. A single button can use its `edits` prop instead. */
export function Edits({ children }: { children: ReactNode }): ReactNode {
  return !useReadOnly() && children;
}
