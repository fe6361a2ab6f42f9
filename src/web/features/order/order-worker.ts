// Searches for a day's best order, away from the main thread.
import { suggestOrder } from "../../../schedule/optimise/suggest.ts";
import type { Day, Plan } from "../../../trip/trip.ts";

export interface OrderRequest {
  plan: Plan;
  day: Day;
  movePins: boolean;
}

addEventListener("message", ({ data: { plan, day, movePins } }: MessageEvent<OrderRequest>) => {
  postMessage(suggestOrder(plan, day, { movePins, now: () => performance.now() }));
});
