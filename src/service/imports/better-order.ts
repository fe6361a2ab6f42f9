import { type OrderJob, type OrderProposal, runOrderJob } from "../../review/better-order.ts";
import type { Review } from "../../review/review.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { daysOf, infoOf, stopsOf } from "../../trip/queries.ts";
import type { Trip } from "../../trip/trip.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";

/** A day with no more stops than this is solved sooner than a thread starts. */
const FEW_STOPS = 10;

export async function searchOrder(context: Context, job: OrderJob, signal?: AbortSignal): Promise<OrderProposal> {
  const isLong = stopsOf(job.trip.plan, job.dayId).length > FEW_STOPS;
  return isLong && context.orderElsewhere ? await context.orderElsewhere(job, signal) : runOrderJob(job);
}

/** Reviews a better order of stops for the day with this number. It writes nothing. */
export async function reviewOrder(
  context: Context,
  actor: Actor,
  slug: string,
  { day: number, movePins }: { day: number; movePins?: boolean },
): Promise<{ review: Review; trip: Trip }> {
  const { id, trip, revision } = await openTrip(context, actor, slug);
  const day = daysOf(trip.plan)[number - 1];
  if (!day) throw new Refusal(message("error.no-such-day", { day: number, count: trip.plan.days.size }));
  const proposal = await searchOrder(context, { trip, dayId: day.id, movePins });
  const about = { id, slug, title: infoOf(trip.plan).title };
  const review = { format: "order", trip: about, revision, warnings: [], ...proposal };
  return { review, trip };
}
