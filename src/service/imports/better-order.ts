import { proposeOrder } from "../../review/better-order.ts";
import type { Review } from "../../review/review.ts";
import { suggestOrder } from "../../schedule/optimise/suggest.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { message, Refusal } from "../../trip/message.ts";
import { daysOf, infoOf } from "../../trip/queries.ts";
import type { Trip } from "../../trip/trip.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";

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
  const suggestion = suggestOrder(trip.plan, day, { movePins, now: () => performance.now() });
  const about = { id, slug, title: infoOf(trip.plan).title };
  const review = { format: "order", trip: about, revision, warnings: [], ...proposeOrder(trip, day, suggestion) };
  return { review, trip };
}
