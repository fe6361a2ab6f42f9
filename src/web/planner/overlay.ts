import { createContext, use } from "react";
import type { Day, Note, Stop } from "../../trip/trip.ts";

/** A panel or dialog that edits the plan. It holds its record as the person saw it, which a clash is judged against. */
export type Editor =
  | { kind: "stop"; stop: Stop; isNew?: true }
  | { kind: "move"; stop: Stop }
  | { kind: "day"; day: Day }
  | { kind: "leg"; fromId: string; toId: string }
  | { kind: "note"; note: Note; isNew?: true }
  | { kind: "zone" }
  | { kind: "dates" };

/** What is open over the planner. There is one at a time. */
export type Overlay = Editor | { kind: "review"; file?: File };

export const OpenContext = createContext<(overlay: Overlay) => void>(() => undefined);

export function useOpen(): (overlay: Overlay) => void {
  return use(OpenContext);
}
