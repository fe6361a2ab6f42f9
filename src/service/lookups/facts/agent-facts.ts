import type { Actor } from "../../../trip/engine/revision.ts";
import { withoutSecrets } from "../../../trip/privacy/masking.ts";
import type { FetchedFacts } from "../../../trip/records/fetched-facts.ts";
import { emptyTrip, type Place } from "../../../trip/trip.ts";
import type { Context } from "../../context.ts";
import { openTrip } from "../../revisions/state.ts";
import { type FactsResult, factsOfPlace } from "./place-facts.ts";

type AgentFacts = Pick<FetchedFacts, "summaries" | "hours" | "website">;

/**
 * What an agent may read of a place's facts. The phone number is left out, as it may also be a booking's. It starts
 * from the stored place, because the agent's view does not say that a person has turned its lookups off.
 */
export async function factsForAgent(
  context: Context,
  actor: Actor,
  slug: string | undefined,
  place: Place,
): Promise<FactsResult & AgentFacts> {
  const { plan, published } = slug === undefined ? emptyTrip("") : (await openTrip(context, actor, slug)).trip;
  const stored = plan.places.get(place.id);
  const { facts, ...result } = await factsOfPlace(context, plan, stored ?? place, "en");
  const { summaries, hours, website } = facts ?? {};
  return { ...result, ...withoutSecrets([plan, published], { summaries, hours, website }) };
}
