import { createContext, use } from "react";
import type { Booking, Day, Note, Stop } from "../../trip/trip.ts";

/** A panel or dialog that edits the plan. It holds its record as the person saw it, which a clash is judged against. */
export type Editor =
  | { kind: "stop"; stop: Stop; isNew?: true }
  | { kind: "move"; stop: Stop }
  | { kind: "day"; day: Day }
  | { kind: "leg"; fromId: string; toId: string }
  | { kind: "note"; note: Note; isNew?: true }
  /** The stay that this day's night is part of, or a new one that starts then. */
  | { kind: "stay"; day: Day }
  /** One booking on its own, whether or not it belongs to a stop. */
  | { kind: "booking"; booking: Booking; isNew?: true }
  | { kind: "trip" }
  | { kind: "zone" }
  | { kind: "dates" };

/** A view of the whole trip, from the More tools menu. The matrix may open on the rule for two places. */
export type Tool =
  | { kind: "history" | "reset" | "bookings" | "to-confirm" }
  | { kind: "matrix"; between?: [fromId: string, toId: string] };

/** What is open over the planner. There is one at a time. */
export type Overlay = Editor | Tool | { kind: "review"; file?: File };

export const OpenContext = createContext<(overlay: Overlay) => void>(() => undefined);

export function useOpen(): (overlay: Overlay) => void {
  return use(OpenContext);
}
