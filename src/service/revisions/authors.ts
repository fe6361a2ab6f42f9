import type { Actor } from "../../trip/engine/revision.ts";
import type { Context } from "../context.ts";

/** An actor as shown to others. For an agent, `for` is its person's name. */
export type Author = Pick<Actor, "id" | "kind" | "name"> & { for?: string };

/** Names are looked up when they are shown, so work from before there were accounts gets its owner's name too. */
export async function loadAuthors(context: Context, actors: readonly Actor[]): Promise<(actor: Actor) => Author> {
  const people = await context.store.people.find(actors.map(({ id }) => id));
  return ({ id, kind, name: given }) => {
    const person = people.find((one) => one.id === id)?.name;
    const name = kind === "person" ? (person ?? given) : given;
    return { id, kind, ...(name && { name }), ...(kind === "agent" && person && { for: person }) };
  };
}
