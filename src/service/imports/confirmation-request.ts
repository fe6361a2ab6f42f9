import { requestFor } from "../../formats/confirmation/request.ts";
import type { InputFile } from "../../formats/input/open.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { daysOf } from "../../trip/queries.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";

/** A prompt that asks an agent to turn a confirmation into a proposal, for the trip with this slug or for a new one. */
export async function confirmationRequest(
  context: Context,
  actor: Actor,
  request: InputFile & { trip?: string },
): Promise<string> {
  if (request.trip === undefined) return requestFor(request);
  const { slug, revision, trip } = await openTrip(context, actor, request.trip, "edit");
  return requestFor(request, { slug, revision, dates: daysOf(trip.plan).map(({ date }) => date) });
}
