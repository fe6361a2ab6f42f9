import type { Actor } from "../trip/revision.ts";
import { may, needTrip } from "./access.ts";
import type { Context } from "./context.ts";

/** `deleted` also stands for a trip that the actor may no longer read. Nothing follows it. */
export type TripEvent = { kind: "revision"; epoch: string; revision: number } | { kind: "deleted" };

/** Announces the trip's newest revision, now and whenever it changes. Returns the function that stops watching. */
export async function watchTrip(
  context: Context,
  actor: Actor,
  slug: string,
  listener: (event: TripEvent) => void,
): Promise<() => void> {
  let last = await needTrip(context, actor, slug);
  const announce = (): void => listener({ kind: "revision", epoch: last.epoch, revision: last.revision });
  announce();
  const stop = context.watchers.add(last.id, (row) => {
    if (!row || row.deletedAt || !may(actor, "read", row)) {
      stop();
      listener({ kind: "deleted" });
    } else if (row.epoch !== last.epoch || row.revision > last.revision) {
      last = row;
      announce();
    }
  });
  return stop;
}
