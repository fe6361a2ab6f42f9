// A calendar app cannot sign in, so each member can have an address of their own for a trip's feed.
import type { Actor } from "../../trip/engine/revision.ts";
import { type Context, timestamp } from "../context.ts";
import { needTrip } from "./access.ts";
import { issue, newSecret, passFor } from "./credentials.ts";

interface Feed {
  path: string | null;
}

const feedAt = (slug: string, secret?: string): Feed => ({
  path: secret ? `/api/trips/${slug}/calendar.ics?key=${secret}` : null,
});

export async function findFeed(context: Context, actor: Actor, slug: string): Promise<Feed> {
  const { id } = await needTrip(context, actor, slug, "attend");
  const [pass] = await context.store.passes.find(["feed"], { trip: id, person: actor.id }, timestamp(context));
  return feedAt(slug, pass?.details.secret);
}

/** Returns the trip's id. */
export async function revokeFeed(context: Context, actor: Actor, slug: string): Promise<string> {
  const { id } = await needTrip(context, actor, slug, "attend");
  await context.store.passes.remove(["feed"], { trip: id, person: actor.id });
  return id;
}

/** A new address, in place of any that the actor had. */
export async function renewFeed(context: Context, actor: Actor, slug: string): Promise<Feed> {
  const [trip, secret] = [await revokeFeed(context, actor, slug), newSecret()];
  await issue(context, { kind: "feed", trip, person: actor.id, details: { secret } }, secret);
  return feedAt(slug, secret);
}

export async function readerOfFeed(context: Context, secret: string): Promise<Actor | undefined> {
  const pass = await passFor(context, ["feed"], secret);
  return pass?.person ? { id: pass.person, kind: "person", only: pass.trip } : undefined;
}
