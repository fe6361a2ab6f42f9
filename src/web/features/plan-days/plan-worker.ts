// Spreads places over days, away from the main thread.
import type { DaysPlan, PlanRequest } from "../../../schedule/optimise/plan/options.ts";
import { spreadPlaces } from "../../../schedule/optimise/plan/spread.ts";
import type { Plan } from "../../../trip/trip.ts";
import { randomId } from "../../data/random-id.ts";

export interface WorkerRequest {
  plan: Plan;
  request: PlanRequest;
}

/** Progress in whole percent, then the result. */
export type WorkerReply = number | DaysPlan;

addEventListener("message", ({ data: { plan, request } }: MessageEvent<WorkerRequest>) => {
  let reported = 0;
  const onProgress = (share: number): void => {
    const percent = Math.floor(share * 100);
    if (percent === reported) return;
    reported = percent;
    postMessage(percent);
  };
  postMessage(spreadPlaces(plan, { ...request, newId: randomId, onProgress }));
});
