import type { Actor } from "../../trip/engine/revision.ts";
import { may, needTrip, roleOf } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { waitingFor } from "./watchers.ts";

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
  const announceInbox = (ids: string[]): void => {
    if (!watching || ids.join() === waiting) return;
    waiting = ids.join();
    listener({ kind: "inbox", waiting: ids.length });
  };
  announceInbox(await waitingFor(context.store, last.id));
  const stop = (): void => {
    watching = false;
    remove();
  };
  const remove = context.watchers.add(last.id, (row, inbox) => {
    if (!row || row.deletedAt || !may(actor, "read", row)) {
      stop();
      listener({ kind: "deleted" });
      return;
    }
    // If the database cannot say, the next poll asks again.
    inbox().then(announceInbox, () => undefined);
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
