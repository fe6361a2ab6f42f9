import type { Actor } from "../trip/revision.ts";
import { may, needTrip, roleOf } from "./access.ts";
import type { Context } from "./context.ts";

/** `deleted` also stands for a trip that the actor may no longer read. Nothing follows it. */
export type TripEvent =
  | { kind: "revision"; epoch: string; revision: number }
  | { kind: "inbox"; waiting: number }
  | { kind: "role" }
  | { kind: "deleted" };

/** Announces the trip's newest revision and what waits for it, now and whenever they change. Returns the function that stops watching. */
export async function watchTrip(
  context: Context,
  actor: Actor,
  slug: string,
  listener: (event: TripEvent) => void,
): Promise<() => void> {
  let last = await needTrip(context, actor, slug);
  const announce = (): void => listener({ kind: "revision", epoch: last.epoch, revision: last.revision });
  announce();
  let [waiting, watching, role] = ["", true, roleOf(actor, last)];
  const lookInInbox = async (): Promise<void> => {
    const ids = (await context.store.inbox.list({ trip: last.id }, 0)).map(({ id }) => id);
    if (!watching || ids.join() === waiting) return;
    waiting = ids.join();
    listener({ kind: "inbox", waiting: ids.length });
  };
  await lookInInbox();
  const stop = (): void => {
    watching = false;
    remove();
  };
  const remove = context.watchers.add(last.id, (row) => {
    if (!row || row.deletedAt || !may(actor, "read", row)) {
      stop();
      listener({ kind: "deleted" });
      return;
    }
    // If the database cannot say, the next poll asks again.
    lookInInbox().catch(() => undefined);
    if (roleOf(actor, row) !== role) {
      role = roleOf(actor, row);
      listener({ kind: "role" });
    }
    if (row.epoch !== last.epoch || row.revision > last.revision) {
      last = row;
      announce();
    }
  });
  return stop;
}
