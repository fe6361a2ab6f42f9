import type { Movable } from "../../../../trip/edits/arrange.ts";
import type { DayPosition } from "../../../../trip/edits/stop-form.ts";
import type { Plan } from "../../../../trip/trip.ts";

/** A drag in progress, by pointer or keyboard. */
export interface Gesture {
  source: HTMLElement;
  movable: Movable;
  label: string;
  /** The plan as it is now: it may change during a drag. */
  plan(): Plan;
  /** Called once, with the drop position, or without one if cancelled. */
  end(position?: DayPosition): void;
}
