import { unlessDamaged } from "../../store/store.ts";
import type { Actor } from "../../trip/engine/revision.ts";
import { withoutSecrets } from "../../trip/privacy/masking.ts";
import type { Profile } from "../../trip/records/profile.ts";
import { tidy } from "../../trip/records/values.ts";
import { authorise } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { openTrip } from "../revisions/state.ts";
import { listTrips } from "./trip-list.ts";

/** Opening every trip is slow for a person who has hundreds, so it is done only if the profile seems to quote a secret. */
const RECENT_TRIPS = 10;
const LIKE_A_SECRET = /@|[a-z]\d|\d[a-z]|\d[\s.-]?\d[\s.-]?\d|[b-df-hj-np-tv-xz]{5}/i;
const IN_CAPITALS = /[A-Z]{5}/;

/** The actor's own profile, or that of the person an agent works for. Text for an agent takes `profileForAgent`. */
export function readProfile(context: Context, actor: Actor): Promise<Profile> {
  return context.store.profile(actor.id);
}

/** The profile without the secrets of the trips in `slugs`, or of the person's other trips. */
export async function profileForAgent(context: Context, actor: Actor, ...slugs: string[]): Promise<Profile> {
  let profile = await readProfile(context, actor);
  if (Object.keys(profile).length === 0) return profile;
  // An agent that is limited to one trip must not learn another's secrets either.
  const person = { ...actor, only: undefined };
  const text = Object.values(profile).flat().join("; ").normalize("NFKC");
  const isSuspect = LIKE_A_SECRET.test(text) || IN_CAPITALS.test(text);
  const { trips } = await listTrips(context, person, { limit: isSuspect ? undefined : RECENT_TRIPS });
  for (const slug of new Set([...slugs, ...trips.map((trip) => trip.slug)])) {
    const trip = (await unlessDamaged(openTrip(context, person, slug)))?.trip;
    if (trip) profile = withoutSecrets([trip.plan, trip.published], profile);
  }
  return profile;
}

/** Replaces the whole profile, and returns it as stored. */
export async function saveProfile(context: Context, actor: Actor, given: Profile): Promise<Profile> {
  authorise(actor, "edit", { owner: actor.id });
  const profile = tidy({ ...given, interests: given.interests?.filter((interest) => interest.trim() !== "") });
  await context.store.saveProfile(actor.id, profile);
  return profile;
}
