import type { Actor } from "../../trip/engine/revision.ts";
import { may, requireTrip, roleOf } from "../accounts/access.ts";
import type { Context } from "../context.ts";
import { waitingFor } from "./watchers.ts";

/** `deleted` is the last event, and is also sent when the actor loses access. */
export type TripEvent =
  | { kind: "revision"; epoch: string; revision: number }
  | { kind: "inbox"; waiting: number }
  | { kind: "role" }
  | { kind: "deleted" };

/** Emits the newest revision and the inbox count, now and on each change. Returns a function that unsubscribes. */
export async function watchTrip(
  context: Context,
  actor: Actor,
  slug: string,
  listener: (event: TripEvent) => void,
): Promise<() => void> {
  let last = await requireTrip(context, actor, slug);
  const announce = (): void => listener({ kind: "revision", epoch: last.epoch, revision: last.revision });
  announce();
  let waiting = "";
  let watching = true;
  let role = roleOf(actor, last);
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
    // On failure, the next poll retries.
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
