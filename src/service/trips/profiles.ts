import type { Actor } from "../../trip/engine/revision.ts";
import type { Profile } from "../../trip/records/profile.ts";
import { tidy } from "../../trip/records/values.ts";
import { authorise } from "../accounts/access.ts";
import type { Context } from "../context.ts";

/** The actor's own profile. An agent gets that of the person it works for. */
export function readProfile(context: Context, actor: Actor): Promise<Profile> {
  return context.store.profile(actor.id);
}

/** Replaces the whole profile, and returns it as stored. */
export async function saveProfile(context: Context, actor: Actor, given: Profile): Promise<Profile> {
  authorise(actor, "edit", { owner: actor.id });
  const profile = tidy({ ...given, interests: given.interests?.filter((interest) => interest.trim() !== "") });
  await context.store.saveProfile(actor.id, profile);
  return profile;
}
