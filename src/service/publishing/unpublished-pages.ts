// Keeping a page offline when its trip comes back, from the bin or from a backup.

import type { Actor } from "../../trip/engine/revision.ts";
import { LOCAL_OWNER } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { skipRefused } from "../refusals.ts";
import { commit } from "../revisions/commit.ts";
import { stateOf } from "../revisions/state.ts";
import { hasPage } from "./page-state.ts";

/** Unlike unpublishing, it keeps the edition. Resolves with whether the page was online. */
export async function takePageOffline(context: Context, actor: Actor, slug: string): Promise<boolean> {
  const { revision } = await commit(context, actor, { slug, requestId: context.newId() }, async (state) => ({
    patch: [],
    source: { kind: "publish", ...((await hasPage(context, state)) && { page: "offline" }) },
  }));
  return revision !== null;
}

/** The ids of all trips whose page is offline, except those too damaged to read. */
export async function tripsWithoutPage(context: Context): Promise<string[]> {
  const people = await context.store.people.list();
  const ids = [];
  for (const person of new Set([LOCAL_OWNER, ...people].map(({ id }) => id))) {
    for (const row of await context.store.lists.all(person)) {
      if (row.owner !== person) continue;
      const state = await stateOf(context, row).catch(skipRefused);
      if (row.deletedAt || (state && !(await hasPage(context, state)))) ids.push(row.id);
    }
  }
  return ids;
}

/** Takes these trips' pages offline, in their owners' names. Resolves with the slugs of those that were online. */
export async function keepOffline(context: Context, ids: readonly string[]): Promise<string[]> {
  const slugs = [];
  for (const { owner, slug } of await context.store.lists.withIds(ids)) {
    if (await takePageOffline(context, { id: owner, kind: "person" }, slug).catch(skipRefused)) slugs.push(slug);
  }
  return slugs;
}
