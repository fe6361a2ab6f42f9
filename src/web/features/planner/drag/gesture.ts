import type { Movable } from "../../../../trip/edits/arrange.ts";
import type { Spot } from "../../../../trip/edits/stop-form.ts";
import type { Plan } from "../../../../trip/trip.ts";

/** One thing on its way, whatever moves it. */
export interface Gesture {
  source: HTMLElement;
  thing: Movable;
  label: string;
  /** The plan as it is now: it may change during a drag. */
  plan(): Plan;
  /** Called once, with where it was dropped or with nothing. */
  end(spot?: Spot): void;
}
