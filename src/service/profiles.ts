import type { Profile } from "../trip/profile.ts";
import { tidy } from "../trip/record.ts";
import type { Actor } from "../trip/revision.ts";
import { authorise } from "./access.ts";
import type { Context } from "./context.ts";

/** The actor's own profile. An agent gets that of the person it works for. */
export function readProfile(context: Context, actor: Actor): Promise<Profile> {
  return context.store.profile(actor.id);
}

/** Replaces the whole profile, and gives it as it was stored. */
export async function saveProfile(context: Context, actor: Actor, given: Profile): Promise<Profile> {
  authorise(actor, "edit", { owner: actor.id });
  const profile = tidy({ ...given, interests: given.interests?.filter((interest) => interest.trim() !== "") });
  await context.store.saveProfile(actor.id, profile);
  return profile;
}
