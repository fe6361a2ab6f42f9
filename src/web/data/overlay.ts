import { createContext, use } from "react";
import type { Finding } from "../../schedule/findings/finding.ts";
import type { Travel } from "../../schedule/timing/travel.ts";
import type { Booking, Day, Note, Phase, Place, Stop } from "../../trip/trip.ts";
import { createStore } from "./store.ts";

/** A panel or dialog that edits the plan. It holds its record as it was on opening, to detect conflicting edits. */
export type Editor =
  /**
   * A new stop starts at `index` among its day's stops and notes, else at the end. A stop that spans a stay opens the
   * stay's editor, unless `isAlone`.
   */
  | { kind: "stop"; stop: Stop; isNew?: true; index?: number; isAlone?: true }
  | { kind: "move"; stop: Stop | Note }
  | { kind: "place"; place: Place; isNew?: true; dayId?: string }
  | { kind: "insert"; place: Place; dayId?: string }
  | { kind: "day"; day: Day }
  | { kind: "leg"; fromId: string; toId: string }
  /** The travel rule for two places. */
  | { kind: "rule"; from: Place; to: Place; way?: Travel }
  | { kind: "note"; note: Note; isNew?: true }
  /** The stay that this day's night is part of, or a new one that starts then. */
  | { kind: "stay"; day: Day }
  /** One booking on its own, whether or not it belongs to a stop. */
  | { kind: "booking"; booking: Booking; isNew?: true }
  /** A new flight, on this day unless another date is typed. */
  | { kind: "flight"; day: Day }
  | { kind: "trip" }
  | { kind: "phase"; phase: Phase; isNew?: true; dayId?: string }
  | { kind: "arrange-day" | "remove-day"; day: Day }
  | { kind: "insert-day"; index: number }
  | { kind: "zone" }
  | { kind: "dates" };

/** A stop to read, by its id, or a stay, by the id of the day of one of its nights. */
export type Readable = { kind: "stop-details" | "stay-details"; id: string };

/** A view of the whole trip, from the More tools menu. */
export type Tool = {
  kind:
    | "cover"
    | "history"
    | "reset"
    | "bookings"
    | "to-confirm"
    | "findings"
    | "export"
    | "locate"
    | "matrix"
    | "plan-days"
    | "research"
    | "publish"
    | "share"
    | "shortcuts";
};

/** A suggestion from the planner: ways to fix a finding, or an order for a day's stops. */
export type Suggestion = { kind: "fix"; finding: Finding } | { kind: "order"; dayId: string };

/** The one panel or dialog that is open over the planner. */
export type Overlay =
  | Suggestion
  | Editor
  | Readable
  | Tool
  | { kind: "map" }
  | { kind: "locate"; placeId?: string }
  | { kind: "explore"; dayId?: string; placeId?: string }
  | { kind: "review"; roundTrip?: true }
  | { kind: "import"; source?: File[] | string };

/** The board and the assistant are not overlays: they are part of the page, so that editors can open over them. */
export type Openable = Overlay | { kind: "board" } | { kind: "assistant" };

const VIEWS = new Set<Openable["kind"]>([
  ...(["stop", "place", "day", "leg", "rule", "note", "stay", "booking", "trip"] as const),
  ...([
    "stop-details",
    "stay-details",
    "board",
    "map",
    "history",
    "bookings",
    "to-confirm",
    "findings",
    "matrix",
    "research",
    "export",
    "share",
    "shortcuts",
  ] as const),
]);

/** True if a person with the viewer role may open it. Editors are read-only for them. */
export function isForViewers(what: Openable): boolean {
  return VIEWS.has(what.kind) && !("isNew" in what && what.isNew);
}

/** An overlay to open as soon as this trip's planner shows with nothing over it. */
export const requestedOverlay = createStore<(Overlay & { slug: string }) | undefined>(undefined);

export const OpenContext = createContext<(what: Openable) => void>(() => undefined);

export function useOpen(): (what: Openable) => void {
  return use(OpenContext);
}
