// Calendar apps cannot sign in, so each member gets a secret URL for a trip's feed.
import type { Actor } from "../../trip/engine/revision.ts";
import { type Context, timestamp } from "../context.ts";
import { requireTrip } from "./access.ts";
import { findCredential, issueCredential, newSecret } from "./credentials.ts";

interface Feed {
  path: string | null;
}

const feedAt = (slug: string, secret?: string): Feed => ({
  path: secret ? `/api/trips/${slug}/calendar.ics?key=${secret}` : null,
});

export async function findFeed(context: Context, actor: Actor, slug: string): Promise<Feed> {
  const { id } = await requireTrip(context, actor, slug, "attend");
  const [credential] = await context.store.credentials.find(
    ["feed"],
    { trip: id, person: actor.id },
    timestamp(context),
  );
  return feedAt(slug, credential?.details.secret);
}

/** Returns the trip's id. */
export async function revokeFeed(context: Context, actor: Actor, slug: string): Promise<string> {
  const { id } = await requireTrip(context, actor, slug, "attend");
  await context.store.credentials.remove(["feed"], { trip: id, person: actor.id });
  return id;
}

/** Creates a feed URL and revokes the actor's previous one. */
export async function renewFeed(context: Context, actor: Actor, slug: string): Promise<Feed> {
  const trip = await revokeFeed(context, actor, slug);
  const secret = newSecret();
  await issueCredential(context, { kind: "feed", trip, person: actor.id, details: { secret } }, secret);
  return feedAt(slug, secret);
}

export async function authenticateFeed(context: Context, secret: string): Promise<Actor | undefined> {
  const credential = await findCredential(context, ["feed"], secret);
  return credential?.person ? { id: credential.person, kind: "person", only: credential.trip } : undefined;
}
